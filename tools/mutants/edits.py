"""What an edit is, and how a seeded choice of them is made."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from costlab.mlir import ir

from .building import walk

# The bodies of other linalg ops follow from their names, and are not printed.
_WRITTEN_BODIES = {"linalg.generic", "linalg.map", "linalg.reduce"}


@dataclass(frozen=True)
class Edit:
    kind: str
    description: str
    apply: Callable[[], None]


Mutator = Callable[[ir.Operation], Iterator[Edit]]
"""Offers the edits that it could make at an op, and changes nothing until one is applied."""


@dataclass(frozen=True)
class Candidate:
    kind: str
    description: str
    text: str


@dataclass(frozen=True)
class _Site:
    mutator: Mutator
    op: int
    choice: int


def candidates(text: str, mutators: Sequence[Mutator], rng: random.Random) -> Iterator[Candidate]:
    """Distinct valid programs, one edit away. Kinds take turns, so that none crowds out another."""
    original = ir.Module.parse(text)
    by_kind: dict[str, list[_Site]] = defaultdict(list)
    for position, op in enumerate(_editable(original)):
        for mutator in mutators:
            for choice, edit in enumerate(mutator(op)):
                by_kind[edit.kind].append(_Site(mutator, position, choice))

    queues = list(by_kind.values())
    rng.shuffle(queues)
    for queue in queues:
        rng.shuffle(queue)
    seen = {text}
    for turn in zip_longest(*(_valid(text, queue, seen) for queue in queues)):
        yield from filter(None, turn)


def _valid(text: str, sites: list[_Site], seen: set[str]) -> Iterator[Candidate]:
    for site in sites:
        module = ir.Module.parse(text)
        op = _editable(module)[site.op]
        place = f"line {op.location.start_line}, {op.name}"
        edit = list(site.mutator(op))[site.choice]
        try:
            edit.apply()
            module.operation.verify()
            edited = str(ir.Module.parse(str(module)))
        except ir.MLIRError:
            continue
        if edited not in seen:
            seen.add(edited)
            yield Candidate(edit.kind, f"{place}: {edit.description}", edited)


def _editable(module: ir.Module) -> list[ir.Operation]:
    return [
        op
        for op in walk(module.operation)
        if not op.parent.name.startswith("linalg.") or op.parent.name in _WRITTEN_BODIES
    ]

"""Makes and labels the mutants of each program, and keeps them in a folder."""

import hashlib
import random
import sys
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from costlab.mlir import ir

from . import folds, sound, upstream, wrong_accesses, wrong_values
from .building import context
from .corpus import Program
from .edits import Candidate, candidates
from .execution import ENDLESS
from .inputs import Input
from .witness import Search, Witness

Label = Literal["wrong", "sound"]

_SUSPECT = [*wrong_values.MUTATORS, *wrong_accesses.MUTATORS, folds.forbidden]
_SOUND = [*sound.MUTATORS, *upstream.MUTATORS]


@dataclass(frozen=True)
class Quota:
    """How many edits of one program are tried."""

    suspect: int
    sound: int


TEMPLATE_QUOTA = Quota(suspect=17, sound=4)
BENCHMARK_QUOTA = Quota(suspect=7, sound=3)
"""Lower, since a pair of these takes ten times as long to check."""


@dataclass(frozen=True)
class Mutant:
    id: str
    """The program's name and a digest of the edited text, so it is the same under any seed."""
    program: Program
    label: Label
    kind: str
    description: str
    text: str
    is_rare: bool = False
    observation: str = ""
    """What the witness shows."""
    witness: str = ""
    """Its file in the cache."""


@dataclass
class Suite:
    mutants: list[Mutant] = field(default_factory=list)
    dropped: dict[str, int] = field(default_factory=dict)
    """Counts of the edits that were left out, by reason."""


def generate(
    programs: Iterable[Program], cache: Path, seed: int, quota: Quota | None = None
) -> Suite:
    (cache / "witnesses").mkdir(parents=True, exist_ok=True)
    version = _generator_version()
    mutants: list[Mutant] = []
    dropped: Counter[str] = Counter()
    for program in programs:
        limit = quota or (BENCHMARK_QUOTA if program.is_benchmark else TEMPLATE_QUOTA)
        key = _digest(version, repr(program), repr(limit), str(seed))
        file = cache / "programs" / f"{program.name}-{key}.json"
        if not file.exists():
            print(f"editing {program.name}", file=sys.stderr)
            with context():
                made = _suite_of(program, cache, seed, limit)
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(msgspec.json.encode(made))
        suite = msgspec.json.decode(file.read_bytes(), type=Suite)
        mutants += suite.mutants
        dropped.update(suite.dropped)
    return Suite(mutants, dict(dropped))


def _generator_version() -> str:
    """Any change to the code that makes or labels mutants outdates the cache."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    consumers = ("__main__", "report", "runner")
    return _digest(*(file.read_text() for file in sources if file.stem not in consumers))


def _suite_of(program: Program, cache: Path, seed: int, quota: Quota) -> Suite:
    # Each program has a stream of its own, so a subset gets the mutants that the whole set has.
    seed = zlib.crc32(f"{program.name} {seed}".encode())
    search = Search(program, seed)
    mutants: list[Mutant] = []
    dropped: Counter[str] = Counter()

    for edit in islice(candidates(program.text, _SUSPECT, random.Random(seed)), quota.suspect):
        try:
            witness = search.witness(edit.text)
        except ir.MLIRError:
            # Such as a constant index that a lowering finds to be out of bounds.
            dropped["suspects that do not compile"] += 1
            continue
        if not witness:
            dropped["suspects with no witness"] += 1
        elif ENDLESS in witness.observation and any(ENDLESS in m.observation for m in mutants):
            # Each can cost the check a whole timeout.
            dropped["endless loops past a program's first"] += 1
        else:
            mutants.append(_wrong(program, edit, witness, cache))

    for edit in islice(candidates(program.text, _SOUND, random.Random(seed)), quota.sound):
        # On extreme values, another order of rounding may overflow where the first does not.
        if witness := search.witness(edit.text, only_ordinary=edit.kind == sound.ROUNDING):
            print(f"  not sound: {edit.description}: {witness.observation}", file=sys.stderr)
            dropped["supposedly sound edits with a witness"] += 1
        else:
            name = _id(program, edit)
            mutants.append(Mutant(name, program, "sound", edit.kind, edit.description, edit.text))
    return Suite(mutants, dict(dropped))


def _wrong(program: Program, edit: Candidate, witness: Witness, cache: Path) -> Mutant:
    return Mutant(
        _id(program, edit),
        program,
        "wrong",
        edit.kind,
        edit.description,
        edit.text,
        witness.is_rare,
        witness.observation,
        _save(witness.input, cache),
    )


def _save(input: Input, cache: Path) -> str:
    """Named by content, because many edits share a witness."""
    arrays: dict[str, np.ndarray] = {}
    for position, argument in enumerate(input):
        values = argument.values
        is_bf16 = values.dtype.name == "bfloat16"  # NumPy's files have no such type.
        arrays[f"argument{position}"] = values.astype(np.float32) if is_bf16 else values
        if argument.strides:
            arrays[f"offset_and_strides{position}"] = np.array([argument.offset, *argument.strides])
    content = [f"{array.dtype}{array.shape}{array.tobytes().hex()}" for array in arrays.values()]
    name = f"witnesses/{_digest(*content, length=16)}.npz"
    np.savez(cache / name, allow_pickle=False, **arrays)
    return name


def _id(program: Program, edit: Candidate) -> str:
    return f"{program.name}-{_digest(edit.text, length=6)}"


def _digest(*texts: str, length: int = 8) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:length]

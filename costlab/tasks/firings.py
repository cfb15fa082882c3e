"""From one rewrite of one function to a pair of programs for each kind of firing."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from costlab.frontend.entries import entries_of
from costlab.frontend.prepare import prepared
from costlab.ir.bindings import Module, own_context, to_bytecode
from costlab.ir.digest import digest
from costlab.ir.histogram import histogram
from costlab.ir.symbols import isolate
from costlab.ir.types import signature_of
from costlab.ir.walk import functions
from costlab.mlir import ir
from costlab.model.parts import Changes, Kind, Setting, narrowed
from costlab.model.program import Program
from costlab.model.rewrites import RewriteSpec
from costlab.model.source import Source
from costlab.model.stages import Rewritten
from costlab.results.changes import MAXIMA, changes_between, rising
from costlab.results.records import Costs, OpPosition, RewriteFacts
from costlab.rewrite.apply import Baseline, Variant
from costlab.rewrite.parts.cutting import CutOut, Region, likeness
from costlab.rewrite.parts.isolating import Alone, each_alone
from costlab.support.errors import Failure
from costlab.support.notes import Note
from costlab.support.positions import FILE
from costlab.tasks import stages

_IDLE = Note("rewrite", "alone, it leaves the program as it was")
_UNCUT = Note("rewrite", "measured in the whole program, as the change could not be cut out")
_MISLEADING = Note(
    "rewrite", "measured in the whole program, as a cut-out does not show what it does there"
)


def kinds(
    source: Source,
    name: str,
    base: RewriteSpec | None,
    spec: RewriteSpec,
    cut_under: Sequence[Setting],
) -> list[Kind]:
    """Without settings nothing is cut out, and each firing is a kind of its own."""
    with own_context(source.has_weights):
        parsed = prepared(source)
        is_whole = spec.opt or len(entries_of(parsed, [name])[1]) == 1
        module = parsed.module if is_whole else isolate(parsed.module, name)
        variant = Baseline(parsed, module, base).rewritten(spec)
        sorter = _Sorter(variant, name, cut_under)
        for number, alone in enumerate(each_alone(variant, name)):
            sorter.add(number, alone)
        return list(sorter.kinds.values())


class _Side(NamedTuple):
    module: Module
    program: Program
    costs: list[Costs | None]


class _Sorter:
    """Firings are of one kind if they change the same ops, and the function's counts alike.

    A cut-out stands for a kind only if those counts bear it out.
    """

    def __init__(self, variant: Variant, name: str, settings: Sequence[Setting]) -> None:
        self._name, self._settings = name, settings
        self._template = variant.baseline.program(name)
        self._baseline = self._side(variant.baseline.module)
        self.kinds: dict[Hashable, Kind] = {}

    def add(self, number: int, alone: Alone) -> None:
        key, kind = self._kind_of(alone)
        kind = self.kinds.setdefault(key or number, kind)
        kind.is_spliced, kind.follows_others = alone.is_spliced, alone.before is not None
        kind.numbers.append(number)
        fired_at = kind.rewritten.facts.fired_at if kind.rewritten.facts else ()
        if firing := alone.firing:
            fired_at += (OpPosition(op=firing.op, file=FILE, line=firing.line),)
        facts = RewriteFacts(fired_at=fired_at)
        kind.rewritten = replace(kind.rewritten, matches=len(kind.numbers), facts=facts)

    def _kind_of(self, alone: Alone) -> tuple[Hashable | None, Kind]:
        """With what it shares with others of its kind, if there can be any."""
        if isinstance(alone.after, Failure):
            return None, Kind(Rewritten(self._name, failure=alone.after))
        before = self._baseline if alone.before is None else self._side(alone.before)
        after = self._side(alone.after)
        if after.program.digest == before.program.digest:
            return "idle" if self._settings else None, Kind(Rewritten(self._name, notes=(_IDLE,)))
        whole = Rewritten(self._name, (before.program, after.program))
        if not self._settings:
            return None, Kind(whole)

        with suppress(ir.MLIRError):
            if (region := Region(before.module, after.module, self._name)).can_be_cut:
                core, in_program = region.core(), _changes(before.costs, after.costs)
                given = (narrowed(each, core.origins).given for _, each in self._settings)
                counts = (tuple((each or {}).items()) for each in in_program)
                key = likeness(core), alone.before is None, *given, *counts
                kind = self.kinds.get(key) or self._most_faithful(region.cut_outs(), in_program)
                return key, kind or Kind(replace(whole, notes=(_MISLEADING,)))
        return None, Kind(replace(whole, notes=(_UNCUT,)))

    def _most_faithful(
        self, cuts: Iterable[CutOut], in_program: tuple[Changes | None, ...]
    ) -> Kind | None:
        """The first whose counts change just as the function's do, or else in the same way."""
        best = None
        for cut in cuts:
            pair = tuple(
                replace(self._program(side), inputs=(), argument_names=(), result_names=())
                for side in (cut.before, cut.after)
            )
            if pair[0].digest == pair[1].digest:  # The bindings do not show all that an op holds.
                continue
            settings = [(each, narrowed(given, cut.origins)) for each, given in self._settings]
            in_cut_out = _changes(*(_costs(side, settings) for side in pair))
            if all(map(_bears_out, in_program, in_cut_out)):
                kind = Kind(Rewritten(self._name, pair), origins=cut.origins, in_program=in_program)
                if list(map(_sums, in_program)) == list(map(_sums, in_cut_out)):
                    return kind
                best = best or kind
        return best

    def _side(self, module: Module) -> _Side:
        module = isolate(module, self._name)
        return _Side(module, program := self._program(module), _costs(program, self._settings))

    def _program(self, module: Module) -> Program:
        return replace(
            self._template,
            signature=signature_of(functions(module)[self._name]),
            bytecode=to_bytecode(module),
            digest=digest(module, self._name),
            op_histogram=histogram(module),
        )


def _costs(program: Program, settings: Sequence[Setting]) -> list[Costs | None]:
    def under(setting: Setting) -> Costs | None:
        with suppress(Failure):
            return stages.bufferize(program, *setting).costs()
        return None

    return list(map(under, settings))


def _changes(
    before: Sequence[Costs | None], after: Sequence[Costs | None]
) -> tuple[Changes | None, ...]:
    pairs = zip(before, after, strict=True)
    return tuple(changes_between(old, new) if old and new else None for old, new in pairs)


def _bears_out(in_program: Changes | None, in_cut_out: Changes | None) -> bool:
    """It must show each rise, and no gain or harm where the whole function has none."""
    if in_program is None or in_cut_out is None:
        return False

    def directions(changes: Changes) -> set[bool]:
        return {changes[key] > 0 for key in _sums(in_program) if changes.get(key)}

    is_alike = directions(in_program) == directions(in_cut_out)
    return is_alike and rising(in_program) <= rising(in_cut_out)


def _sums(changes: Changes | None) -> Changes:
    return {key: change for key, change in (changes or {}).items() if key not in MAXIMA}

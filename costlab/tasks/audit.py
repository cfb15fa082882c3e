"""A program as `canonicalize` leaves it, and as it would without some of its patterns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from costlab.frontend.entries import entries_of, program_of
from costlab.frontend.parse import Parsed
from costlab.frontend.prepare import prepared
from costlab.ir.bindings import Module, own_context, without_op_classes
from costlab.ir.digest import digest
from costlab.ir.symbols import isolate, reachable
from costlab.model.audits import FOLDING, Audited, SharedSide, patterns_in, variant_of
from costlab.model.case import Arguments
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.model.stages import Bufferized, Costed, Rewritten
from costlab.results.records import Listing, OpPosition, RewriteFacts, Snapshot, Tool
from costlab.rewrite.apply import verify
from costlab.rewrite.firings import changed_places
from costlab.rewrite.upstream import builds
from costlab.rewrite.upstream.ablation import NONE, UNSEEN, Names
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes
from costlab.support.positions import FILE
from costlab.tasks import stages
from costlab.tasks.variants import for_each_variant

catalogue = builds.catalogue


def audit(source: Source, entry: str | None, tool: Tool | None) -> tuple[list[Audited], list[str]]:
    """Folding and each pattern that fires, for each entry function; and the names of all."""
    with _parsed(source) as parsed:
        names, defined = entries_of(parsed, [entry] if entry else [])
        return [_Function(parsed, name, tool).audited() for name in names], defined


def variants(
    source: Source, name: str, tool: Tool | None, wanted: Sequence[str]
) -> list[Rewritten]:
    with _parsed(source) as parsed:
        return list(map(_Function(parsed, name, tool).rewritten, wanted))


def with_stand_ins(
    source: Source, name: str, tool: Tool | None, starts: Sequence[Names], blamed: Names
) -> list[Names]:
    """Each set of patterns, with those that do its job in its absence, and theirs in turn.

    A set that only opens the way for one of the `blamed` is left out, as its harm has a row.
    """
    with _parsed(source) as parsed:
        fired = _Function(parsed, name, tool).ablation.fired

        def closure(off: Names) -> Names | None:
            usual, now = Counter(fired()), Counter(fired(off))
            if blamed.intersection(usual - now):
                return None
            busier = Names(now - usual) - blamed
            return closure(off | busier) if busier else off

        return list(filter(None, map(closure, starts)))


@without_op_classes()
def shared_side(
    program: Program, pipeline: Pipeline, arguments: Arguments, in_full: bool
) -> SharedSide:
    bufferized = _costed(program, pipeline, arguments, in_full)
    if in_full:
        bufferized = stages.with_reasons(bufferized, program)
    return SharedSide(bufferized, _snapshot(program), in_full)


@without_op_classes()
def cost(
    befores: Sequence[Program], after: SharedSide, arguments: Arguments
) -> Sequence[Costed | Failure]:
    """Without diffs, which on a model take longer than the costs do."""

    def pair(program: Program) -> Costed:
        before = _costed(program, after.bufferized.pipeline, arguments, after.in_full)
        is_alike = stages.are_alike(before, after.bufferized)
        ir = Listing(before=_snapshot(program), after=after.snapshot, same_buffers=is_alike)
        return Costed(before, after.bufferized, ir)

    return for_each_variant(pair, befores)


def _costed(
    program: Program, pipeline: Pipeline, arguments: Arguments, in_full: bool
) -> Bufferized:
    return replace(stages.bufferize(program, pipeline, arguments, listed=in_full), texts=())


def _snapshot(program: Program) -> Snapshot:
    return Snapshot(sha256=program.digest, digest=program.digest)


@contextmanager
def _parsed(source: Source) -> Iterator[Parsed]:
    with own_context(source.has_weights), without_op_classes():
        yield prepared(source)


class _Function:
    def __init__(self, parsed: Parsed, name: str, tool: Tool | None) -> None:
        self._parsed, self._name = parsed, name
        is_whole = len(entries_of(parsed, [])[1]) == len(reachable(parsed.module, name))
        module = parsed.module if is_whole else isolate(parsed.module, name)
        self.ablation = builds.ablation_of(tool, module, parsed.source if is_whole else None)

    def audited(self) -> Audited:
        try:
            with collect_notes() as notes:
                fired = Names(self.ablation.fired())
        except Failure as failure:
            return Audited(self._name, {None: Rewritten(self._name, failure=failure)})
        found = {each: self.rewritten(each) for each in (FOLDING, *sorted(fired))}
        changing: dict[str | None, Rewritten] = {
            variant: replace(each, notes=(*each.notes, *notes))
            for variant, each in found.items()
            if each.programs or each.failure
        }
        return Audited(self._name, changing, fired)

    def rewritten(self, variant: str) -> Rewritten:
        try:
            return self._folding() if variant == FOLDING else self._absence(patterns_in(variant))
        except Failure as failure:
            return Rewritten(self._name, failure=failure)

    def _folding(self) -> Rewritten:
        before = self._program(self.ablation.given(), "printing it")
        after = self._program(self.ablation.folded(), FOLDING)
        return Rewritten(self._name, () if before.digest == after.digest else (before, after))

    def _absence(self, patterns: Names) -> Rewritten:
        module, left_out = self.ablation.without(patterns), variant_of(patterns)
        before = self._program(module, f"canonicalize without {left_out}")
        try:
            after = self._canonical
        except Failure as failure:
            if failure.status == "invalid":
                failure.message += f"; it does verify without {left_out}"
            raise
        if before.digest == after.digest:
            return Rewritten(self._name)
        known = map(self.ablation.firings_of, sorted(patterns))
        firings = [each for some in known for each in some or ()]
        notes = () if firings else (UNSEEN,)
        firings = firings or changed_places(module, self.ablation.without(NONE))
        places = (OpPosition(op=each.op, file=FILE, line=each.line) for each in firings)
        facts = RewriteFacts(fired_at=tuple(places))
        return Rewritten(
            self._name, (before, after), matches=len(firings) or None, facts=facts, notes=notes
        )

    @cached_property
    def _canonical(self) -> Program:
        return self._program(self.ablation.without(NONE), "canonicalize")

    def _program(self, module: Module, maker: str) -> Program:
        found = digest(verify(module, maker), self._name)
        return program_of(module, self._name, self._parsed, found)

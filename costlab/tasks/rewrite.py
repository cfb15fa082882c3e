"""From a source and some rewrites to a baseline and its variants, for each entry function."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

from costlab.frontend.entries import entries_of
from costlab.frontend.parse import Parsed
from costlab.frontend.prepare import prepared
from costlab.ir.bindings import clone, own_context, per_context
from costlab.ir.symbols import isolate
from costlab.model.program import Program
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.model.source import Source
from costlab.model.stages import Rewritten
from costlab.results.records import OpPosition, RewriteFacts
from costlab.rewrite import apply
from costlab.rewrite.apply import Baseline, Variant
from costlab.rewrite.convergence import convergence
from costlab.rewrite.two_builds import fired_in_one_build
from costlab.rewrite.upstream.ablation import UNSEEN
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes
from costlab.support.positions import FILE
from costlab.tasks.variants import for_each_variant

# Between these seconds, one-off costs such as loading a dialect may be much of a run's time.
_WORTH_RETIMING = (0.0005, 0.05)
_PLACES_SHOWN = 8
_IDLE = Note("rewrite", "the rewrite does not fire, so the difference is all --base-passes'")
_SAME_AS_BASE = Note("rewrite", "the rewrite fires, but its result equals that of --base-passes")
_REDUNDANT = Note("rewrite", "the pattern fires, but canonicalize reaches the same IR without it")
_FOLDED = Note(
    "rewrite",
    "folding alone changes this program, and is done to both sides; "
    "passes:canonicalize or audit weighs that",
)


def check(rewrites: Rewrites) -> None:
    for spec in filter(None, (*rewrites.variants, rewrites.base)):
        apply.check(spec)


def rewrite(
    source: Source, entry: str | None, base: RewriteSpec | None, specs: Sequence[RewriteSpec]
) -> Sequence[tuple[list[Rewritten], list[str]] | Failure]:
    """For each rewrite, what it made of each entry function; and the names of all functions."""
    with own_context(source.has_weights):
        parsed = prepared(source)
        names, defined = entries_of(parsed, [entry] if entry else [])

        @cache
        def baseline_of(name: str | None) -> Baseline:
            """Of one function, or else of the whole module."""
            module = parsed.module if name is None else isolate(parsed.module, name)
            return Baseline(parsed, module, base)

        def rewritten_by(spec: RewriteSpec) -> list[Rewritten]:
            # Apart, each function has its own time and its own failure. A build is too slow to
            # start for each, unless one has failed.
            if names and (len(defined) == 1 or spec.opt):
                whole = _variant(baseline_of(None), spec)
                if len(defined) == 1 or not isinstance(whole, Failure):
                    return _functions(whole, names, parsed)
            apart = (_functions(_variant(baseline_of(n), spec), [n], parsed) for n in names)
            return list(chain.from_iterable(apart))

        return for_each_variant(lambda spec: (rewritten_by(spec), defined), specs)


def entries(source: Source, entry: str | None) -> tuple[list[str], list[str]]:
    """The functions that `rewrite` would answer for; and the names of all of them."""
    with own_context(source.has_weights):
        return entries_of(prepared(source), [entry] if entry else [])


def rewritten_text(rewrites: Rewrites, source: Source) -> tuple[str, list[str]]:
    """The IR after the rewrite, and notes on what happened."""
    with own_context(source.has_weights):
        parsed = prepared(source)
        baseline = Baseline(parsed, parsed.module, rewrites.base)
        variant, news = baseline.rewritten(rewrites.variants[0]), "no match"
        if variant.differs:
            places = [str(firing) for firing in variant.firings]
            if len(places) > _PLACES_SHOWN:
                places[_PLACES_SHOWN:] = [f"and {len(places) - _PLACES_SHOWN:,} more"]
            news = f"rewrote {', '.join(places)}" if places else "rewritten"
        elif variant.is_known_to_fire:
            news = _REDUNDANT.text
        said = [*rewrites.notes, *(each.text for each in parsed.notes)]
        where = source.file if source.chunk is None else f"{source.file}, chunk {source.chunk}"
        return str(variant.module), [*said, f"{where}: {news}"]


def _variant(baseline: Baseline, spec: RewriteSpec) -> Variant | Failure:
    try:
        return baseline.rewritten(spec)
    except Failure as failure:
        return failure


def _functions(variant: Variant | Failure, names: list[str], parsed: Parsed) -> list[Rewritten]:
    if isinstance(variant, Variant):
        return [_noted(_function(variant, name, len(names) == 1), variant) for name in names]
    facts = RewriteFacts(cycle=variant.cycle) if variant.status == "diverged" else None
    return [Rewritten(name, failure=variant, facts=facts, notes=parsed.notes) for name in names]


def _noted(found: Rewritten, variant: Variant) -> Rewritten:
    if found.failure or not variant.baseline.folding_changes(found.name):
        return found
    return replace(found, notes=(*found.notes, _FOLDED))


def _function(variant: Variant, name: str, is_alone: bool) -> Rewritten:
    baseline = variant.baseline
    try:
        after, fires = variant.program(name), variant.fires_in(name)
    except Failure as failure:
        return Rewritten(name, failure=failure)
    if after is None and fires:
        matches = len(variant.firings_in(name)) or None
        return Rewritten(name, matches=matches, notes=(*baseline.parsed.notes, _SAME_AS_BASE))
    if after is None and variant.is_known_to_fire and (is_alone or variant.firings_in(name)):
        matches = len(variant.firings_in(name)) or None
        return Rewritten(name, matches=matches, notes=(*baseline.parsed.notes, _REDUNDANT))
    if after is None:
        return Rewritten(name, matches=0, notes=baseline.parsed.notes)
    if not fires:
        return Rewritten(name, (baseline.program(name), after), matches=0, notes=(_IDLE,))

    fate, firings = convergence(variant, name), variant.firings_in(name)
    before, base = baseline.program(name), baseline.made_by
    with collect_notes() as notes:
        only_before, only_after = fired_in_one_build(variant, name) or (None, None)
    notes += [UNSEEN] if variant.spec.kind == "upstream" and not variant.reported else []
    facts = RewriteFacts(
        fired_at=tuple(OpPosition(op=each.op, file=FILE, line=each.line) for each in firings),
        seconds=_seconds(variant, before, after) if is_alone else None,
        base_seconds=_seconds(base, before, after) if is_alone and base else None,
        canonicalize=fate.canonicalize,
        cycle=fate.cycle,
        only_before=only_before,
        only_after=only_after,
    )
    return Rewritten(
        name,
        (before, after),
        failure=Failure("diverged", fate.note) if fate.diverged and fate.note else None,
        matches=len(firings) or None,
        facts=facts,
        notes=(*notes, Note("rewrite", fate.note)) if fate.note else tuple(notes),
    )


def _seconds(variant: Variant, before: Program, after: Program) -> float | None:
    """One-off costs come with kinds of op that the rewrite has not met in this context."""
    first, met = variant.seconds, _ops_met(variant.spec)
    new_ops = {*before.op_histogram, *after.op_histogram} - met
    met |= new_ops
    if variant.spec.opt or first is None:
        return first
    if new_ops and _WORTH_RETIMING[0] < first < _WORTH_RETIMING[1]:
        return min(first, apply.run(variant.spec, clone(variant.baseline.start))[1])
    return first


@per_context
def _ops_met(_spec: RewriteSpec) -> set[str]:
    return set()

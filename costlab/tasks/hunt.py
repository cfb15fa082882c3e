"""Making candidates, and the quick looks that tell which are worth evaluating in full."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from costlab.check.closeness import mismatches
from costlab.check.reference import Reference, Sample
from costlab.check.search import constants_of
from costlab.frontend.parse import Parsed
from costlab.hunting import mutations, reductions
from costlab.hunting.editor import Editor
from costlab.hunting.facts import facts_of
from costlab.hunting.starts import starts_in
from costlab.mlir import ir
from costlab.model import finding_kinds
from costlab.model.candidate import Candidate, Order, Screened, ShrinkPhase, SmokeTest
from costlab.model.case import Arguments
from costlab.model.pipeline import Pipeline
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.model.stages import Bufferized
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.native.compile import checked_build
from costlab.results.metrics import CHARGED, METRICS
from costlab.rewrite.apply import Baseline, Variant
from costlab.rewrite.convergence import convergence
from costlab.rewrite.firings import op_names
from costlab.rewrite.rewriter import Firing
from costlab.runtime.inputs import InputKind, Inputs, generate
from costlab.support.errors import Failure
from costlab.support.positions import FILE
from costlab.support.steps import BASELINE, Phase, announce, working_on
from costlab.tasks import stages

# The output check calls each side dozens of times.
_QUICK_WORK = 4_000_000
_WORK = [key for key in CHARGED if key != "executed_ops"]  # That counts the others again.
_QUICK_ELEMENTS = 400_000
_SMOKE_ROUNDS = 3
_SMOKE_LIMITS = Limits(heap_bytes=2**28, fuel=2**27)


def starts(
    rewrites: Rewrites | None, source: Source, entry: str | None, inputs: Sequence[str]
) -> list[list[Candidate]]:
    def firings(candidate: Candidate) -> Sequence[Firing]:
        return _rewritten(rewrites, Editor.of(candidate), candidate).firings if rewrites else ()

    return starts_in(source, entry, inputs, firings)


def mutate(order: Order) -> Candidate | None:
    announce(Phase.MUTATE)
    return mutations.mutate(*order)


def smaller(candidate: Candidate, phase: ShrinkPhase) -> list[Candidate]:
    announce(Phase.MUTATE)
    return reductions.reductions(candidate, phase)


def mutate_and_screen(
    rewrites: Rewrites, pipeline: Pipeline, orders: Sequence[Order]
) -> list[Screened | None]:
    """None for an order that gave no valid mutant."""
    return [screen(rewrites, pipeline, child) if child else None for child in map(mutate, orders)]


@lru_cache(maxsize=4096)  # Mutations often arrive at the same program.
def screen(rewrites: Rewrites, pipeline: Pipeline, candidate: Candidate) -> Screened:
    """What the rewrite does to a candidate's costs, without running anything."""
    try:
        editor = Editor.of(candidate)
        variant = _rewritten(rewrites, editor, candidate)
        if not (sides := _bufferized(variant, editor, pipeline)):
            return Screened(candidate, "no-match")
    except ir.MLIRError as error:
        return Screened(candidate, "unusable", problem=str(error))
    except Failure as failure:
        return Screened.of_failure(candidate, failure)

    before, after = (side.costs() for side in sides)
    matched = tuple(sorted({each.line for each in variant.firings if each.line}))
    old, new = (Counter(op_names(side)) for side in (variant.baseline.module, variant.module))
    suspected = finding_kinds.of_costs(before, after)
    effects = {f"turns {sorted(old - new)} into {sorted(new - old)}", f"costs {suspected}"}
    work = sum(METRICS[key].of(costs) or 0 for key in _WORK for costs in (before, after))
    return Screened(
        replace(candidate, matched=matched),
        "fired",
        suspected,
        facts=tuple(sorted(facts_of(editor, matched) | effects)),
        is_quick=work <= _QUICK_WORK and candidate.elements <= _QUICK_ELEMENTS,
        same_buffers=before == after and stages.are_alike(*sides),
    )


def smoke_test(
    rewrites: Rewrites, pipeline: Pipeline, candidate: Candidate, seed: int
) -> SmokeTest:
    """A short run of both sides. Whether a difference is a fault is for the whole check to say."""
    editor = Editor.of(candidate)
    variant = _rewritten(rewrites, editor, candidate)
    if not (sides := _bufferized(variant, editor, pipeline)):
        return "agrees"
    if convergence(variant, candidate.entry).diverged:
        return "suspect"
    before, after = (Executable(checked_build(side, seed), n) for n, side in enumerate(sides))
    reference = Reference(before, _arguments(editor), seed, _SMOKE_LIMITS, is_shared=False)
    constants = constants_of(before.build.numerics.constants, after.build.numerics.constants)
    choices = reference.planner.loosened(reference.specs, with_indices=False)
    for round, kind in itertools.product(range(_SMOKE_ROUNDS), InputKind):
        attempts = (Inputs(generate(specs, seed, kind, round, constants)) for specs in choices)
        samples = (reference.run(inputs, _SMOKE_LIMITS) for inputs in attempts)
        sample = next((each for each in samples if isinstance(each, Sample)), None)
        if sample and not _are_identical(sample.outcome, after.call(sample.inputs, _SMOKE_LIMITS)):
            return "suspect"
    return "agrees"


def _rewritten(rewrites: Rewrites, editor: Editor, candidate: Candidate) -> Variant:
    parsed = Parsed(Source(FILE, candidate.text), editor.module)
    baseline = Baseline(parsed, editor.module, rewrites.base)
    with working_on(BASELINE + 1):
        return baseline.rewritten(rewrites.variants[0])


def _bufferized(variant: Variant, editor: Editor, pipeline: Pipeline) -> list[Bufferized]:
    """Both sides, or neither if they are the same or the rewrite did not fire."""
    if not (variant.fires_in(editor.entry) and (after := variant.program(editor.entry))):
        return []
    before = variant.baseline.program(editor.entry)
    if after.signature != before.signature:
        raise Failure("invalid", "the rewrite changes the function's signature")
    return [stages.bufferize(side, pipeline, _arguments(editor)) for side in (before, after)]


def _arguments(editor: Editor) -> Arguments:
    return Arguments(tuple(map(editor.given.get, editor.block.arguments)))


def _are_identical(before: Finished, after: Finished | Stopped) -> bool:
    if isinstance(after, Stopped) or before.outputs.keys() != after.outputs.keys():
        return False
    pairs = ((values, after.outputs[name]) for name, values in before.outputs.items())
    return all(a.shape == b.shape and not mismatches(a, b).any() for a, b in pairs)

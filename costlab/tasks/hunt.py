"""Making candidates, and the quick looks that tell which are worth evaluating in full."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from costlab.check.closeness import mismatches
from costlab.check.reference import Reference, Sample
from costlab.check.search import constants_of
from costlab.hunting import enlarging, mutations, reductions
from costlab.hunting.facts import facts_of
from costlab.hunting.starts import starts_in
from costlab.mlir import ir
from costlab.model.candidate import Candidate, Order, Screened, ShrinkPhase, SmokeTest
from costlab.model.pipeline import Pipeline
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.native.compile import checked_build
from costlab.rewrite.convergence import convergence
from costlab.rewrite.firings import op_names
from costlab.rewrite.rewriter import Firing
from costlab.runtime.inputs import InputKind, Inputs, generate
from costlab.support.errors import Failure
from costlab.support.steps import Phase, announce
from costlab.tasks.screening import Subject

_SMOKE_ROUNDS = 3
_SMOKE_LIMITS = Limits(heap_bytes=2**28, fuel=2**27)


def starts(
    rewrites: Rewrites | None, source: Source, entry: str | None, inputs: Sequence[str]
) -> list[list[Candidate]]:
    def firings(candidate: Candidate) -> Sequence[Firing]:
        if not rewrites:
            return ()
        # Where only its condition holds a pattern back is a good place to start from too.
        spec = replace(rewrites.variants[0], when=None)
        return Subject(rewrites, candidate).rewritten(spec).firings

    return starts_in(source, entry, inputs, firings)


def mutate(order: Order) -> Candidate | None:
    announce(Phase.MUTATE)
    return mutations.mutate(*order)


def smaller(candidate: Candidate, phase: ShrinkPhase) -> list[Candidate]:
    announce(Phase.MUTATE)
    return reductions.reductions(candidate, phase)


def enlarged(candidate: Candidate, elements: int) -> Candidate | None:
    announce(Phase.MUTATE)
    return enlarging.enlarged(candidate, elements)


def mutate_and_screen(
    rewrites: Rewrites, pipeline: Pipeline, orders: Sequence[Order]
) -> list[Screened | None]:
    """None for an order that gave no valid mutant."""

    def screened(child: Candidate) -> Screened:
        found = screen(rewrites, pipeline, child)  # Perhaps of the same text, by other edits.
        return replace(found, candidate=replace(found.candidate, edits=child.edits))

    return [screened(child) if child else None for child in map(mutate, orders)]


@lru_cache(maxsize=4096)  # Mutations often arrive at the same program.
def screen(rewrites: Rewrites, pipeline: Pipeline, candidate: Candidate) -> Screened:
    """What the rewrite does to a candidate's costs, without running anything."""
    try:
        subject = Subject(rewrites, candidate)
        variant = subject.rewritten(rewrites.variants[0])
        if not (sides := subject.bufferized(variant, pipeline)):
            return Screened(candidate, "no-match")
    except ir.MLIRError as error:
        return Screened(candidate, "unusable", problem=str(error))
    except Failure as failure:
        return Screened.of_failure(candidate, failure)

    matched = tuple(sorted({each.line for each in variant.firings if each.line}))
    old, new = (Counter(op_names(side)) for side in (variant.baseline.module, variant.module))
    suspected = sides.suspected
    effects = {f"turns {sorted(old - new)} into {sorted(new - old)}", f"costs {suspected}"}
    return Screened(
        replace(candidate, matched=matched),
        "fired",
        suspected,
        facts=tuple(sorted(facts_of(subject.editor, matched) | effects)),
        work=sides.work,
        is_quick=subject.is_quick(sides),
        equal_counts=sides.have_equal_counts,
        same_buffers=sides.have_same_buffers,
    )


def smoke_test(
    rewrites: Rewrites, pipeline: Pipeline, candidate: Candidate, seed: int
) -> SmokeTest:
    """A short run of both sides. Whether a difference is a fault is for the whole check to say."""
    subject = Subject(rewrites, candidate)
    variant = subject.rewritten(rewrites.variants[0])
    if not (sides := subject.bufferized(variant, pipeline)):
        return "not run"
    if convergence(variant, candidate.entry).diverged:
        return "suspect"
    before, after = (Executable(checked_build(side, seed), n) for n, side in enumerate(sides))
    reference = Reference(before, subject.arguments, seed, _SMOKE_LIMITS, is_shared=False)
    constants = constants_of(before.build.numerics.constants, after.build.numerics.constants)
    choices = reference.planner.loosened(reference.specs, with_indices=False)
    seen: SmokeTest = "not run"
    for round, kind in itertools.product(range(_SMOKE_ROUNDS), InputKind):
        attempts = (Inputs(generate(specs, seed, kind, round, constants)) for specs in choices)
        samples = (reference.run(inputs, _SMOKE_LIMITS) for inputs in attempts)
        sample = next((each for each in samples if isinstance(each, Sample)), None)
        if sample and not _are_identical(sample.outcome, after.call(sample.inputs, _SMOKE_LIMITS)):
            return "suspect"
        seen = "agrees" if sample else seen
    return seen


def _are_identical(before: Finished, after: Finished | Stopped) -> bool:
    if isinstance(after, Stopped) or before.outputs.keys() != after.outputs.keys():
        return False
    pairs = ((values, after.outputs[name]) for name, values in before.outputs.items())
    return all(a.shape == b.shape and not mismatches(a, b).any() for a, b in pairs)

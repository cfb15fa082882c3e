"""In a worker: a short run of both sides, to tell whether the whole output check is worth it."""

from collections.abc import Iterator

from costlab.check.closeness import mismatches
from costlab.check.input_search import Planner
from costlab.hunting.editor import Subject
from costlab.hunting.search.candidate import Candidate, Glance
from costlab.ir.bindings import to_bytecode
from costlab.ir.types import signature_of
from costlab.model.pipeline import Pipeline
from costlab.model.stages import Runnable
from costlab.native.call import Finished, Limits, Stopped, run
from costlab.native.compile import CheckedBuild, checked_build
from costlab.pipeline.bufferize import bufferize
from costlab.rewrite.apply import apply
from costlab.rewrite.convergence import convergence
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.runtime.inputs import Kind, generate
from costlab.support.steps import doing

_FILE = "candidate"
_ROUNDS = 3
_LIMITS = Limits(heap_bytes=2**28, fuel=2**27)


def glance(spec: PatternSpec, pipeline: Pipeline, candidate: Candidate, seed: int) -> Glance:
    subject = Subject.of(candidate)
    rewritten = apply(spec, subject.module, _FILE, locate=False)
    if any(fate.diverged for fate in convergence(spec, rewritten, _FILE).values()):
        return "suspect"
    builds = []
    for side in (rewritten.before, rewritten.after):
        bufferize(side, pipeline, _FILE)
        signature, bytecode = signature_of(subject.function), to_bytecode(side)
        runnable = Runnable(candidate.entry, signature, bytecode, pipeline, _FILE)
        builds.append(checked_build(runnable, seed))

    doing("calling both sides")
    given = [subject.given.get(argument) for argument in subject.block.arguments]
    verdict: Glance = "not run"
    for before, after in _calls(builds, Planner(builds[0], given, None, seed, _LIMITS), seed):
        if not _are_identical(before, after):
            return "suspect"
        verdict = "agrees"
    return verdict


def _calls(
    builds: list[CheckedBuild], planner: Planner, seed: int
) -> Iterator[tuple[Finished, Finished | Stopped]]:
    plan = planner.default()
    if not isinstance(plan.outcome, Finished):
        return
    specs = planner.loosened(plan.specs)
    constants = sorted({number for build in builds for number in build.traits.constants})
    for round in range(_ROUNDS):
        for kind in Kind:
            values = generate(specs, seed, kind, round, constants)
            if isinstance(before := run(builds[0], values, _LIMITS), Finished):
                yield before, run(builds[1], values, _LIMITS)


def _are_identical(before: Finished, after: Finished | Stopped) -> bool:
    """Whether a difference is mere rounding, or undefined, is for the whole check to say."""
    if isinstance(after, Stopped) or before.outputs.keys() != after.outputs.keys():
        return False
    pairs = ((values, after.outputs[name]) for name, values in before.outputs.items())
    return all(a.shape == b.shape and not mismatches(a, b).any() for a, b in pairs)

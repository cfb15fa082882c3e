"""In a worker: a short run of both sides, to tell whether the whole output check is worth it."""

from collections.abc import Iterator

from costlab.breadcrumbs import doing
from costlab.execute.builds import CheckedBuild, checked_build
from costlab.execute.inputs import Kind, generate
from costlab.execute.plans import Planner
from costlab.execute.run import Finished, Limits, run
from costlab.execute.runnable import Runnable
from costlab.execute.trial import Trial
from costlab.hunting.candidate import Candidate, Glance
from costlab.hunting.subject import Subject
from costlab.ir.bindings import to_bytecode
from costlab.ir.types import signature_of
from costlab.pipeline.bufferize import bufferize
from costlab.pipeline.model import Pipeline
from costlab.rewrite.apply import apply
from costlab.rewrite.convergence import convergence
from costlab.rewrite.spec import PatternSpec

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
    for trial in _trials(builds, Planner(builds[0], given, None, seed, _LIMITS), seed):
        if any(not finding.difference.allowed for finding in trial.findings()):
            return "suspect"
        verdict = "agrees"
    return verdict


def _trials(builds: list[CheckedBuild], planner: Planner, seed: int) -> Iterator[Trial]:
    before, after = builds
    plan = planner.default()
    if not isinstance(plan.outcome, Finished):
        return
    specs = planner.loosened(plan.specs)
    constants = sorted({number for build in builds for number in build.traits.constants})
    for round in range(_ROUNDS):
        for kind in Kind:
            values = generate(specs, seed, kind, round, constants)
            if isinstance(first := run(before, values, _LIMITS), Finished):
                second = run(after, values, _LIMITS)
                yield Trial((before, after), kind, kind.value, values, _LIMITS, first, second)

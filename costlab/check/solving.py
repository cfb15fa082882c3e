"""What the output check asks of the solver: a proof, and inputs that sampling would not hit."""

import time
from collections.abc import Iterator, Sequence

import numpy as np

from costlab.check.differential import Differential
from costlab.check.search import is_fixed
from costlab.check.written import Written
from costlab.ir.bindings import from_bytecode, own_context
from costlab.model.evidence import Assignment, Attempt, Goal
from costlab.proof.reach import Answer, Reacher
from costlab.proof.refinement import prove
from costlab.results.records import Proof
from costlab.runtime.elements import Array, element
from costlab.runtime.inputs import InputKind, Inputs, generate
from costlab.support.steps import Phase, announce

_LABEL = "found by the solver"
# What the solver leaves open is filled in each of these ways.
_BACKGROUNDS = (InputKind.ORDINARY, InputKind.WHOLE)
_GROWTH = 64
_SHARE_OF_ONE_GOAL = 1 / 4


def attempt_proof(
    differential: Differential, sides: Sequence[Written], seconds: float
) -> Attempt | None:
    """Runs any counterexamples. Once a run has refuted it, this only asks if a proof applies."""
    has_differed = differential.worst is not None and not differential.worst.difference.aliased
    is_decided = differential.is_wrong and has_differed
    announce(Phase.SOLVE, timeout_factor=1 + seconds)
    with own_context():
        before, after = (from_bytecode(side.bytecode) for side in sides)
        names = [side.program.name for side in sides]
        attempt = prove(before, names[0], after, names[1], seconds / 20 if is_decided else seconds)
    for assignment in attempt.counterexamples if attempt and not is_decided else ():
        _run(differential, assignment)
    return attempt


def proof_of(attempt: Attempt, differential: Differential) -> tuple[Proof, str | None]:
    """What the runs have left of it, and why that is `unknown`."""
    worst = differential.worst
    if differential.is_wrong and worst and not worst.difference.aliased:
        return "refuted", None
    if attempt.is_proved and not (worst and worst.outputs == "close"):
        return "proved", None
    if worst and worst.outputs == "close":
        return "unknown", "the sides round differently"
    return "unknown", attempt.reason


def reach_goals(differential: Differential, sides: Sequence[Written], seconds: float) -> None:
    """Asks for inputs that reach what is left, until the solver has had its time."""
    for side, goals in zip(sides, differential.goals, strict=True):
        if differential.is_wrong or not goals.left():
            continue
        with own_context():
            reacher, left = (
                Reacher(from_bytecode(side.bytecode), side.program.name),
                seconds / len(sides),
            )
            for goal in goals.left():
                if left <= 0 or differential.is_wrong:
                    break
                if not goals.is_reached(goal):
                    start = time.monotonic()
                    answer = _ask(reacher, goal, min(left, seconds * _SHARE_OF_ONE_GOAL))
                    left -= time.monotonic() - start
                    if answer == "unreachable":
                        goals.rule_out(goal)
                    elif isinstance(answer, Assignment):
                        _run(differential, answer)


def _ask(reacher: Reacher, goal: Goal, seconds: float) -> Answer:
    announce(Phase.SOLVE, timeout_factor=1 + seconds)
    return reacher.reach(goal, seconds)


def _run(differential: Differential, assignment: Assignment) -> None:
    for inputs in _inputs(differential, assignment):
        if not differential.is_wrong:
            differential.attempt(lambda inputs=inputs: inputs, _LABEL, growth=_GROWTH)  # type: ignore[misc]


def _inputs(differential: Differential, assignment: Assignment) -> Iterator[Inputs]:
    reference = differential.reference
    specs = reference.planner.specs_of(reference.sizes.with_sizes(assignment.sizes))
    if not reference.planner.fits_in_memory(specs):
        return
    builds = reference.program.build, differential.variant.build
    is_wild_index_safe = not any(build.traits.has_unchecked_access for build in builds)
    for kind in _BACKGROUNDS:
        values = generate(specs, reference.seed, kind)
        for position, numbers in assignment.values.items():
            given, spec = reference.arguments.given[position], specs[position]
            if is_fixed(given) or (spec.element == "index" and not is_wild_index_safe):
                continue
            chosen = _assigned(values[position], numbers, spec.element)
            values[position] = chosen.clip(*given.between) if given and given.between else chosen
        yield Inputs(values, InputKind.BOUNDARIES, _label(values, specs != reference.specs, specs))


def _assigned(values: Array, numbers: dict[tuple[int, ...] | None, complex], type: str) -> Array:
    values, scalar = values.copy(), element(type)
    for index in sorted(numbers, key=lambda index: index is not None):
        number = numbers[index]
        is_inside = index is None or (
            len(index) == values.ndim
            and all(0 <= i < n for i, n in zip(index, values.shape, strict=True))
        )
        if is_inside:
            stored = (
                np.array(number % 2**64, np.uint64)
                if isinstance(number, int) and scalar.kind == "integer"
                else np.array(number)
            )
            with np.errstate(all="ignore"):
                values[... if index is None else index] = stored.astype(values.dtype)
    return scalar.from_memory(values)


def _label(values: Sequence[Array], is_resized: bool, specs: Sequence[object]) -> str:
    return f"{_LABEL} ({' '.join(map(str, specs))})" if is_resized else _LABEL

"""What the output check asks of the solver: a proof, and inputs that sampling would not hit."""

import time
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from costlab.check.coverage import Goals
from costlab.check.defaults import with_needed_defaults
from costlab.check.differential import Differential
from costlab.check.written import Written
from costlab.ir.bindings import from_bytecode, own_context
from costlab.model.case import Number
from costlab.model.evidence import Assignment, Attempt
from costlab.proof.reach import Reacher
from costlab.proof.refinement import prove
from costlab.results.records import Proof
from costlab.runtime.elements import Array, element, is_inexact
from costlab.runtime.inputs import InputKind, Inputs, generate
from costlab.support.steps import Phase, announce

_LABEL = "found by the solver"
# What the solver leaves open is filled in each of these ways.
_BACKGROUNDS = (InputKind.ORDINARY, InputKind.WHOLE)
_SHARE_OF_ONE_GOAL = 1 / 2
# Once a run has refuted a pair, all that is left to learn is whether a proof applies.
_SHARE_ONCE_REFUTED = 1 / 20


def attempt_proof(
    differential: Differential, sides: Sequence[Written], seconds: float
) -> Attempt | None:
    """Runs any counterexamples too."""
    announce(Phase.SOLVE, timeout_factor=1 + seconds)
    seconds *= _SHARE_ONCE_REFUTED if differential.is_wrong else 1
    with own_context():
        before, after = (from_bytecode(side.bytecode) for side in sides)
        attempt = prove(before, sides[0].program.name, after, sides[1].program.name, seconds)
    for assignment in attempt.counterexamples if attempt else ():
        _run(differential, assignment)
    return attempt


def proof_of(attempt: Attempt, differential: Differential) -> tuple[Proof, str | None]:
    """What the runs have left of it, and why that is `unknown`."""
    worst = differential.worst
    if worst and differential.is_wrong and not worst.difference.aliased:
        return "refuted", None
    if worst and worst.outputs == "close":
        return "unknown", "the sides round differently"
    return ("proved", None) if attempt.is_proved else ("unknown", attempt.reason)


def reach_goals(differential: Differential, sides: Sequence[Written], seconds: float) -> None:
    """Asks for inputs that reach what is left, until the solver has had its time."""
    for side, goals in zip(sides, differential.goals, strict=True):
        if goals.left() and not differential.is_wrong:
            with own_context():
                reacher = Reacher(from_bytecode(side.bytecode), side.program.name)
                _reach(differential, reacher, goals, seconds / len(sides))


def _reach(differential: Differential, reacher: Reacher, goals: Goals, seconds: float) -> None:
    left = seconds
    for goal in goals.left():
        if left <= 0 or differential.is_wrong:
            return
        if goal not in goals.left():
            continue
        announce(Phase.SOLVE, timeout_factor=1 + seconds)
        start = time.monotonic()
        answer = reacher.reach(goal, min(left, seconds * _SHARE_OF_ONE_GOAL))
        left -= time.monotonic() - start
        if answer == "unreachable":
            goals.rule_out(goal)
        elif isinstance(answer, Assignment):
            _run(differential, answer)


def _run(differential: Differential, assignment: Assignment) -> None:
    for inputs in _inputs(differential, assignment):
        if not (differential.is_wrong or differential.is_settled):
            differential.attempt(inputs, _LABEL)


def _inputs(differential: Differential, assignment: Assignment) -> Iterator[Inputs]:
    """What the user fixed stays as it is."""
    reference = differential.reference
    specs = reference.planner.specs_of(reference.sizes.with_sizes(assignment.sizes))
    if not reference.planner.fits_in_memory(specs):
        return
    label = _LABEL if specs == reference.specs else f"{_LABEL} ({' '.join(map(str, specs))})"
    specs = with_needed_defaults(specs)
    for kind in _BACKGROUNDS:
        values = generate(specs, reference.seed, kind)
        for position, numbers in assignment.values.items():
            given, type = reference.arguments.given[position], specs[position].element
            if (given and (given.is_fixed or given.mask)) or (
                type == "index" and not differential.allows_wild_indices
            ):
                continue
            chosen = _assigned(values[position], numbers, type)
            values[position] = (
                _within(chosen, *given.between) if given and given.between else chosen
            )
        yield Inputs(values, InputKind.BOUNDARIES, label)


def _assigned(values: Array, numbers: Mapping[tuple[int, ...] | None, Number], type: str) -> Array:
    values = values.copy()
    for index in sorted(numbers, key=lambda index: index is not None):
        if index is None or _is_inside(index, values.shape):
            with np.errstate(all="ignore"):  # The cast keeps the bits of a negative integer.
                values[... if index is None else index] = np.array(numbers[index]).astype(
                    values.dtype
                )
    return element(type).from_memory(values)


def _within(values: Array, low: float, high: float) -> Array:
    if not is_inexact(values):
        return values.clip(low, high)
    wide = values.astype(np.float64)
    # NaN and -0.0 are not above a low end of 0, and become it.
    return np.where(wide > low, np.minimum(wide, high), low).astype(values.dtype)


def _is_inside(index: Sequence[int], shape: Sequence[int]) -> bool:
    return len(index) == len(shape) and all(0 <= i < n for i, n in zip(index, shape, strict=True))

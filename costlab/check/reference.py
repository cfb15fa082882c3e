"""The baseline's side of the output check. It is worked out once, for all variants."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from costlab.check import closeness
from costlab.check.advice import NEVER_FINITE, about_failure, is_never_finite
from costlab.check.planner import Planner
from costlab.check.sizes import Sizes
from costlab.model.case import Arguments
from costlab.native.call import FILLERS, Choices, Executable, Finished, Limits, Stopped
from costlab.runtime.elements import Array, is_inexact
from costlab.runtime.inputs import Inputs
from costlab.support.errors import Failure
from costlab.support.notes import note

_SHOWN = 8
_TRACING = Choices(traces_poison=True)
# Of the memory that a program may use, samples that are kept for later variants get this much.
_SHARE_KEPT = 1 / 8


@dataclass
class Sample:
    """What a program makes of one set of inputs."""

    program: Executable
    limits: Limits
    outcome: Finished
    choices: Choices = _TRACING
    """For the runs that look for what is undefined."""

    @property
    def inputs(self) -> Inputs:
        return self.outcome.inputs

    @cached_property
    def undefined(self) -> dict[str, Array]:
        """A quick look, with one other filler."""
        return self._changed_by(FILLERS[1:2])

    @cached_property
    def surely_undefined(self) -> dict[str, Array]:
        """Before an accusation, every filler is tried: two can fall on one side of a comparison."""
        return self._changed_by(FILLERS[1:])

    @property
    def may_be_undefined(self) -> bool:
        """Fresh memory is NaN to a float, so finite results spare a second run."""
        outcome = self.outcome
        outputs = outcome.outputs.values()
        is_finite = all(is_inexact(values) and np.isfinite(values).all() for values in outputs)
        return not is_finite or bool(outcome.transcript.values) or outcome.made_poison

    @property
    def is_wholly_undefined(self) -> bool:
        parts = self.undefined.values() if self.may_be_undefined else ()
        return any(each.size for each in parts) and all(each.all() for each in parts)

    def note_undefined(self) -> None:
        counts = {name: int(parts.any(axis=1).sum()) for name, parts in self.undefined.items()}
        if affected := [name for name, count in counts.items() if count]:
            others = f" and {len(affected) - 1} more outputs" if affected[1:] else ""
            note(
                "undefined",
                f"{sum(counts.values()):,} of the elements of {affected[0]}{others} are undefined "
                "(from uninitialised memory, poison or the clock), and are not checked",
            )

    @cached_property
    def with_other_zeros(self) -> list[dict[str, Array]]:
        """Its outputs when each zero that may have either sign is positive, and when negative."""
        return [self._again(Choices(zero_sign=1)), self._again(Choices(zero_sign=-1))]

    def _changed_by(self, fillers: Sequence[int]) -> dict[str, Array]:
        """What changes when fresh memory holds something else, or when the clock has moved on."""
        undefined: dict[str, Array] = {}
        for filler in fillers:
            again = self._again(replace(self.choices, filler=filler))
            for name, output in self.outcome.outputs.items():
                comparable = name in again and again[name].shape == output.shape
                changed = closeness.mismatches(output, again[name] if comparable else output)
                undefined[name] = undefined.get(name, False) | changed if comparable else ~changed
        return undefined

    def _again(self, choices: Choices) -> dict[str, Array]:
        limits = replace(self.limits, fuel=16 * self.outcome.work + 2**20)
        outcome = self.program.call(self.inputs, limits, choices)
        return outcome.outputs if isinstance(outcome, Finished) else {}


class Reference:
    """Raises `Failure` if no inputs are found on which the baseline finishes."""

    def __init__(
        self, program: Executable, arguments: Arguments, seed: int, limits: Limits, is_shared: bool
    ) -> None:
        self.program, self.arguments, self.seed, self.limits = program, arguments, seed, limits
        self.planner = Planner(program, arguments, seed, limits)
        plan = self.planner.default()
        if isinstance(first := plan.outcome, Stopped):
            advice = about_failure(program.build, first, plan.specs, arguments)
            raise Failure("unsupported", first.reason + advice)
        if self.planner.can_vary or plan.adjusted or any(spec.density for spec in plan.specs):
            shown = " ".join(map(str, plan.specs[:_SHOWN]))
            shown += " ..." if len(plan.specs) > _SHOWN else ""
            note("arguments", f"costlab chose the inputs {shown}; set others with --input")
        self.specs, self.sizes = plan.specs, Sizes(self.planner, plan)
        self.first = Sample(program, limits, first)
        """The one that costs are counted in."""
        if is_never_finite(first.outputs) and not self.first.is_wholly_undefined:
            note("arguments", NEVER_FINITE)
        self._kept: dict[Hashable, Sample] = {}
        self._room = limits.heap_bytes * _SHARE_KEPT if is_shared else 0

    def inputs_for(self, key: Hashable) -> Inputs | None:
        return self._kept[key].inputs if key in self._kept else None

    def run(self, inputs: Inputs, limits: Limits, key: Hashable = None) -> Sample | Stopped:
        """An earlier sample with this key serves, if these limits would have allowed it."""
        kept = self._kept.get(key)
        if (
            kept
            and kept.outcome.work <= limits.fuel
            and kept.limits.heap_bytes <= limits.heap_bytes
        ):
            return kept
        if isinstance(outcome := self.program.call(inputs, limits), Stopped):
            return outcome
        sample = Sample(self.program, limits, outcome)
        arrays = (*inputs.values, *outcome.outputs.values()) if key else ()
        self._room -= 2 * sum(array.nbytes for array in arrays)  # Its frame has copies.
        if key and self._room > 0:
            self._kept[key] = sample
        return sample

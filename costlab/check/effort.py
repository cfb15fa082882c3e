"""How much work and memory each call may take. An odd input can be a size or a trip count."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from costlab.check.closeness import parts
from costlab.check.coverage import Goals
from costlab.check.reference import Reference, Sample
from costlab.native.call import AS_USUAL, OPEN_ENDED, Choices, Executable, Finished, Limits, Stopped
from costlab.native.support import UNLIMITED
from costlab.runtime.inputs import Inputs

# "After" may take this many times the work of "before", and still not be called endless.
_PATIENCE = 1000
# An honest loop that counts up to such a number ends before the fuel does.
_MODEST = 2**20
# So does one that counts up to its square.
_SMALL = 2**12
_GROWTH_WITH_SIZE = 64
_MOST_VAIN_RETRIES = 2
# Making, copying and comparing an element is about as slow as this much of a program's work.
_WORK_PER_ELEMENT = 16


class Effort:
    """Calls both sides. The limits follow the costliest branch that has been taken."""

    def __init__(self, reference: Reference, variant: Executable, goals: Goals) -> None:
        self._reference, self._variant, self._goals = reference, variant, goals
        self.spent = 0
        """Work so far, on both sides."""
        self._most_work = self._most_bytes = 0
        self._retries_left = self._patience_left = _MOST_VAIN_RETRIES

    def before(self, inputs: Inputs, key: Hashable) -> Sample | Stopped:
        reference, limits = self._reference, self._limits_for(inputs)
        inputs = replace(inputs, reach=inputs.reach or reference.first.inputs.reach)
        sample = reference.run(inputs, limits, key)
        if isinstance(sample, Sample) or sample.cause == "assertion":
            return sample
        self.spent += limits.fuel
        if not reference.program.build.traits.has_open_work:
            return reference.run(inputs, reference.limits, key)
        if self._retries_left and self._goals.is_new_branch(sample.reached):
            # A loop that need not end gets less, as it may well be what used the fuel up.
            fuel = limits.fuel + OPEN_ENDED // (16 if sample.laps else 1)
            sample = reference.run(inputs, replace(reference.limits, fuel=fuel), key)
            self._retries_left -= isinstance(sample, Stopped)
        return sample

    def after(self, sample: Sample, choices: Choices = AS_USUAL) -> Finished | Stopped:
        traits, limits = self._variant.build.traits, self._reference.limits
        is_first, fuel = sample is self._reference.first, _PATIENCE * sample.outcome.work + 2**24
        if not traits.has_open_work or (is_first and not traits.has_open_loops):
            limits = replace(limits, fuel=UNLIMITED)
        elif is_first or self._deserves_patience(sample.inputs):
            limits = replace(limits, fuel=fuel + OPEN_ENDED)
        else:
            limits = Limits(min(limits.heap_bytes, 4 * sample.limits.heap_bytes), fuel)
        outcome = self._variant.call(sample.inputs, limits, choices)
        if isinstance(outcome, Stopped) and outcome.cause == "fuel":
            self.spent += limits.fuel
            self._patience_left -= limits.fuel > fuel
        self._account_for(sample, outcome)
        return outcome

    def _deserves_patience(self, inputs: Inputs) -> bool:
        is_suspect = self._variant.build.traits.has_open_loops and _are_within(_SMALL, inputs)
        return is_suspect or (self._patience_left > 0 and _are_within(_MODEST, inputs))

    def _limits_for(self, inputs: Inputs) -> Limits:
        growth = _GROWTH_WITH_SIZE if self._is_resized(inputs) else 1
        heap = min(self._reference.limits.heap_bytes, growth * (4 * self._most_bytes + 2**26))
        return Limits(heap, growth * (16 * self._most_work + 2**20))

    def _account_for(self, sample: Sample, after: Finished | Stopped) -> None:
        sides = [side for side in (sample.outcome, after) if isinstance(side, Finished)]
        arrays = (*sample.inputs.values, *sample.outcome.outputs.values())
        self.spent += sum(side.work for side in sides)
        self.spent += _WORK_PER_ELEMENT * sum(values.size for values in arrays)
        is_new = not self._most_work or self._goals.is_new_branch(sample.outcome.reached)
        if is_new and not self._is_resized(sample.inputs):
            self._most_work = max(self._most_work, *(side.work for side in sides))
            peaks = (side.per_call.totals["peak_bytes"] or 0 for side in sides)
            self._most_bytes = max(self._most_bytes, *peaks)

    def _is_resized(self, inputs: Inputs) -> bool:
        pairs = zip(inputs.values, self._reference.specs, strict=True)
        return any(values.shape != spec.shape for values, spec in pairs)


def may_be_endless(sample: Sample, after: Stopped) -> bool:
    is_looping = after.laps > _PATIENCE * (sample.outcome.laps + 1)
    return is_looping and _are_within(_MODEST, sample.inputs)


def is_endless(sample: Sample, after: Stopped) -> bool:
    return may_be_endless(sample, after) and _are_within(_SMALL, sample.inputs)


def _are_within(bound: int, inputs: Inputs) -> bool:
    """NaNs and infinities are: a loop that they keep going never ends."""
    with np.errstate(all="ignore"):
        sizes = (np.abs(parts(values).astype(np.float64)) for values in inputs.values)
        return not any(((size > bound) & np.isfinite(size)).any() for size in sizes)

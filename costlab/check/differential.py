"""Gives inputs to both sides, and keeps the score: what differed, was reached and was skipped."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace

import msgspec
import numpy as np

from costlab.check.coverage import Goals
from costlab.check.reference import Reference, Sample
from costlab.check.trial import Mismatch, Trial
from costlab.native.call import AS_USUAL, OPEN_ENDED, Choices, Executable, Finished, Limits, Stopped
from costlab.native.support import UNLIMITED
from costlab.results.records import Coverage, Outputs
from costlab.runtime.elements import Array, is_inexact
from costlab.runtime.inputs import Inputs
from costlab.support.notes import note

# "After" may take this many times the work of "before", and still not be called endless.
_PATIENCE = 1000
# With no larger number in the inputs, no honest loop counts for as long as the fuel lasts.
_MODEST = 2**20
_MOST_VAIN_RETRIES = 2
# Making, copying and comparing an element is about as slow as this much of a program's work.
_WORK_PER_ELEMENT = 16
_FEW_ELEMENTS = 64
_SKIPPED = {
    "assertion": '"before" is undefined on them',
    "fuel": '"{}" took too long',
    "memory": '"{}" needed too much memory',
}


class Differential:
    def __init__(self, reference: Reference, variant: Executable, may_alias: bool) -> None:
        self.reference, self.variant, self._may_alias = reference, variant, may_alias
        baseline = reference.program
        self.goals = Goals("before", baseline, variant), Goals("after", variant, baseline)
        self.worst: Mismatch | None = None
        self.promising: list[Inputs] = []
        """Those that reached something new."""
        self.spent = 0
        """Work, on both sides."""
        self._kinds, self._skipped, self._caveats = Counter[str](), Counter[str](), set[str]()
        self._is_anything_defined, self._retries_left = False, _MOST_VAIN_RETRIES
        self._tried: dict[Hashable, bool] = {}
        self._unfinished: str | None = None
        self._most_work = self._most_bytes = 0

    @property
    def is_wrong(self) -> bool:
        return self.worst is not None and not self.worst.difference.allowed

    @property
    def is_settled(self) -> bool:
        """Whether no input could show anything worse."""
        return self.worst is not None and self.worst.outputs == "differ"

    @property
    def has_compared(self) -> bool:
        return bool(self._kinds)

    @property
    def has_skipped(self) -> bool:
        return bool(self._skipped)

    def begin(self) -> Finished | Stopped:
        """Tries the ordinary inputs, and gives what "after" made of them."""
        first = self.reference.first
        after = self._call_after(first)
        self._compare(first, after, first.inputs.label)
        return after

    def attempt(
        self, make: Callable[[], Inputs], group: str, key: Hashable = None, growth: int = 1
    ) -> bool:
        """False if "before" does not finish: those are bad inputs, not evidence.

        Inputs with a `key` are the same for every variant. `growth` is how much larger they are.
        """
        # An odd input may be a size or a trip count. A run that it blows up is skipped.
        heap = min(self.reference.limits.heap_bytes, growth * (4 * self._most_bytes + 2**26))
        limits = Limits(heap, growth * (16 * self._most_work + 2**20))
        kept = self.reference.recall(key, limits)
        inputs = kept.inputs if kept else make()
        if (identity := _identity(inputs)) in self._tried:
            return self._tried[identity]
        sample = kept or self._call_before(inputs, limits, key)
        if identity:
            self._tried[identity] = isinstance(sample, Sample)
        if isinstance(sample, Stopped):
            self._skipped[_SKIPPED[sample.cause].format("before")] += 1
            return False
        self._compare(sample, self._call_after(sample), group, growth)
        return True

    def conclude(self) -> tuple[Outputs, Coverage]:
        """Emits the notes that go with them."""
        first = self.reference.first
        coverage = Coverage(
            inputs=self._kinds.total(),
            kinds=tuple(self._kinds),
            skipped=dict(self._skipped),
            goals=sum(side.count() for side in self.goals),
            unreached=()
            if self.is_wrong
            else tuple(each for side in self.goals for each in side.unreached()),
        )
        note_undefined(_undefined(first))
        if self._unfinished and not self.is_wrong:
            note("unchecked", self._unfinished)
            return "unchecked", coverage
        if self.worst:
            note("check", *(() if self.is_wrong else sorted(self._caveats)))
            return self.worst.outputs, coverage
        if not first.outcome.outputs:
            note("unchecked", "it has no results, memref arguments, globals or prints to check")
            return "unchecked", coverage
        return "equal" if self._is_anything_defined else "unchecked", coverage

    def skip(self, reason: str, count: int = 1) -> None:
        self._skipped[reason] += count

    def _call_before(self, inputs: Inputs, limits: Limits, key: Hashable) -> Sample | Stopped:
        reference, traits = self.reference, self.reference.program.build.traits
        inputs = replace(inputs, reach=inputs.reach or reference.first.inputs.reach)
        sample = reference.run(inputs, limits, key)
        if isinstance(sample, Sample) or sample.cause == "assertion":
            return sample
        self.spent += limits.fuel
        if not traits.has_open_work:
            return reference.run(inputs, reference.limits, key)
        # It may just have taken a branch that costs more than any so far.
        if self._retries_left and self.goals[0].is_new_branch(sample.reached):
            fuel = OPEN_ENDED // (16 if sample.laps else 1) + limits.fuel
            sample = reference.run(inputs, replace(reference.limits, fuel=fuel), key)
            self._retries_left -= isinstance(sample, Stopped)
        return sample

    def _call_after(self, sample: Sample, choices: Choices = AS_USUAL) -> Finished | Stopped:
        traits, is_first = self.variant.build.traits, sample is self.reference.first
        fuel = _PATIENCE * sample.outcome.work + 2**24
        if not traits.has_open_work or (is_first and not traits.has_open_loops):
            fuel = UNLIMITED
        elif is_first or (_are_modest(sample.inputs) and not self._unfinished):
            fuel += OPEN_ENDED
        limits = replace(self.reference.limits, fuel=fuel)
        if not is_first and not _are_modest(sample.inputs):
            limits = replace(
                limits, heap_bytes=min(limits.heap_bytes, 4 * sample.limits.heap_bytes)
            )
        return self.variant.call(sample.inputs, limits, choices)

    def _compare_with_other_zeros(self, sample: Sample) -> None:
        """An `nsz` that only "after" has lets it return what "before" never would."""
        if self.variant.build.numerics.nsz_ops > self.reference.program.build.numerics.nsz_ops:
            for choices in (Choices(zero_sign=1), Choices(zero_sign=-1)):
                if isinstance(after := self._call_after(sample, choices), Finished):
                    self._judge(sample, after)

    def _compare(
        self, sample: Sample, after: Finished | Stopped, group: str, growth: int = 1
    ) -> None:
        if isinstance(after, Stopped) and after.cause != "assertion":
            if not _is_endless(sample, after):
                return self._give_up(sample.inputs, after)
            after = replace(after, reason=f"is still looping after {after.laps:,} turns")
        if isinstance(after, Finished) and after.inputs.reach != sample.inputs.reach:
            longer = self.reference.run(after.inputs, sample.limits)
            if isinstance(longer, Stopped):
                return self.skip(_SKIPPED[longer.cause].format("before"))
            sample = longer
        self._kinds[group] += 1
        is_empty = not any(values.size for values in sample.outcome.outputs.values())
        if not self._is_anything_defined and (sample is self.reference.first or not is_empty):
            self._is_anything_defined = not _wholly(_undefined(sample))
        self._note_size(sample, after, growth)
        sides = zip(self.goals, (sample.outcome, after), strict=True)
        if sum(goals.add(outcome.reached) for goals, outcome in sides if outcome.reached.size):
            self.promising.append(sample.inputs)
        self._judge(sample, after)
        return self._compare_with_other_zeros(sample)

    def _judge(self, sample: Sample, after: Finished | Stopped) -> None:
        trial = Trial(sample, self.variant, after)
        for mismatch in map(self._allowing_for_aliases, trial.mismatches()):
            if self.worst is None or mismatch.severity > self.worst.severity:
                self.worst = mismatch
        self._caveats |= trial.caveats

    def _give_up(self, inputs: Inputs, after: Stopped) -> None:
        self.skip(_SKIPPED[after.cause].format("after"))
        if inputs is self.reference.first.inputs:
            self._unfinished = f'"after" was not run: {after.reason}'
        elif _are_modest(inputs):
            self._unfinished = f'on {inputs.label} inputs, "after" was given up: {after.reason}'

    def _note_size(self, sample: Sample, after: Finished | Stopped, growth: int) -> None:
        sides = [side for side in (sample.outcome, after) if isinstance(side, Finished)]
        arrays = (*sample.inputs.values, *sample.outcome.outputs.values())
        elements = sum(values.size for values in arrays)
        self.spent += sum(side.work for side in sides) + _WORK_PER_ELEMENT * elements
        if growth == 1 and (
            not self._most_work or self.goals[0].is_new_branch(sample.outcome.reached)
        ):
            self._most_work = max(self._most_work, *(side.work for side in sides))
            peaks = (side.per_call.totals["peak_bytes"] or 0 for side in sides)
            self._most_bytes = max(self._most_bytes, *peaks)

    def _allowing_for_aliases(self, mismatch: Mismatch) -> Mismatch:
        if mismatch.difference.allowed or not (aliased := mismatch.inputs.aliased):
            return mismatch
        found = msgspec.structs.replace(
            mismatch.difference, aliased=aliased, allowed=not self._may_alias
        )
        return replace(mismatch, outputs="special", difference=found)


def note_undefined(undefined: dict[str, Array]) -> None:
    counts = {
        name: int(parts.any(axis=1).sum()) for name, parts in undefined.items() if parts.any()
    }
    affected = list(counts)
    if not affected:
        return
    others = f" and {len(affected) - 1} more outputs" if len(affected) > 1 else ""
    note(
        "undefined",
        f"{sum(counts.values()):,} of the elements of {affected[0]}{others} are undefined (from "
        "uninitialised memory, poison or the clock), and are not checked",
    )


def _undefined(sample: Sample) -> dict[str, Array]:
    """Fresh memory is NaN to a float, so finite results spare a second run."""
    outcome = sample.outcome
    is_finite = all(
        is_inexact(each) and np.isfinite(each).all() for each in outcome.outputs.values()
    )
    return (
        {}
        if is_finite and not (outcome.transcript.values or outcome.made_poison)
        else sample.undefined
    )


def _wholly(undefined: dict[str, Array]) -> bool:
    return any(parts.size for parts in undefined.values()) and all(
        parts.all() for parts in undefined.values()
    )


def _identity(inputs: Inputs) -> Hashable:
    """For those so small that chance repeats them. None for the others."""
    if inputs.earlier or sum(values.size for values in inputs.values) > _FEW_ELEMENTS:
        return None
    contents = tuple((values.shape, values.tobytes()) for values in inputs.values)
    return contents, inputs.spread, inputs.aliased


def _is_endless(sample: Sample, after: Stopped) -> bool:
    is_looping = after.laps > _PATIENCE * (sample.outcome.laps + 1)
    return is_looping and _are_modest(sample.inputs)


def _are_modest(inputs: Inputs) -> bool:
    """NaNs and infinities are: a loop that they keep going never ends."""
    with np.errstate(all="ignore"):
        sizes = (
            np.abs(values.astype(complex if values.dtype.kind == "c" else float))
            for values in inputs.values
        )
        return not any(((size > _MODEST) & np.isfinite(size)).any() for size in sizes)

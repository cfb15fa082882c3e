"""Gives inputs to both sides, and keeps the score: what differed, was reached and was skipped."""

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import numpy as np
from msgspec import structs

from costlab.check.allowance import Allowance
from costlab.check.coverage import Goals
from costlab.check.effort import Effort, is_endless, may_be_endless
from costlab.check.reference import Reference, Sample
from costlab.check.trial import Mismatch, Trial
from costlab.native.call import Choices, Executable, Finished, Stopped
from costlab.results.records import Coverage, Outputs
from costlab.runtime.inputs import Inputs
from costlab.support.notes import note

_FEW_ELEMENTS = 64
_SAFE_INDICES = 2**31
_SKIPPED = {
    "assertion": '"{}" is undefined on them',
    "fuel": '"{}" took too long',
    "memory": '"{}" needed too much memory',
}


class Differential:
    """It begins with the ordinary inputs."""

    def __init__(
        self,
        reference: Reference,
        variant: Executable,
        may_alias: bool,
        allowance: Allowance | None = None,
    ) -> None:
        self._allowance = allowance or Allowance(math.inf)
        self.reference, self.variant, self._may_alias = reference, variant, may_alias
        self.builds = reference.program.build, variant.build
        self.goals = Goals("before", *self.builds), Goals("after", *reversed(self.builds))
        self.effort = Effort(reference, variant, self.goals[0])
        self.worst: Mismatch | None = None
        self.promising: list[Inputs] = []
        """The ordinary inputs, and those that reached something new."""
        self.skipped = Counter[str]()
        self._compared, self._caveats = Counter[str](), set[str]()
        self._tried: dict[Hashable, bool] = {}
        self._is_anything_defined = False
        self._unfinished: str | None = None

        self.first = self.effort.after(reference.first)
        """What "after" made of the ordinary inputs."""
        self._compare(reference.first, self.first, reference.first.inputs.label)

    @property
    def is_wrong(self) -> bool:
        return self.worst is not None and not self.worst.difference.allowed

    @property
    def is_settled(self) -> bool:
        """Whether there is no point in more inputs."""
        differs = self.worst is not None and self.worst.outputs == "differ"
        return differs or isinstance(self.first, Stopped)

    @property
    def is_in_doubt(self) -> bool:
        return self._unfinished is not None

    @property
    def allows_wild_indices(self) -> bool:
        return not any(build.traits.has_unchecked_access for build in self.builds)

    def attempt(self, inputs: Inputs, kind: str, key: Hashable = None) -> bool:
        """False if "before" does not finish: those are bad inputs, not evidence.

        The report counts them under `kind`. With a `key`, the baseline's run serves all variants.
        """
        if any(build.traits.has_affine_maps for build in self.builds):
            inputs = self._with_safe_indices(inputs)
        if (identity := _identity(inputs)) in self._tried:
            return self._tried[identity]
        sample = self.effort.before(inputs, key)
        if identity:
            self._tried[identity] = isinstance(sample, Sample)
        if isinstance(sample, Stopped):
            self._skip(sample, "before")
            return False
        self._compare(sample, self.effort.after(sample), kind)
        return True

    def conclude(self) -> Outputs:
        """Emits the notes that go with it."""
        first = self.reference.first
        if first.may_be_undefined:
            first.note_undefined()
        if self._unfinished and not self.is_wrong:
            note("unchecked", self._unfinished)
            return "unchecked"
        if self.worst:
            note("check", *(() if self.is_wrong else sorted(self._caveats)))
            return self.worst.outputs
        if not first.outcome.outputs:
            note("unchecked", "it has no results, memref arguments, globals or prints to check")
            return "unchecked"
        return "equal" if self._is_anything_defined else "unchecked"

    def coverage(self) -> Coverage:
        unreached = (each for side in self.goals for each in side.unreached())
        return Coverage(
            inputs=self._compared.total(),
            kinds=tuple(self._compared),
            skipped=dict(self.skipped),
            goals=sum(side.count() for side in self.goals),
            unreached=() if self.is_wrong else tuple(unreached),  # The search was cut short.
        )

    def _with_safe_indices(self, inputs: Inputs) -> Inputs:
        """Affine maps are meant for numbers that never overflow, and their lowering says so."""
        values = list(inputs.values)
        for position, given in enumerate(self.reference.arguments.given):
            if self.reference.specs[position].element == "index" and not (given and given.is_fixed):
                values[position] = np.asarray(np.fmod(values[position], _SAFE_INDICES))
        return replace(inputs, values=values)

    def _compare(self, sample: Sample, after: Finished | Stopped, kind: str) -> None:
        if isinstance(after, Stopped) and after.cause != "assertion":
            if not is_endless(sample, after):
                self._give_up(sample, after)
                return
            after = replace(after, reason=f"is still looping after {after.laps:,} turns")
        if isinstance(after, Finished) and after.inputs.reach != sample.inputs.reach:
            longer = self.reference.run(after.inputs, sample.limits)
            if isinstance(longer, Stopped):
                self._skip(longer, "before")
                return
            sample = longer
        is_new = self._record(sample, after, kind)
        # Fresh memory is read or not by the path taken, so once for each path is enough.
        is_thorough = is_new and self.builds[1].traits.may_read_fresh_memory
        trial = partial(Trial, sample, self.variant, allowance=self._allowance)
        self._judge(trial(after, is_thorough=is_thorough))
        # An `nsz` that only "after" has lets it return what "before" never would.
        if self.builds[1].numerics.nsz_ops > self.builds[0].numerics.nsz_ops:
            for choices in (Choices(zero_sign=1), Choices(zero_sign=-1)):
                if isinstance(other := self.effort.after(sample, choices), Finished):
                    self._judge(trial(other, choices))

    def _record(self, sample: Sample, after: Finished | Stopped, kind: str) -> bool:
        """Whether these inputs are the first, or reach something new."""
        self._compared[kind] += 1
        is_empty = not any(values.size for values in sample.outcome.outputs.values())
        if not self._is_anything_defined and (sample is self.reference.first or not is_empty):
            self._is_anything_defined = not sample.is_wholly_undefined
        before_goals, after_goals = self.goals
        is_new = before_goals.add(sample.outcome.reached) | after_goals.add(after.reached)
        if is_new := is_new or not self.promising:
            self.promising.append(sample.inputs)
        return is_new

    def _judge(self, trial: Trial) -> None:
        for mismatch in map(self._allowing_for_aliases, trial.mismatches()):
            if self.worst is None or mismatch.severity > self.worst.severity:
                self.worst = mismatch
        self._caveats |= trial.caveats
        self._unfinished = self._unfinished or trial.doubt

    def _allowing_for_aliases(self, mismatch: Mismatch) -> Mismatch:
        if mismatch.difference.allowed or not (aliased := mismatch.inputs.aliased):
            return mismatch
        found = structs.replace(mismatch.difference, aliased=aliased, allowed=not self._may_alias)
        return replace(mismatch, outputs="special", difference=found)

    def _give_up(self, sample: Sample, after: Stopped) -> None:
        self._skip(after, "after")
        if sample is self.reference.first:
            self._unfinished = f'"after" was not run: {after.reason}'
        elif may_be_endless(sample, after):
            inputs = sample.inputs
            self._unfinished = f'on {inputs.label} inputs, "after" was given up: {after.reason}'

    def _skip(self, call: Stopped, side: str) -> None:
        self.skipped[_SKIPPED[call.cause].format(side)] += 1


def _identity(inputs: Inputs) -> Hashable:
    """For those so small that chance repeats them. None for the others."""
    if inputs.earlier or sum(values.size for values in inputs.values) > _FEW_ELEMENTS:
        return None
    contents = tuple((values.shape, values.tobytes()) for values in inputs.values)
    return contents, inputs.spread, inputs.aliased

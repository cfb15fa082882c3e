"""Holding a back end's outputs to those of the checked build.

The output check has already judged the rewrite. What is asked here is only whether the code that
is timed computes the same, so a compiler may round as it likes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from costlab.check import closeness
from costlab.check.closeness import Gap
from costlab.check.reference import Sample
from costlab.model.stages import Checked
from costlab.native.call import Executable, Finished, Limits
from costlab.results.records import Difference
from costlab.runtime.backend import Values
from costlab.runtime.elements import Array, element, epsilon, is_inexact, show
from costlab.runtime.inputs import InputKind, Inputs, generate
from costlab.support.errors import Failure

# Over all the inputs of one side. A whole model gets only those that it is timed on.
_MOST_WORK = 500_000_000
_TOLERATED_TYPES = ("f16", "bf16", "f32")


class Draw(NamedTuple):
    kind: InputKind
    round: int


TIMED = Draw(InputKind.ORDINARY, 0)
ORDINARY = (TIMED, Draw(InputKind.ORDINARY, 1), Draw(InputKind.ORDINARY, 2))


class Witness:
    """What a checked build computes. Inputs on which it finishes are safe for unguarded code."""

    def __init__(self, program: Executable, checked: Checked, seed: int, memory: int) -> None:
        self._program, self._checked, self._seed = program, checked, seed
        self._samples: dict[Draw, Sample | None] = {}
        if (first := self._run(TIMED, Limits(memory))) is None:
            raise Failure("unsupported", "the checked build does not finish")
        self.first = self._samples[TIMED] = first
        # The narrowest float that it computes in limits how well any output can agree.
        types = program.build.numerics.float_types.intersection(_TOLERATED_TYPES)
        self._epsilon = max((epsilon(element(name).dtype) for name in types), default=0)

    @property
    def affordable_runs(self) -> int:
        return max(_MOST_WORK // max(self.first.outcome.work, 1), 1)

    def affordable(self, draws: Sequence[Draw]) -> Sequence[Draw]:
        can_vary = not all(spec.is_fixed for spec in self._checked.specs)
        return draws[: self.affordable_runs if can_vary else 1]

    def sample(self, draw: Draw) -> Sample | None:
        if draw not in self._samples:
            limits = Limits(self.first.limits.heap_bytes, 16 * self.first.outcome.work + 2**20)
            self._samples[draw] = self._run(draw, limits)
        return self._samples[draw]

    def difference(self, sample: Sample, one: Values, other: Values) -> Difference | None:
        """The first beyond rounding, or else the first within it, which is then `allowed`.

        What is undefined in the sample does not count, nor does an output that `other` lacks.
        """
        undefined = sample.undefined if sample.may_be_undefined else {}
        with np.errstate(all="ignore"):
            found = [
                self._in_output(name, one[name], values, undefined.get(name), sample.inputs.label)
                for name, values in other.items()
            ]
        return min(filter(None, found), key=lambda each: each.allowed, default=None)

    def departure(self, sample: Sample, values: Values) -> Difference | None:
        """Where these are not the sample's outputs, by more than rounding."""
        found = self.difference(sample, sample.outcome.outputs, values)
        return found if found and not found.allowed else None

    def _run(self, draw: Draw, limits: Limits) -> Sample | None:
        values = generate(self._checked.specs, self._seed, *draw)
        inputs = Inputs(values, draw.kind, draw.kind.value, reach=self._checked.reach)
        outcome = self._program.call(inputs, limits)
        return Sample(self._program, limits, outcome) if isinstance(outcome, Finished) else None

    def _in_output(
        self, name: str, one: Array, other: Array, undefined: Array | None, label: str
    ) -> Difference | None:
        if one.shape != other.shape:
            old, new = (f"shape {list(each.shape)}" for each in (one, other))
            return Difference(output=name, before=old, after=new, inputs=label, kind="shape")
        if (gap := closeness.gap_between(one, other, undefined)) is None:
            return None
        beyond = ~(gap.is_finite & (gap.errors <= self._allowance(one, gap)))
        shown = beyond if beyond.any() else ~beyond
        index = np.unravel_index(gap.positions[shown][0], one.shape)
        errors = gap.errors[shown & gap.is_finite & np.isfinite(gap.errors)]
        return Difference(
            output=name,
            index=tuple(map(int, index)),
            before=show(one[index]),
            after=show(other[index]),
            inputs=label,
            elements=np.unique(gap.positions[shown]).size,
            largest_error=float(errors.max()) if errors.size else None,
            allowed=not beyond.any(),
            kind="values",
        )

    def _allowance(self, output: Array, gap: Gap) -> Array | int:
        """Half of the digits. A sum that cancels is measured against the output's lower quartile,
        which a mask of huge values does not move as it would the mean."""
        if not is_inexact(output):
            return 0
        sizes = np.abs(closeness.parts(output).astype(np.float64))
        sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
        floor = np.quantile(sizes, 0.25) if sizes.size else 0
        share = max(self._epsilon, epsilon(output.dtype)) ** 0.5
        return np.asarray(share * np.fmax(np.abs(gap.before), floor))


def in_words(found: Difference) -> str:
    at = f" at {list(found.index)}" if found.index else ""
    return f"{found.output}{at} has {found.after} for {found.before}"

"""One set of inputs given to both sides, and what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from costlab.execute import closeness
from costlab.execute.builds import CheckedBuild
from costlab.execute.closeness import Gap
from costlab.execute.elements import Array, epsilon, is_inexact, show
from costlab.execute.inputs import SPECIALS, Kind, nudged
from costlab.execute.run import POISONS, Finished, Limits, Stopped, run
from costlab.records import Difference, Outputs

_FLAG_THAT_ALLOWS = {
    Kind.ZEROS: {"nsz"},
    Kind.INFINITIES: {"ninf"},
    Kind.NANS: {"nnan"},
    Kind.EXTREMES: {"nsw", "nuw"},
}
_NUDGE_DIRECTIONS = 4
_NUDGE_MARGIN = 4


@dataclass(frozen=True)
class Finding:
    outputs: Outputs
    difference: Difference

    @property
    def severity(self) -> int:
        return ("close", "special", "differ").index(self.outputs) + (not self.difference.allowed)


@dataclass
class Trial:
    builds: tuple[CheckedBuild, CheckedBuild]
    kind: Kind
    label: str
    values: Sequence[Array]
    limits: Limits
    before: Finished
    after: Finished | Stopped

    @cached_property
    def undefined(self) -> dict[str, Array]:
        return undefined_parts(self.builds[0], self.values, self.limits, self.before)

    @property
    def is_exact(self) -> bool:
        """Whether "before" did no rounding, so that reordering cannot explain a difference."""
        coarsest = self.builds[0].traits.epsilon
        outputs = self.before.outputs.values()
        return self.kind is Kind.WHOLE and all(closeness.is_exact(v, coarsest) for v in outputs)

    def findings(self, agree_when_exact: bool = False) -> list[Finding]:
        if isinstance(self.after, Stopped):
            stops = f"stops: {self.after.reason}"
            return [] if self.after.guard is None else [self._whole("the call", "returns", stops)]
        before, after = self.before.outputs, self.after.outputs
        if before.keys() != after.keys():
            counts = (f"{len(side.transcript.values)} prints" for side in (self.before, self.after))
            return [self._whole("what it prints", *counts)]
        found = (
            self._compare(name, before[name], after[name], agree_when_exact) for name in before
        )
        return [finding for finding in found if finding]

    def _whole(self, output: str, before: str, after: str) -> Finding:
        difference = Difference(output=output, before=before, after=after, inputs=self.label)
        return Finding("special" if self.kind in SPECIALS else "differ", difference)

    def _compare(
        self, name: str, before: Array, after: Array, agree_when_exact: bool
    ) -> Finding | None:
        if before.shape != after.shape or before.dtype != after.dtype:
            return self._whole(
                name, *(f"{a.dtype} of shape {list(a.shape)}" for a in (before, after))
            )
        if not closeness.mismatches(before, after).any():
            return None
        gap = closeness.gap_between(before, after, self.undefined.get(name))
        if gap is None:
            return None

        on_specials = gap.zero_signs | ~np.isfinite(gap.before)
        if self.kind is not Kind.ORDINARY:
            on_specials |= ~np.isfinite(gap.after)
        rounding = ~on_specials & self._is_rounding(name, gap, agree_when_exact)
        special = ~rounding if self.kind in SPECIALS else on_specials
        forbidden = special & ~self._is_allowed(gap)
        ranked: list[tuple[Outputs, Array, bool]] = [
            ("differ", ~rounding & ~special, False),
            ("special", forbidden, False),
            ("special", special, True),
            ("close", rounding, True),
        ]
        outputs, chosen, allowed = next(entry for entry in ranked if entry[1].any())
        positions, errors = gap.positions[chosen], gap.errors[chosen]
        index = np.unravel_index(positions[0], before.shape)
        errors = errors[np.isfinite(errors)]
        difference = Difference(
            output=name,
            index=tuple(map(int, index)),
            before=show(before[index]),
            after=show(after[index]),
            inputs=self.label,
            elements=np.unique(positions).size,
            largest_error=float(errors.max()) if errors.size else None,
            allowed=allowed,
        )
        return Finding(outputs, difference)

    def _is_rounding(self, name: str, gap: Gap, agree_when_exact: bool) -> Array:
        output = self.before.outputs[name]
        coarsest = max(
            self.builds[0].traits.epsilon, epsilon(output.dtype) if is_inexact(output) else 0
        )
        if self.is_exact:
            return gap.within(closeness.rounding_tolerance(coarsest, 0), floor=1)
        elements = sum(values.size for values in self.before.outputs.values())
        depth = (self.before.figures.arith_ops or 0) / elements
        rounding = gap.within(closeness.rounding_tolerance(coarsest, depth, agree_when_exact))
        if is_inexact(output) and (np.isfinite(gap.errors) & ~rounding & ~gap.zero_signs).any():
            rounding |= gap.errors <= _NUDGE_MARGIN * self._sensitivity(name, gap.positions)
        return rounding

    def _sensitivity(self, name: str, positions: Array) -> Array:
        """How far the last bits of the inputs move these elements.

        Where a program amplifies rounding, it amplifies a nudge too. Both runs are nudged the
        same way, so that they do not straddle a threshold at which an input sits exactly.
        """
        largest = np.zeros(positions.size)
        shape = self.before.outputs[name].shape
        for one, other in self._nudged_runs:
            if all(
                name in side.outputs and side.outputs[name].shape == shape for side in (one, other)
            ):
                moved = closeness.movement(one.outputs[name], other.outputs[name], positions)
                largest = np.maximum(largest, moved)
        return largest

    @cached_property
    def _nudged_runs(self) -> list[tuple[Finished, Finished]]:
        if not any(map(is_inexact, self.values)):
            return []
        pairs = (
            [run(self.builds[0], nudged(self.values, seed, steps), self.limits) for steps in (1, 3)]
            for seed in range(_NUDGE_DIRECTIONS)
        )
        return [(a, b) for a, b in pairs if isinstance(a, Finished) and isinstance(b, Finished)]

    def _is_allowed(self, gap: Gap) -> Array:
        before, after = (build.traits for build in self.builds)
        flags = before.flags_given_up(after)
        allowed = np.full(gap.positions.size, bool(flags & _FLAG_THAT_ALLOWS.get(self.kind, set())))
        for flag, where in (
            ("nsz", gap.zero_signs),
            ("nnan", np.isnan(gap.before)),
            ("ninf", np.isinf(gap.before)),
        ):
            allowed |= where & (flag in flags)
        return allowed


def undefined_parts(
    build: CheckedBuild, values: Sequence[Array], limits: Limits, first: Finished
) -> dict[str, Array]:
    """What changes when fresh memory holds something else, or when the clock has moved on."""
    second = run(build, values, limits, POISONS[1])
    again = second.outputs if isinstance(second, Finished) else {}
    return {
        name: closeness.mismatches(output, again[name])
        if name in again and again[name].shape == output.shape
        else np.ones((output.size, 1), bool)
        for name, output in first.outputs.items()
    }

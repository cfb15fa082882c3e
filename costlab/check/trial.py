"""One set of inputs given to both sides, and what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from costlab.check import closeness
from costlab.check.closeness import Gap
from costlab.check.rounding import Rounding
from costlab.native.call import POISONS, Finished, Limits, Stopped, run
from costlab.native.compile import CheckedBuild
from costlab.results.records import Difference, Outputs
from costlab.runtime.elements import Array, is_inexact, show
from costlab.runtime.inputs import SPECIALS, Kind

_FLAG_THAT_ALLOWS = {
    Kind.ZEROS: {"nsz"},
    Kind.INFINITIES: {"ninf"},
    Kind.NANS: {"nnan"},
    Kind.EXTREMES: {"nsw", "nuw"},
}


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
        """A quick look, with one other filler."""
        return undefined_parts(self.builds[0], self.values, self.limits, self.before)

    def findings(self) -> list[Finding]:
        if isinstance(self.after, Stopped):
            stops = f"stopped at {self.after.reason}"
            return [] if self.after.guard is None else [self._whole("the call", "fine", stops)]
        before, after = self.before.outputs, self.after.outputs
        if before.keys() != after.keys():
            counts = (f"{len(side.transcript.values)} lines" for side in (self.before, self.after))
            return [self._whole("what it prints", *counts)]
        found = (self._compare(name, before[name], after[name]) for name in before)
        return [finding for finding in found if finding]

    def _whole(self, output: str, before: str, after: str) -> Finding:
        difference = Difference(output=output, before=before, after=after, inputs=self.label)
        return Finding("special" if self.kind in SPECIALS else "differ", difference)

    def _compare(self, name: str, before: Array, after: Array) -> Finding | None:
        if before.shape != after.shape or before.dtype != after.dtype:
            types = (f"{each.dtype} of shape {list(each.shape)}" for each in (before, after))
            return self._whole(name, *types)
        if closeness.same_bits(before, after) or not closeness.mismatches(before, after).any():
            return None
        finding = self._classify(name, before, after, self.undefined[name])
        if finding is None or finding.difference.allowed:
            return finding
        return self._classify(name, before, after, self._surely_undefined[name])

    @cached_property
    def _surely_undefined(self) -> dict[str, Array]:
        """Before an accusation, every filler is tried: two can fall on one side of a comparison."""
        return undefined_parts(self.builds[0], self.values, self.limits, self.before, POISONS[1:])

    @cached_property
    def _rounding(self) -> Rounding:
        return Rounding(self.builds, self.values, self.limits, self.before, self.kind is Kind.WHOLE)

    def _classify(self, name: str, before: Array, after: Array, undefined: Array) -> Finding | None:
        gap = closeness.gap_between(before, after, undefined)
        if gap is None:
            return None
        on_specials = gap.zero_signs | ~np.isfinite(gap.before)
        if self.kind is not Kind.ORDINARY:
            on_specials |= ~np.isfinite(gap.after)
        # A large integer that a float cannot hold is a special value, not an imprecise one.
        is_special = self.kind is Kind.EXTREMES and not is_inexact(before)
        candidates = ~on_specials & np.isfinite(gap.after) & (not is_special)
        rounding = self._rounding.explains(name, gap, candidates)
        special = ~rounding if self.kind in SPECIALS else on_specials
        ranked: list[tuple[Outputs, Array, bool]] = [
            ("differ", ~rounding & ~special, False),
            ("special", special & ~self._is_allowed(gap), False),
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

    def _is_allowed(self, gap: Gap) -> Array:
        flags = self.builds[0].traits.flags_given_up(self.builds[1].traits)
        allowed = np.full(gap.positions.size, bool(flags & _FLAG_THAT_ALLOWS.get(self.kind, set())))
        for flag, where in (
            ("nsz", gap.zero_signs),
            ("nnan", np.isnan(gap.before)),
            ("ninf", np.isinf(gap.before)),
        ):
            allowed |= where & (flag in flags)
        return allowed


def undefined_parts(
    build: CheckedBuild,
    values: Sequence[Array],
    limits: Limits,
    first: Finished,
    poisons: Sequence[int] = POISONS[1:2],
) -> dict[str, Array]:
    """What changes when fresh memory holds something else, or when the clock has moved on."""
    undefined: dict[str, Array] = {}
    for poison in poisons:
        second = run(build, values, replace(limits, fuel=16 * first.work + 2**20), poison)
        again = second.outputs if isinstance(second, Finished) else {}
        for name, output in first.outputs.items():
            comparable = name in again and again[name].shape == output.shape
            changed = closeness.mismatches(output, again[name] if comparable else output)
            undefined[name] = undefined.get(name, False) | changed if comparable else ~changed
    return undefined

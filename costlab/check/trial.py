"""One set of inputs given to both sides, and what it shows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from costlab.check import closeness
from costlab.check.closeness import Gap
from costlab.check.reference import Sample
from costlab.check.rounding import Rounding
from costlab.native.call import Executable, Finished, Stopped
from costlab.results.records import Difference, Outputs
from costlab.runtime.elements import Array, is_inexact, show
from costlab.runtime.inputs import SPECIALS, InputKind

_FLAG_THAT_ALLOWS = {
    InputKind.ZEROS: {"nsz"},
    InputKind.INFINITIES: {"ninf"},
    InputKind.NANS: {"nnan"},
    InputKind.EXTREMES: {"nsw", "nuw"},
}


@dataclass(frozen=True)
class Mismatch:
    outputs: Outputs
    difference: Difference

    @property
    def severity(self) -> int:
        return ("close", "special", "differ").index(self.outputs) + (not self.difference.allowed)


@dataclass
class Trial:
    sample: Sample
    """The baseline's."""
    variant: Executable
    after: Finished | Stopped

    def mismatches(self) -> list[Mismatch]:
        if isinstance(self.after, Stopped):
            if self.after.assertion is None:
                return []
            return [self._whole("stops", "the call", "fine", f"stopped at {self.after.reason}")]
        before, after = self.sample.outcome.outputs, self.after.outputs
        if before.keys() != after.keys():
            sides = self.sample.outcome, self.after
            counts = (f"{len(side.transcript.values)} lines" for side in sides)
            return [self._whole("shape", "what it prints", *counts)]
        found = (self._compare(name, before[name], after[name]) for name in before)
        return [mismatch for mismatch in found if mismatch]

    def _whole(self, kind: str, output: str, before: str, after: str) -> Mismatch:
        difference = Difference(
            output=output, before=before, after=after, inputs=self.sample.label, kind=kind
        )
        return Mismatch("special" if self.sample.kind in SPECIALS else "differ", difference)

    def _compare(self, name: str, before: Array, after: Array) -> Mismatch | None:
        if before.shape != after.shape or before.dtype != after.dtype:
            types = (f"{each.dtype} of shape {list(each.shape)}" for each in (before, after))
            return self._whole("shape", name, *types)
        if closeness.same_bits(before, after) or not closeness.mismatches(before, after).any():
            return None
        mismatch = self._classify(name, before, after, self.sample.undefined[name])
        if mismatch is None or mismatch.difference.allowed:
            return mismatch
        return self._classify(name, before, after, self.sample.surely_undefined[name])

    @cached_property
    def _rounding(self) -> Rounding:
        return Rounding(self.sample, self.variant)

    def _classify(
        self, name: str, before: Array, after: Array, undefined: Array
    ) -> Mismatch | None:
        gap = closeness.gap_between(before, after, undefined)
        if gap is None:
            return None
        on_specials = gap.zero_signs | ~np.isfinite(gap.before)
        if self.sample.kind is not InputKind.ORDINARY:
            on_specials |= ~np.isfinite(gap.after)
        # A large integer that a float cannot hold is a special value, not an imprecise one.
        is_special = self.sample.kind is InputKind.EXTREMES and not is_inexact(before)
        candidates = ~on_specials & np.isfinite(gap.after) & (not is_special)
        rounding = self._rounding.explains(name, gap, candidates)
        special = ~rounding if self.sample.kind in SPECIALS else on_specials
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
            inputs=self.sample.label,
            elements=np.unique(positions).size,
            largest_error=float(errors.max()) if errors.size else None,
            allowed=allowed,
            kind="values",
        )
        return Mismatch(outputs, difference)

    def _is_allowed(self, gap: Gap) -> Array:
        flags = self.sample.program.build.numerics.flags_given_up(self.variant.build.numerics)
        allowed = np.full(
            gap.positions.size, bool(flags & _FLAG_THAT_ALLOWS.get(self.sample.kind, set()))
        )
        for flag, where in (
            ("nsz", gap.zero_signs),
            ("nnan", np.isnan(gap.before)),
            ("ninf", np.isinf(gap.before)),
        ):
            allowed |= where & (flag in flags)
        return allowed

"""One set of inputs given to both sides, and what it shows."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from costlab.check import closeness, effects
from costlab.check.allowance import Allowance
from costlab.check.closeness import Gap
from costlab.check.effects import Contrast
from costlab.check.reference import Sample
from costlab.check.rounding import Rounding
from costlab.native.call import AS_USUAL, Choices, Executable, Finished, Stopped
from costlab.results.records import Difference, Outputs
from costlab.runtime.elements import Array, is_inexact, show
from costlab.runtime.inputs import SPECIALS, InputKind, Inputs


@dataclass(frozen=True)
class Mismatch:
    outputs: Outputs
    difference: Difference
    inputs: Inputs

    @property
    def severity(self) -> tuple[bool, int, bool]:
        rank = ("close", "special", "differ").index(self.outputs)
        return not self.difference.allowed, rank, bool(self.difference.aliased)


@dataclass
class Trial:
    sample: Sample
    """The baseline's."""
    variant: Executable
    after: Finished | Stopped
    """If it was stopped, that was its own fault."""
    choices: Choices = AS_USUAL
    """Those of the call of "after"."""
    is_thorough: bool = False
    """Whether to look for reads of fresh memory that happened to do no harm."""
    caveats: set[str] = field(default_factory=set)
    """What the report should say about differences that were put down to rounding."""
    allowance: Allowance = field(default_factory=lambda: Allowance(math.inf))
    doubt: str | None = None
    """Why a difference that is given as rounding may not be."""

    def mismatches(self) -> list[Mismatch]:
        before, after = self.sample.outcome, self.after
        if found := effects.contrast(before, after):
            return [self._whole(found)]
        assert isinstance(after, Finished)
        with np.errstate(all="ignore"):
            compared = [self._compare(*each) for each in effects.paired_outputs(before, after)]
        return [mismatch for mismatch in compared if mismatch]

    def _whole(self, found: Contrast) -> Mismatch:
        return self._plain(Difference(**found._asdict(), inputs=self.sample.inputs.label))

    def _plain(self, difference: Difference) -> Mismatch:
        inputs = self.sample.inputs
        return Mismatch("special" if inputs.kind in SPECIALS else "differ", difference, inputs)

    def _compare(self, name: str, before: Array, after: Array) -> Mismatch | None:
        if before.shape != after.shape or before.dtype != after.dtype:
            types = (f"{each.dtype} of shape {list(each.shape)}" for each in (before, after))
            return self._whole(Contrast("shape", name, *types))
        if closeness.same_bits(before, after) or not closeness.mismatches(before, after).any():
            return self._lucky(name, before, after)
        mismatch = self._classify(name, before, after, self.sample.undefined.get(name))
        if mismatch is None or mismatch.difference.allowed:
            return self._lucky(name, before, after) or mismatch
        surely = self.sample.surely_undefined.get(name)
        if surely is not None and not np.array_equal(surely, self.sample.undefined[name]):
            mismatch = self._classify(name, before, after, surely)
        return mismatch and self._blaming_fresh_memory(mismatch)

    @cached_property
    def _rounding(self) -> Rounding:
        return Rounding(self.sample, self.variant, self.allowance)

    @cached_property
    def _undefined_after(self) -> dict[str, Array]:
        assert isinstance(self.after, Finished)
        # Tracing errs towards undefined, which may excuse "after" but must not accuse it.
        sample = Sample(self.variant, self.sample.limits, self.after, self.choices)
        return sample.surely_undefined if self.is_thorough else sample.undefined

    def _lucky(self, name: str, before: Array, after: Array) -> Mismatch | None:
        """The filler for poison or fresh memory may happen to give "after" the right value."""
        assert isinstance(self.after, Finished)
        # Where flags allow regrouping, they allow it to overflow into poison too.
        may_be_poison = self.after.made_poison and not self._rounding.is_licensed
        if not (may_be_poison or self.is_thorough) or name not in self.sample.outcome.outputs:
            return None
        undefined = self._undefined_after.get(name)
        if (
            undefined is None
            or not undefined.any()
            or not (undefined & ~self.sample.undefined[name]).any()
        ):
            return None
        positions = np.nonzero(undefined & ~self.sample.surely_undefined[name])[0]
        if not positions.size or (self.after.made_poison and not may_be_poison):
            return None
        found = self._at(name, positions, before, after, allowed=False)
        return self._plain(replace(found, after="undefined"))

    def _blaming_fresh_memory(self, mismatch: Mismatch) -> Mismatch:
        """A value that "after" never wrote is filler, and showing it would mislead."""
        found = mismatch.difference
        if found.allowed or (undefined := self._undefined_after.get(found.output)) is None:
            return mismatch
        assert isinstance(self.after, Finished)
        shape = (self.after.outputs | self.sample.outcome.outputs)[found.output].shape
        if not undefined.reshape(*shape, -1)[found.index].any():
            return mismatch
        blamed = replace(found, after="undefined", largest_error=None)
        return Mismatch(mismatch.outputs, blamed, mismatch.inputs)

    def _classify(
        self, name: str, before: Array, after: Array, undefined: Array | None
    ) -> Mismatch | None:
        gap = closeness.gap_between(before, after, undefined)
        if gap is None:
            return None
        kind = self.sample.inputs.kind
        on_specials = gap.zero_signs | ~np.isfinite(gap.before)
        if kind is not InputKind.ORDINARY:
            on_specials |= ~np.isfinite(gap.after)
        rounding = self._is_rounding(name, before, gap)
        either_zero = self._is_either_zero(name, gap, after) if not rounding.all() else ~rounding
        unexplained = ~rounding & ~either_zero
        special = unexplained if kind in SPECIALS else unexplained & on_specials
        ranked: list[tuple[Outputs, Array, bool]] = [
            ("differ", unexplained & ~special, False),
            ("special", special, False),
            ("special", either_zero & ~rounding, True),
            ("close", rounding, True),
        ]
        outputs, chosen, allowed = next(entry for entry in ranked if entry[1].any())
        difference = self._at(name, gap.positions[chosen], before, after, allowed)
        errors = gap.errors[chosen & gap.is_finite & np.isfinite(gap.errors)]
        largest = float(errors.max()) if errors.size else None
        return Mismatch(outputs, replace(difference, largest_error=largest), self.sample.inputs)

    def _is_rounding(self, name: str, before: Array, gap: Gap) -> Array:
        # A large integer that a float cannot hold is a special value, not an imprecise one.
        is_special = self.sample.inputs.kind is InputKind.EXTREMES and not is_inexact(before)
        if is_special or name not in self.sample.outcome.outputs:
            return np.zeros(gap.errors.size, bool)
        rounding = self._rounding.explains(name, gap)
        if name in self._rounding.unjudged:
            self._admit_unjudged(name, gap)
        elif (rounding & ~gap.is_finite).any():
            self.caveats.add("on large inputs a partial result overflows in one order only")
        if rounding.any() and self._rounding.is_unconfirmed:
            self.caveats.add(
                "it cannot be run in f64, so a fault as small as its rounding would not show"
            )
        return rounding

    def _admit_unjudged(self, name: str, gap: Gap) -> None:
        if self.allowance.is_familiar(self._rounding.size_of(name, gap)):
            self.caveats.add(
                "to save time, some differences were taken for rounding because they are about as "
                "small as those that were shown to be; raise --timeout to test them all"
            )
        else:
            self.doubt = (
                f"{name} differs by up to {gap.errors.max():.3g} (inputs: "
                f"{self.sample.inputs.label}), and there was no time to tell whether that is "
                "rounding or a fault; raise --timeout"
            )

    def _is_either_zero(self, name: str, gap: Gap, after: Array) -> Array:
        """Where "before" may give what "after" does, by a zero whose sign is open."""
        allowed = np.zeros(gap.errors.size, bool)
        if not self.sample.program.build.numerics.open_zeros:
            return allowed
        for outputs in self.sample.with_other_zeros:
            if (other := outputs.get(name)) is not None and other.shape == after.shape:
                allowed |= ~closeness.mismatches(other, after)[gap.places]
        return allowed

    def _at(
        self, name: str, positions: Array, before: Array, after: Array, allowed: bool
    ) -> Difference:
        index = np.unravel_index(positions[0], before.shape)
        return Difference(
            output=name,
            index=tuple(map(int, index)),
            before=show(before[index]),
            after=show(after[index]),
            inputs=self.sample.inputs.label,
            elements=np.unique(positions).size,
            allowed=allowed,
            kind="values",
        )

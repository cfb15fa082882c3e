"""Whether rounding explains a difference, element by element.

No fixed tolerance can say. A long `bf16` sum is honestly a tenth off, and a tolerance that wide
would pass a wrong scale factor. So two things must hold:

1. The sides are the same mathematics: run in `f64`, they all but agree.
2. "After" is as accurate: it only regroups the same arithmetic, or errs by no more than "before"
   would if each of its own operations rounded the other way.
"""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np

from costlab.check.allowance import Allowance
from costlab.check.closeness import Gap, distance, parts
from costlab.check.perturb import Perturbation, Spared
from costlab.check.reference import Sample
from costlab.check.widen import widened
from costlab.ir.bindings import Module
from costlab.native.call import OPEN_ENDED, Choices, Executable, Finished, Limits
from costlab.native.compile import checked_build
from costlab.native.support import Noise
from costlab.runtime.elements import (
    Array,
    element,
    epsilon,
    is_bfloat16,
    is_inexact,
    largest,
    smallest,
    smallest_normal,
)
from costlab.runtime.inputs import SPECIALS, InputKind, Inputs
from costlab.support.errors import Failure

# In `f32` and `f64`, this many last places need no further reason.
_ULPS = 4
# From `f32` to `f64`, rounding shrinks by 2^-29. What shrinks by this much was rounding.
_SHRINKAGE = 2.0**-20
# What `f64` itself may err by, with room for a long sum whose errors do not cancel.
_FLOOR = 2.0**-44
_MARGIN = 2
_FEWEST_RUNS, _MOST_RUNS = 4, 24
# An error this many times the noise so far will not be explained by more runs.
_HOPELESS = 1000
# If most elements of a large output have it, fewer runs can tell. The chance that each of them
# moved those too little is the product of the chances for one.
_HOPELESS_IF_COMMON, _MANY = 10, 32
_TAME = (InputKind.ORDINARY, InputKind.WHOLE, *SPECIALS)
_NO_TYPES: frozenset[str] = frozenset()

_Outputs = dict[str, Array]


@lru_cache(maxsize=2)  # The baseline's stays while the variants take turns.
def _in_f64(program: Executable, narrow: frozenset[str]) -> Executable | None:
    try:
        return _rebuilt(program, narrow)
    except Failure:
        return None


@lru_cache(maxsize=2)
def _with_noise(program: Executable, narrow: frozenset[str], spared: Spared) -> Executable:
    is_model = program.build.program.compilation.by_kernel
    perturb = partial(Perturbation, spared=spared, is_widened=bool(narrow), is_model=is_model)
    return _rebuilt(program, narrow, perturb)


def _rebuilt(
    program: Executable,
    narrow: frozenset[str],
    perturb: Callable[[Module, Set[str]], Perturbation] | None = None,
) -> Executable:
    build = program.build
    wide = checked_build(widened(build.program, narrow, build.seed, perturb), build.seed)
    return Executable(wide, program.variant)


class Rounding:
    def __init__(self, sample: Sample, variant: Executable, allowance: Allowance) -> None:
        self._allowance = allowance
        self.unjudged: set[str] = set()
        """The outputs whose differences got the benefit of the doubt, for lack of time."""
        self._sample, self._programs = sample, (sample.program, variant)
        self._before, self._after = (each.build.numerics for each in self._programs)
        self._is_regrouped = self._before.is_regrouped_as(self._after)

    @property
    def is_licensed(self) -> bool:
        """Whether fast-math flags allow a regrouping that these inputs may push out of range."""
        is_wide_ranging = self._sample.inputs.kind not in _TAME
        return self._is_regrouped and bool(self._before.loose) and is_wide_ranging

    @property
    def is_unconfirmed(self) -> bool:
        """Whether a difference was put down to rounding without a run in `f64`."""
        return bool(self._narrow) and vars(self).get("_wide") == []

    def explains(self, name: str, gap: Gap) -> Array:
        """Which of the gap's numbers differ by rounding alone."""
        sides = self._before, self._after
        if not any(side.arithmetic or len(side.float_types) > 1 for side in sides):
            return np.zeros(gap.errors.size, bool)
        last_places = _last_places(self._sample.outcome.outputs[name], gap)
        slight = (gap.errors <= last_places) & (last_places > 0) & ~gap.zero_signs
        if slight.all():
            return slight

        exact = self._in_double(name, gap)
        # A zero's sign is rounding's doing only where the true value is not zero.
        suspects = ~slight & ~(gap.zero_signs & ((exact[0] if exact else gap.before) == 0))
        if exact:
            suspects = self._same_mathematics(name, gap, exact, suspects)
        regrouped = suspects & (bool(exact) and self._is_regrouped)
        if regrouped.any() and self._before.has_steps:
            regrouped &= self._same_steps(name, gap)
        accurate = self._within_noise(name, gap, suspects & ~regrouped)
        explained = slight | regrouped | accurate | self._out_of_range(name, gap, exact)
        if accurate.any() and explained.all() and gap.is_finite.all() and name not in self.unjudged:
            self._allowance.record_explained(self.size_of(name, gap))
        return np.asarray(explained)

    def size_of(self, name: str, gap: Gap) -> float:
        """Its largest error, over the largest finite value in that output."""
        values = np.abs(parts(self._sample.outcome.outputs[name]).astype(np.float64))
        return float(gap.errors.max() / values.max(where=np.isfinite(values), initial=0))

    def _same_steps(self, name: str, gap: Gap) -> Array | bool:
        """Whether the sides narrow the same values: with only that rounding left, they agree."""
        program = _with_noise(self._programs[1], self._narrow, Spared(_NO_TYPES, frozenset()))
        after = self._at(name, gap, self._call(program, Choices(noise=Noise(keeps_steps=True))))
        before = self._at(name, gap, self._unperturbed)
        return before is not None and after is not None and _all_but_agree(gap, before, after)

    def _same_mathematics(self, name: str, gap: Gap, exact: Sequence[Array], asked: Array) -> Array:
        apart, agree = distance(*exact), _all_but_agree(gap, *exact)
        # Constants may have been folded or inverted, and functions replaced.
        liberty = float(not self._is_regrouped)

        def movement(seed: int) -> Array:
            # Both runs err the same way, so that they do not straddle a threshold at which a value
            # sits exactly. That would excuse `>` for `>=`.
            noises = (Noise(seed, floor=n * _FLOOR, of_approximations=n * liberty) for n in (1, 2))
            return self._between(name, gap, *map(self._perturbed, noises))

        covered = self._covered(name, gap, apart, asked & ~agree, movement)
        return np.asarray(asked & (agree | covered))

    def _within_noise(self, name: str, gap: Gap, asked: Array) -> Array:
        def movement(seed: int) -> Array:
            noise = Noise(seed, of_arithmetic=2, of_approximations=1, keeps_steps=True)
            return self._between(name, gap, self._unperturbed, self._perturbed(noise))

        return self._covered(name, gap, gap.errors, asked, movement)

    def _covered(
        self, name: str, gap: Gap, errors: Array, asked: Array, movement: Callable[[int], Array]
    ) -> Array:
        """Which errors some perturbed run moves "before" by. It stops once it can tell."""
        tolerance, asked = np.zeros(errors.size), asked & np.isfinite(errors)
        for run in range(1, _MOST_RUNS + 1):
            if not (left := asked & (errors > tolerance)).any():
                break
            if run > 1 and _is_hopeless(errors[left], tolerance[left], errors.size, run - 1):
                break
            if not self._allowance.permits(self.size_of(name, gap)):
                self.unjudged.add(name)
                return np.asarray(asked)
            tolerance = np.maximum(tolerance, _MARGIN * movement(run * 0x9E3779B97F4A7C1))
        return np.asarray(asked & (errors <= tolerance))

    def _out_of_range(self, name: str, gap: Gap, exact: Sequence[Array]) -> Array | bool:
        """With no wider type to ask, regrouping may overflow or underflow on extreme inputs."""
        output, inputs = self._sample.outcome.outputs[name], self._sample.inputs
        if not (self._is_regrouped and is_inexact(output)):
            return False
        if self._wide:  # Under `exp`, even `f64` gives out.
            return self.is_licensed and bool(exact) and ~np.isfinite(exact[0] + exact[1])
        if not (self.is_licensed or _are_finite_but_extreme(inputs)):
            return False
        smaller = np.minimum(np.abs(gap.before), np.abs(gap.after))
        return np.asarray(~gap.is_finite | (smaller < smallest_normal(output.dtype) ** 0.5))

    def _in_double(self, name: str, gap: Gap) -> list[Array]:
        """Both sides' numbers, or neither's."""
        if not self._narrow:
            return [gap.before.astype(np.float64), gap.after.astype(np.float64)]
        found = [self._at(name, gap, outputs) for outputs in self._outputs_in_double]
        numbers = [each for each in found if each is not None]
        return numbers if len(numbers) == len(self._programs) else []

    def _between(self, name: str, gap: Gap, *runs: _Outputs) -> Array:
        one, other = (self._at(name, gap, outputs) for outputs in runs)
        if one is None or other is None:
            return np.zeros(gap.errors.size)
        return np.nan_to_num(distance(one, other), posinf=0)

    def _at(self, name: str, gap: Gap, outputs: _Outputs) -> Array | None:
        is_there = (
            name in outputs and outputs[name].shape == self._sample.outcome.outputs[name].shape
        )
        return gap.of(outputs[name]) if is_there else None

    @property
    def _narrow(self) -> frozenset[str]:
        return (self._before.float_types | self._after.float_types) - {"f64"}

    @cached_property
    def _wide(self) -> list[Executable]:
        """Both sides, or neither if one has no such form."""
        sides = [_in_f64(each, self._narrow) for each in self._programs] if self._narrow else []
        return [side for side in sides if side] if all(sides) else []

    @cached_property
    def _outputs_in_double(self) -> list[_Outputs]:
        return [self._call(program, Choices()) for program in self._wide]

    def _perturbed(self, noise: Noise) -> _Outputs:
        narrow = self._narrow if self._wide else _NO_TYPES
        program = _with_noise(self._sample.program, narrow, self._spared)
        with self._allowance.spending():
            return self._call(program, Choices(noise=noise))

    @cached_property
    def _spared(self) -> Spared:
        """In a model, leeway for the functions of every layer would cover a fault in one."""
        before, after = self._before.arithmetic, self._after.arithmetic
        kept = {each.family for each in before} - {each.family for each in before - after}
        is_model = self._sample.program.build.program.compilation.by_kernel
        types = self._before.roundings_lost_in(self._after)
        return Spared(types, frozenset(kept if is_model else ()))

    @cached_property
    def _unperturbed(self) -> _Outputs:
        return self._perturbed(Noise(keeps_steps=True))

    def _call(self, program: Executable, choices: Choices) -> _Outputs:
        types, inputs = program.build.layout.signature.arguments, self._sample.inputs
        values = [
            v.astype(element(t.element).dtype) for v, t in zip(inputs.values, types, strict=True)
        ]
        # Wider elements are more bytes, and bytes are fuel.
        fuel = max(OPEN_ENDED, 256 * self._sample.outcome.work)
        limits = Limits(4 * self._sample.limits.heap_bytes, fuel)
        outcome = program.call(replace(inputs, values=values), limits, choices)
        return outcome.outputs if isinstance(outcome, Finished) else {}


def _is_hopeless(errors: Array, tolerance: Array, count: int, runs: int) -> bool:
    excess = errors[tolerance > 0] / tolerance[tolerance > 0]
    common = (excess > _HOPELESS_IF_COMMON ** max(1, _FEWEST_RUNS / runs)).sum()
    is_any = runs >= _FEWEST_RUNS and (excess > _HOPELESS).any()
    return bool(is_any or common > max(count / 2, _MANY))


def _all_but_agree(gap: Gap, before: Array, after: Array) -> Array:
    vanishing = np.where(gap.is_finite, _SHRINKAGE * gap.errors, 0)
    floor = _FLOOR * np.nan_to_num(np.abs(before), posinf=0)
    return np.asarray(distance(before, after) <= np.fmax(vanishing, floor))


def _last_places(output: Array, gap: Gap) -> Array:
    if is_bfloat16(output.dtype):  # Its denormals may or may not be flushed.
        return np.where(np.abs(gap.before) <= smallest(output.dtype), smallest(output.dtype), 0)
    if not is_inexact(output) or parts(output).itemsize < 4:
        return np.zeros(gap.errors.size)
    sizes = np.abs(gap.before).clip(smallest_normal(output.dtype), largest(output.dtype))
    return np.asarray(_ULPS * epsilon(output.dtype) * sizes)


def _are_finite_but_extreme(inputs: Inputs) -> bool:
    is_extreme = False
    for values in filter(is_inexact, inputs.values):
        sizes = np.abs(parts(values).astype(np.float64))
        if not np.isfinite(sizes).all():
            return False
        is_tiny = (sizes > 0) & (sizes < smallest_normal(values.dtype) ** 0.4)
        is_extreme |= bool((is_tiny | (sizes > largest(values.dtype) ** 0.4)).any())
    return is_extreme

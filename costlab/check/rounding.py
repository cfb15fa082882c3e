"""Whether rounding explains a difference.

No fixed tolerance can say. A long `bf16` sum is honestly a tenth off, and a tolerance that wide
would pass a wrong scale factor. So beyond a few ulps, both sides are run again in `f64`.
"""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from costlab.check import closeness
from costlab.check.closeness import Gap
from costlab.check.reference import Sample
from costlab.check.widen import widened
from costlab.native.call import OPEN_ENDED, Executable, Finished, Limits
from costlab.native.compile import checked_build
from costlab.runtime.elements import Array, element, epsilon, is_inexact
from costlab.runtime.inputs import InputKind, nudged
from costlab.support.errors import Failure

_NUDGE_DIRECTIONS = 4
_NUDGE_MARGIN = 4


@lru_cache(maxsize=2)  # The baseline's stays while the variants take turns.
def _in_double(program: Executable, narrow: frozenset[str]) -> Executable | None:
    build = program.build
    try:
        wide = checked_build(widened(build.program, narrow, build.seed), build.seed)
    except Failure:
        return None
    return Executable(wide, program.variant)


class Rounding:
    def __init__(self, sample: Sample, variant: Executable) -> None:
        self.programs, self.before = (sample.program, variant), sample.outcome
        self.values, self.limits = sample.values, sample.limits
        self.numerics = sample.program.build.numerics
        self.on_whole_numbers = sample.kind is InputKind.WHOLE

    def explains(self, name: str, gap: Gap, candidates: Array) -> Array:
        """Which of the candidates among the gap's elements differ by rounding alone."""
        output = self.before.outputs[name]
        coarsest = max(self.numerics.epsilon, epsilon(output.dtype) if is_inexact(output) else 0)
        # The second term is 1.4e-5 for f32, and covers a constant that was folded or inverted.
        tolerance = max(4 * coarsest, coarsest**0.7)
        # On whole numbers the terms are at least 1, however the sum cancels.
        scale = max(gap.scale, self.on_whole_numbers)
        allowance = tolerance * np.maximum(np.abs(gap.before), scale) * is_inexact(output)
        errors = gap.errors
        if coarsest == 0 or not (candidates & (errors > allowance)).any():
            return np.asarray(candidates & (errors <= allowance))

        exact = output
        if wide := self._outputs_in_double(name):
            exact, errors = wide[0], np.fmin(errors, closeness.distance(*wide, gap.positions))
        else:
            # Errors mostly cancel along a sum. Past the cap, rounding cannot be told from a fault.
            depth = (self.before.per_call.totals["arith_ops"] or 0) / output.size
            allowance *= max(1, min(3 * coarsest * math.sqrt(depth), coarsest**0.5) / tolerance)
        if self.on_whole_numbers and closeness.is_whole(exact):
            allowance = np.minimum(allowance, 0.5)
        elif (candidates & (errors > allowance)).any():
            allowance = np.maximum(
                allowance, _NUDGE_MARGIN * self._sensitivity(name, gap.positions)
            )
        return np.asarray(candidates & (errors <= allowance))

    def _outputs_in_double(self, name: str) -> tuple[Array, Array] | None:
        return self._outputs(name, self._calls_in_double) if self._wide else None

    def _outputs(self, name: str, calls: Sequence[Finished | None]) -> tuple[Array, Array] | None:
        one, other = (call.outputs.get(name) if call else None for call in calls)
        shape = self.before.outputs[name].shape
        if one is None or other is None or not one.shape == other.shape == shape:
            return None
        return one, other

    def _sensitivity(self, name: str, positions: Array) -> Array:
        """How far the last bits of the inputs move these elements.

        Where a program amplifies rounding, it amplifies a nudge too. Both runs are nudged the
        same way, so that they do not straddle a threshold at which an input sits exactly.
        """
        largest = np.zeros(positions.size)
        for outputs in filter(None, (self._outputs(name, calls) for calls in self._nudged)):
            moved = closeness.distance(*outputs, positions)
            largest = np.maximum(largest, np.where(np.isfinite(moved), moved, 0))
        return largest

    @cached_property
    def _wide(self) -> list[Executable]:
        """Both sides, or neither if one has no such form."""
        # Only the types of "before", as a rewrite that brings in a coarser one is no reordering.
        narrow = self.numerics.float_types - {"f64"}
        sides = [_in_double(program, narrow) for program in self.programs] if narrow else []
        return [side for side in sides if side] if all(sides) else []

    @cached_property
    def _calls_in_double(self) -> list[Finished | None]:
        return [self._call(program, self.values) for program in self._wide]

    @cached_property
    def _nudged(self) -> list[list[Finished | None]]:
        program = (self._wide or self.programs)[0]
        return [
            [self._call(program, nudged(self.values, seed, steps)) for steps in (1, 3)]
            for seed in range(_NUDGE_DIRECTIONS * any(map(is_inexact, self.values)))
        ]

    def _call(self, program: Executable, values: Sequence[Array]) -> Finished | None:
        types = program.build.layout.signature.arguments
        converted = [v.astype(element(t.element).dtype) for v, t in zip(values, types, strict=True)]
        # Wider elements are more bytes, and bytes are fuel.
        limits = Limits(4 * self.limits.heap_bytes, max(OPEN_ENDED, 64 * self.before.work))
        call = program.call(converted, limits)
        return call if isinstance(call, Finished) else None

"""How often a program that writes into its arguments can be called before they need resetting."""

from collections.abc import Sequence

import numpy as np

from costlab.model.stages import Drift
from costlab.native.abi import Frame
from costlab.native.call import Finished, Limits, run
from costlab.native.compile import CheckedBuild
from costlab.runtime.elements import Array, is_inexact, smallest_normal

_MOST_CALLS = 64
# A call with this much work is long enough to be timed on its own.
_ENOUGH_WORK = 2_000_000


def _changed_arguments(build: CheckedBuild, values: Sequence[Array], first: Finished) -> set[int]:
    return {
        position
        for position, type in enumerate(build.layout.signature.arguments)
        if type.is_buffer and first.frame.argument(position).tobytes() != values[position].tobytes()
    }


def find_drift(
    build: CheckedBuild, values: Sequence[Array], first: Finished, limits: Limits
) -> Drift:
    """Goes on calling with the frame that `first` left."""
    changed = frozenset(_changed_arguments(build, values, first))
    if not changed:
        return Drift()
    frame, limits = first.frame, Limits(limits.heap_bytes, first.work)
    after_one = [frame.storage(position).tobytes() for position in changed]
    abnormal = _abnormal_values(frame, changed)
    calls, most = 1, min(_MOST_CALLS, 1 + _ENOUGH_WORK // first.work)
    while True:
        again = run(build, frame, limits)
        if not isinstance(again, Finished) or again.work != first.work:
            return Drift(changed, calls)
        if calls == 1 and after_one == [frame.storage(position).tobytes() for position in changed]:
            return Drift()
        if calls == most or _abnormal_values(frame, changed) > abnormal:
            return Drift(changed, calls)
        calls += 1


def _abnormal_values(frame: Frame, positions: frozenset[int]) -> int:
    """NaNs, infinities and denormals, on which hardware and libm take other paths."""
    total = 0
    for values in filter(is_inexact, map(frame.argument, positions)):
        with np.errstate(all="ignore"):
            sizes = np.abs(values)
            tiny = (sizes > 0) & (sizes < smallest_normal(values.dtype))
        total += int(np.count_nonzero(tiny | ~np.isfinite(sizes)))
    return total

"""How often a program that writes into its arguments can be called before they need resetting."""

import numpy as np

from costlab.model.stages import Resets
from costlab.native.abi import Frame
from costlab.native.call import Executable, Finished, Limits
from costlab.runtime.elements import is_inexact, smallest_normal

_MOST_CALLS = 64
# A call with this much work is long enough to be timed on its own.
_ENOUGH_WORK = 2_000_000


def find_resets(program: Executable, first: Finished, limits: Limits) -> Resets:
    """Goes on calling with the frame that `first` left."""
    layout = program.build.layout
    fresh = Frame(layout, first.inputs)
    changed = frozenset(
        position
        for position, type in enumerate(layout.signature.arguments)
        if type.is_buffer
        and not np.array_equal(first.frame.storage(position), fresh.storage(position))
    )
    if not changed:
        return Resets()
    frame, limits = first.frame, Limits(limits.heap_bytes, first.work)
    after_one = [frame.storage(position).tobytes() for position in changed]
    abnormal = _abnormal_values(frame, changed)
    calls, most = 1, min(_MOST_CALLS, 1 + _ENOUGH_WORK // first.work)
    while True:
        again = program.call_again(first, limits)
        if not isinstance(again, Finished) or again.work != first.work:
            return Resets(changed, calls)
        if calls == 1 and after_one == [frame.storage(position).tobytes() for position in changed]:
            return Resets()
        if calls == most or _abnormal_values(frame, changed) > abnormal:
            return Resets(changed, calls)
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

"""What two calls did besides computing values, and which of their outputs belong together."""

from collections.abc import Iterator
from typing import NamedTuple

from costlab.native.call import Finished, Stopped
from costlab.runtime.elements import Array


class Contrast(NamedTuple):
    """As the same fields of a `Difference`."""

    kind: str
    output: str
    before: str
    after: str


def contrast(before: Finished, after: Finished | Stopped) -> Contrast | None:
    """Where there is one, comparing values would be beside the point."""
    if isinstance(after, Stopped):
        how = f"stopped at {after.reason}" if after.cause == "assertion" else after.reason
        return Contrast("stops", "the call", "fine", how)
    if freed := after.freed - before.freed:
        return Contrast("stops", "the call", "fine", f"frees argument {min(freed)}")
    for name in sorted(before.borrowed.keys() | after.borrowed.keys()):
        owners = (side.borrowed.get(name) for side in (before, after))
        old, new = (
            "a buffer of its own" if n is None else f"a view of argument {n}" for n in owners
        )
        if old != new:
            return Contrast("shape", name, old, new)
    old, new = (f"{len(side.transcript.values)} lines" for side in (before, after))
    return Contrast("shape", "what it prints", old, new) if old != new else None


def paired_outputs(before: Finished, after: Finished) -> Iterator[tuple[str, Array, Array]]:
    """A side that never mentions a global leaves it as it was."""
    # State may move to other private globals. Later calls then show whether it was kept.
    moved = before.private if after.private - before.private else frozenset()
    for name, values in before.outputs.items():
        if (other := after.outputs.get(name)) is not None:
            is_reshaped = name in before.initial and other.size == values.size
            yield name, values, other.reshape(values.shape) if is_reshaped else other
        elif name in before.initial and name not in moved:
            yield name, values, before.initial[name]
    for name, values in after.initial.items():
        if name not in before.outputs and name not in after.private:
            yield name, values, after.outputs[name]

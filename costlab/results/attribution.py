"""The records that trace costs to ops. They are part of the saved format, as `records` says."""

from typing import Literal

from msgspec import Struct

Side = Literal["before", "after"]
OptimizationKind = Literal["fused", "vectorized", "in-place"]


class SourceLocation(Struct, frozen=True, kw_only=True):
    """What an op's own `loc(...)` says: its first place in a file, and its first name."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    name: str | None = None


class OpPosition(Struct, frozen=True, kw_only=True):
    """An op in the user's file."""

    op: str
    file: str
    line: int | None = None
    source: SourceLocation | None = None


class Conflict(Struct, frozen=True, kw_only=True):
    """Why bufferization went out of place: `write` would clobber a value that `read` needs."""

    definition: OpPosition | None = None
    write: OpPosition | None = None
    read: OpPosition | None = None


class Site(Struct, frozen=True, kw_only=True):
    """An allocation or copy, traced to the op that caused it."""

    kind: Literal["alloc", "copy"]
    origin: OpPosition
    count: int | None = None
    """How often it runs in a call."""
    bytes: int | None = None
    """Over all those runs."""
    side: Side | None = None
    """The side that has it while the other lacks it; None in a `measure` row."""
    reason: str | None = None
    conflict: Conflict | None = None


class Work(Struct, frozen=True, kw_only=True):
    """An op's share of the traffic, arithmetic and executed ops of a call, by metric."""

    origin: OpPosition
    """In "after", if both sides have the op."""
    before: dict[str, int | None] | None = None
    """None where that side lacks the op."""
    after: dict[str, int | None] | None = None
    costs: dict[str, int | None] | None = None
    """In a `measure` row."""
    reason: str | None = None

    def change(self, key: str) -> int | None:
        """From "before" to "after", or else from nothing."""
        old, new = (
            side.get(key) if side else 0 for side in (self.before, self.after or self.costs)
        )
        return None if old is None or new is None else new - old


class LiveBuffer(Struct, frozen=True, kw_only=True):
    """What one allocation site holds when the peak is first reached."""

    origin: OpPosition
    bytes: int
    side: Side | None = None


class Optimization(Struct, frozen=True, kw_only=True):
    """To how many of each side's ops the pipeline did one thing."""

    kind: OptimizationKind
    before: int
    after: int
    only_before: tuple[OpPosition, ...] = ()
    only_after: tuple[OpPosition, ...] = ()


class InstructionCount(Struct, frozen=True, kw_only=True):
    """How often an instruction stands in each side's optimized code; not how often it runs."""

    mnemonic: str
    before: int
    after: int
    register: str | None = None
    """`xmm`, `ymm` or `zmm`: the widest vector register that it uses."""


class Meeting(Struct, frozen=True, kw_only=True):
    """The step of the pipeline after which both sides are one program."""

    step: str
    how: Literal["applies", "undoes", "merges"]
    """It `applies` the rewrite to "before", `undoes` it in "after", or does neither."""

"""What the interpreter knows. None is unknown, and spreads to whatever depends on it."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

T = TypeVar("T")

Shape = tuple[int | None, ...] | None


@dataclass(eq=False)
class Buffer:
    heap_bytes: int | None = 0
    """0 for arguments, globals and the stack."""
    site: int | None = None


@dataclass(frozen=True)
class View:
    buffer: Buffer | None
    shape: Shape


Known = int | View | None


@dataclass
class Tally:
    known: Counter[Hashable] = field(default_factory=Counter)
    unknown: set[Hashable] = field(default_factory=set)

    def add(self, key: Hashable, amount: int | None) -> None:
        if amount is None:
            self.unknown.add(key)
        else:
            self.known[key] += amount

    def include(self, other: "Tally", times: int = 1) -> None:
        for key, amount in other.known.items():
            self.known[key] += amount * times
        self.unknown |= other.unknown

    def either(self, other: "Tally") -> "Tally":
        """What is certain when one of the two happens."""
        differing = {key for key in self.known | other.known if self.known[key] != other.known[key]}
        return Tally(self.known, self.unknown | other.unknown | differing)

    def __getitem__(self, key: Hashable) -> int | None:
        return None if key in self.unknown else self.known[key]


_Held = Mapping[int, int] | None
"""The live bytes of each site that has any."""


@dataclass(frozen=True)
class Heap:
    live: int | None = 0
    peak: int | None = 0
    """Outlasts an unknown `live`, until something more is allocated."""
    held: _Held = field(default=None, compare=False)
    """None also where nobody has asked for it."""
    at_peak: _Held = field(default=None, compare=False)

    def allocate(self, buffer: Buffer) -> "Heap":
        if buffer.heap_bytes is None or self.live is None or self.peak is None:
            return Heap(None, None)
        live, held = self.live + buffer.heap_bytes, self._held_with(buffer.site, buffer.heap_bytes)
        return Heap(live, max(self.peak, live), held, held if live > self.peak else self.at_peak)

    def free(self, buffer: Buffer | None) -> "Heap":
        if buffer is None or buffer.heap_bytes is None or self.live is None:
            return Heap(None, self.peak, None, self.at_peak)
        held = self._held_with(buffer.site, -buffer.heap_bytes)
        return Heap(self.live - buffer.heap_bytes, self.peak, held, self.at_peak)

    def either(self, other: "Heap") -> "Heap":
        return Heap(
            _agreed(self.live, other.live),
            _agreed(self.peak, other.peak),
            _agreed(self.held, other.held),
            _agreed(self.at_peak, other.at_peak),
        )

    def _held_with(self, site: int | None, change: int) -> _Held:
        if self.held is None or site is None:
            return self.held
        held = dict(self.held)
        if size := held.pop(site, 0) + change:
            held[site] = size
        return held


@dataclass(frozen=True)
class Stack:
    """What some ops add to the stack: in the end, and at the most."""

    kept: int | None = 0
    peak: int | None = 0

    def then(self, other: "Stack", times: int = 1) -> "Stack":
        if not times or (other.peak == 0 and other.kept == 0):
            return self
        if self.kept is None or self.peak is None or other.peak is None:
            return Stack(None, None)
        if other.kept is None:
            return Stack(None, max(self.peak, self.kept + other.peak) if times == 1 else None)
        highest = self.kept + other.kept * (times - 1) + other.peak
        return Stack(self.kept + other.kept * times, max(self.peak, highest))

    def either(self, other: "Stack") -> "Stack":
        return Stack(_agreed(self.kept, other.kept), _agreed(self.peak, other.peak))


@dataclass
class Scope:
    """The effects of running some ops, starting from a given heap."""

    heap: Heap
    owned: list[Buffer] = field(default_factory=list)
    """Buffers to free at the end of the block, unless it hands them on."""
    tally: Tally = field(default_factory=Tally)
    values: Sequence[Known] = ()
    """What the block yielded."""
    shares: Tally = field(default_factory=Tally)
    """The tally by op. It is apart, as a total can be certain where its shares are not."""
    stack: Stack = Stack()
    used: list[Buffer | None] = field(default_factory=list)
    """Heap buffers in the order of their uses, with None for one that could be any."""

    def adopt(self, inner: "Scope") -> Sequence[Known]:
        self.heap = inner.heap
        self.owned += inner.owned
        self.used += inner.used
        self.repeat(inner, 1)
        return inner.values

    def repeat(self, inner: "Scope", times: int) -> None:
        """Adds up runs that leave the heap as it was, and reach no new peak on it."""
        self.tally.include(inner.tally, times)
        self.shares.include(inner.shares, times)
        self.stack = self.stack.then(inner.stack, times)

    def pop_stack(self) -> "Scope":
        self.stack = Stack(0, self.stack.peak)
        return self

    def close(self, values: Sequence[Known]) -> None:
        self.values = values
        kept = {value.buffer for value in values if isinstance(value, View)}
        for buffer in self.owned:
            if buffer not in kept:
                self.heap = self.heap.free(None if None in kept else buffer)
        self.owned = [buffer for buffer in self.owned if buffer in kept]

    def least_peak(self) -> int | None:
        """If each buffer lived from its first use to its last."""
        last = {buffer: time for time, buffer in enumerate(self.used)}
        live: set[Buffer] = set()
        held = peak = 0
        for time, buffer in enumerate(self.used):
            if buffer is None or buffer.heap_bytes is None:
                return None
            if buffer not in live:
                live.add(buffer)
                held += buffer.heap_bytes
                peak = max(peak, held)
            if last[buffer] == time:
                held -= buffer.heap_bytes
        return peak

    def outline(self) -> list[Hashable]:
        """The values, with each owned buffer reduced to its size and what it aliases."""
        names: dict[Buffer | None, int] = {}
        return [
            (value.shape, value.buffer.heap_bytes, names.setdefault(value.buffer, len(names)))
            if isinstance(value, View) and value.buffer in self.owned and value.buffer
            else value
            for value in self.values
        ]

    def either(self, other: "Scope") -> "Scope":
        joined = Scope(
            self.heap.either(other.heap),
            tally=self.tally.either(other.tally),
            shares=self.shares.either(other.shares),
            stack=self.stack.either(other.stack),
            used=self.used if _pattern(self.used) == _pattern(other.used) else [None],
        )
        if self.outline() == other.outline():
            return replace(joined, owned=self.owned, values=self.values)
        joined.values = [
            join(mine, theirs) for mine, theirs in zip(self.values, other.values, strict=True)
        ]
        if self.owned or other.owned:
            joined.heap = joined.heap.free(None)
        return joined


def _pattern(used: Sequence[Buffer | None]) -> list[Hashable]:
    names: dict[Buffer, int] = {}
    return [each and (each.heap_bytes, names.setdefault(each, len(names))) for each in used]


def _agreed(one: T, other: T) -> T | None:
    return one if one == other else None


def join(left: Known, right: Known) -> Known:
    """What is certain of a value that is one of the two."""
    if not isinstance(left, View) or not isinstance(right, View):
        return left if left == right else None
    buffer = left.buffer if left.buffer is right.buffer else None
    if left.shape is None or right.shape is None or len(left.shape) != len(right.shape):
        return View(buffer, None)
    sizes = zip(left.shape, right.shape, strict=True)
    return View(buffer, tuple(one if one == other else None for one, other in sizes))

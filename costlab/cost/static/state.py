"""What the interpreter knows. None is unknown, and spreads to whatever depends on it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

Shape = tuple[int | None, ...] | None


@dataclass(eq=False)
class Buffer:
    heap_bytes: int | None = 0
    """0 for arguments, globals and the stack."""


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


@dataclass(frozen=True)
class Heap:
    live: int | None = 0
    peak: int | None = 0
    """Outlasts an unknown `live`, until something more is allocated."""

    def allocate(self, size: int | None) -> "Heap":
        if size is None or self.live is None or self.peak is None:
            return Heap(None, None)
        return Heap(self.live + size, max(self.peak, self.live + size))

    def free(self, size: int | None) -> "Heap":
        return Heap(None if size is None or self.live is None else self.live - size, self.peak)

    def either(self, other: "Heap") -> "Heap":
        return Heap(
            self.live if self.live == other.live else None,
            self.peak if self.peak == other.peak else None,
        )


@dataclass
class Scope:
    """The effects of running some ops, starting from a given heap."""

    heap: Heap
    owned: list[Buffer] = field(default_factory=list)
    """Buffers to free at the end of the block, unless it hands them on."""
    tally: Tally = field(default_factory=Tally)
    values: Sequence[Known] = ()
    """What the block yielded."""

    def adopt(self, inner: "Scope") -> Sequence[Known]:
        self.heap = inner.heap
        self.owned += inner.owned
        self.tally.include(inner.tally)
        return inner.values

    def close(self, values: Sequence[Known]) -> None:
        self.values = values
        kept = {value.buffer for value in values if isinstance(value, View)}
        for buffer in self.owned:
            if buffer not in kept:
                self.heap = self.heap.free(None if None in kept else buffer.heap_bytes)
        self.owned = [buffer for buffer in self.owned if buffer in kept]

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
        heap, tally = self.heap.either(other.heap), self.tally.either(other.tally)
        if self.outline() == other.outline():
            return Scope(heap, self.owned, tally, self.values)
        values = [
            join(mine, theirs) for mine, theirs in zip(self.values, other.values, strict=True)
        ]
        return Scope(heap.free(None) if self.owned or other.owned else heap, [], tally, values)


def join(left: Known, right: Known) -> Known:
    """What is certain of a value that is one of the two."""
    if not isinstance(left, View) or not isinstance(right, View):
        return left if left == right else None
    buffer = left.buffer if left.buffer is right.buffer else None
    if left.shape is None or right.shape is None or len(left.shape) != len(right.shape):
        return View(buffer, None)
    sizes = zip(left.shape, right.shape, strict=True)
    return View(buffer, tuple(one if one == other else None for one, other in sizes))

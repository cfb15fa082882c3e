"""Harm that no one pattern's absence removes, as when two patterns each do the other's job."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations

Names = frozenset[str]

# Up to this many patterns, every subset is tried.
_FEW = 6


def harmful(suspects: Iterable[Names], does_harm: Callable[[Names], bool]) -> Iterator[Names]:
    """The smallest harmful parts of these sets, each once."""
    does_harm, found = cache(does_harm), set[Names]()
    for suspect in sorted(set(suspects), key=lambda names: (len(names), sorted(names))):
        while len(suspect := suspect.difference(*found)) > 1 and does_harm(suspect):
            found.add(culprits := smallest(suspect, does_harm))
            yield culprits


def smallest(names: Names, does_harm: Callable[[Names], bool]) -> Names:
    """Of a set that does harm. Among many patterns, a part from which none can be dropped."""
    for name in sorted(names):
        if len(names) > _FEW and does_harm(names - {name}):
            names -= {name}
    sizes = range(2, len(names)) if len(names) <= _FEW else ()
    parts = (Names(part) for size in sizes for part in combinations(sorted(names), size))
    return next(filter(does_harm, parts), names)

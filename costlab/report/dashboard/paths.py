"""Recognising a file that runs have named from different folders and checkouts."""

import posixpath
from collections import defaultdict
from functools import cache
from itertools import takewhile


@cache
def _backwards(path: str) -> tuple[str, ...]:
    parts = posixpath.normpath(path).split("/")
    return tuple(part for part in reversed(parts) if part not in ("", ".."))


def likeness(one: str, other: str, *, may_have_moved: bool = True) -> int:
    """0 for two files. Else how many parts they share, and 1 more if that is all of both.

    One path must end in the other. In a checkout that has moved, the name and its folder will do.
    """
    first, second = _backwards(one), _backwards(other)
    pairs = zip(first, second, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if shared == min(len(first), len(second)) or (may_have_moved and shared >= 2):
        return shared + (first == second)
    return 0


class Files:
    """Gives each file the path under which it was first seen."""

    def __init__(self) -> None:
        self._spellings: dict[str, dict[str, str]] = defaultdict(dict)
        """By the file's name: each path that was seen, and the first path of that file."""

    def first_paths(self, paths: list[str]) -> dict[str, str]:
        """For the paths of one run, of which no two are the same file."""
        found = {path: first for path in paths if (first := self._namesakes(path).get(path))}
        if len(set(found.values())) < len(found):
            found = {path: first for path, first in found.items() if path == first}
        taken = set(found.values())
        scores = {path: self._scores(path) for path in paths if path not in found}
        for path in sorted(scores, key=lambda path: -max(scores[path].values(), default=0)):
            free = {first: score for first, score in scores[path].items() if first not in taken}
            top = max(free.values(), default=0)
            best = [first for first, score in free.items() if score == top]
            found[path] = self._namesakes(path)[path] = best[0] if len(best) == 1 else path
            taken.add(found[path])
        return found

    def _namesakes(self, path: str) -> dict[str, str]:
        return self._spellings[posixpath.basename(path)]

    def _scores(self, path: str) -> dict[str, int]:
        seen = self._namesakes(path).items()
        ranked = sorted((likeness(path, spelling), first) for spelling, first in seen)
        return {first: score for score, first in ranked if score}

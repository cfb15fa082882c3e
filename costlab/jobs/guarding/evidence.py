"""The firings that have been labelled so far. A set of them is an integer, with a bit for each."""

import bisect
import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from typing import Any

from costlab.jobs.hunting.search import Finding
from costlab.model.candidate import Candidate
from costlab.model.conditions.parse import parse_path
from costlab.model.conditions.tree import (
    OPERATORS,
    All,
    Comparison,
    Condition,
    Either,
    Flag,
    Not,
    Path,
    Term,
    spelled,
)
from costlab.model.labelled import Label, Labelled


@dataclass(eq=False)
class Observed:
    candidate: Candidate
    firing: Labelled
    is_given: bool = False
    """Whether it is in one of the user's programs, or in a smaller form of one."""
    finding: Finding | None = None
    """What confirmed its harm. Until then that is only derived from the IR."""


class Evidence:
    def __init__(self) -> None:
        self.firings: list[Observed] = []
        self.columns: dict[str, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
        """For each fact and each of its values, the firings that have it."""
        self._known: dict[tuple[object, ...], list[Observed]] = {}

    def of(self, candidate: Candidate) -> list[Observed] | None:
        """None if it has not been labelled."""
        return self._known.get((candidate.text, candidate.inputs))

    def add(self, candidate: Candidate, firings: Iterable[Labelled], is_given: bool) -> None:
        if self.of(candidate) is not None:
            return
        new = [Observed(candidate, firing, is_given) for firing in firings]
        self._known[candidate.text, candidate.inputs] = new
        for each in new:
            bit = 1 << len(self.firings)
            self.firings.append(each)
            for key, value in each.firing.facts.items():
                self.columns[key][value] |= bit

    @property
    def everything(self) -> int:
        return (1 << len(self.firings)) - 1

    def labelled(self, *labels: Label) -> int:
        return _bits(each.firing.label in labels for each in self.firings)

    def given(self) -> int:
        return _bits(each.is_given for each in self.firings)

    def wrong(self) -> int:
        return _bits(each.firing.is_wrong for each in self.firings)

    def found_in(self, candidates: Iterable[Candidate]) -> int:
        chosen = {each for candidate in candidates for each in self.of(candidate) or ()}
        return _bits(each in chosen for each in self.firings)

    def neighbours(self) -> dict[Path, str]:
        """What to call the ops next to the root that have one name in every firing."""
        fixed = {
            parse_path(key)[:-1]: name
            for key, names in self.columns.items()
            for name in (names if key.endswith(".name") else ())
            if names[name] == self.everything
        }
        near = {path: name for path, name in fixed.items() if len(path) == 2}
        return {
            path: f"other {name}" if name == fixed.get(()) else name
            for path, name in near.items()
            if [*near.values()].count(name) == 1
        }

    def among(self, chosen: int) -> Iterator[Observed]:
        return (
            each for each, bit in zip(self.firings, f"{chosen:b}"[::-1], strict=False) if bit == "1"
        )

    def smallest(self, chosen: int) -> list[Observed]:
        """All of them, with those first that are quickest to run and to read."""
        return sorted(
            self.among(chosen),
            key=lambda each: (
                not each.firing.is_quick,
                each.candidate.ops,
                each.candidate.elements,
            ),
        )

    def meeting(self, condition: Condition) -> int:
        match condition:
            case Not(part):
                return self.everything & ~self.meeting(part)
            case All(parts):
                return reduce(operator.and_, map(self.meeting, parts), self.everything)
            case Either(parts):
                return _union(map(self.meeting, parts))
            case Flag(path):
                return self._column(Term(path)).get(True, 0)
            case Comparison(left, sign, Term() as right):
                return _related(self._column(left), sign, self._column(right))
            case Comparison(left, sign, constant):
                values = self._column(left).items()
                return _union(some for value, some in values if OPERATORS[sign](value, constant))
        raise AssertionError(condition)

    def _column(self, term: Term) -> Mapping[Any, int]:
        column = self.columns.get(spelled(term.path), {})
        return column if term.factor == 1 else {term.factor * v: some for v, some in column.items()}


def _related(left: Mapping[Any, int], sign: str, right: Mapping[Any, int]) -> int:
    if sign == "==":
        return _union(some & right[value] for value, some in left.items() if value in right)
    if sign == "!=":
        return _union(left.values()) & _union(right.values()) & ~_related(left, "==", right)
    if sign in ("<", "<="):
        return _related(right, sign.replace("<", ">"), left)
    values = sorted(right)
    below = [0, *accumulate((right[value] for value in values), operator.or_)]
    find = bisect.bisect_right if sign == ">=" else bisect.bisect_left
    return _union(some & below[find(values, value)] for value, some in left.items())


def _union(sets: Iterable[int]) -> int:
    return reduce(operator.or_, sets, 0)


def _bits(flags: Iterable[bool]) -> int:
    return int("".join("01"[flag] for flag in flags)[::-1] or "0", 2)

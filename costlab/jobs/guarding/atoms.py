"""The single tests that a condition can be built from, each with the price of using it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations, permutations
from typing import Any, NamedTuple

from costlab.jobs.guarding.evidence import Evidence
from costlab.model.conditions.facts import FACTS, sort_of
from costlab.model.conditions.parse import parse_path
from costlab.model.conditions.tree import Comparison, Condition, Flag, Not, Path, Term

# Prices are in shares of the good firings: a test must keep that many more to be worth having.
_BASE, _PER_ODDITY, _PER_STEP, _PER_NEGATION = 0.02, 0.025, 0.004, 0.001
_MOST_CONSTANTS = 12
_RATIOS = (1, 2, 4, 8, 16)
_ORDERED = ("rank", "bits", "elements", "loop_depth")
_COMPARED = ("type", "element_type", "constant", "attr", "dim", "operand", *_ORDERED)

_path = cache(parse_path)


class Atom(NamedTuple):
    condition: Condition
    admits: int
    price: float


def atoms_of(evidence: Evidence) -> list[Atom]:
    """Of those that split the firings alike, the cheapest."""
    everything, cheapest = evidence.everything, dict[int, Atom]()
    columns = {_path(key): column for key, column in sorted(evidence.columns.items())}
    for test, oddity in (*_against_constants(columns), *_against_each_other(columns)):
        admits, price = evidence.meeting(test), _price(test, oddity)
        opposite = Atom(Not(test), everything & ~admits, price + _PER_NEGATION)
        for atom in (Atom(test, admits, price), opposite):
            if atom.admits not in cheapest or atom.price < cheapest[atom.admits].price:
                cheapest[atom.admits] = atom
    return [atom for atom in cheapest.values() if atom.admits not in (0, everything)]


def _against_constants(
    columns: Mapping[Path, Mapping[Any, int]],
) -> Iterator[tuple[Flag | Comparison, float]]:
    """Each with how much odder it is than its fact alone."""
    for path, column in columns.items():
        common = sorted(column, key=lambda value: -column[value].bit_count())[:_MOST_CONSTANTS]
        match sort_of(path):
            case "flag":
                yield Flag(path), 0
            case "text":
                yield from ((Comparison(Term(path), "==", text), 0) for text in common)
            case "number":
                numbers = set(filter(math.isfinite, common))
                for number in sorted(numbers):
                    yield Comparison(Term(path), "==", number), 0 if number in (0, 1) else 2
                if len(column) > _MOST_CONSTANTS:  # A round bound is less likely to be chance.
                    numbers = {0, *(2**n for n in range(24) if 2**n <= max(column))}
                for number in sorted(numbers):
                    oddity = 0.1 if number in (0, 1) else 1
                    yield from ((Comparison(Term(path), s, number), oddity) for s in ("<=", ">="))


def _against_each_other(
    columns: Mapping[Path, Mapping[Any, int]],
) -> Iterator[tuple[Comparison, float]]:
    alike: dict[object, list[Path]] = defaultdict(list)
    for path in (path for path in columns if path[-1].name in _COMPARED):
        name = path[-1].name
        # Dimensions are compared within one value, and an attribute with its namesakes.
        alike[{"dim": path[:-1], "attr": path[-1]}.get(name, name)].append(path)
    for group, paths in alike.items():
        for one, other in combinations(paths, 2):
            yield Comparison(Term(one), "==", Term(other)), 0.5
        for one, other in permutations(paths if group in _ORDERED else (), 2):
            for ratio in _RATIOS if group == "elements" else (1,):
                yield Comparison(Term(one, ratio), "<=", Term(other)), 0.5 if ratio == 1 else 1
            yield Comparison(Term(one), "<", Term(other)), 0.5


def _price(test: Flag | Comparison, oddity: float) -> float:
    if isinstance(test, Flag):
        paths = [test.path]
    else:
        paths = [side.path for side in (test.left, test.right) if isinstance(side, Term)]
    oddity += FACTS[paths[0][-1].name].oddity
    return _BASE + _PER_ODDITY * oddity + _PER_STEP * sum(map(len, paths))

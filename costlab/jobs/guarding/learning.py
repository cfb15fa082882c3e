"""The weakest short condition that stops every harmful firing. It knows no clock and no rewrite.

A condition is a conjunction of clauses, and a clause is one test or a choice of two. The tests
come from a search with bounds for the cheapest cover of the harmful firings. Its cost is the
share of good firings that it loses, and the price of its tests.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from costlab.jobs.guarding.atoms import Atom, atoms_of
from costlab.jobs.guarding.evidence import Evidence
from costlab.model.conditions.tree import All, Either

_WIDTHS = (10, 5, 3, 2, 2)
"""How many tests are tried for each clause in turn, and so also how many clauses there can be."""
_TRADEOFF_PRICE = 0.1
# A choice of two tests fits chance more easily than one test does, so it must pay more.
_CHOICE_PRICE = 0.1
# A condition that keeps less has most likely only learned a few firings by heart.
_LEAST_SHARE, _LEAST_KEPT = 0.2, 8


class _Stake(NamedTuple):
    firings: int
    weight: float
    """Of each of them."""

    @classmethod
    def of(cls, firings: int, weight: float) -> "_Stake":
        return cls(firings, weight / max(firings.bit_count(), 1))


def learn(evidence: Evidence, good: int, caution: float = 1) -> All | None:
    """None if no condition keeps a useful part of the `good` firings and stops the harmful.

    More `caution` makes a choice of two tests dearer.
    """
    harmful, given = evidence.labelled("harmful"), good & evidence.given()
    if not harmful:
        return All(())
    atoms = atoms_of(evidence)
    learner = _Learner(given, good & ~given, evidence.labelled("tradeoff"))
    learner.cover([], evidence.everything, harmful, atoms)
    if learner.best is None:
        return None
    clauses = _needed([[atom] for atom in learner.best], harmful)
    for clause in clauses:
        others = _admitted([other for other in clauses if other is not clause])
        clause += learner.alternative(clause[0], others, harmful, atoms, caution * _CHOICE_PRICE)
    kept = (_admitted(clauses) & good).bit_count()
    if not (
        _admitted(clauses) & given or kept >= max(_LEAST_SHARE * good.bit_count(), _LEAST_KEPT)
    ):
        return None
    tests = ([atom.condition for atom in clause] for clause in clauses)
    return All(tuple(Either(tuple(each)) if each[1:] else each[0] for each in tests))


class _Learner:
    def __init__(self, given: int, mutants: int, tradeoffs: int) -> None:
        # The user's few programs weigh as much as all the mutants.
        self._stakes = (_Stake.of(given, 1), _Stake.of(mutants, 1))
        self._tradeoffs = _Stake.of(tradeoffs, _TRADEOFF_PRICE)
        self.best: list[Atom] | None = None
        self._least = math.inf

    def cover(self, chosen: list[Atom], admitted: int, harmful: int, atoms: Sequence[Atom]) -> None:
        """`harmful` are those that the chosen tests still admit."""
        price, lost = sum(atom.price for atom in chosen), self._lost(admitted)
        if not harmful:
            let_through = (admitted & self._tradeoffs.firings).bit_count()
            if (cost := price + lost + self._tradeoffs.weight * let_through) < self._least:
                self.best, self._least = chosen, cost
            return
        if len(chosen) == len(_WIDTHS):
            return
        options = [
            (cost, stopped, atom)
            for atom in atoms
            if (stopped := (harmful & ~atom.admits).bit_count())
            and price + lost + (cost := atom.price + self._lost(admitted & atom.admits) - lost)
            < self._least
        ]
        useful = [atom for *_, atom in options]
        # Whatever the rest of the cover is, one of its tests stops the first harmful firing.
        first, count = harmful & -harmful, harmful.bit_count()
        options = [option for option in options if not option[2].admits & first]
        last = min((o for o in options if o[1] == count), key=lambda o: o[0], default=None)
        options.sort(key=lambda option: option[0] / option[1])
        for cost, _, atom in [*filter(None, [last]), *options[: _WIDTHS[len(chosen)]]]:
            if price + lost + cost < self._least:
                self.cover([*chosen, atom], admitted & atom.admits, harmful & atom.admits, useful)

    def alternative(
        self, test: Atom, others: int, harmful: int, atoms: Sequence[Atom], price: float
    ) -> list[Atom]:
        """A second test for its clause, if one wins back enough and lets no harm in."""
        lost = self._lost(others & test.admits)
        gains = (
            (lost - self._lost(others & (test.admits | atom.admits)) - 2 * atom.price - price, atom)
            for atom in atoms
            if not atom.admits & others & harmful
        )
        gain, atom = max(gains, key=lambda each: each[0], default=(0, test))
        return [atom] if gain > 0 else []

    def _lost(self, admitted: int) -> float:
        return sum(weight * (firings & ~admitted).bit_count() for firings, weight in self._stakes)


def _needed(clauses: list[list[Atom]], harmful: int) -> list[list[Atom]]:
    for clause in list(clauses):
        if not _admitted(others := [other for other in clauses if other is not clause]) & harmful:
            clauses = others
    return clauses


def _admitted(clauses: Sequence[Sequence[Atom]]) -> int:
    admitted = -1
    for clause in clauses:
        admitted &= clause[0].admits | clause[-1].admits
    return admitted

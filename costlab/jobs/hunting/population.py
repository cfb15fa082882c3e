"""Which candidates a search breeds from, and which it runs. It knows no clock."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from costlab.model.candidate import Candidate, Screened

_SHARE_FROM_STARTS = 0.4
_MOST_GROWTH = 8
_RUNS_OF_EACH_EDIT = 3


class Population:
    """A family for each of the user's programs. A child joins it if it has a new fact."""

    def __init__(self, starts: Sequence[Sequence[Candidate]], seed: int) -> None:
        self._starts = starts
        self._children: list[list[Candidate]] = [[] for _ in starts]
        self._rng = random.Random(seed)
        self._facts: set[str] = set()
        self._run: Counter[str] = Counter()
        self._edits: Counter[str] = Counter()
        self._plain: list[tuple[int, Screened]] = []
        """Starts with one edit that wait for a run, each with its turn among those of that edit."""

    def parent(self) -> tuple[int, Candidate]:
        """With the number of its family."""
        family = self._rng.randrange(len(self._starts))
        is_start = self._rng.random() < _SHARE_FROM_STARTS or not self._children[family]
        members = self._starts[family] if is_start else self._children[family]
        # The smaller of two, as small ones are quicker to screen, to run and to shrink.
        return family, min(self._rng.choices(members, k=2), key=lambda c: (c.ops, c.elements))

    def offer(self, family: int, screened: Screened) -> None:
        room = max(start.ops for start in self._starts[family]) + _MOST_GROWTH
        is_fit = screened.is_quick and screened.candidate.ops <= room
        if is_fit and not self._facts.issuperset(screened.facts):
            self._facts.update(screened.facts)
            self._children[family].append(screened.candidate)

    def to_run(self, screened: Iterable[Screened], count: int) -> list[Screened]:
        """Each edit alone, where no other hides its effect; and those least like any run before."""
        waiting = []
        for each in (each for each in screened if each.is_quick and not each.same_buffers):
            edits = each.candidate.edits
            if len(edits) == 1 and self._edits[edits[0]] < _RUNS_OF_EACH_EDIT:
                self._edits.update(edits)
                self._plain.append((self._edits[edits[0]], each))
            else:
                waiting.append(each)
        self._plain.sort(key=lambda each: (each[0], each[1].candidate.ops))
        chosen = [each for _, each in self._plain[: count - count // 3]]
        del self._plain[: len(chosen)]
        self._run.update(fact for each in chosen for fact in each.facts)
        while waiting and len(chosen) < count:
            waiting.remove(best := max(waiting, key=self._novelty))
            self._run.update(best.facts)
            chosen.append(best)
        return chosen

    def _novelty(self, screened: Screened) -> float:
        rarity = sum(1 / (1 + self._run[fact]) ** 2 for fact in screened.facts)
        return float(rarity / len(screened.facts) ** 0.5)

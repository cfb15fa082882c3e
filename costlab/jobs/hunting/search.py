"""The search itself: screen in batches, run the promising and the unusual, shrink what is found.

Answers are taken in the order in which they were asked for, and a batch depends only on batches
a fixed distance before it. So neither the clock nor the number of workers alters the sequence
of candidates, only how far along it a search gets.
"""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from costlab.jobs.hunting.population import Population
from costlab.jobs.hunting.probe import Examined, Probe
from costlab.jobs.hunting.shrinking import shrink
from costlab.jobs.study import Study
from costlab.model.candidate import Candidate, Order, Screened, SmokeTest
from costlab.model.finding_kinds import FindingKind

T = TypeVar("T")

_LEAST_BATCH, _DOUBLINGS = 12, 3
_MUTANTS_PER_RUN = 32
_STARTS_RUN, _SEEDS_RUN = 6, 12
_MOST_KEPT = 2000
_BATCHES_UNDER_WAY = (2, 16)
"""At first, and at most: early batches have the most to learn from each other."""
_SHRINKS_PER_KIND = 3
_REFUSALS_PER_KIND = 40
_GIVE_UP_AFTER = 3000
"""Mutants without a single match."""


class Finding(NamedTuple):
    kind: FindingKind
    candidate: Candidate
    study: Study
    is_shrunk: bool = False
    """Whether shrinking came to its own end, before the budget did."""


@dataclass
class SearchCounts:
    outcomes: Counter[str] = field(default_factory=Counter)
    """Of screening, for each distinct candidate."""
    screening_seconds: float = 0
    """The workers' time in making and screening mutants, as if they all did it at once."""
    checked: int = 0
    """Run on both sides, with their outputs compared."""
    problem: str | None = None
    """Why the first unusable candidate was."""
    miscompiled: int = 0
    unconfirmed: int = 0
    """Suspects that showed nothing once they were run, or could not be."""


class Search:
    def __init__(self, probe: Probe, shrink_until: float = 0) -> None:
        self.counts = SearchCounts()
        self.first: list[Screened] = []
        """The earliest candidates, which stand for all of them."""
        self.suspects: list[Screened] = []
        """Those in which a cost rises or the rewrite fails, as far as there is room."""
        self._probe, self._shrink_until = probe, shrink_until
        # One thread for each worker, so that none waits for a worker between two small steps.
        self._threads = ThreadPoolExecutor(probe.job.executor.slots)
        self._pending: deque[tuple[Future[Any], Callable[[Any], None]]] = deque()
        self._suspicions: set[Future[Any]] = set()
        self._shrinking: list[Future[None]] = []
        self._seen: set[int] = set()
        self._asked = self._answered = self._ordered = 0
        self._leads: dict[FindingKind, list[Candidate]] = {}
        self._refusals: Counter[FindingKind | None] = Counter()
        self._found: dict[FindingKind, Finding] = {}
        self._lock = threading.Lock()

    def begin(self, starts: Sequence[Sequence[Screened]], seeds: Sequence[Screened] = ()) -> None:
        """`starts` has a family for each program. Those that match are used, if there are any.

        `seeds` are earlier findings. One that no longer matches is just beyond a new guard, where
        a mutant may slip past it, so they are all used.
        """
        matching = [[s.candidate for s in family if s.outcome == "fired"] for family in starts]
        families = [*filter(None, matching)] or [[s.candidate for s in each] for each in starts]
        families += [[each.candidate for each in seeds]] if seeds else []
        self._population = Population(families, self._probe.job.options.seed)
        self._follow_up([each for family in starts for each in family], _STARTS_RUN)
        self._follow_up(seeds, min(len(seeds), _SEEDS_RUN))

    def run(
        self, deadline: float, mutants: float, is_enough: Callable[[], bool] = lambda: False
    ) -> bool:
        """Says whether it came to its end before the deadline. If not, it can be run further."""
        while not is_enough():
            self._ask_for_batches(
                mutants if self.counts.outcomes["fired"] else min(mutants, _GIVE_UP_AFTER)
            )
            if not self._pending:
                break
            left = deadline - time.monotonic()
            if left <= 0 or not wait([self._pending[0][0]], left).done:
                return False
            future, take = self._pending.popleft()
            take(future.result())
        return True

    def conclude(self, deadline: float) -> bool:
        """Drop the rest of the search. Says whether all harm that it suspects was looked into."""
        for each in [each for each in self._pending if each[0] not in self._suspicions]:
            each[0].cancel()
            self._pending.remove(each)
        return self.run(deadline, mutants=0)

    def finish(self, deadline: float) -> None:
        """Drop the rest of the search, and let shrinking go on until then."""
        for future, _ in self._pending:
            future.cancel()
        for future in wait(self._shrinking, deadline - time.monotonic()).done:
            future.result()

    def close(self) -> None:
        self._shrink_until = 0
        self._threads.shutdown(wait=False, cancel_futures=True)

    def findings(self) -> list[Finding]:
        """The smallest of each kind, the most urgent first."""
        with self._lock:
            found = dict(self._found)
        # An infinite constant makes any wrong value a special one, which is nothing new.
        special = found.get(FindingKind("wrong", "on-special-values"))
        checked = special.study.checked if special else None
        is_ordinary = checked and checked.difference and checked.difference.inputs == "ordinary"
        if special and is_ordinary and FindingKind("wrong", "values") in found:
            del found[special.kind]
        return sorted(found.values(), key=lambda each: (each.kind.urgency, each.kind))

    def _ask(self, question: Callable[[], T], take: Callable[[T], None]) -> None:
        self._pending.append((self._threads.submit(question), take))

    def _ask_for_batches(self, mutants: float) -> None:
        least, most = _BATCHES_UNDER_WAY
        under_way = min(least + self._answered // 16, most)
        while self._asked - self._answered < under_way and self._ordered < mutants:
            # Small at first, so that a slow rewrite or a short budget still gives an answer.
            doublings = 0 if self._probe.rewrites.variants[0].opt else _DOUBLINGS
            size = _LEAST_BATCH << min(self._asked // 2, doublings)
            numbers = range(self._ordered, int(min(self._ordered + size, mutants)))
            families, parents = zip(*(self._population.parent() for _ in numbers), strict=True)
            seed = self._probe.job.options.seed
            orders = [(p, f"{seed} {n}") for p, n in zip(parents, numbers, strict=True)]
            self._asked, self._ordered = self._asked + 1, numbers.stop
            self._ask(partial(self._timed_batch, orders), partial(self._take_batch, families))

    def _timed_batch(self, orders: Sequence[Order]) -> tuple[list[Screened | None], float]:
        start = time.monotonic()
        batch = self._probe.batch(orders)
        return batch, (time.monotonic() - start) / self._probe.job.executor.slots

    def _take_batch(
        self, families: Sequence[int], answer: tuple[list[Screened | None], float]
    ) -> None:
        batch, seconds = answer
        self._answered += 1
        self.counts.screening_seconds += seconds
        for family, screened in zip(families, batch, strict=True):
            if screened:
                self._population.offer(family, screened)
        self._follow_up([each for each in batch if each], math.ceil(len(batch) / _MUTANTS_PER_RUN))

    def _follow_up(self, screened: Sequence[Screened], runs: int) -> None:
        new = [each for each in screened if self._is_new(each.candidate)]
        self.counts.outcomes.update(each.outcome for each in new)
        self.first += new[: _MOST_KEPT - len(self.first)]
        self.suspects += [each for each in new if each.suspected][: _MOST_KEPT - len(self.suspects)]
        problems = (each.problem for each in new if each.outcome == "unusable")
        self.counts.problem = self.counts.problem or next(problems, None)

        by_size = sorted(new, key=lambda each: (each.candidate.ops, each.candidate.elements))
        suspects = {s.suspected: s for s in reversed(by_size) if self._is_lead(s)}
        unusual = self._population.to_run(new, runs) if self._probe.job.options.run else []
        for kind, lead in suspects.items():
            self._ask(partial(self._probe.examine, lead.candidate), partial(self._take_lead, kind))
            if kind and kind.is_harm:
                self._suspicions.add(self._pending[-1][0])
        for each in unusual:
            if each not in suspects.values():
                self._ask(partial(self._look_at, each.candidate), self._take_look)

    def _look_at(self, candidate: Candidate) -> Examined | SmokeTest:
        seen = self._probe.smoke_test(candidate)
        return self._probe.examine(candidate) if seen == "suspect" else seen

    def _take_look(self, answer: Examined | SmokeTest) -> None:
        if isinstance(answer, Examined):
            self._take_examined(answer)
        self.counts.checked += answer == "agrees"

    def _take_lead(self, suspected: FindingKind | None, examined: Examined) -> None:
        self._refusals[suspected] += suspected != examined.kind
        self.counts.unconfirmed += examined.kind is None
        self._take_examined(examined)

    def _take_examined(self, examined: Examined) -> None:
        candidate, study, kind, is_miscompiled = examined
        self.counts.miscompiled += is_miscompiled
        self.counts.checked += bool(study.checked and study.checked.outputs != "unchecked")
        if kind and self._would_improve(kind, candidate):
            self._leads.setdefault(kind, []).append(candidate)
            self._record(finding := Finding(kind, candidate, study))
            if self._shrink_until:
                self._shrinking.append(self._threads.submit(self._shrink, finding))

    def _shrink(self, finding: Finding) -> None:
        for smaller in shrink(self._probe, finding.candidate, finding.kind, self._shrink_until):
            self._record(finding := Finding(finding.kind, smaller.candidate, smaller.study))
        self._record(finding._replace(is_shrunk=time.monotonic() < self._shrink_until))

    def _record(self, finding: Finding) -> None:
        with self._lock:
            self._found[finding.kind] = min(
                self._found.get(finding.kind, finding),
                finding,
                key=lambda each: (each.candidate.size, each.candidate.text, not each.is_shrunk),
            )

    def _is_new(self, candidate: Candidate) -> bool:
        count = len(self._seen)
        self._seen.add(hash((candidate.text, candidate.inputs)))
        return len(self._seen) > count

    def _is_lead(self, screened: Screened) -> bool:
        kind = screened.suspected
        if kind is None or self._refusals[kind] >= _REFUSALS_PER_KIND:
            return False
        can_be_examined = screened.is_quick or screened.problem or kind not in self._leads
        return bool(can_be_examined) and self._would_improve(kind, screened.candidate)

    def _would_improve(self, kind: FindingKind, candidate: Candidate) -> bool:
        """Shrinking is greedy, so a start with fewer ops may well end with fewer."""
        leads = self._leads.get(kind)
        return not leads or (len(leads) < _SHRINKS_PER_KIND and candidate.ops < leads[-1].ops)

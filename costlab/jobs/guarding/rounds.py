"""Hunt, learn a condition from what was found, and hunt under that, until nothing is found."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import get_args

from costlab.jobs.guarding.evidence import Observed
from costlab.jobs.guarding.labelling import Labeller
from costlab.jobs.guarding.learning import learn
from costlab.jobs.guarding.schedule import Schedule
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.search import Search
from costlab.model.candidate import Candidate, Screened, ShrinkPhase
from costlab.model.conditions.tree import ALWAYS, All, Either
from costlab.results.guard import Hunt

# A hunt that has found harm goes on until it has this many candidates to learn from.
_SAMPLE = 300
_MOST_SUSPECTS = 150
_RUNS, _RUNS_ONCE_WRONG = 24, 64
_SEEDS_EACH = 4
_MOST_SIMPLER = 16
_MOST_REFUSALS = 40
_SEEDS_APART = 1000


class Rounds:
    def __init__(
        self, probe: Probe, starts: Sequence[Sequence[Screened]], seeds: Sequence[Screened]
    ) -> None:
        self._probe, self.labeller = probe, Labeller(probe)
        self.evidence = self.labeller.evidence
        self.condition: All | None = ALWAYS
        """None once no condition separates the firings."""
        self.hunts: list[Hunt] = []
        self.is_settled = False
        """Whether the last hunt was under this condition, and nothing that it admits is harmful."""
        matching = [[s.candidate for s in family if s.outcome == "fired"] for family in starts]
        self._starts = [*filter(None, matching)] or [[s.candidate for s in f] for f in starts]
        self._earlier = [each.candidate for each in seeds]
        self._simplified: set[Observed] = set()

    def run(self, mutants: int, schedule: Schedule) -> None:
        given = [each for family in self._starts for each in family]
        self.labeller.add(given, schedule.hunting, is_given=True)
        self.labeller.add(self._earlier, schedule.hunting)
        deadline = schedule.learning
        while self.condition is not None and not (self.hunts and schedule.is_too_late()):
            is_explained = self._hunt(self.condition, mutants, schedule.end_of_hunt(), deadline)
            admitted = self.evidence.meeting(self.condition)
            runs = _RUNS_ONCE_WRONG if self.evidence.wrong() else _RUNS
            self.labeller.run_some(admitted, runs, deadline)
            self.labeller.run_some(self.evidence.everything & ~admitted, runs // 2, deadline)
            if not self._confirmed(admitted & self.evidence.labelled("harmful"), deadline):
                self.is_settled = is_explained and not admitted & self.evidence.labelled("harmful")
                return
            self._learn(deadline)

    def good(self) -> int:
        """Without runs, costs alone decide."""
        is_run = self._probe.job.options.run
        return (
            self.evidence.labelled("good") if is_run else self.evidence.labelled("good", "not run")
        )

    def worth_keeping(self) -> int:
        """Until some result has been wrong, costs alone show that."""
        return self.good() if self.evidence.wrong() else self.evidence.labelled("good", "not run")

    def stopped_only_by(self, condition: All, number: int) -> int:
        """The harmful firings that would get through without this clause."""
        others = All(condition.parts[:number] + condition.parts[number + 1 :])
        return self.evidence.meeting(others) & self.evidence.labelled("harmful")

    def _hunt(self, condition: All, mutants: int, hunt_until: float, deadline: float) -> bool:
        """Labels what it comes across. Says whether all harm was traced to firings."""
        options = self._probe.job.options
        seed = options.seed + _SEEDS_APART * len(self.hunts)
        probe = self._probe.only_when(f"{condition}").under(replace(options, seed=seed))

        def screen(candidates: Sequence[Candidate]) -> list[Screened]:
            screened = probe.job.map(probe.screen, candidates)
            return [replace(s, candidate=c) for s, c in zip(screened, candidates, strict=True)]

        def is_enough() -> bool:
            has_sample = search.counts.outcomes.total() >= _SAMPLE
            return has_sample and any(each.kind.is_harm for each in search.findings())

        with closing(Search(probe)) as search:
            search.begin(list(map(screen, self._starts)), screen(self._seeds(condition)))
            is_complete = search.run(hunt_until, mutants, is_enough)
            is_concluded = is_enough() or search.conclude(deadline)
        harms = [each for each in search.findings() if each.kind.is_harm]
        self.hunts.append(
            Hunt(
                condition=f"{condition}",
                seed=seed,
                candidates=search.counts.outcomes.total(),
                fired=search.counts.outcomes["fired"],
                run=search.counts.checked,
                found=tuple(each.kind.name for each in harms),
                complete=is_complete,
            )
        )
        explained = [self.labeller.blame(each, condition, deadline) for each in harms]
        suspects = sorted(search.suspects, key=lambda s: s.suspected.urgency if s.suspected else 0)
        sample = [*suspects[:_MOST_SUSPECTS], *search.first[:_SAMPLE]]
        self.labeller.add([each.candidate for each in sample], deadline)
        return is_concluded and all(explained)

    def _seeds(self, condition: All) -> list[Candidate]:
        """Those at the edge: just stopped, or let through at some cost or by an `or`."""
        evidence, admitted = self.evidence, self.evidence.meeting(condition)
        edges = [self.stopped_only_by(condition, n) for n in range(len(condition.parts))]
        edges.append(admitted & evidence.labelled("tradeoff"))
        choices = (clause for clause in condition.parts if isinstance(clause, Either))
        edges += [admitted & ~evidence.meeting(choice.parts[0]) for choice in choices]
        near = [each for edge in edges for each in evidence.smallest(edge)[:_SEEDS_EACH]]
        return list(dict.fromkeys([*self._earlier, *map(_marked, near)]))

    def _learn(self, deadline: float) -> None:
        """Again and again, until each clause rests on a counterexample that `eval` confirms."""
        caution = 1 + len(self.hunts) / 4
        while True:
            harmful = self.evidence.labelled("harmful")
            self.condition = condition = learn(self.evidence, self.worth_keeping(), caution)
            parts = range(len(condition.parts)) if condition else ()
            grounds = [self.stopped_only_by(condition, n) for n in parts] if condition else []
            is_sound = [self._confirmed(each, deadline) for each in grounds]
            if not all(is_sound) and self.evidence.labelled("harmful") != harmful:
                continue
            if not (condition and self._is_refuted(condition, grounds, deadline)):
                return

    def _is_refuted(self, condition: All, grounds: Sequence[int], deadline: float) -> bool:
        """A clause may fit its counterexample by chance, and then a simpler one gets past it."""
        for stopped in grounds:
            example = next((each for each in self.evidence.smallest(stopped) if each.finding), None)
            if not example or example in self._simplified or time.monotonic() >= deadline:
                continue
            self._simplified.add(example)
            simpler = [
                each
                for phase in get_args(ShrinkPhase)
                for each in self._probe.smaller(example.candidate, phase)[:_MOST_SIMPLER]
            ]
            self.labeller.add(simpler, deadline)
            admitted = self.evidence.meeting(condition) & self.evidence.found_in(simpler)
            if example.firing.is_wrong:
                self.labeller.run_some(admitted, _RUNS, deadline)
            if self._confirmed(admitted & self.evidence.labelled("harmful"), deadline):
                return True
        return False

    def _confirmed(self, harmful: int, deadline: float) -> bool:
        """Whether one of these is. Those that turn out not to be get another label."""
        waiting = self.evidence.smallest(harmful)
        if any(each.finding for each in waiting):
            return True
        for each in waiting[:_MOST_REFUSALS]:
            if time.monotonic() >= deadline:
                break
            self.labeller.examine(each)
            if each.firing.label == "harmful":
                return True
        return False


def _marked(each: Observed) -> Candidate:
    """So that mutations stay near this firing."""
    return replace(each.candidate, matched=(each.firing.line,) if each.firing.line else ())

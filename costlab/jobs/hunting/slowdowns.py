"""Timing the few candidates in which a rewrite might be slower though no count shows it."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.search import Finding
from costlab.jobs.study import Study
from costlab.model.candidate import Screened
from costlab.model.finding_kinds import SLOWER

_MOST_TIMED = 3
_ELEMENTS = (2**20, 2**17, 2**14)
_MOST_WORK = 400_000_000
_SECONDS_EACH = 1.0
# The best of several timings is biased, so one counts only if another, with other placements,
# agrees; and only for an interval that lies wholly above what alignment alone can cause.
_TIMINGS, _LEAST_RATIO = 2, 1.1


class Slowdowns:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self.timed = 0
        self.finding: Finding | None = None

    def look_among(self, screened: Sequence[Screened], deadline: float) -> None:
        for each in map(self._at_its_largest, _best(screened)):
            if time.monotonic() >= deadline:
                return
            if study := self._slower(each):
                self.finding = Finding(SLOWER, each.candidate, study, is_shrunk=True)
                return

    def _at_its_largest(self, screened: Screened) -> Screened:
        for elements in _ELEMENTS:
            if not (candidate := self._probe.enlarged(screened.candidate, elements)):
                break
            if _is_worth_timing(larger := self._probe.screen(candidate)):
                return larger
        return screened

    def _slower(self, screened: Screened) -> Study | None:
        """The last timing, which had no part in choosing this candidate."""
        options = replace(self._probe.job.options, time=True, budget=_SECONDS_EACH)
        for number in range(_TIMINGS):
            probe = self._probe.under(replace(options, seed=options.seed + _TIMINGS - 1 - number))
            _, study, kind, _ = probe.examine(screened.candidate)
            timing = study.timing
            self.timed += bool(timing and not number)
            if kind != SLOWER or not timing or (timing.low or 0) < _LEAST_RATIO:
                return None
        return study


def _best(screened: Sequence[Screened]) -> Iterator[Screened]:
    """The first, which is the user's own if that will do; then those least like any before."""
    waiting, seen = list(filter(_is_worth_timing, screened)), set[str]()
    for _ in range(min(_MOST_TIMED, len(waiting))):
        # Other ops around the match would only dilute its share of the time.
        best = max(
            waiting, key=lambda s: len({*s.facts} - seen) / s.candidate.ops**2 if seen else 0
        )
        waiting.remove(best)
        seen.update(best.facts)
        yield best


def _is_worth_timing(screened: Screened) -> bool:
    return screened.equal_counts and not screened.same_buffers and screened.work <= _MOST_WORK

"""From a finding to the smallest program that still shows it."""

import time
from collections.abc import Callable, Iterator
from functools import cache

from costlab.jobs.hunting.probe import Examined, Probe
from costlab.model.candidate import Candidate, ShrinkPhase
from costlab.model.finding_kinds import FindingKind

Test = Callable[[Candidate], bool]


def shrink(
    probe: Probe, start: Candidate, kind: FindingKind, deadline: float
) -> Iterator[Examined]:
    """Ever smaller programs, each confirmed to be of that kind, until none is or time is up."""

    def is_suspect(candidate: Candidate) -> bool:
        screened = probe.screen(candidate)
        if kind.needs_a_run:
            fires = screened.outcome == "fired" and not screened.problem
            return fires and (not probe.job.options.run or probe.smoke_test(candidate) == "suspect")
        return screened.suspected == kind

    examine = cache(probe.examine)
    found = confirmed_descent(probe, start, is_suspect, lambda c: examine(c).kind == kind, deadline)
    return map(examine, found)


def confirmed_descent(
    probe: Probe, start: Candidate, is_suspect: Test, is_confirmed: Test, deadline: float
) -> Iterator[Candidate]:
    """Suspicion is far quicker than confirmation, and seldom leads where that does not follow."""
    path = list(_descend(probe, start, is_suspect, deadline))
    if path and is_confirmed(path[-1]):
        yield path[-1]
    elif path:
        yield from _descend(probe, start, lambda c: is_suspect(c) and is_confirmed(c), deadline)


def _descend(probe: Probe, current: Candidate, holds: Test, deadline: float) -> Iterator[Candidate]:
    refused: set[Candidate] = set()
    phases: tuple[ShrinkPhase, ...] = ("ops", "shapes", "ops")
    for phase in phases:
        options = probe.smaller(current, phase)
        while options and time.monotonic() < deadline:
            option = options.pop(0)
            if option not in refused and holds(option):
                yield (current := option)
                options = probe.smaller(current, phase)
            refused.add(option)

"""From a finding to the smallest program that still shows it."""

import time
from collections.abc import Callable, Iterator

from costlab.hunting.candidate import Candidate, Phase
from costlab.hunting.kinds import Kind
from costlab.hunting.probe import Probe

Test = Callable[[Candidate], bool]


def shrink(probe: Probe, start: Candidate, kind: Kind, deadline: float) -> Iterator[Candidate]:
    """Ever smaller programs, each confirmed to be of that kind, until none is or time is up."""

    def is_suspect(candidate: Candidate) -> bool:
        screened = probe.screen(candidate)
        if kind.needs_a_run:
            return screened.outcome == "fired" and not screened.problem
        return screened.suspected == kind

    def is_confirmed(candidate: Candidate) -> bool:
        return is_suspect(candidate) and probe.examine(candidate)[0] == kind

    if not kind.needs_a_run:
        # Screening is far quicker than running, and seldom leads to a program that a run refuses.
        halfway = (time.monotonic() + deadline) / 2
        *_, smallest = start, *_descend(probe, start, is_suspect, halfway)
        if smallest is start or is_confirmed(smallest):
            yield smallest
            return
    yield from _descend(probe, start, is_confirmed, deadline)


def _descend(probe: Probe, current: Candidate, holds: Test, deadline: float) -> Iterator[Candidate]:
    refused: set[Candidate] = set()
    phases: tuple[Phase, ...] = ("ops", "shapes", "ops")
    for phase in phases:
        options = probe.reductions(current, phase)
        while options and time.monotonic() < deadline:
            option = options.pop(0)
            if option not in refused and holds(option):
                yield (current := option)
                options = probe.reductions(current, phase)
            refused.add(option)

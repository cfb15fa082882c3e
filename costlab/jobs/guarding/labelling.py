"""Finding out what firings do: from the IR, then by running some, and at last as `eval` would."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from costlab.jobs import remote
from costlab.jobs.guarding.evidence import Evidence, Observed
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.search import Finding
from costlab.jobs.rows import row_of
from costlab.model.candidate import Candidate
from costlab.model.conditions.tree import Condition
from costlab.model.labelled import Label, Labelled, label_of
from costlab.support.errors import Failure

_BATCH = 16
_MOST_FIRINGS = 8
"""Of one candidate."""
_MOST_STEPS = 8
_MOST_SLOW_RUNS = 2
_MOST_TO_CHOOSE_FROM = 400


class Labeller:
    def __init__(self, probe: Probe) -> None:
        self.probe, self.evidence = probe, Evidence()
        self._run: Counter[object] = Counter()

    def firings(self, candidates: Sequence[Candidate]) -> list[list[Labelled]]:
        job, rewrites = self.probe.job, self.probe.rewrites
        try:
            return job.executor.call(
                remote.guard.label, rewrites, job.pipelines[0], candidates, _MOST_FIRINGS
            )
        except Failure:  # One of them took the worker down.
            return [self.firings([each])[0] for each in candidates] if candidates[1:] else [[]]

    def add(self, candidates: Sequence[Candidate], deadline: float, is_given: bool = False) -> None:
        def label(batch: Sequence[Candidate]) -> list[tuple[Candidate, list[Labelled]]]:
            is_late = time.monotonic() >= deadline
            return [] if is_late else list(zip(batch, self.firings(batch), strict=True))

        new = [each for each in dict.fromkeys(candidates) if self.evidence.of(each) is None]
        batches = (new[n : n + _BATCH] for n in range(0, len(new), _BATCH))
        for answers in self.probe.job.map(label, batches):
            for candidate, firings in answers:
                self.evidence.add(candidate, firings, is_given)

    def run_some(self, among: int, count: int, deadline: float) -> None:
        """Compares the outputs of the most suspect, of the user's own, and of the most unusual."""

        def run(each: Observed) -> None:
            if time.monotonic() < deadline:
                seen = self._alone(each).smoke_test(each.candidate)
                if seen == "suspect":
                    self.examine(each)
                else:
                    _relabel(each, "good" if seen == "agrees" else "undecided")

        if self.probe.job.options.run:
            list(self.probe.job.map(run, self._unusual(among, count)))

    def examine(self, each: Observed) -> None:
        """Gives it the label that `eval` would."""
        _, study, kind, is_miscompiled = self._alone(each).examine(each.candidate)
        if kind:
            each.finding = Finding(kind, each.candidate, study)
            each.firing = replace(each.firing, label=label_of(kind), kind=kind)
            return
        row = row_of(study)
        is_compared = row.outputs != "unchecked" or not self.probe.job.options.run
        is_good = row.verdict in ("better", "same") and is_compared and not is_miscompiled
        _relabel(each, "good" if is_good else "undecided")

    def blame(self, finding: Finding, condition: Condition, deadline: float) -> bool:
        """Labels a firing behind what a hunt found under this condition, if there is any."""
        candidate: Candidate | None = finding.candidate
        first = None
        for _ in range(_MOST_STEPS):
            if candidate is None:
                break
            self.add([candidate], deadline)
            admitted = [o for o in self.evidence.of(candidate) or () if o.firing.meets(condition)]
            if not admitted:
                break
            first = first or admitted[0]
            for each in admitted:
                if not each.finding and (
                    each.firing.label == "harmful" or finding.kind.needs_a_run
                ):
                    self.examine(each)
                if each.firing.label == "harmful":
                    return True
            candidate = self._after(admitted[0])
        # No step harms alone, as when the pattern never settles. Stopping the first stops them all.
        if first and time.monotonic() < deadline:
            first.finding = finding
            first.firing = replace(first.firing, label="harmful", kind=finding.kind)
        return bool(first and first.finding is finding)

    def _after(self, each: Observed) -> Candidate | None:
        job, rewrites, position = self.probe.job, self.probe.rewrites, each.firing.position
        try:
            return job.executor.call(remote.guard.after_firing, rewrites, each.candidate, position)
        except Failure:
            return None

    def _alone(self, each: Observed) -> Probe:
        return self.probe.only_at(each.firing.position)

    def _unusual(self, among: int, count: int) -> list[Observed]:
        def novelty(each: Observed) -> tuple[bool, float]:
            facts = each.firing.facts.items()
            return each.is_given and len(chosen) < count // 2, sum(
                1 / (1 + self._run[f]) ** 2 for f in facts
            ) / len(facts)

        chosen: list[Observed] = []
        unrun = self.evidence.smallest(among & self.evidence.labelled("not run"))
        waiting = [each for each in unrun if each.firing.is_quick]
        waiting += [each for each in unrun[len(waiting) :] if each.is_given][:_MOST_SLOW_RUNS]
        chosen += self._like_the_wrong(waiting)[: count // 4]
        waiting = [each for each in waiting if each not in chosen]
        waiting.sort(key=novelty, reverse=True)
        del waiting[_MOST_TO_CHOOSE_FROM:]
        while waiting and len(chosen) < count:
            chosen.append(waiting.pop(0))
            self._run.update(chosen[-1].firing.facts.items())
            if len(chosen) % 4 == 0:
                waiting.sort(key=novelty, reverse=True)
        return chosen

    def _like_the_wrong(self, firings: Sequence[Observed]) -> list[Observed]:
        """Those first that have a fact with which most runs have gone wrong."""
        if not (wrong := self.evidence.wrong()):
            return []
        tested = wrong | self.evidence.labelled("good")
        risks = {
            (key, value): (some & wrong).bit_count() / (1 + (some & tested).bit_count())
            for key, column in self.evidence.columns.items()
            for value, some in column.items()
        }
        return sorted(
            firings, key=lambda each: -max(map(risks.__getitem__, each.firing.facts.items()))
        )


def _relabel(each: Observed, label: Label) -> None:
    each.firing = replace(each.firing, label=label, kind=None)

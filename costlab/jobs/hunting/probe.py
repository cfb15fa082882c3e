"""The questions that a search asks of its workers. None of them fails for one candidate's sake."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from costlab.frontend.text.reader import read_text
from costlab.jobs import remote
from costlab.jobs.evaluate import rewrite_source
from costlab.jobs.job import Job
from costlab.jobs.rows import notes_of, row_of
from costlab.jobs.study import Study
from costlab.model import finding_kinds
from costlab.model.candidate import Candidate, Order, Screened, ShrinkPhase, SmokeTest
from costlab.model.conditions.guarding import alone
from costlab.model.finding_kinds import SLOWER, FindingKind
from costlab.model.options import Options
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.support.errors import Failure
from costlab.support.positions import FILE


class Examined(NamedTuple):
    candidate: Candidate
    study: Study
    kind: FindingKind | None
    is_miscompiled: bool = False


class Probe:
    def __init__(self, job: Job, rewrites: Rewrites) -> None:
        self.job, self.rewrites = job, rewrites
        self._call, self._pipeline = job.executor.call, job.pipelines[0]

    def under(self, options: Options) -> "Probe":
        """With the same workers."""
        job = copy(self.job)
        job.options = options
        return Probe(job, self.rewrites)

    def only_when(self, condition: str | None) -> "Probe":
        spec = replace(self.rewrites.variants[0], when=condition)
        return Probe(self.job, replace(self.rewrites, variants=(spec,)))

    def only_at(self, position: int) -> "Probe":
        spec = alone(self.rewrites.variants[0], position)
        return Probe(self.job, replace(self.rewrites, variants=(spec,)))

    def batch(self, orders: Sequence[Order]) -> list[Screened | None]:
        try:
            return self._call(remote.hunt.mutate_and_screen, self.rewrites, self._pipeline, orders)
        except Failure:
            # One of them took the worker down. Alone, it is found and takes no others with it.
            return [self.screen(child) if child else None for child in map(self._mutate, orders)]

    def screen(self, candidate: Candidate) -> Screened:
        try:
            return self._call(remote.hunt.screen, self.rewrites, self._pipeline, candidate)
        except Failure as failure:
            return Screened.of_failure(candidate, failure)

    def smoke_test(self, candidate: Candidate) -> SmokeTest:
        pipeline, seed = self._pipeline, self.job.options.seed
        try:
            return self._call(remote.hunt.smoke_test, self.rewrites, pipeline, candidate, seed)
        except Failure as failure:
            return "suspect" if failure.status == "crashed" else "not run"

    def examine(self, candidate: Candidate) -> Examined:
        """As `eval` will see it, once it is written to a file."""
        (source,) = read_text(candidate.as_file("Its first line."), FILE)
        [variants], _ = rewrite_source(self.job, self.rewrites, source, candidate.entry)
        [study] = self.job.study(variants)
        kind = kind_of_study(study, self.job.options.run)
        # Where the rewrite failed, nothing ran, and the fault may be the program's own.
        is_unproven = kind and self.job.options.run and not study.checked
        if is_unproven and not self._runs_cleanly(source, candidate.entry):
            kind = None
        if any(note.code == "miscompiled" for note in notes_of(study)):
            return Examined(candidate, study, None, is_miscompiled=True)
        return Examined(candidate, study, kind)

    def smaller(self, candidate: Candidate, phase: ShrinkPhase) -> list[Candidate]:
        try:
            return self._call(remote.hunt.smaller, candidate, phase)
        except Failure:
            return []

    def enlarged(self, candidate: Candidate, elements: int) -> Candidate | None:
        try:
            return self._call(remote.hunt.enlarged, candidate, elements)
        except Failure:
            return None

    def _runs_cleanly(self, source: Source, entry: str) -> bool:
        """Whether the program stays in bounds, and its results are defined."""
        try:
            [program], _ = self._call(remote.load.load, source, [entry])
        except Failure:
            return False
        [study] = self.job.study([Study.of(program)])
        return study.checked is not None and not _is_undefined(study)

    def _mutate(self, order: Order) -> Candidate | None:
        try:
            return self._call(remote.hunt.mutate, order)
        except Failure:
            return None


def kind_of_study(study: Study, was_run: bool) -> FindingKind | None:
    """A program shows nothing unless the rewrite fires in it, and its results are all defined."""
    row, failure = row_of(study), study.failure or (study.rewritten and study.rewritten.failure)
    if row.matches == 0 or _is_undefined(study):
        return None
    if row.status == "diverged" and study.programs:
        return FindingKind("diverged", "with-canonicalize")
    if row.verdict == "wrong" and (difference := row.difference):
        is_special = row.outputs == "special"
        return FindingKind("wrong", "on-special-values" if is_special else difference.kind or "")
    if failure:
        return finding_kinds.of_failure(failure)
    if not (row.before and row.after) or (was_run and not study.checked):
        return None
    is_slower = row.verdict == "worse" and row.time and row.time.verdict == "slower"
    return finding_kinds.of_costs(row.before, row.after) or (SLOWER if is_slower else None)


def _is_undefined(study: Study) -> bool:
    return any(note.code == "undefined" for note in notes_of(study))

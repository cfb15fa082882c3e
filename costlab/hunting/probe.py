"""The questions that a search asks of its workers. None of them fails for one candidate's sake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from costlab.errors import Failure
from costlab.hunting import kinds, tasks
from costlab.hunting.candidate import Candidate, Glance, Phase, Screened
from costlab.hunting.kinds import Kind
from costlab.hunting.tasks import Order
from costlab.ir.reader import read_text
from costlab.ir.source import Source
from costlab.pipeline.model import Pipeline
from costlab.records import Row
from costlab.rewrite.spec import PatternSpec
from costlab.study.workers import Executor

UNWRITTEN = "<a candidate>"
"""What stands for its file in a candidate's row."""


class Examined(NamedTuple):
    candidate: Candidate
    row: Row
    kind: Kind | None


@dataclass(frozen=True)
class Probe:
    spec: PatternSpec
    pipeline: Pipeline
    executor: Executor
    evaluate: Callable[[Source, str], Row]
    """The row that `eval` gives for this function of a source."""
    measure: Callable[[Source, str], Row]
    """The same, from `measure`."""
    runs: bool
    seed: int

    def batch(self, orders: Sequence[Order]) -> list[Screened | None]:
        try:
            return self.executor.call(tasks.mutate_and_screen, self.spec, self.pipeline, orders)
        except Failure:
            # One of them took the worker down. Alone, it is found and takes no others with it.
            return [self.screen(child) if child else None for child in map(self._mutate, orders)]

    def screen(self, candidate: Candidate) -> Screened:
        try:
            return self.executor.call(tasks.screen, self.spec, self.pipeline, candidate)
        except Failure as failure:
            kind = kinds.of_death(failure, self.spec.name)
            return Screened(candidate, "fired" if kind else "unusable", kind, problem=str(failure))

    def glance(self, candidate: Candidate) -> Glance:
        try:
            return self.executor.call(tasks.glance, self.spec, self.pipeline, candidate, self.seed)
        except Failure as failure:
            return "suspect" if failure.status == "crashed" else "not run"

    def examine(self, candidate: Candidate) -> Examined:
        """As `eval` will see it, once it is written to a file."""
        (source,) = read_text(candidate.as_file("Its first line."), UNWRITTEN)
        row = self.evaluate(source, candidate.entry)
        kind = kinds.of_row(row, self.spec.name, self.runs)
        # Where the rewrite failed, nothing ran, and the fault may be the program's own.
        is_unproven = kind and self.runs and row.inputs is None
        if is_unproven and not kinds.runs_cleanly(self.measure(source, candidate.entry)):
            kind = None
        return Examined(candidate, row, kind)

    def reductions(self, candidate: Candidate, phase: Phase) -> list[Candidate]:
        try:
            return self.executor.call(tasks.reductions, candidate, phase)
        except Failure:
            return []

    def _mutate(self, order: Order) -> Candidate | None:
        try:
            return self.executor.call(tasks.mutate, order)
        except Failure:
            return None

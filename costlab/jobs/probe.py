"""The questions that a search asks of its workers. None of them fails for one candidate's sake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from costlab.frontend.text.reader import read_text
from costlab.hunting import tasks
from costlab.hunting.search import kinds
from costlab.hunting.search.candidate import Candidate, Glance, Phase, Screened
from costlab.hunting.search.kinds import Kind
from costlab.hunting.tasks import Order
from costlab.model.pipeline import Passes, Pipeline
from costlab.model.source import Source
from costlab.pipeline.spec.common import ONE_SHOT, ONE_SHOT_OPTIONS
from costlab.pipeline.spec.named import NAMED
from costlab.results.records import Row
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure
from costlab.workers.pool import Executor

UNWRITTEN = "<a candidate>"
"""What stands for its file in a candidate's row."""
_NEVER_IN_PLACE = Passes(f"one-shot-bufferize{{{ONE_SHOT_OPTIONS} copy-before-write}}")
_CAUTIOUS = replace(
    NAMED["plain"],
    bufferize=tuple(_NEVER_IN_PLACE if s == ONE_SHOT else s for s in NAMED["plain"].bufferize),
)


class Examined(NamedTuple):
    candidate: Candidate
    row: Row
    kind: Kind | None
    is_miscompiled: bool = False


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

    def glance(self, candidate: Candidate, pipeline: Pipeline | None = None) -> Glance:
        pipeline = pipeline or self.pipeline
        try:
            return self.executor.call(tasks.glance, self.spec, pipeline, candidate, self.seed)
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
        if kind and kind.outcome == "wrong" and self._is_miscompiled(candidate, row):
            return Examined(candidate, row, None, is_miscompiled=True)
        return Examined(candidate, row, kind)

    def _is_miscompiled(self, candidate: Candidate, row: Row) -> bool:
        """Whether the sides mean the same, and only the pipeline makes them differ.

        One-Shot has such bugs: it misses that two results of a loop can share a buffer.
        """
        ops = (row.after and row.after.op_histogram) or {}
        # These make promises about buffers, which a rewrite can get wrong.
        if any(name.startswith("bufferization.") for name in ops):
            return False
        return self.glance(candidate, _CAUTIOUS) == "agrees" and self.glance(candidate) == "suspect"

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

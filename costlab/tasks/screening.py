"""What a rewrite makes of one candidate, as far as that is known without running it."""

from typing import NamedTuple

from costlab.frontend.parse import Parsed
from costlab.hunting.editor import Editor
from costlab.model import finding_kinds
from costlab.model.candidate import Candidate
from costlab.model.case import Arguments
from costlab.model.finding_kinds import FindingKind
from costlab.model.pipeline import Pipeline
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.model.source import Source
from costlab.model.stages import Bufferized
from costlab.results.metrics import CHARGED, METRICS, voting_on
from costlab.results.verdict import deciding_changes
from costlab.rewrite.apply import Baseline, Variant
from costlab.support.errors import Failure
from costlab.support.positions import FILE
from costlab.support.steps import BASELINE, working_on
from costlab.tasks import stages

# The output check calls each side dozens of times.
_QUICK_WORK = 4_000_000
_WORK = [key for key in CHARGED if key != "executed_ops"]  # That counts the others again.
_QUICK_ELEMENTS = 400_000


class Sides(NamedTuple):
    before: Bufferized
    after: Bufferized

    @property
    def suspected(self) -> FindingKind | None:
        return finding_kinds.of_costs(self.before.costs(), self.after.costs())

    @property
    def work(self) -> int:
        costs = [side.costs() for side in self]
        return sum(METRICS[key].of(each) or 0 for key in _WORK for each in costs)

    @property
    def are_known(self) -> bool:
        """Whether every cost with a vote is."""
        costs = [side.costs() for side in self]
        return all(metric.of(each) is not None for metric in voting_on("native") for each in costs)

    @property
    def have_equal_counts(self) -> bool:
        return not deciding_changes(self.before.costs(), self.after.costs())

    @property
    def have_same_buffers(self) -> bool:
        return self.before.costs() == self.after.costs() and stages.are_alike(*self)


class Subject:
    """Its baseline is made, and bufferized, once for any number of variants."""

    def __init__(self, rewrites: Rewrites, candidate: Candidate) -> None:
        self.candidate, self.editor = candidate, Editor.of(candidate)
        parsed = Parsed(Source(FILE, candidate.text), self.editor.module)
        self.baseline = Baseline(parsed, self.editor.module, rewrites.base)
        self.arguments = Arguments(tuple(map(self.editor.given.get, self.editor.block.arguments)))
        self._before: dict[tuple[str, str], Bufferized] = {}

    def rewritten(self, spec: RewriteSpec) -> Variant:
        with working_on(BASELINE + 1):
            return self.baseline.rewritten(spec)

    def bufferized(self, variant: Variant, pipeline: Pipeline) -> Sides | None:
        """None if the sides are the same, or the rewrite did not fire."""
        entry = self.candidate.entry
        if not (variant.fires_in(entry) and (after := variant.program(entry))):
            return None
        before = variant.baseline.program(entry)
        if after.signature != before.signature:
            raise Failure("invalid", "the rewrite changes the function's signature")
        if (key := (before.digest, pipeline.name)) not in self._before:
            self._before[key] = stages.bufferize(before, pipeline, self.arguments)
        return Sides(self._before[key], stages.bufferize(after, pipeline, self.arguments))

    def is_quick(self, sides: Sides) -> bool:
        return sides.work <= _QUICK_WORK and self.candidate.elements <= _QUICK_ELEMENTS

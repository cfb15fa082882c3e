"""What counts as a finding of `hunt`, and when two findings are the same."""

from typing import NamedTuple

from costlab.results.records import Costs
from costlab.results.verdict import deciding_changes
from costlab.support.errors import Failure
from costlab.support.steps import BASELINE, Phase

_URGENCY = ("wrong", "worse", "invalid", "crashed", "diverged", "timeout", "tradeoff")
_BUFFER_SYMPTOMS = ("allocates", "copies")
# An extra buffer brings these with it, so they name a kind only when there is none.
_OTHER_SYMPTOMS = ("computes", "peak", "constants", "stack", "traffic", "executes")


class FindingKind(NamedTuple):
    outcome: str
    """The verdict of its row, or else the status."""
    detail: str = ""

    @property
    def name(self) -> str:
        return "-".join(filter(None, self))

    @property
    def urgency(self) -> int:
        return _URGENCY.index(self.outcome)

    @property
    def is_harm(self) -> bool:
        """Whether a guard must stop it."""
        return self.outcome != "tradeoff"

    @property
    def needs_a_run(self) -> bool:
        """Whether screening is blind to it."""
        return self.outcome == "wrong" or self.detail in ("running", "with-canonicalize")


SLOWER = FindingKind("worse", "slower")


def of_costs(before: Costs, after: Costs) -> FindingKind | None:
    changes = deciding_changes(before, after)
    risen = [change.metric.symptom for change in changes if change.after > change.before]
    if not risen:
        return None
    buffers = "-and-".join(symptom for symptom in _BUFFER_SYMPTOMS if symptom in risen)
    detail = buffers or next(symptom for symptom in _OTHER_SYMPTOMS if symptom in risen)
    return FindingKind("worse" if len(risen) == len(changes) else "tradeoff", detail)


def of_failure(failure: Failure) -> FindingKind | None:
    """None unless the rewrite is to blame. A pass or a script may decline a program."""
    is_elsewhere = failure.step.variant == BASELINE or failure.kind in ("bug", "killed")
    if is_elsewhere or failure.status == "unsupported":
        return None
    if failure.step.phase is Phase.CALL:
        return FindingKind(failure.status, "running")
    return FindingKind(failure.status) if failure.step.phase is Phase.REWRITE else None

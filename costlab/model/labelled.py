"""A firing that was applied alone, as `guard` learns from it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from costlab.model.conditions.tree import Condition, spelled
from costlab.model.finding_kinds import FindingKind

Description = dict[str, Any]
"""The facts near a firing, by their paths. Those that are missing or false are left out."""

Label = Literal["good", "tradeoff", "harmful", "undecided", "not run"]
"""`not run`: no cost rises, but its outputs were not compared. That is not yet `good`."""


@dataclass(frozen=True)
class Labelled:
    position: int
    """What `alone` takes to make the pattern fire here and nowhere else."""
    op: str
    line: int | None
    facts: Description = field(compare=False)
    label: Label
    kind: FindingKind | None = None
    """What is wrong with it."""
    is_quick: bool = False
    """Whether it does little enough work to be run many times."""

    @property
    def is_wrong(self) -> bool:
        """Or harmful in another way that only a run shows."""
        return self.kind is not None and self.kind.needs_a_run

    def meets(self, condition: Condition) -> bool:
        return condition.holds(lambda path: self.facts.get(spelled(path)))


def label_of(kind: FindingKind) -> Label:
    return "harmful" if kind.is_harm else "tradeoff"

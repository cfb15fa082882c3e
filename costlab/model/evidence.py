"""What the output check asks of the solver, and what it gets back."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from costlab.model.case import Number

Outcome = Literal[
    "true", "false", "tie", "case", "no trip", "one trip", "several trips", "a remainder"
]
"""A branch, select or comparison is `true` or `false`. So is a minimum or maximum, by whether it
takes its first operand. An ordered comparison has a `tie` when its operands are equal."""


class Goal(NamedTuple):
    """One way in which an op can go, for inputs to reach."""

    op: str
    position: tuple[int, int] | None
    """Its line and column. Several ops can share one."""
    outcome: Outcome
    case: int | None = None
    """Of a switch; None for its default."""


@dataclass(frozen=True)
class Assignment:
    """Values for some of the arguments. The others may be anything."""

    values: dict[int, dict[tuple[int, ...] | None, Number]] = field(default_factory=dict)
    """By the argument's position, then by index. None is a scalar, or every other element."""
    sizes: dict[tuple[int, int], int] = field(default_factory=dict)
    """By the argument's position and axis."""


@dataclass(frozen=True)
class Attempt:
    """At a proof that "after" does all that "before" does."""

    is_proved: bool
    """For all values and all sizes, given that no arguments alias."""
    counterexamples: tuple[Assignment, ...] = ()
    """They count only once a run reproduces one."""
    reason: str | None = None
    """Why there is neither, in words that follow "because"."""

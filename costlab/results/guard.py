"""What `guard` found, and the evidence for it. These records are part of the saved format."""

from typing import Literal

from msgspec import Struct, field

ENOUGH_FIRED = 500
"""A clean hunt says little if the pattern fired in fewer candidates than this."""

GuardOutcome = Literal["found", "not-needed", "unsettled", "inseparable", "untested"]


class Example(Struct, frozen=True, kw_only=True):
    """One firing, in a program of its own."""

    program: str
    op: str
    line: int | None = None
    """Of the root op in `program`."""
    row: int | None = None
    """The position of its row in `results`, if it is harmful."""
    alone: bool = False
    """Whether the harm shows only if the program's other firings are not applied."""


class Clause(Struct, frozen=True, kw_only=True):
    condition: str
    words: str
    stops: int
    """The harmful firings that no other clause stops."""
    counterexample: Example | None = None
    """None if the budget ended before one of those was confirmed."""


class Hunt(Struct, frozen=True, kw_only=True):
    condition: str
    seed: int
    candidates: int
    fired: int
    run: int
    found: tuple[str, ...] = ()
    """The kinds of harm, as `hunt` names its files."""
    complete: bool = True
    """False if the budget ended it."""


class Tally(Struct, frozen=True, kw_only=True):
    """Of firings that were each applied alone."""

    seen: int
    admitted: int | None = None
    """By the condition, if there is one."""


class Guard(Struct, frozen=True, kw_only=True):
    condition: str | None = None
    """As `--when` takes it: `true` if none is needed. None unless a hunt under it was clean."""
    outcome: GuardOutcome
    """`unsettled`: no hunt came back clean. `untested`: nothing fired, or nothing could be run."""
    tentative: str | None = None
    """Where it is unsettled, the best condition so far. `words` and `clauses` are then its own."""
    words: str | None = None
    cpp: str | None = None
    clauses: tuple[Clause, ...] = ()
    kept: Tally | None = None
    """The firings in which no cost rises. If any result was wrong, only those that were run."""
    kept_share: float | None = None
    firings: dict[str, Tally] = field(default_factory=dict)
    """By label: `good`, `tradeoff`, `harmful`, `undecided` and `not run`."""
    given: Tally | None = None
    """Those of `kept` that are in the programs to start from, or in their smaller forms."""
    fires_in: tuple[str, ...] = ()
    """The files that it started from, of those that there was time for."""
    outputs_checked: bool = True
    """False with `--no-run`, where a firing is good by its costs alone."""
    hunts: tuple[Hunt, ...] = ()
    seconds: float | None = None
    harmful: Example | None = None
    """Where no condition separates them: a harmful firing, and the good one most like it."""
    good: Example | None = None
    differences: tuple[str, ...] = ()
    """The facts in which those two differ."""

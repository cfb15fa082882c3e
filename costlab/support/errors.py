"""The ways in which work goes wrong. Every message names the cause and the remedy."""

import difflib
from collections.abc import Collection
from typing import Literal

from costlab.support.steps import Phase, Step, current_step

FailureStatus = Literal["diverged", "invalid", "unsupported", "crashed", "timeout"]
FailureKind = Literal["error", "death", "hang", "memory", "killed", "bug"]
"""An `error` is raised by a stage. The others end the worker: `killed` is another process's
doing, and a `bug` is costlab's own."""


class UsageError(ValueError):
    """The request itself cannot be carried out, so there is no result at all."""


class Failure(Exception):
    """One program could not be handled. It becomes a row, and the other rows go on."""

    def __init__(
        self,
        status: FailureStatus,
        message: str = "",
        *,
        kind: FailureKind = "error",
        step: Step | None = None,
        diagnostic: str = "",
        cycle: tuple[str, ...] = (),
    ) -> None:
        super().__init__(status, message)
        self.status, self.message, self.kind = status, message, kind
        self.step = step or current_step()
        self.diagnostic = diagnostic
        """MLIR's own words, if it gave any."""
        self.cycle = cycle
        """What repeats in a rewrite that diverges."""

    def __str__(self) -> str:
        match self.kind:
            case "error":
                return self.message
            case "hang":
                remedy = "if that is not an endless loop, raise --timeout"
                return f"no end after {self.message} of {self.step}; {remedy}"
            case "memory":
                return f"ran out of memory while {self.step}; raise --max-memory"
            case "killed":
                return (
                    f"its worker was {self.message} from outside twice, last while {self.step}; "
                    "the system does that when it is short of memory, so try fewer --jobs"
                )
            case "bug":
                return f"costlab failed while {self.step} ({self.message}); please report it"
        remedy = (
            "look for an access out of bounds or a stack overflow, or use --no-run"
            if self.step.phase in (Phase.CALL, Phase.TIME)
            else "that is a bug in MLIR, or in a pattern if one ran; reduce the input and report it"
        )
        return f"crashed while {self.step} ({self.message}); {remedy}"


def suggestion(unknown: str, names: Collection[str]) -> str:
    close = difflib.get_close_matches(unknown.lower(), names, n=1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(names)}"

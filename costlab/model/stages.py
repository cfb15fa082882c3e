"""What a run is told about a program. Knows no MLIR, so it can travel between processes."""

from dataclasses import dataclass

from costlab.model.pipeline import Pipeline
from costlab.model.program import Signature


@dataclass(frozen=True)
class Runnable:
    name: str
    signature: Signature
    """As the user wrote it, with its tensors."""
    bytecode: bytes
    """The IR on which costs are taken."""
    pipeline: Pipeline
    file: str


@dataclass(frozen=True)
class Drift:
    arguments: frozenset[int] = frozenset()
    """Those that must be put back."""
    calls: int | None = None
    """How many calls in a row do the same work on healthy values; None for any number."""

    def __or__(self, other: "Drift") -> "Drift":
        limits = [calls for calls in (self.calls, other.calls) if calls]
        return Drift(self.arguments | other.arguments, min(limits, default=None))

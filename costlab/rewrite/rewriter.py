"""What every kind of pattern offers once it is loaded into a context."""

from dataclasses import dataclass
from typing import Protocol

from costlab.ir.bindings import Module, Operation, position
from costlab.support.errors import Failure


@dataclass(frozen=True)
class Firing:
    """One op that a rewrite was applied to."""

    symbol: str | None
    """The function that holds it."""
    op: str
    line: int | None

    @classmethod
    def at(cls, op: Operation) -> "Firing":
        outer, where = op.operation, position(op.location)
        while (parent := outer.parent) is not None and parent.parent is not None:
            # The implicit body of a named op has no location of its own.
            outer, where = parent, where or position(parent.location)
        named = "sym_name" in outer.attributes
        return cls(
            str(outer.attributes["sym_name"].value) if named else None,
            op.operation.name,
            where[0] if where else None,
        )

    def __str__(self) -> str:
        return f"{self.op} (line {self.line})" if self.line else self.op


class Engine(Protocol):
    @property
    def greedy(self) -> bool:
        """Whether it is meant to be applied until nothing matches, as a canonicalization is."""

    def run(self, module: Module, file: str) -> list[Firing]:
        """Rewrite in place. Kinds that cannot see their own firings return none."""


class Diverged(Failure):
    """The rewrite does not converge."""

    def __init__(self, message: str, cycle: tuple[str, ...] = ()) -> None:
        super().__init__("diverged", message)
        self.cycle = cycle

    def __reduce__(self) -> tuple[type[Failure], tuple[str, str]]:
        # It leaves a worker as a plain failure, since importing this module loads MLIR.
        return Failure, (self.status, self.message)

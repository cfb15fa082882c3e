"""What every kind of rewrite offers once it is loaded into a context."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

from costlab.ir.bindings import Module, Operation, line_of
from costlab.ir.walk import symbol_of


@dataclass(frozen=True)
class Firing:
    """One op that a rewrite was applied to."""

    symbol: str | None
    """The function that holds it."""
    op: str
    line: int | None
    pattern: str | None = field(default=None, compare=False)
    """The function of a Python pattern."""

    @classmethod
    def at(cls, op: Operation) -> "Firing":
        outer, line = op.operation, line_of(op)
        while (parent := outer.parent) is not None and parent.parent is not None:
            # The implicit body of a named op has no location of its own.
            outer, line = parent, line or line_of(parent)
        return cls(symbol_of(outer), op.operation.name, line)

    def __str__(self) -> str:
        return f"{self.op} (line {self.line})" if self.line else self.op


class Rewriter(Protocol):
    @property
    def greedy(self) -> bool:
        """Whether it is meant to be applied until nothing matches, as a canonicalization is."""

    def run(self, module: Module) -> list[Firing]:
        """Rewrite in place. Kinds that cannot see their own firings return none."""


class Place(NamedTuple):
    """Where a rewrite can fire. With `only_at=position`, its spec fires there and nowhere else."""

    position: int
    """Of the root among the `descendants` of the module."""
    firing: Firing


@runtime_checkable
class Isolating(Protocol):
    """A rewriter that can apply each of its firings alone."""

    def places(self, module: Module) -> Iterator[Place]:
        """Those of a folded module as it is, from the top. It is left unchanged."""

"""Conditions as data. Printing one gives the text that `--when` takes.

A path may lead nowhere, as to the op that defines an argument, or to a dynamic size. A test of
such a fact is false, whatever its operator, and `not` makes that true.
"""

import json
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}

Constant = int | float | str


class Step(NamedTuple):
    name: str
    argument: int | str | None = None

    def __str__(self) -> str:
        return self.name if self.argument is None else f"{self.name}({json.dumps(self.argument)})"


Path = tuple[Step, ...]
"""From the root op, which is the empty path."""

Lookup = Callable[[Path], Any]
"""What a path leads to at one firing, or None."""


def spelled(path: Path) -> str:
    return ".".join(["op", *map(str, path)])


@dataclass(frozen=True)
class Term:
    path: Path
    factor: int = 1

    def __str__(self) -> str:
        return spelled(self.path) if self.factor == 1 else f"{self.factor} * {spelled(self.path)}"

    def at(self, lookup: Lookup) -> Any:
        found = lookup(self.path)
        return found if found is None or self.factor == 1 else self.factor * found


@dataclass(frozen=True)
class Flag:
    """A fact that is true or false."""

    path: Path

    def __str__(self) -> str:
        return spelled(self.path)

    def holds(self, lookup: Lookup) -> bool:
        return bool(lookup(self.path))


@dataclass(frozen=True)
class Comparison:
    left: Term
    operator: str
    right: Term | Constant

    def __str__(self) -> str:
        right = self.right if isinstance(self.right, Term) else json.dumps(self.right)
        return f"{self.left} {self.operator} {right}"

    def holds(self, lookup: Lookup) -> bool:
        left = self.left.at(lookup)
        right = self.right.at(lookup) if isinstance(self.right, Term) else self.right
        is_known = left is not None and right is not None
        return is_known and bool(OPERATORS[self.operator](left, right))


@dataclass(frozen=True)
class Not:
    part: "Condition"

    def __str__(self) -> str:
        return f"not {self.part}" if isinstance(self.part, Flag) else f"not ({self.part})"

    def holds(self, lookup: Lookup) -> bool:
        return not self.part.holds(lookup)


@dataclass(frozen=True)
class All:
    parts: tuple["Condition", ...]

    def __str__(self) -> str:
        return _joined(" and ", self.parts) or "true"

    def holds(self, lookup: Lookup) -> bool:
        return all(part.holds(lookup) for part in self.parts)


@dataclass(frozen=True)
class Either:
    parts: tuple["Condition", ...]

    def __str__(self) -> str:
        return _joined(" or ", self.parts) or "false"

    def holds(self, lookup: Lookup) -> bool:
        return any(part.holds(lookup) for part in self.parts)


Condition = Flag | Comparison | Not | All | Either
ALWAYS, NEVER = All(()), Either(())


def _joined(word: str, parts: tuple[Condition, ...]) -> str:
    return word.join(
        f"({part})" if parts[1:] and isinstance(part, All | Either) else f"{part}" for part in parts
    )

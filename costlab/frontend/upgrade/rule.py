"""Declaring upgrade rules, and finding where they may apply."""

from collections.abc import Callable
from dataclasses import dataclass

from costlab.frontend.upgrade.site import OldOp


class CannotUpgrade(Exception):
    """The op is old, and no spelling of today means the same. The message says why."""


@dataclass(frozen=True)
class Rule:
    change: str
    """What changed in MLIR, as the user's note words it."""
    names: tuple[str, ...]
    anywhere: bool
    apply: Callable[[OldOp], None]


def rule(
    change: str, *names: str, anywhere: bool = False
) -> Callable[[Callable[[OldOp], None]], Rule]:
    """Declare a rule for the ops with these names, in which `*` stands for anything.

    With `anywhere`, the names are any tokens, such as a type's or an attribute's. A rule must
    make no edit where the syntax is already today's.
    """
    return lambda apply: Rule(change, names, anywhere, apply)


def renaming(new_names: dict[str, str], change: str | None = None) -> Rule:
    """The rule for ops that changed nothing but their names."""
    change = change or ", ".join(f"{old} is now {new}" for old, new in new_names.items())
    return Rule(change, tuple(new_names), False, lambda op: op.rename(new_names[op.name]))

"""Declaring upgrade rules, and finding where they may apply."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from costlab.frontend.text.tokens import Tokens
from costlab.frontend.upgrade import rules
from costlab.frontend.upgrade.site import Site

_LONGEST_NAME = 100


class CannotUpgrade(Exception):
    """The op is old, and no spelling of today means the same. The message says why."""


@dataclass(frozen=True)
class Rule:
    change: str
    """What changed in MLIR, as the user's note words it."""
    names: tuple[str, ...]
    anywhere: bool
    apply: Callable[[Site], None]


def rule(
    change: str, *names: str, anywhere: bool = False
) -> Callable[[Callable[[Site], None]], Rule]:
    """Declare a rule for the ops with these names, in which `*` stands for anything.

    With `anywhere`, the names are any tokens, such as a type's or an attribute's. A rule must
    make no edit where the syntax is already today's.
    """
    return lambda apply: Rule(change, names, anywhere, apply)


def renaming(new_names: dict[str, str], change: str | None = None) -> Rule:
    """The rule for ops that changed nothing but their names."""
    change = change or ", ".join(f"{old} is now {new}" for old, new in new_names.items())
    return Rule(change, tuple(new_names), False, lambda op: op.rename(new_names[op.name]))


@cache
def all_rules() -> list[Rule]:
    modules = pkgutil.iter_modules(rules.__path__, f"{rules.__name__}.")
    return [
        value
        for module in modules
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, Rule)
    ]


def matches(tokens: Tokens) -> Iterator[tuple[Rule, int]]:
    """Each rule with each token that it names, in the order of the text."""
    found = [
        (index, candidate)
        for word in tokens.vocabulary()
        if len(word) < _LONGEST_NAME and word[0] not in "%@^-0123456789"
        for candidate in _rules_naming(word)
        for index in tokens.find(word)
        if candidate.anywhere or tokens.is_op_name(index)
    ]
    for index, candidate in sorted(found, key=lambda match: match[0]):
        yield candidate, index


@lru_cache(maxsize=4096)
def _rules_naming(word: str) -> list[Rule]:
    return [
        candidate
        for candidate in all_rules()
        if any(
            fnmatchcase(word if candidate.anywhere else word.strip('"'), name)
            for name in candidate.names
        )
    ]

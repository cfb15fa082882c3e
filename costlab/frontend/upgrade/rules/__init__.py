"""One file for each dialect or topic. Every `Rule` in a file here is found and applied."""

import importlib
import pkgutil
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from costlab.frontend.text.tokens import Tokens
from costlab.frontend.upgrade.rule import Rule

_LONGEST_NAME = 100


@cache
def all_rules() -> list[Rule]:
    modules = pkgutil.iter_modules(__path__, f"{__name__}.")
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

"""The decorator that declares a Python pattern. Imports without MLIR."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from costlab.support.errors import UsageError

PatternFunction = Callable[[Any, Any], object]


@dataclass(frozen=True)
class Pattern:
    """A function, and the ops that it is tried on."""

    function: PatternFunction
    roots: tuple[str, ...]
    benefit: int = 1


def pattern(*roots: str | type, benefit: int = 1) -> Callable[[PatternFunction], Pattern]:
    """Declare `function(op, rewriter)` as a rewrite of the ops that `roots` name.

    A root is an op's name, such as `"tensor.extract_slice"`, or its class. The function returns
    early where it does not apply. Otherwise it builds ops, which land before `op` and take its
    location, and calls `rewriter.replace_op(op, new)` or `rewriter.erase_op(op)`. Among
    patterns with the same root, the one with the highest `benefit` is tried first.
    """
    names = tuple(getattr(root, "OPERATION_NAME", root) for root in roots)
    valid = tuple(name for name in names if isinstance(name, str) and "." in name)
    if not roots or len(valid) != len(roots):
        raise UsageError('@pattern needs the ops to match, as in @pattern("tensor.extract_slice")')
    return lambda function: Pattern(function, valid, benefit)

"""What upstream's patterns are called. Imports without MLIR.

MLIR labels a pattern with its C++ type, as the compiler that built it spells that. A *name* is the
label without namespaces, so it is the same in every build.
"""

import difflib
import re
from collections.abc import Collection
from functools import cache

from costlab.support.errors import UsageError
from costlab.support.units import series

UNNAMED = "unnamed"
"""MLIR has no label for a pattern that is a plain function, such as an op's `canonicalize`."""

_NOISE = re.compile(r"(?:\{anonymous\}|\(anonymous namespace\)|\bmlir)::|\s+")
_NAMESPACES = re.compile(r"^(?:\w+::)+")
_LATER_ARGUMENTS = re.compile(r",.*>$")
_SUGGESTIONS, _CANDIDATES = 3, 12


@cache
def name_of(label: str) -> str:
    """A template keeps its first argument, its op, as in `Simplify<affine::AffineMinOp>`."""
    name = _NAMESPACES.sub("", _NOISE.sub("", label))
    return _LATER_ARGUMENTS.sub(">", name) or UNNAMED


def matching(wanted: str, names: Collection[str]) -> list[str]:
    """A template also goes by its class alone, and by its argument without the dialect."""
    if (name := name_of(wanted)) in names:
        return [name]
    return sorted(n for n in names if name in (n.partition("<")[0], re.sub(r"\w+::", "", n)))


def choose(wanted: str, names: Collection[str], build: str) -> str:
    """The one name that is meant, or else a `UsageError`."""
    found = matching(wanted, names)
    if found[1:]:
        candidates = series(found, limit=_CANDIDATES)
        raise UsageError(f"upstream:{wanted} is ambiguous; it could be {candidates}")
    if found:
        return found[0]
    classes = {each.partition("<")[0].lower(): each.partition("<")[0] for each in sorted(names)}
    typed = name_of(wanted).partition("<")[0].lower()
    near = difflib.get_close_matches(typed, classes, _SUGGESTIONS)
    near = near or [each for each in classes if typed in each][:_SUGGESTIONS]
    hint = f" (the nearest: {series([classes[each] for each in near])})" if near else ""
    raise UsageError(
        f"canonicalize has no pattern called '{wanted}' in {build}{hint}; "
        "`costlab list upstream` gives them all"
    )

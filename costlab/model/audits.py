"""What an audit's rows are called, and what its tasks answer with."""

from collections.abc import Mapping
from dataclasses import dataclass

from costlab.model.stages import Bufferized, Rewritten
from costlab.results.records import Snapshot

FOLDING = "folding"
"""The variant of the row for all that `canonicalize` does without a pattern."""
_AND = " + "


def variant_of(patterns: frozenset[str]) -> str:
    return _AND.join(sorted(patterns))


def patterns_in(variant: str) -> frozenset[str]:
    return frozenset(variant.split(_AND))


def is_combination(variant: str | None) -> bool:
    return _AND in (variant or "")


@dataclass(frozen=True)
class Audited:
    """One entry function."""

    name: str
    variants: Mapping[str | None, Rewritten]
    """Under None is what stopped them all."""
    fired: frozenset[str] = frozenset()
    knows_all_that_fire: bool = False


@dataclass(frozen=True)
class SharedSide:
    """What `canonicalize` makes of a program, costed once for all of its rows."""

    bufferized: Bufferized
    snapshot: Snapshot
    in_full: bool
    """Whether its costs are traced to ops, with the reasons for its sites."""

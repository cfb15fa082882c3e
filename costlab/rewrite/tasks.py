"""What workers are asked to do with a rewrite, and what they answer.

The user's own process imports this module to name the tasks, so each one imports MLIR late.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from costlab.model.program import Program
from costlab.model.source import Source
from costlab.results.records import RewriteFacts
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure


@dataclass(frozen=True)
class Outcome:
    """What a rewrite made of one function. With neither sides nor failure, it did not match."""

    name: str
    sides: tuple[Program, Program] | None = None
    failure: Failure | None = None
    """It can come with sides: a rewrite that fights `canonicalize` still has costs."""
    matches: int | None = None
    facts: RewriteFacts | None = None
    notes: tuple[str, ...] = ()


def check(spec: PatternSpec) -> None:
    from costlab.rewrite.apply import check

    check(spec)


def rewrite(
    spec: PatternSpec, source: Source, entry: str | None
) -> tuple[list[Outcome], list[str]]:
    """An outcome for `entry`, or else for each entry function; and the names of all functions."""
    from costlab.tasks.rewrite import outcomes_of

    return outcomes_of(spec, source, entry)


def rewritten_text(spec: PatternSpec, source: Source) -> tuple[str, list[str]]:
    """The IR after the rewrite, and notes on what happened."""
    from costlab.tasks.rewrite import text_after

    return text_after(spec, source)


def digests(programs: Sequence[Program]) -> list[str]:
    """The hashes that these programs have in a row."""
    from costlab.tasks.rewrite import digest

    return [digest(program) for program in programs]

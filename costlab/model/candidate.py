"""The programs of a search, as they travel between processes."""

import re
from dataclasses import dataclass, field
from typing import Literal

from costlab.model.finding_kinds import FindingKind, of_failure
from costlab.support.errors import Failure
from costlab.support.positions import in_file

SmokeTest = Literal["agrees", "suspect", "not run"]
ShrinkPhase = Literal["ops", "shapes"]

_NUMBER = re.compile(r"(?<![\w%#])\d+")
_ODDITY = re.compile(r"(?:[fi](?:8|16|64)|i32|writable)\b")


@dataclass(frozen=True)
class Candidate:
    text: str
    entry: str
    inputs: tuple[str, ...] = ()
    """A spec for each argument, or none if the types say it all."""
    ops: int = 0
    elements: int = 0
    """In all of its values together."""
    matched: tuple[int, ...] = ()
    """The lines of `text` at which the rewrite fires, once that is known."""
    is_cut_out: bool = field(default=False, compare=False)

    @property
    def size(self) -> tuple[int, ...]:
        """What shrinking lowers: ops, lines, shapes, and then whatever else stands out."""
        numbers = _NUMBER.findall(" ".join((self.text, *self.inputs)))
        oddities = len(_ODDITY.findall(self.text))
        return self.ops, self.text.count("\n"), self.elements, oddities, sum(map(int, numbers))

    def as_file(self, comment: str) -> str:
        directives = "".join(f"// costlab: input {spec}\n" for spec in self.inputs)
        return f"// {' '.join(comment.split())}\n{directives}{self.text}"


@dataclass(frozen=True)
class Screened:
    """What is known of a candidate without running it."""

    candidate: Candidate
    outcome: Literal["fired", "no-match", "unusable"]
    """`unusable`: the rewrite gave up on it, or the pipeline did."""
    suspected: FindingKind | None = None
    facts: tuple[str, ...] = ()
    """What sets its match apart from others."""
    work: int = 0
    """Bytes and operations, on both sides together."""
    is_quick: bool = False
    """Whether it does little enough work to be run many times."""
    equal_counts: bool = False
    """No cost with a vote differs, so only a timing could tell the sides apart."""
    same_buffers: bool = False
    """Both sides bufferize to the same IR, so a run can show nothing."""
    problem: str | None = None
    """Why it is unusable."""

    @classmethod
    def of_failure(cls, candidate: Candidate, failure: Failure) -> "Screened":
        kind = of_failure(failure)
        problem = in_file(str(failure), "candidate")
        return cls(candidate, "fired" if kind else "unusable", kind, problem=problem)


Order = tuple[Candidate, str]
"""A parent, and the seed for its mutation."""

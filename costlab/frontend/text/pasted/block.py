"""A run of lines from the user's file, and how to tell IR from what surrounds it."""

import re
from dataclasses import dataclass, replace

OPENS_IR = r"""(?x:
    %[\w$.:-]++ (?:\s*,\s*%[\w$.:-]++)*+ \s* =         # results
  | [#!][\w$.-]+ \s* =                                  # an alias
  | "[\w$]+\.[\w$.]+" \s* \(                            # a generic op
  | [a-z_]\w*\.[a-z_][\w.]* \s+ (?:[%@{(]|"[^"]*"\s*@|(?:private|public|nested|constant)\b|ins\b)
  | (?:builtin\.)?module \s* (?:[{@]|attributes\b)
  | func \s+ (?:@|private\b|public\b)
  | (?:func\.)?return \s* (?:%|$)
  | call \s+ @
)"""
_OPENS_IR = re.compile(rf"\s*{OPENS_IR}")
_CODE = re.compile(r"\s*+(?!//)\S")


def opens_ir(line: str) -> bool:
    """Whether the line starts as only an op or an alias does."""
    return _OPENS_IR.match(line) is not None


def is_code(line: str) -> bool:
    """Neither blank nor a comment."""
    return _CODE.match(line) is not None


@dataclass(frozen=True)
class Passage:
    lines: list[str]
    start: int = 0
    """How many lines of the file come before it."""
    notes: tuple[str, ...] = ()
    problem: str | None = None
    alone: bool = False
    """It is known to be a whole program: one dump, or one side of a diff."""

    @property
    def has_code(self) -> bool:
        return any(map(is_code, self.lines))

    @property
    def text(self) -> str:
        return "\n" * self.start + "\n".join(self.lines)

    @property
    def end(self) -> int:
        return self.start + len(self.lines)

    def overlaps(self, other: "Passage") -> bool:
        return self.start < other.end and other.start < self.end

    def part(self, first: int, end: int) -> "Passage":
        return replace(self, lines=self.lines[first:end], start=self.start + first)

    def noting(self, note: str, lines: list[str] | None = None) -> "Passage":
        return replace(
            self, lines=self.lines if lines is None else lines, notes=(*self.notes, note)
        )

"""The one model behind the terminal, Markdown and HTML reports.

All text in it is raw, and may come from a user's file. Each renderer escapes it.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from costlab.results.records import Row
from costlab.results.summary import outcome

Tone = Literal["plain", "good", "bad", "mixed", "severe", "quiet"]

_TONES: dict[str | None, Tone] = {
    "better": "good",
    "faster": "good",
    "tradeoff": "mixed",
    **dict.fromkeys(("worse", "slower", "wrong", "diverged"), "bad"),
    **dict.fromkeys(("invalid", "unsupported", "crashed", "timeout"), "bad"),
}
_SEVERITY_TONES: dict[str | None, Tone] = {"minor": "mixed", "major": "bad", "severe": "severe"}


def tone_of(word: str | None) -> Tone:
    """The tone of a verdict or a status."""
    return _TONES.get(word, "plain")


def tone_of_row(row: Row) -> Tone:
    """A regression takes the tone of its severity, whatever it gains."""
    return _SEVERITY_TONES.get(row.severity) or tone_of(outcome(row))


class Cell(Struct, frozen=True):
    text: str = ""
    tone: Tone = "plain"
    row: Row | None = None
    """What it stands for, so that a page can link to it."""


class Column(Struct, frozen=True):
    title: str = ""
    kind: Literal["name", "word", "figure", "prose", "severity"] = "figure"
    """Names and prose give way when the table is too wide. Figures align to the right."""


class Headline(Struct, frozen=True):
    """The sentence that a reader in a hurry stops at."""

    text: str
    tone: Tone = "plain"


class Paragraph(Struct, frozen=True):
    text: str
    tone: Tone = "plain"


class Table(Struct, frozen=True):
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    title: str = ""


class Items(Struct, frozen=True):
    title: str
    items: Sequence[str]


class Warnings(Struct, frozen=True):
    """Reasons to trust the times less."""

    items: Sequence[str]


class Code(Struct, frozen=True):
    """To be pasted, so it is never wrapped."""

    text: str
    language: str = ""


Block = Headline | Paragraph | Code | Table | Items | Warnings


def printable(text: str) -> str:
    """Text in which nothing can move a cursor, reorder a line or fail to encode."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def lines_of(text: str) -> list[str]:
    return [printable(line.rstrip("\r").expandtabs(4)) for line in text.strip("\n").split("\n")]

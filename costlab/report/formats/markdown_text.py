"""Blocks and text as Markdown, in which a user's words stay words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from costlab.report.content.document import (
    Block,
    Cell,
    Code,
    Column,
    Headline,
    Items,
    Paragraph,
    Table,
    Warnings,
    lines_of,
    printable,
)

# Markdown has no other way to show a colour.
_MARKS = {
    "mixed": "\N{LARGE YELLOW SQUARE} ",
    "bad": "\N{LARGE ORANGE SQUARE} ",
    "severe": "\N{LARGE RED SQUARE} ",
}

# GitHub acts on mentions, issue numbers, links and emoji even behind a backslash,
# but never in a code span.
_ACTIVE = re.compile(r"[\\`*\[\]<&|@#$]|~.|.~|\b_|_\b|://|www\.|:[\w+-]+:|GH-\d", re.IGNORECASE)
_TOKEN = re.compile(r"(?<!\S)(\(?)(`[^`]+`|\S+?)([.,;:)]*)(?!\S)")
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+>=]))")


class Writer:
    def __init__(self, longest: int, footnote_prefix: str) -> None:
        self.longest = longest
        self.footnote_prefix = footnote_prefix

    def blocks(self, blocks: Sequence[Block]) -> Iterator[str]:
        warnings = [item for block in blocks if isinstance(block, Warnings) for item in block.items]
        marks = [f"[^{self.footnote_prefix}{n}]" for n in range(1, len(warnings) + 1)]
        for block in blocks:
            match block:
                case Headline(text):
                    yield f"**{self.line(text)}**{''.join(marks)}"
                case Paragraph(text):
                    yield self.text(text)
                case Code(text, language):
                    yield fenced(lines_of(text), language)
                case Items(title, items):
                    bullets = ("- " + self.text(item).replace("\n", "\n  ") for item in items)
                    yield f"**{title}**\n\n" + "\n".join(bullets)
                case Table():
                    yield self.table(block)
                case Warnings(items):
                    for mark, item in zip(marks, items, strict=True):
                        yield f"{mark}: Timing warning: {self.line(item)}"

    def table(self, table: Table) -> str:
        lines: list[Iterable[str]] = [
            [self.cell(column.title) for column in table.columns],
            ["--:" if column.kind == "figure" else ":--" for column in table.columns],
            *(map(self.marked, row, table.columns) for row in table.rows),
        ]
        title = f"**{table.title}**\n\n" if table.title else ""
        return title + "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def marked(self, cell: Cell, column: Column) -> str:
        mark = _MARKS.get(cell.tone, "") if column.kind == "severity" and cell.text else ""
        return mark + self.cell(cell.text)

    def cell(self, text: str) -> str:
        return self.line(text).replace("|", "\\|")

    def line(self, text: str) -> str:
        return inline(printable(clip(text, self.longest)))

    def text(self, text: str) -> str:
        """Lines after the first, such as a diagnostic's excerpt, keep their layout."""
        head, *rest = lines_of(clip(text, self.longest))
        head = _BLOCK_MARK.sub(r"\1\\", inline(head))
        return f"{head}\n{fenced(rest)}" if rest else head


def inline(text: str) -> str:
    """One line in which each word that Markdown or GitHub would act on is set as code."""

    def defuse(token: re.Match[str]) -> str:
        opening, word, closing = token.groups()
        if re.fullmatch(r"`[^`]+`", word):
            return token[0]
        if word.startswith("--") or _ACTIVE.search(word):
            return opening + _code(word) + closing
        return _code(token[0]) if _ACTIVE.search(token[0]) else token[0]

    return _TOKEN.sub(defuse, text.strip())


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall(r"`+", text))])


def _code(word: str) -> str:
    ticks, pad = _ticks(word, 1), " " if "`" in word else ""
    return f"{ticks}{pad}{word}{pad}{ticks}"


def fenced(lines: Sequence[str], language: str = "") -> str:
    text = "\n".join(lines)
    return f"{_ticks(text, 3)}{language}\n{text}\n{_ticks(text, 3)}"


def clip(text: str, longest: int) -> str:
    if len(text) <= longest + 40:
        return text
    return f"{text[:longest]}... ({len(text) - longest:,} characters left out)"


def folded(title: str, parts: Iterable[str]) -> str:
    summary = f"<summary><code>{escape(printable(clip(title, 200)))}</code></summary>"
    return "\n\n".join([f"<details>{summary}", *parts, "</details>"])

"""Results as evidence to paste into a pull request, within GitHub's limit on a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from costlab.report.content import detail, provenance
from costlab.report.content.document import (
    Block,
    Cell,
    Column,
    Headline,
    Items,
    Paragraph,
    Table,
    Warnings,
    lines_of,
    printable,
)
from costlab.report.content.layout import Space, compose
from costlab.report.content.names import Names
from costlab.results.records import Result, Row
from costlab.results.summary import is_pair, outcome, worst_first
from costlab.support.units import plural

# GitHub allows 65,536 characters. Counting bytes is stricter, and the rest is for the
# words that say what was left out, and for the author's own.
LIMIT = 62_000
_SMALLEST_SHARE = 4_000
_DIFF_LINES = 80
_FOLDED_ROWS = 12
# Rows in a table, entries in a list and characters in a text, from generous to bare.
_CUTS = ((200, 30, 2000), (100, 10, 1000), (50, 5, 500), (20, 3, 300), (8, 2, 200), (3, 1, 80))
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


def to_markdown(results: Sequence[Result]) -> str:
    shown = results[: LIMIT // _SMALLEST_SHARE]
    parts = [
        _fit(result, LIMIT // len(shown), f"{number}-" if len(shown) > 1 else "")
        for number, result in enumerate(shown, 1)
    ]
    if len(results) > len(shown):
        parts.append(f"Left out: {plural(len(results) - len(shown), 'more result')}.")
    return "\n\n---\n\n".join(parts) + "\n"


def _fit(result: Result, limit: int, footnote_prefix: str) -> str:
    closing = _closing(result, limit // 4)
    for max_rows, room, longest in _CUTS:
        blocks = compose(result, Space(room, max_rows))
        body = "\n\n".join(_Writer(longest, footnote_prefix).blocks(blocks))
        if (spare := limit - _size(body) - _size(closing)) >= 0:
            break
    else:
        body = "\n\n".join(_Writer(200, footnote_prefix).blocks(blocks[:1]))
        body, spare = body + "\n\nLeft out: all details, which `--format json` has.", 0
    return "\n\n".join(filter(None, [body, *_folded(result, spare), closing]))


class _Writer:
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
        return _inline(printable(_clip(text, self.longest)))

    def text(self, text: str) -> str:
        """Lines after the first, such as a diagnostic's excerpt, keep their layout."""
        head, *rest = lines_of(_clip(text, self.longest))
        head = _BLOCK_MARK.sub(r"\1\\", _inline(head))
        return f"{head}\n{_fenced(rest)}" if rest else head


def _inline(text: str) -> str:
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


def _fenced(lines: Sequence[str], language: str = "") -> str:
    text = "\n".join(lines)
    return f"{_ticks(text, 3)}{language}\n{text}\n{_ticks(text, 3)}"


def _clip(text: str, longest: int) -> str:
    if len(text) <= longest + 40:
        return text
    return f"{text[:longest]}... ({len(text) - longest:,} characters left out)"


def _folded(result: Result, spare: int) -> Iterator[str]:
    """The IR diffs of the worst rows, and in a suite their figures, as far as there is room."""
    names = Names(result.results)
    in_suite = names.rows > 1
    rows = [
        row for row in worst_first(result.results) if _diffs(row) or (in_suite and is_pair(row))
    ]
    shown = 0
    for row in rows[:_FOLDED_ROWS]:
        table = detail.figures(row) if in_suite else None
        parts = [_Writer(200, "").table(table)] if table else []
        parts += [f"IR diff {stage} bufferization:\n\n{_diff(text)}" for stage, text in _diffs(row)]
        title = f"{names.row(row)}: {outcome(row)}" if in_suite else "IR diffs"
        summary = f"<summary><code>{escape(printable(_clip(title, 200)))}</code></summary>"
        folded = "\n\n".join([f"<details>{summary}", *parts, "</details>"])
        if _size(folded) + 2 <= spare:
            spare -= _size(folded) + 2
            shown += 1
            yield folded
    if shown < len(rows):
        missing = plural(len(rows) - shown, "row")
        yield f"Left out: the details and IR diffs of {missing}, which `--format json` has."


def _diffs(row: Row) -> list[tuple[str, str]]:
    stages = (("before", row.ir.tensor_diff), ("after", row.ir.buffer_diff)) if row.ir else ()
    return [(stage, text) for stage, text in stages if text]


def _diff(text: str) -> str:
    lines = [_clip(line, 400) for line in lines_of(text)]
    if len(lines) > _DIFF_LINES:
        lines[_DIFF_LINES:] = [f"... ({plural(len(lines) - _DIFF_LINES, 'line')} left out)"]
    return _fenced(lines, "diff")


def _closing(result: Result, limit: int) -> str:
    parts = [_inline(printable(_clip(provenance.versions(result), limit // 4)))]
    if command := provenance.command(result):
        # Half a command would be worse than none.
        fenced, missing = _fenced([command], "sh"), "Left out: a command too long to show."
        parts.append(fenced if _size(fenced) <= limit else missing)
    return "\n\n".join(filter(None, parts))


def _size(text: str) -> int:
    return len(text.encode())

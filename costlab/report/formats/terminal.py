"""A document as text for a terminal, 80 columns wide.

rich's tables would do this, but importing them costs more than a quick report may take.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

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

WIDTH = 80
_GAP = "  "
_NARROWEST = {"name": 16, "prose": 24}
# With less room than this beside the other columns, prose goes on lines of its own.
_ROOM_FOR_PROSE = 40
_BREAKS = ("(?<=[/ <])", "(?<=[:,])", "(?<=[-_.])", "(?<=[a-z])(?=[A-Z])")
_INDENT = "    "
_STYLES = {"good": "32", "bad": "31", "mixed": "33", "severe": "1;97;41", "quiet": "2", "bold": "1"}
# A change stays with its name, as in "written +94%" and "4 -> 5".
_WORD = re.compile(r"\s*\S+(?: -> \S+| [+-]\d\S*)*")


def to_text(blocks: Sequence[Block], *, colour: bool) -> str:
    page = _Page(colour)
    parts = ["\n".join(page.block(block)) for block in blocks]
    if sum(part.count("\n") for part in parts) > 50:
        parts.append(parts[0])  # The headline has scrolled away.
    return "\n\n".join(parts) + "\n"


class _Page:
    def __init__(self, colour: bool) -> None:
        self.colour = colour

    def paint(self, text: str, *styles: str) -> str:
        codes = ";".join(_STYLES[style] for style in styles if style in _STYLES)
        return f"\x1b[{codes}m{text}\x1b[0m" if self.colour and codes and text else text

    def block(self, block: Block) -> Iterator[str]:
        match block:
            case Headline(text, tone):
                yield from (self.paint(line, "bold", tone) for line in _fill(text, WIDTH))
            case Paragraph(text, tone):
                yield from (self.paint(line, tone) for line in _fill(text, WIDTH))
            case Code(text):
                yield from (f"  {line}" for line in lines_of(text))
            case Items(title, items):
                yield self.paint(title, "bold")
                yield from _bullets(items)
            case Warnings(items):
                yield self.paint("Timing warnings", "bold", "mixed")
                yield from _bullets(items)
            case Table():
                if block.title:
                    yield self.paint(block.title, "bold")
                yield from self.table(block)

    def table(self, table: Table) -> Iterator[str]:
        header = [Cell(column.title, "quiet") for column in table.columns]
        wanted = [
            min(WIDTH, max(1, *(_width(printable(cell.text)) for cell in cells)))
            for cells in zip(header, *table.rows, strict=True)
        ]
        beside = len(wanted) - _prose_goes_below(table.columns, wanted)
        columns = table.columns[:beside]
        widths = _fitted(wanted[:beside], columns)
        for cells in (header[:beside], *table.rows):
            yield from self.row(cells[:beside], columns, widths)
            for cell in cells[beside:]:
                lines = _wrap(printable(cell.text), WIDTH - len(_INDENT)) if cell.text else ()
                yield from (_INDENT + line for line in lines)

    def row(
        self, cells: Sequence[Cell], columns: Sequence[Column], widths: Sequence[int]
    ) -> Iterator[str]:
        texts = [printable(cell.text) for cell in cells]
        folded = [_wrap(text, width) for text, width in zip(texts, widths, strict=True)]
        for pieces in zip_longest(*folded, fillvalue=""):
            line = []
            for text, cell, column, width in zip(pieces, cells, columns, widths, strict=True):
                painted, pad = self.paint(text, cell.tone), " " * (width - _width(text))
                line.append(pad + painted if column.kind == "figure" else painted + pad)
            yield _GAP.join(line).rstrip()


def _prose_goes_below(columns: Sequence[Column], widths: Sequence[int]) -> bool:
    """Prose without a title is a short aside, which stays on its line."""
    if not columns or columns[-1].kind != "prose" or not columns[-1].title:
        return False
    room = WIDTH - sum(width + len(_GAP) for width in widths[:-1])
    return room < min(widths[-1], _ROOM_FOR_PROSE) or widths[-1] >= WIDTH


def _fitted(widths: list[int], columns: Sequence[Column]) -> list[int]:
    kinds = [column.kind for column in columns]

    def slack(index: int) -> tuple[bool, bool, int]:
        spare = widths[index] > _NARROWEST.get(kinds[index], WIDTH)
        # Prose wraps at its spaces, so it gives way before a name of fair length does.
        return spare, spare and (kinds[index] == "prose" or widths[index] > 32), widths[index]

    while sum(widths) + len(_GAP) * (len(widths) - 1) > WIDTH and max(widths) > 2:
        widths[max(range(len(widths)), key=slack)] -= 1
    return widths


def _bullets(items: Sequence[str]) -> Iterator[str]:
    for item in items:
        for number, line in enumerate(_fill(item, WIDTH - 2)):
            yield ("  " if number else "- ") + line


def _fill(text: str, width: int) -> list[str]:
    return [piece for line in lines_of(text) for piece in _wrap(line, width)]


def _wrap(text: str, width: int) -> list[str]:
    if _width(text) <= width:
        return [text]
    lines = [""]
    for word in _WORD.findall(text):
        for piece in _pieces(word, width):
            if lines[-1] and _width(lines[-1] + piece) > width:
                lines.append(piece.lstrip())
            else:
                lines[-1] += piece if _width(piece) <= width else piece.lstrip()
    return lines


def _pieces(word: str, width: int, breaks: Sequence[str] = _BREAKS) -> Iterator[str]:
    """A word that is too long breaks at a folder if it can, and anywhere if it must."""
    if _width(word.lstrip()) <= width:
        yield word
    elif not breaks:
        yield from word
    else:
        for piece in re.split(breaks[0], word):
            yield from _pieces(piece, width, breaks[1:])


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)

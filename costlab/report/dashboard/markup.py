"""A report's blocks as HTML. They are most of a site, and a template is too slow for them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup, escape

from costlab.report.content.document import (
    Block,
    Cell,
    Code,
    Headline,
    Items,
    Paragraph,
    Table,
    lines_of,
)
from costlab.report.content.tables import graded
from costlab.results.records import Row
from costlab.results.summary import FAILURES, outcome, rank

PageOf = Callable[[Row], str | None]
_DIFF_STYLES = {"+": "added", "-": "removed", "@": "hunk"}


def visible(text: str) -> str:
    """No control character reaches a page."""
    return text if text.replace("\n", "").isprintable() else "\n".join(lines_of(text))


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    """Titles, names and reasons recur from page to page."""
    return _escaped(text)


def _escaped(text: str) -> str:
    return str(escape(visible(text)))


def document(blocks: Iterable[Block], page_of: PageOf) -> Markup:
    return Markup("\n".join(_block(block, page_of) for block in blocks))


def _block(block: Block, page_of: PageOf) -> str:
    match block:
        case Headline(text, tone):
            return f'<p class="headline {tone}">{_text(text)}</p>'
        case Paragraph(text, tone):
            return f'<div class="paragraph {tone}">{_with_listing(text)}</div>'
        case Code(text, language):
            return f'<pre class="{"command" if language == "sh" else "code"}">{_text(text)}</pre>'
        case Table():
            return _table(block, page_of)
    title = block.title if isinstance(block, Items) else "Timing warnings"
    items = "\n".join(f"<li>{_with_listing(item)}</li>" for item in block.items)
    return f"<h2>{_text(title)}</h2>\n<ul>{items}</ul>"


def _with_listing(text: str) -> str:
    """What follows the first line is a tool's output."""
    head, _, rest = text.partition("\n")
    return _text(head) + (f"<pre>{_text(rest)}</pre>" if rest else "")


def _table(table: Table, page_of: PageOf) -> str:
    """One whose lines have names can be sorted and filtered."""
    kinds = [column.kind for column in table.columns]
    has_names = kinds[:1] == ["name"]

    def cell(number: int, cell: Cell) -> str:
        if cell.row is None:
            return _plain_cell("td", f"{kinds[number]} {cell.tone}", cell.text)
        page = page_of(cell.row)
        if number == 0:
            return f'<td class="name">{link(page, cell.text)}</td>'
        return f'<td data-sort="{rank(cell.row)}">{badge(cell.row, page, "", cell.text)}</td>'

    def line(cells: Sequence[Cell]) -> str:
        tags = ""
        if has_names:
            verdicts = filter_words(each.row for each in cells if each.row)
            names = _text(f"{table.title} {cells[0].text}")
            tags = f' data-names="{names}" data-verdicts="{verdicts}"'
        return f"<tr{tags}>{' '.join(map(cell, range(len(cells)), cells))}</tr>\n"

    title = f"<h2>{_text(table.title)}</h2>" if table.title else ""
    headings = " ".join(_plain_cell("th", column.kind, column.title) for column in table.columns)
    return (
        f'<section>{title}<div class="scroll"><table class="{"sortable" * has_names}">\n'
        f"<thead><tr>{headings}</tr></thead>\n"
        f"<tbody>{''.join(map(line, table.rows))}</tbody></table></div></section>"
    )


@lru_cache(maxsize=4096)
def _plain_cell(tag: str, style: str, text: str) -> str:
    return f'<{tag} class="{style}">{_text(text)}</{tag}>'


def link(page: str | None, label: str) -> Markup:
    return Markup(f'<a href="{page}.html">{_text(label)}</a>' if page else _text(label))


def badge(row: Row, page: str | None, folder: str, label: str) -> Markup:
    style, label = f"badge {outcome(row)} {row.severity or ''}", _text(label or graded(row))
    if page is None:
        return Markup(f'<span class="{style}">{label}</span>')
    return Markup(f'<a class="{style}" href="{folder}{page}.html">{label}</a>')


def filter_words(rows: Iterable[Row]) -> str:
    """The choices of the verdict filter that select these rows."""
    return " ".join({"failed" if row.status in FAILURES else outcome(row): 0 for row in rows})


def coloured(diff: str) -> Markup:
    lines = _escaped(diff).rstrip("\n").split("\n")
    spans = (f'<span class="{_DIFF_STYLES.get(line[:1], "")}">{line}\n</span>' for line in lines)
    return Markup("".join(spans))

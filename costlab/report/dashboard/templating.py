"""What the templates can use."""

from collections.abc import Callable, Iterable

import jinja2
from markupsafe import Markup, escape

from costlab.report.content import audits, basis, detail, provenance, sentences, tables
from costlab.report.content.document import lines_of
from costlab.results.records import Row
from costlab.results.summary import FAILURES, is_pair, is_regression, outcome, rank
from costlab.support.units import plural

_DIFF_STYLES = {"+": "added", "-": "removed", "@": "hunk"}


def environment(page_of: Callable[[Row], str | None]) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        page_of=page_of,
        kind_of=lambda block: type(block).__name__,
        outcome=outcome,
        rank=rank,
        plural=plural,
        graded=tables.graded,
        left_undone=basis.in_brief,
        about_row=sentences.about_row,
        about_rows=sentences.about_rows,
        by_harm=audits.by_harm,
        is_regression=is_regression,
        versions=provenance.versions,
        command=provenance.command,
        filter_words=_filter_words,
        aside=_aside,
        coloured=_coloured,
    )
    return templates


def _shown(value: object) -> object:
    """No control character reaches a page. Jinja escapes the rest."""
    if type(value) is str and not value.replace("\n", "").isprintable():
        return "\n".join(lines_of(value))
    return "" if value is None else value


def _filter_words(rows: Iterable[Row]) -> str:
    """The choices of the verdict filter that select these rows."""
    return " ".join({"failed" if row.status in FAILURES else outcome(row): 0 for row in rows})


def _aside(row: Row) -> str:
    """What a square says under its verdict."""
    if not is_pair(row) or row.verdict == "wrong":
        return ""
    time = detail.time_change(row.time)
    speed = time.text if time.tone in ("good", "bad") else "" if row.time else "not timed"
    return ", ".join(filter(None, [row.severity if row.severity != "none" else "", speed]))


def _coloured(diff: str) -> Markup:
    lines = str(escape(_shown(diff))).rstrip("\n").split("\n")
    spans = (f'<span class="{_DIFF_STYLES.get(line[:1], "")}">{line}\n</span>' for line in lines)
    return Markup("".join(spans))

"""What the templates can use."""

from functools import lru_cache

import jinja2
from markupsafe import Markup

from costlab.report.content import audits, basis, detail, provenance, sentences
from costlab.report.dashboard import markup
from costlab.results.records import Listing, Row
from costlab.results.summary import is_pair, is_regression, outcome, rank
from costlab.support.units import plural


def environment(page_of: markup.PageOf) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

    @lru_cache(maxsize=256)
    def listing(ir: Listing, has_buffers: bool) -> Markup:
        """It is most of a row's page, and seldom changes from one revision to the next."""
        return Markup(templates.get_template("listing.html").render(ir=ir, has_buffers=has_buffers))

    templates.globals.update(
        listing=listing,
        page_of=page_of,
        set_out=markup.document,
        badge_of=markup.badge,
        link_to=markup.link,
        outcome=outcome,
        rank=rank,
        plural=plural,
        left_undone=basis.in_brief,
        about_row=sentences.about_row,
        about_rows=sentences.about_rows,
        by_harm=audits.by_harm,
        is_regression=is_regression,
        versions=provenance.versions,
        command=provenance.command,
        filter_words=markup.filter_words,
        aside=_aside,
        coloured=markup.coloured,
    )
    return templates


def _shown(value: object) -> object:
    """Before Jinja escapes it."""
    if type(value) is str:
        return markup.visible(value)
    return "" if value is None else value


def _aside(row: Row) -> str:
    """What a square says under its verdict."""
    if not is_pair(row) or row.verdict == "wrong":
        return ""
    time = detail.time_change(row.time)
    speed = time.text if time.tone in ("good", "bad") else "" if row.time else "not timed"
    return ", ".join(filter(None, [row.severity if row.severity != "none" else "", speed]))

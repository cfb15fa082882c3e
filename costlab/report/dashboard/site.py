"""Writing the pages."""

import os
from collections.abc import Iterable, Sequence
from importlib.resources import files
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from costlab.report.content.document import Table
from costlab.report.content.layout import Space, compose
from costlab.report.content.names import Names
from costlab.report.content.provenance import age_order, for_shell
from costlab.report.dashboard import figures, overview, templating
from costlab.report.dashboard.folder import draft_of, page_name, row_pages
from costlab.report.dashboard.history import History
from costlab.report.dashboard.lineages import lineages
from costlab.report.dashboard.overview import Subject
from costlab.report.dashboard.runs import Run
from costlab.results.records import Result, Row
from costlab.results.store import by_pattern
from costlab.results.summary import worst_first

_ALONE, _AMONG_MANY = Space(items=200), Space(items=10)


def build(
    results: Iterable[tuple[str, Result]],
    out: Path,
    *,
    folder: Path = Path(),
    skipped: Sequence[str] = (),
    max_charts: int | None = None,
) -> int:
    """Write the site for these results, named by their paths in `folder`, and count them.

    `skipped` is read once the results are. A build that fails leaves the old site as it was.
    """
    with draft_of(out) as draft:
        site = _Site(draft, max_charts)
        saved = [site.write_rows(name, folder / name, result) for name, result in results]
        if saved:
            site.write_overview([run for runs in saved for run in runs], skipped)
    return len(saved)


class _Site:
    def __init__(self, out: Path, max_charts: int | None) -> None:
        self.out = out
        self.charts_left = max_charts
        self.pages: dict[int, str | None] = {}
        """The page of each row, by the row's identity."""
        self.templates = templating.environment(lambda row: self.pages.get(id(row)))

    def page(self, name: str, template: str, **values: object) -> None:
        html = self.templates.get_template(template).render(root="../", **values)
        (self.out / f"pages/{name}.html").write_bytes(html.encode())

    def write_rows(self, name: str, file: Path, result: Result) -> list[Run]:
        """A page for each row that has something to show. Only these need the IR."""
        parts, runs = by_pattern(result), []
        path = f"./{file}" if str(file).startswith("-") else os.fspath(file)
        for part in parts:
            pattern = (
                part.provenance.pattern.name if parts[1:] and part.provenance.pattern else None
            )
            page = page_name("run", f"{name} {pattern}" if pattern else name)
            runs.append(run := Run.of(part, page, row_pages(page, part.results)))
            numbers = [n for n, row in enumerate(result.results) if pattern in (None, row.variant)]
            names, subject = Names(part.results), run.identity.name
            for row, row_page, number in zip(part.results, run.row_pages, numbers, strict=True):
                if row_page:
                    self.page(
                        row_page,
                        "row.html",
                        title=names.row(row),
                        trail=[(subject, page_name("subject", subject)), (run.label, page)],
                        row=row,
                        result=part,
                        blocks=compose(_alone(part, row), _ALONE),
                        rerun=for_shell(["costlab", "rerun", path, "--row", str(number)]),
                    )
        return runs

    def write_overview(self, runs: Sequence[Run], skipped: Sequence[str]) -> None:
        subjects = []
        for name, namesakes in lineages(runs).items():
            found = [(label, page_name("subject", label), r) for label, r in namesakes.items()]
            if found[1:]:
                page = page_name("subject", name)
                self.page(page, "namesakes.html", title=name, trail=[], namesakes=found)
            subjects += found
        # The newest go first, in case the charts run out.
        subjects.sort(key=lambda each: age_order(each[2][-1].result), reverse=True)
        written = [self.write_subject(*each) for each in subjects]
        written.sort(key=overview.worst_subjects_first)
        html = self.templates.get_template("index.html").render(
            root="",
            title="Overview",
            trail=[],
            subjects=written,
            skipped=skipped,
            tallied=overview.tallied(written),
            regressions=overview.regressions(written),
            failures=overview.failures(written),
            grids=overview.grids(written),
        )
        for asset in (files(__package__) / "static").iterdir():
            (self.out / "pages" / asset.name).write_bytes(asset.read_bytes())
        (self.out / "index.html").write_bytes(html.encode())

    def write_subject(self, name: str, page: str, runs: list[Run]) -> Subject:
        trail = [(name, page)]
        for run in runs:
            self.write_run(run, trail)
        history = History(runs)
        subject = Subject(name, page, runs, history.standing(), history.unrepeated())
        self.pages.update((id(point.row), point.page) for point in subject.points)
        self.page(
            page,
            "audit.html" if subject.job == "audit" else "subject.html",
            title=name,
            trail=[],
            subject=subject,
            charts=self.charts(figures.of_rows(subject.rows, subject.names)),
            **self.report(subject.result),
        )
        changed = [point for points in history.changes.values() for point in points]
        every = [*changed, *(points[0] for points in history.series.values())]
        names = Names([point.row for point in every])
        self.page(
            f"{page}-history",
            "history.html",
            title="History",
            trail=trail,
            history=history,
            names=names,
            charts=self.charts(figures.of_history(history, names)),
        )
        return subject

    def write_run(self, run: Run, trail: Sequence[tuple[str, str]]) -> None:
        self.pages.update(zip(map(id, run.result.results), run.row_pages, strict=True))
        self.page(run.page, "run.html", title=run.label, trail=trail, **self.report(run.result))

    def report(self, result: Result) -> dict[str, object]:
        """Its blocks, and a link for each row that has a page and is in none of their tables."""
        blocks = compose(result, _AMONG_MANY)
        lines = (line for block in blocks if isinstance(block, Table) for line in block.rows)
        listed = {id(cell.row) for line in lines for cell in line}
        rest = [row for row in result.results if id(row) not in listed and self.pages.get(id(row))]
        names = Names(result.results if rest else ())
        links = [(names.row(row), row) for row in worst_first(rest)]
        return {"result": result, "blocks": blocks, "links": links}

    def charts(self, wanted: Iterable[figures.Chart]) -> list[figures.Chart]:
        """One that is over the limit has no plots."""
        charts = [chart for chart in wanted if chart.plots]
        drawn = list(islice(charts, self.charts_left))
        if self.charts_left is not None:
            self.charts_left -= len(drawn)
        return [*drawn, *(chart._replace(plots=()) for chart in charts[len(drawn) :])]


def _alone(result: Result, row: Row) -> Result:
    """Without what its job says of all its rows together."""
    provenance = replace(result.provenance, job=None)
    return Result(environment=result.environment, provenance=provenance, results=(row,))

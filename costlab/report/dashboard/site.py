"""Writing the pages."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

import jinja2
from msgspec.structs import replace

from costlab.report.charts import plots
from costlab.report.content import basis, detail, provenance, sentences, tables
from costlab.report.content.document import lines_of
from costlab.report.content.layout import Space, compose
from costlab.report.content.names import Names, subject
from costlab.report.dashboard import figures, history, overview
from costlab.report.dashboard.history import Run
from costlab.report.dashboard.overview import Subject
from costlab.results.records import Result, Row
from costlab.results.store import by_pattern
from costlab.results.summary import OUTCOMES, outcome, rank, urgency
from costlab.support.errors import UsageError

_STAMP = '<meta name="generator" content="costlab">'
_GENERATED = re.compile(r".*-[0-9a-f]{12}(-\w+)*\.(html|svg)")
_ALONE, _AMONG_MANY = Space(items=200), Space(items=10)


def build(results: Iterable[tuple[str, Result]], out: Path, *, max_charts: int) -> int:
    """Write the site for these named results, and say how many there were.

    A page's address follows from its result's name, so links outlive a rebuild.
    """
    index = out / "index.html"
    try:
        if index.exists() and _STAMP.encode() not in index.read_bytes():
            raise UsageError(f"{index} is not costlab's, so it stays. Choose another --out.")
        site = _Site(out, max_charts)
        runs, count = defaultdict(list), 0
        for name, result in results:
            count += 1
            for part in by_pattern(result):
                address = f"{name} {subject(part)}" if result.provenance.also else name
                runs[subject(part)].append(site.write_run(address, part))
        if runs:
            site.write_subjects(runs)
        return count
    except OSError as error:
        raise UsageError(f"cannot write {error.filename or out}: {error.strerror}") from error


def _page_name(kind: str, name: str) -> str:
    """Safe on any file system, and distinct even where case is not."""
    digest = hashlib.sha256(f"{kind} {name}".encode(errors="backslashreplace")).hexdigest()
    words = re.sub(r"[^a-z0-9]+", "-", name.lower().removesuffix(".json"))[-48:].strip("-")
    return f"{words or kind}-{digest[:12]}"


def _shown(value: object) -> object:
    """No control character reaches a page. Jinja escapes the rest."""
    if type(value) is str and not value.isprintable():
        return "\n".join(lines_of(value))
    return "" if value is None else value


def _worst_first(subject: Subject) -> tuple[object, ...]:
    worst = subject.worst
    return not subject.is_pattern, worst is None, worst and urgency(worst), subject.name


class _Site:
    def __init__(self, out: Path, max_charts: int) -> None:
        self.out = out
        self.charts_left = max_charts
        self.written: set[str] = set()
        self.pages: dict[int, str] = {}
        """The page of each row, by the row's identity."""
        self.templates = jinja2.Environment(
            loader=jinja2.PackageLoader(__package__),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=_shown,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.templates.globals.update(
            page_of=lambda row: self.pages.get(id(row)),
            kind_of=lambda block: type(block).__name__,
            outcome=outcome,
            outcomes=OUTCOMES,
            rank=rank,
            graded=tables.graded,
            left_undone=basis.in_brief,
            about_row=sentences.about_row,
            about_rows=sentences.about_rows,
            time_change=detail.time_change,
            versions=provenance.versions,
            command=provenance.command,
        )

    def write(self, name: str, data: bytes) -> None:
        path = self.out / name
        if not self.written:
            (self.out / "pages").mkdir(parents=True, exist_ok=True)
        self.written.add(name)
        path.write_bytes(data)

    def page(self, name: str, template: str, **values: object) -> None:
        html = self.templates.get_template(template).render(root="../", **values)
        self.write(f"pages/{name}.html", html.encode())

    def write_run(self, name: str, result: Result) -> Run:
        """A result's own page, and one for each row that has something to show."""
        run = Run(_page_name("run", name), history.without_bulk(result))
        names = Names(result.results)
        trail = [(subject(result), _page_name("subject", subject(result))), (run.label, run.page)]
        for number, (row, kept) in enumerate(zip(result.results, run.result.results, strict=True)):
            if row.status != "no-match":
                page = self.pages[id(kept)] = f"{run.page}-{number}"
                alone = replace(result, results=(row,))
                blocks = compose(alone, _ALONE)
                values = {"title": names.row(row), "trail": trail, "result": alone, "row": row}
                self.page(page, "row.html", blocks=blocks, **values)
        self.page(
            run.page,
            "run.html",
            title=run.label,
            trail=trail[:1],
            result=result,
            blocks=compose(run.result, _AMONG_MANY),
            links=self.links(run.result.results),
        )
        return run

    def links(self, rows: Iterable[Row]) -> list[tuple[str, Row]]:
        """The rows that no table lists."""
        names = Names(rows := list(rows))
        unlisted = (row for row in rows if len(rows) == 1 or row.status != "measured")
        return [(names.row(row), row) for row in unlisted if id(row) in self.pages]

    def write_subjects(self, runs: dict[str, list[Run]]) -> None:
        for some in runs.values():
            some.sort(key=lambda run: provenance.age_order(run.result))
        # The newest go first, in case the charts run out.
        order = sorted(runs, key=lambda name: provenance.age_order(runs[name][-1].result))
        subjects = [self.write_subject(name, runs[name]) for name in reversed(order)]
        subjects.sort(key=_worst_first)
        html = self.templates.get_template("index.html").render(
            root="", title="Overview", trail=[], subjects=subjects, grids=overview.grids(subjects)
        )
        for asset in (files(__package__) / "static").iterdir():
            self.write(f"pages/{asset.name}", asset.read_bytes())
        self.write(".nojekyll", b"")
        self.write("index.html", html.encode())
        for path in list((self.out / "pages").iterdir()):
            if f"pages/{path.name}" not in self.written and _GENERATED.fullmatch(path.name):
                path.unlink()

    def write_subject(self, name: str, runs: list[Run]) -> Subject:
        series = list(history.trace(runs).values())
        rows = [points[-1].row for points in series]
        found = Subject(name, _page_name("subject", name), runs, rows)
        names, newest = Names(rows), runs[-1].result
        self.page(
            found.page,
            "subject.html",
            title=name,
            trail=[],
            subject=found,
            result=newest,
            blocks=compose(replace(newest, results=tuple(rows)), _AMONG_MANY),
            charts=list(self.charts(found.page, figures.of_rows(rows, names))),
            links=self.links(rows),
        )
        changes = defaultdict(list)
        for point in (point for points in series for point in points):
            if point.changed:
                changes[point.run].append((names.row(point.row), point))
        page = f"{found.page}-history"
        self.page(
            page,
            "history.html",
            title="History",
            trail=[(name, found.page)],
            runs=[(run, changes[number]) for number, run in enumerate(runs)][::-1],
            charts=list(self.charts(page, figures.of_history(runs, series, names))),
        )
        return found

    def charts(
        self, page: str, wanted: Iterable[figures.Chart]
    ) -> Iterator[tuple[figures.Chart, str | None]]:
        for number, chart in enumerate(wanted):
            file = f"{page}-{number}.svg" if self.charts_left > 0 else None
            if file:
                self.charts_left -= 1
                with plots.drawing():
                    self.write(f"pages/{file}", plots.to_bytes(chart.draw(), "svg"))
            yield chart, file

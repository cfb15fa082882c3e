"""A rewrite across many programs: a comparison for each function that it changes."""

import dataclasses
import os
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from costlab.frontend.text.reader import read
from costlab.jobs.checkpoint import Ledger
from costlab.jobs.job import Job, Listener
from costlab.jobs.measure import no_such_function
from costlab.model.options import PathName, Settings
from costlab.model.source import Source
from costlab.results.records import Costs, Row
from costlab.results.result import Result
from costlab.rewrite import tasks
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.rewrite.tasks import Outcome
from costlab.support.errors import Failure, UsageError
from costlab.support.shipped import BENCHMARKS

# Memory is bounded by how much text is read ahead, and by how many programs keep their IR.
_READ_AHEAD = 32 << 20
_SOURCES_WITH_IR = 500


def evaluate(
    spec: PatternSpec,
    paths: Sequence[PathName],
    settings: Settings,
    listener: Listener | None = None,
    *,
    save: Path | None = None,
    resume: bool = False,
) -> Result:
    """Without paths, on the shipped benchmarks. Until it returns, `save` has the rows so far."""
    if resume and not save:
        raise UsageError("--resume needs --save FILE: the result to go on with")
    entry = settings.entry.removeprefix("@") if settings.entry else None
    seen: list[str] = []

    def study(numbered: tuple[int, Source]) -> None:
        number, source = numbered
        try:
            outcomes, functions = job.executor.call(tasks.rewrite, spec, source, entry)
        except Failure as failure:
            ledger.add(number, job.failed_rows(source, failure))
            return
        seen.extend(functions if entry else ())
        for outcome in outcomes:
            rows = rows_of(job, ledger, source, outcome)
            ledger.add(number, rows if number < _SOURCES_WITH_IR else map(_without_ir, rows))

    with Job("eval", settings, listener) as job:
        ledger = Ledger(lambda rows: _result(job, spec, paths, rows), save, resume)
        sources = _counted(read(paths) if paths else shipped_sources(), job.listener)
        if spec.tool("opt"):
            job.executor.call(tasks.check, spec)
        with ledger.saving_if_interrupted():
            for _ in job.map(study, enumerate(sources)):
                pass
        result = ledger.result()
    if entry and seen and entry not in seen:
        raise UsageError(no_such_function(entry, seen))
    return result


def rows_of(job: Job, ledger: Ledger, source: Source, outcome: Outcome) -> list[Row]:
    if outcome.sides:
        rows = ledger.earlier(outcome.sides, job.executor) or job.rows(*outcome.sides)
    else:
        blank = Row(
            name=outcome.name,
            pipeline="",
            status="no-match",
            file=source.file,
            chunk=source.chunk,
            before=Costs(),
            after=Costs(),
        )
        rows = [replace(blank, pipeline=pipeline.name) for pipeline in job.pipelines]
    return [_with_outcome(row, outcome) for row in rows]


def _with_outcome(row: Row, outcome: Outcome) -> Row:
    notes = (*row.notes, *outcome.notes)
    # That a rewrite is wrong matters more than that it fights `canonicalize`.
    if outcome.failure and row.verdict != "wrong":
        row = replace(row, status=outcome.failure.status, verdict=None)
        notes = (outcome.failure.message, *notes)
    notes = tuple(dict.fromkeys(notes))
    return replace(row, notes=notes, matches=outcome.matches, rewrite=outcome.facts)


def _without_ir(row: Row) -> Row:
    if not (row.ir and row.ir.before and row.ir.after):
        return row
    before, after = (
        replace(side, tensor=None, buffer=None) for side in (row.ir.before, row.ir.after)
    )
    return replace(row, ir=replace(row.ir, before=before, after=after))


def shipped_sources() -> Iterator[Source]:
    """Named as in a checkout, so that results do not depend on where costlab is installed."""
    for source in read([BENCHMARKS]):
        file = Path(source.file).relative_to(BENCHMARKS.parent).as_posix()
        yield dataclasses.replace(source, file=file)


def _counted(sources: Iterator[Source], listener: Listener) -> Iterator[Source]:
    """Tells the listener how many there are, unless that means holding too much text."""
    ahead, size = [], 0
    for source in sources:
        ahead.append(source)
        if (size := size + len(source.content)) > _READ_AHEAD:
            break
    else:
        listener.expect(len(ahead))
    return chain(ahead, sources)


def _result(job: Job, spec: PatternSpec, paths: Sequence[PathName], rows: list[Row]) -> Result:
    arguments = [spec.argument or spec.name, *(os.fspath(path) for path in paths)]
    for role in ("base-opt", "opt"):
        if tool := spec.tool(role):
            arguments += [f"--{role}", tool.path]
    result = job.result(rows, arguments, spec.record(), spec.tools)
    provenance = result.provenance
    if spec.kind in ("transform", "passes") and any(row.matches for row in rows):
        note = "passes and scripts do not report their firings, so each changed place counts once"
        provenance = replace(provenance, notes=(*provenance.notes, note))
    if spec.argument is None:
        provenance = replace(provenance, command=())  # No command line can name a function.
    return replace(result, provenance=provenance)

"""Rewrites across many programs: a comparison for each function that one of them changes."""

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from costlab.frontend.text.reader import read, read_benchmarks
from costlab.jobs import remote
from costlab.jobs.checkpoint import Checkpoint
from costlab.jobs.job import Job, Listener, no_such_function
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study, isolating_failures
from costlab.model.options import Options
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.model.source import Source
from costlab.model.stages import Rewritten
from costlab.results.records import Result, Row
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName

# Memory is bounded by how much text is read ahead, and by how many programs keep their IR.
_READ_AHEAD = 32 << 20
_SOURCES_WITH_IR = 500
_CHANGED_PLACES = (
    "passes and scripts do not report their firings, so each changed place counts once"
)


def evaluate(
    rewrites: Rewrites,
    paths: Sequence[PathName],
    options: Options,
    listener: Listener | None = None,
    *,
    save: Path | None = None,
    resume: bool = False,
) -> Result:
    """Without paths, on the shipped benchmarks. Until it returns, `save` has the rows so far."""
    if resume and not save:
        raise UsageError("--resume needs --save FILE: the result to go on with")
    entry, seen = options.entry_name, list[str]()

    def evaluate_source(numbered: tuple[int, Source]) -> None:
        number, source = numbered
        for function in rewritten_functions(job, rewrites, source, entry, seen):
            rows = checkpoint.earlier(function) or map(
                row_of, studies_of(job, rewrites, source, function)
            )
            checkpoint.add(number, rows if number < _SOURCES_WITH_IR else map(_without_ir, rows))

    def result_of(rows: list[Row]) -> Result:
        is_located = any(spec.kind in ("transform", "passes") for spec in rewrites.variants)
        notes = [_CHANGED_PLACES] if is_located and any(row.matches for row in rows) else []
        return job.result(rows, rewrites.arguments(*paths), rewrites, notes)

    with Job("eval", options, listener) as job:
        checkpoint = Checkpoint(result_of, save, resume)
        sources = _counted(read(paths) if paths else read_benchmarks(), job.listener)
        if rewrites.base:
            job.executor.call(remote.rewrite.check, rewrites)
        with checkpoint.saving_if_interrupted():
            for _ in job.map(evaluate_source, enumerate(sources)):
                pass
        result = checkpoint.result()
    if entry and seen and entry not in seen:
        raise UsageError(no_such_function(entry, seen))
    return result


def rewritten_functions(
    job: Job, rewrites: Rewrites, source: Source, entry: str | None, seen: list[str]
) -> list[Sequence[Rewritten | Failure]]:
    """For each entry function, what each rewrite made of it. `seen` gets the functions' names."""

    def ask(specs: Sequence[RewriteSpec]) -> Sequence[tuple[list[Rewritten], list[str]] | Failure]:
        return job.executor.call(remote.rewrite.rewrite, source, entry, rewrites.base, specs)

    answers = [answer for _, answer in isolating_failures(ask, rewrites.variants)]
    found = next((answer for answer in answers if not isinstance(answer, Failure)), None)
    seen.extend(found[1] if found and entry else ())
    return [
        [answer if isinstance(answer, Failure) else answer[0][function] for answer in answers]
        for function in range(len(found[0]) if found else 1)
    ]


def studies_of(
    job: Job, rewrites: Rewrites, source: Source, function: Sequence[Rewritten | Failure]
) -> Iterator[Study]:
    labels = [spec.name if rewrites.variants[1:] else None for spec in rewrites.variants]
    made = [
        (each, label)
        for each, label in zip(function, labels, strict=True)
        if isinstance(each, Rewritten)
    ]
    baseline = next((each.before for each, _ in made if each.before), None)
    variants = [dataclasses.replace(each.after, label=label) for each, label in made if each.after]
    by_variant = iter(job.studies(baseline, variants) if baseline else ())
    for each, label in zip(function, labels, strict=True):
        if isinstance(each, Failure):
            studies = job.failed(source, each, made[0][0].name if made else None)
        elif each.after:
            studies = next(by_variant)
        else:
            studies = job.under_each_pipeline(Study(each.name, source.file, source.chunk))
        for study in studies:
            study.variant, study.rewritten = label, None if isinstance(each, Failure) else each
        yield from studies


def _without_ir(row: Row) -> Row:
    if not (row.ir and row.ir.before and row.ir.after):
        return row
    before, after = (
        replace(side, tensor=None, buffer=None) for side in (row.ir.before, row.ir.after)
    )
    return replace(row, ir=replace(row.ir, before=before, after=after))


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

"""Rewrites across many programs: a comparison for each function that one of them changes."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from costlab.frontend.sources import sources_of
from costlab.jobs import remote
from costlab.jobs.checkpoint import Checkpoint
from costlab.jobs.firings import rows_of_firings
from costlab.jobs.job import Job, Listener, counted, no_such_function
from costlab.jobs.rows import row_of, without_ir
from costlab.jobs.study import Study, isolating_failures
from costlab.jobs.suggestions import MOST_TRIED, ONLY_SMALL, is_unmatched, where_it_would_match
from costlab.model.options import Options
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.model.source import Source
from costlab.model.stages import Rewritten
from costlab.results.keys import across
from costlab.results.records import Result, Row
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName
from costlab.support.steps import Phase

_Answer = tuple[list[Rewritten], list[str]] | Failure

# Memory is bounded by how many programs keep their IR.
_SOURCES_WITH_IR = 500
_CHANGED_PLACES = (
    "passes and scripts do not report their firings, so each changed place counts once"
)
_OWN_BASELINES = (
    'the variants do not all have the same "before", so their changes cannot be compared: '
    "it is the program as given for canonicalize, and canonicalize without it for upstream:NAME"
)


def evaluate(
    rewrites: Rewrites,
    paths: Sequence[PathName],
    options: Options,
    listener: Listener | None = None,
    *,
    save: Path | None = None,
    resume: bool = False,
    each_firing: bool = False,
) -> Result:
    """Without paths, on the shipped benchmarks. Until it returns, `save` has the rows so far."""
    if each_firing and "iree" in options.backend:
        raise UsageError("--each-firing adds up native counts, so it cannot take --backend iree")
    entry, seen = options.entry_name, list[str]()
    tried: list[Source] = []
    advice = [] if paths else [ONLY_SMALL]

    def evaluate_source(numbered: tuple[int, Source]) -> None:
        number, source = numbered
        if number < MOST_TRIED:
            tried.append(source)
        functions, defined = rewrite_source(job, rewrites, source, entry)
        seen.extend(defined if entry else ())
        for variants in functions:
            rows = checkpoint.earlier(variants, job.inputs_of) or measured(source, variants)
            checkpoint.add(number, rows if number < _SOURCES_WITH_IR else map(without_ir, rows))

    def measured(source: Source, variants: list[Study]) -> list[Row]:
        if each_firing:
            return rows_of_firings(job, rewrites, source, variants)
        return list(map(row_of, job.study(variants)))

    def matches(source: Source) -> bool:
        functions = rewrite_source(job, rewrites, source, entry)[0]
        return any(study.programs for variants in functions for study in variants)

    def result_of(rows: list[Row]) -> Result:
        is_located = any(spec.kind in ("transform", "passes") for spec in rewrites.variants)
        wholes = [row for row in rows if not row.part]
        notes = [_CHANGED_PLACES] if is_located and any(row.matches for row in wholes) else []
        notes += [_OWN_BASELINES] if _baselines_differ(wholes) else []
        if (arguments := rewrites.arguments(*paths)) and each_firing:
            arguments.append("--each-firing")
        return job.result(rows, arguments, rewrites, [*notes, *advice])

    with Job("eval", options, listener) as job:
        checkpoint = Checkpoint(result_of, save, resume)
        sources = counted(sources_of(paths, options.prepare, bool(options.inputs)), job.listener)
        if rewrites.base or any(spec.kind == "upstream" for spec in rewrites.variants):
            job.executor.call(remote.rewrite.check, rewrites)
        with checkpoint.saving_if_interrupted():
            for _ in job.map(evaluate_source, enumerate(job.holder.holding(sources))):
                pass
        result = checkpoint.result()
        if paths and is_unmatched(result.results):
            advice.append(where_it_would_match(job, tried, matches))
            result = checkpoint.result()
    if entry and seen and entry not in seen:
        raise UsageError(no_such_function(entry, seen))
    return result


def rewrite_source(
    job: Job, rewrites: Rewrites, source: Source, entry: str | None
) -> tuple[list[list[Study]], list[str]]:
    """For each entry function, a study for each rewrite; and the names of all functions."""

    def ask(specs: Sequence[RewriteSpec]) -> Sequence[_Answer]:
        return job.executor.call(remote.rewrite.rewrite, source, entry, rewrites.base, specs)

    answers = isolating_failures(ask, rewrites.variants)
    names, defined = _entries(job, source, entry, [answer for _, answer in answers])
    if len(names) > 1 and any(isinstance(answer, Failure) for _, answer in answers):
        # One of the functions took the worker down, which says nothing of the others.
        return [rewrite_source(job, rewrites, source, name)[0][0] for name in names], defined
    functions: list[list[Study]] = [[] for _ in names]
    for spec, answer in answers:
        for number, name in enumerate(names):
            study = Study(name, source.file, source.chunk, spec.name if answers[1:] else None)
            if isinstance(answer, Failure):
                study.failure = answer
            else:
                study.rewritten = answer[0][number]
                study.programs = study.rewritten.programs
            functions[number].append(study)
    return functions, defined


def _entries(
    job: Job, source: Source, entry: str | None, answers: Sequence[_Answer]
) -> tuple[list[str], list[str]]:
    """The names of the rows, and of all functions. A source that does not parse has one row."""
    for answer in answers:
        if not isinstance(answer, Failure):
            return [each.name for each in answer[0]], answer[1]
        if answer.step.phase is not Phase.PARSE:
            with suppress(Failure):
                return job.executor.call(remote.rewrite.entries, source, entry)
    return [Path(source.file).stem], []


def _baselines_differ(rows: Sequence[Row]) -> bool:
    return any(
        len({row.ir.before.digest for row in line if row.ir and row.ir.before}) > 1
        for line in across(rows, "variant").values()
    )

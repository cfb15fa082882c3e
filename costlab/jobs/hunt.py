"""A search for small programs that a rewrite makes worse or wrong."""

import dataclasses
import math
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from costlab.frontend.text.reader import read
from costlab.hunting import tasks
from costlab.hunting.search.candidate import Screened
from costlab.hunting.search.loop import Finding, Search, Tally
from costlab.jobs import findings
from costlab.jobs.checkpoint import Ledger
from costlab.jobs.evaluate import rows_of, shipped_sources
from costlab.jobs.job import Job, Listener
from costlab.jobs.probe import Probe
from costlab.jobs.remote import load
from costlab.model.options import PathName, Settings
from costlab.model.source import Source
from costlab.results.records import Row
from costlab.results.result import Result
from costlab.rewrite import tasks as rewriting
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure, UsageError
from costlab.support.units import plural

BUDGET = 30.0
REPRODUCE = "reproduce it with: "
"""How the last note of each row begins."""

# The shares of the budget by which each stage ends.
_READING, _SEARCHING, _SHRINKING, _CONFIRMING = 0.5, 0.85, 0.93, 0.96
# A hang must not take the whole budget with it.
_PATIENCE, _LEAST_PATIENCE = 0.2, 5.0


def hunt(
    spec: PatternSpec,
    paths: Sequence[PathName],
    out: PathName,
    settings: Settings,
    listener: Listener | None = None,
    *,
    budget: float = BUDGET,
    mutants: int | None = None,
) -> Result:
    """A row, and a file in `out`, for each finding. Without paths, from the shipped benchmarks.

    It ends after `budget` seconds, or sooner if it has tried `mutants` programs.
    """
    start, folder = time.monotonic(), Path(out)
    arguments = [
        *findings.pattern_arguments(spec),
        *(os.fspath(p) for p in paths),
        "--out",
        str(folder),
    ]
    arguments += ["--budget", f"{budget:g}"] * (budget != BUDGET)
    arguments += ["--mutants", str(mutants)] * (mutants is not None)
    settings = _for_hunting(settings, budget, mutants)
    sources = list(read(paths) if paths else shipped_sources())
    job = Job("hunt", settings, _Quiet(listener or Listener()))
    if len(job.pipelines) > 1:
        raise UsageError("hunt searches under one pipeline at a time; give --pipeline once")
    _prepare(folder)

    with job:
        job.executor.call(rewriting.check, spec)
        rows_by = partial(_evaluate, job, spec), partial(_measure, job)
        probe = Probe(spec, job.pipelines[0], job.executor, *rows_by, settings.run, settings.seed)
        starts, notes = _starts(probe, sources, settings, start + _READING * budget)
        # Candidates carry their own inputs from here on.
        job.settings = dataclasses.replace(settings, inputs=())
        with closing(Search(probe, start + _SHRINKING * budget)) as search:
            try:
                search.run(starts, start + _SEARCHING * budget, mutants or math.inf)
                seconds = time.monotonic() - start
                search.finish(start + _CONFIRMING * budget)
            finally:  # What was found outlives an interruption.
                rows = [_deliver(each, folder, spec, settings) for each in search.findings()]
        job.settings = settings
        result = job.result(rows, arguments, spec.record(), spec.tools)

    notes = [*_tried(search.tally, starts, seconds, found=bool(rows)), *notes]
    command = result.provenance.command if spec.argument else ()
    return replace(
        result, provenance=replace(result.provenance, notes=tuple(notes), command=command)
    )


class _Quiet(Listener):
    """Mutants print the same as their parents, thousands of times over."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener

    def activity(self, text: str) -> None:
        self._listener.activity(text)


def _for_hunting(settings: Settings, budget: float, mutants: int | None) -> Settings:
    if not 0 < budget < math.inf:
        raise UsageError(f"--budget must be above 0, not {budget:g}")
    if mutants is not None and mutants < 1:
        raise UsageError(f"--mutants must be above 0, not {mutants}")
    if settings.sweep or settings.dump_ir:
        raise UsageError("hunt has no --sweep or --dump-ir; give them to eval, with a finding")
    timeout = settings.timeout
    if timeout == Settings().timeout:
        timeout = min(timeout, max(_LEAST_PATIENCE, round(_PATIENCE * budget, 1)))
    return dataclasses.replace(settings, time=False, timeout=timeout)


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the folder {folder}: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise UsageError(f"cannot write to {folder}; give another folder to --out")


def _evaluate(job: Job, spec: PatternSpec, source: Source, entry: str) -> Row:
    try:
        (outcome,), _ = job.executor.call(rewriting.rewrite, spec, source, entry)
    except Failure as failure:
        return job.failed_rows(source, failure, entry)[0]
    ledger = Ledger(lambda rows: job.result(rows, ()), None, resume=False)
    return rows_of(job, ledger, source, outcome)[0]


def _measure(job: Job, source: Source, entry: str) -> Row:
    try:
        return job.rows(*job.executor.call(load, source, [entry]).programs)[0]
    except Failure as failure:
        return job.failed_rows(source, failure, entry)[0]


def _starts(
    probe: Probe, sources: Sequence[Source], settings: Settings, deadline: float
) -> tuple[list[list[Screened]], list[str]]:
    """A family of screened programs for each entry function, and notes on what was left out."""
    entry = settings.entry.removeprefix("@") if settings.entry else None
    families: list[list[Screened]] = []
    problems: list[str] = []

    def read_one(source: Source) -> list[list[Screened]] | Failure:
        try:
            try:
                found = probe.executor.call(
                    tasks.starts, probe.spec, source, entry, settings.inputs
                )
            except Failure:  # If that was the rewrite's doing, screening will say so.
                found = probe.executor.call(tasks.starts, None, source, entry, settings.inputs)
        except Failure as failure:
            return failure
        return [list(map(probe.screen, family)) for family in found if family]

    threads = ThreadPoolExecutor(probe.executor.slots)
    try:
        for number, future in enumerate([threads.submit(read_one, each) for each in sources]):
            if families and not wait([future], deadline - time.monotonic()).done:
                problems.append(f"there was no time for {plural(len(sources) - number, 'input')}")
                break
            if isinstance(answer := future.result(), Failure):
                problems.append(answer.message)
            else:
                families += answer
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    if not families:
        wanted = f"no function is called @{entry}" if entry else "no function can be searched from"
        advice = "; give a func.func that is small, or in which the rewrite fires"
        raise UsageError(problems[0] if problems else wanted + advice)
    return families, [f"left out: {problem}" for problem in problems]


def _deliver(finding: Finding, folder: Path, spec: PatternSpec, settings: Settings) -> Row:
    file = findings.file_for(folder, finding.kind, finding.candidate)
    row = findings.in_file(finding.row, file)
    findings.write(file, finding.candidate, row, spec.name)
    notes = ["the budget ended before it was fully shrunk"] * (not finding.is_shrunk)
    if spec.argument:
        notes.append(REPRODUCE + findings.command_for(row, spec, settings))
    return replace(row, notes=(*row.notes, *notes))


def _tried(
    tally: Tally, starts: Sequence[Iterable[Screened]], seconds: float, found: bool
) -> Iterator[str]:
    matching = sum(any(each.outcome == "fired" for each in family) for family in starts)
    outcomes = tally.outcomes
    spent = tally.screening_seconds
    pace = f", at {outcomes.total() / spent:,.0f} a second between runs" if spent else ""
    yield f"screened {plural(outcomes.total(), 'candidate')} in {seconds:.1f} s{pace}"
    yield (
        f"the rewrite fires in {outcomes['fired']:,} of them, and in {matching:,} of "
        f"{plural(len(starts), 'program')} to start from"
    )
    yield f"ran {plural(tally.checked, 'candidate')} and compared the outputs"
    if unusable := outcomes["unusable"]:
        yield f"{plural(unusable, 'candidate')} could not be costed; the first: {tally.problem}"
    if tally.miscompiled:
        yield (
            f"dropped {plural(tally.miscompiled, 'candidate')} whose outputs differ under this "
            "pipeline but agree when nothing is bufferized in place: the fault is the pipeline's"
        )
    if tally.unconfirmed:
        yield (
            f"dropped {plural(tally.unconfirmed, 'suspect')} that a run did not confirm; "
            "--no-run goes by static costs alone"
        )
    if not outcomes["fired"]:
        yield "nothing was tested; give a program in which the rewrite fires"
    elif not found:
        yield (
            "nothing was found, which does not show that there is nothing; "
            "try a larger --budget, another --seed or other programs"
        )

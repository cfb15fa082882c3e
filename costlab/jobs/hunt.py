"""A search for small programs that a rewrite makes worse or wrong."""

import math
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace

from costlab.frontend.sources import sources_of
from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.jobs.hunting.findings import deliver
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.search import Search, SearchCounts
from costlab.jobs.job import Job, Listener
from costlab.model.candidate import Screened
from costlab.model.options import DEFAULT_TIMEOUT, HuntOptions, Options
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.results.records import Result
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName, make_folder
from costlab.support.positions import in_file
from costlab.support.steps import Step
from costlab.support.units import plural

# The shares of the budget by which each stage ends.
_READING, _SEARCHING, _SHRINKING, _CONFIRMING = 0.5, 0.85, 0.93, 0.96
# A hang must not take the whole budget with it.
_TIMEOUT_SHARE, _LEAST_TIMEOUT = 0.2, 5.0


def hunt(
    rewrites: Rewrites,
    paths: Sequence[PathName],
    limits: HuntOptions,
    options: Options,
    listener: Listener | None = None,
) -> Result:
    """A row and a file for each finding. Without paths, it starts from the shipped benchmarks."""
    start, budget = time.monotonic(), limits.budget
    if rewrites.variants[1:]:
        raise UsageError("hunt searches for one rewrite at a time; drop --also")
    if options.sweep or options.dump_ir:
        raise UsageError("hunt has no --sweep or --dump-ir; give them to eval, with a finding")
    usual = min(DEFAULT_TIMEOUT, max(_LEAST_TIMEOUT, round(_TIMEOUT_SHARE * budget, 1)))
    sources = list(sources_of(paths, options.prepare))
    # What is made from them is prepared already.
    options = replace(options, time=False, prepare=None, timeout=options.timeout or usual)
    # Candidates carry their own inputs.
    job = Job("hunt", replace(options, inputs=()), _Quiet(listener or Listener()))
    if len(job.pipelines) > 1:
        raise UsageError("hunt searches under one pipeline at a time; give --pipeline once")
    if not os.access(make_folder(limits.out), os.W_OK):
        raise UsageError(f"cannot write to {limits.out}; give another folder to --out")

    with job:
        job.executor.call(remote.rewrite.check, rewrites)
        probe = Probe(job, rewrites)
        starts, left_out = _starts(probe, sources, options, start + _READING * budget)
        with closing(Search(probe, start + _SHRINKING * budget)) as search:
            try:
                search.run(starts, start + _SEARCHING * budget, limits.mutants or math.inf)
                seconds = time.monotonic() - start
                search.finish(start + _CONFIRMING * budget)
            finally:  # What was found outlives an interruption.
                rows = [deliver(each, limits.out, rewrites, options) for each in search.findings()]
    for source in read(row.file for row in rows if row.file):
        job.holder.add_source(source)
    notes = [*_tried(search.counts, starts, seconds, found=bool(rows)), *left_out]
    arguments = rewrites.arguments(*paths)
    inputs = Options(inputs=options.inputs).flags()
    return job.result(rows, arguments and [*arguments, *limits.flags(), *inputs], rewrites, notes)


class _Quiet(Listener):
    """Mutants print the same as their parents, thousands of times over."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener

    def step(self, step: Step) -> None:
        self._listener.step(step)


def _starts(
    probe: Probe, sources: Sequence[Source], options: Options, deadline: float
) -> tuple[list[list[Screened]], list[str]]:
    """A family of screened programs for each entry function, and notes on what was left out."""
    entry, inputs, executor = options.entry_name, options.inputs, probe.job.executor
    families: list[list[Screened]] = []
    problems: list[str] = []

    def read_one(source: Source) -> list[list[Screened]] | str:
        try:
            try:
                found = executor.call(remote.hunt.starts, probe.rewrites, source, entry, inputs)
            except Failure:  # If that was the rewrite's doing, screening will say so.
                found = executor.call(remote.hunt.starts, None, source, entry, inputs)
        except Failure as failure:
            return in_file(str(failure), source.file)
        return [list(map(probe.screen, family)) for family in found if family]

    threads = ThreadPoolExecutor(executor.slots)
    try:
        for number, future in enumerate([threads.submit(read_one, each) for each in sources]):
            if families and not wait([future], deadline - time.monotonic()).done:
                problems.append(f"there was no time for {plural(len(sources) - number, 'input')}")
                break
            if isinstance(answer := future.result(), str):
                problems.append(answer)
            else:
                families += answer
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    if not families:
        wanted = f"no function is called @{entry}" if entry else "no function can be searched from"
        advice = "; give a func.func that is small, or in which the rewrite fires"
        raise UsageError(problems[0] if problems else wanted + advice)
    return families, [f"left out: {problem}" for problem in problems]


def _tried(
    counts: SearchCounts, starts: Sequence[Iterable[Screened]], seconds: float, found: bool
) -> Iterator[str]:
    matching = sum(any(each.outcome == "fired" for each in family) for family in starts)
    outcomes = counts.outcomes
    spent = counts.screening_seconds
    pace = f", at {outcomes.total() / spent:,.0f} a second between runs" if spent else ""
    yield f"screened {plural(outcomes.total(), 'candidate')} in {seconds:.1f} s{pace}"
    yield (
        f"the rewrite fires in {outcomes['fired']:,} of them, and in {matching:,} of "
        f"{plural(len(starts), 'program')} to start from"
    )
    yield f"ran {plural(counts.checked, 'candidate')} and compared the outputs"
    if unusable := outcomes["unusable"]:
        yield f"{plural(unusable, 'candidate')} could not be costed; the first: {counts.problem}"
    if counts.miscompiled:
        yield (
            f"dropped {plural(counts.miscompiled, 'candidate')} whose outputs differ under this "
            "pipeline but agree when nothing is bufferized in place: the fault is the pipeline's"
        )
    if counts.unconfirmed:
        yield (
            f"dropped {plural(counts.unconfirmed, 'suspect')} that a run did not confirm; "
            "--no-run goes by static costs alone"
        )
    if not outcomes["fired"]:
        yield "nothing was tested; give a program in which the rewrite fires"
    elif not found:
        yield (
            "nothing was found, which does not show that there is nothing; "
            "try a larger --budget, another --seed or other programs"
        )

"""What comes before a search: its job, and the programs that it starts from."""

import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.jobs.hunting.findings import earlier_findings
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.job import Job, Listener
from costlab.model.candidate import Screened
from costlab.model.options import DEFAULT_TIMEOUT, Options
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.results.records import JobName
from costlab.support.errors import Failure, UsageError
from costlab.support.files import make_folder
from costlab.support.positions import in_file
from costlab.support.steps import Step
from costlab.support.units import plural

# A hang must not take the whole budget with it.
_TIMEOUT_SHARE, _LEAST_TIMEOUT = 0.2, 5.0


def job_for(
    name: JobName,
    rewrites: Rewrites,
    options: Options,
    budget: float,
    out: Path | None,
    listener: Listener | None,
) -> Job:
    """It times nothing unasked, and has no inputs, as candidates carry their own."""
    if rewrites.variants[1:]:
        raise UsageError(f"{name} searches for one rewrite at a time; drop --also")
    if options.sweep or options.dump_ir:
        raise UsageError(f"{name} has no --sweep or --dump-ir; give them to eval, with a finding")
    usual = min(DEFAULT_TIMEOUT, max(_LEAST_TIMEOUT, round(_TIMEOUT_SHARE * budget, 1)))
    # What is made from the sources is prepared already.
    options = replace(
        options, time=False, timeout=options.timeout or usual, inputs=(), prepare=None
    )
    job = Job(name, options, _Quiet(listener or Listener()))
    if len(job.pipelines) > 1:
        raise UsageError(f"{name} searches under one pipeline at a time; give --pipeline once")
    if out and not os.access(make_folder(out), os.W_OK):
        raise UsageError(f"cannot write to {out}; give another folder to --out")
    return job


class _Quiet(Listener):
    """Mutants print the same as their parents, thousands of times over."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener

    def step(self, step: Step) -> None:
        self._listener.step(step)


def read_starts(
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


def read_seeds(probe: Probe, out: Path | None, deadline: float) -> tuple[list[Screened], list[str]]:
    """The earlier findings in that folder that the rewrite matches, and a note on them."""
    families: list[list[Screened]] = []
    unguarded = probe.restricted(when=None)
    with suppress(UsageError):  # There are none that can be read.
        sources = list(read(earlier_findings(out) if out else ()))
        families, _ = read_starts(unguarded, sources, Options(), deadline)
    # The last of a family is the program as it was given.
    matching = [family[-1].candidate for family in families if family[-1].outcome == "fired"]
    seeds = [replace(probe.screen(each), candidate=each) for each in matching]
    note = f"also started from {plural(len(seeds), 'earlier finding')} in {out}"
    return seeds, [note] if seeds else []

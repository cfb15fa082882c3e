"""What comes before a search: its job, and the programs that it starts from."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from costlab.frontend.sources import zoo_sources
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
from costlab.support.units import plural, series

# A hang must not take the whole budget with it.
_TIMEOUT_SHARE, _LEAST_TIMEOUT = 0.2, 5.0
_GRACE = 0.5
"""Reading takes this much longer while it has found no match."""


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


@dataclass
class Starts:
    families: list[list[Screened]] = field(default_factory=list)
    """The screened programs that stand for each entry function."""
    read: int = 0
    """How many sources there was time for."""
    matching: list[str] = field(default_factory=list)
    """The files in which the rewrite fires."""
    problems: list[str] = field(default_factory=list)

    def __add__(self, other: "Starts") -> "Starts":
        return Starts(*(mine + vars(other)[name] for name, mine in vars(self).items()))

    @property
    def has_cut_outs(self) -> bool:
        """Whether the rewrite fires in a function that was too large to be searched whole."""
        return any(_matches(each) and each[-1].candidate.is_cut_out for each in self.families)

    @property
    def notes(self) -> list[str]:
        return [f"left out: {problem}" for problem in self.problems]


def read_starts(
    probe: Probe, sources: Sequence[Source], options: Options, deadline: float
) -> Starts:
    """Of the user's request, so it is an error if there are none."""
    grace = _GRACE * max(0, deadline - time.monotonic())

    def patience(starts: Starts) -> float | None:
        if not starts.read:
            return None
        return deadline if starts.matching else deadline + grace

    starts = _read(probe, sources, options, patience)
    if unread := len(sources) - starts.read:
        starts.problems.append(f"there was no time for {plural(unread, 'input')}")
    if starts.families:
        return starts
    if unread:
        raise UsageError(
            f"the rewrite fires in none of the first {plural(starts.read, 'input')}, and there was "
            f"no time for {unread:,} more; raise --budget, or give those in which eval matches"
        )
    entry = options.entry_name
    wanted = f"no function is called @{entry}" if entry else "no function can be searched from"
    advice = "; give a func.func that is small, or in which the rewrite fires"
    raise UsageError(starts.problems[0] if starts.problems else wanted + advice)


def read_zoo(probe: Probe, prepare: str | None, deadline: float) -> tuple[Starts, str]:
    """Where the rewrite fires in as much of it as there is time for, and a note on that."""
    sources = sorted(zoo_sources(prepare), key=lambda each: len(each.content))
    starts = _read(probe, sources, Options(), lambda _: deadline)
    starts.families = list(filter(_matches, starts.families))
    where = series(starts.matching, limit=4) or "none"
    note = (
        f"of the zoo's {len(sources)} programs it read {starts.read}; the pattern fires in {where}"
    )
    if starts.read < len(sources):
        note += ". A larger --budget reads more, and so does a second run, as stages are cached"
    return starts, note


def read_seeds(probe: Probe, out: Path | None, deadline: float) -> tuple[list[Screened], list[str]]:
    """The earlier findings in that folder that the rewrite matches, and a note on them."""
    families: list[list[Screened]] = []
    unguarded = probe.only_when(None)
    with suppress(UsageError):  # There are none that can be read.
        sources = list(read(earlier_findings(out) if out else ()))
        families = _read(unguarded, sources, Options(), lambda _: deadline).families
    # The last of a family is the program as it was given.
    matching = [family[-1].candidate for family in families if family[-1].outcome == "fired"]
    seeds = [replace(probe.screen(each), candidate=each) for each in matching]
    note = f"also started from {plural(len(seeds), 'earlier finding')} in {out}"
    return seeds, [note] if seeds else []


def _read(
    probe: Probe,
    sources: Sequence[Source],
    options: Options,
    deadline: Callable[[Starts], float | None],
) -> Starts:
    """In order, until the deadline that suits what has been found so far."""
    entry, inputs, executor = options.entry_name, options.inputs, probe.job.executor

    def read_one(source: Source) -> list[list[Screened]] | str:
        try:
            try:
                found = executor.call(remote.hunt.starts, probe.rewrites, source, entry, inputs)
            except Failure:  # If that was the rewrite's doing, screening will say so.
                found = executor.call(remote.hunt.starts, None, source, entry, inputs)
                if not any(found):  # Too large to be screened.
                    raise
        except Failure as failure:
            return in_file(str(failure), source.file)
        return [list(map(probe.screen, family)) for family in found if family]

    starts, threads = Starts(), ThreadPoolExecutor(executor.slots)
    try:
        for source, future in [(each, threads.submit(read_one, each)) for each in sources]:
            until = deadline(starts)
            if not wait([future], until and until - time.monotonic()).done:
                break
            starts.read += 1
            if isinstance(answer := future.result(), str):
                starts.problems.append(answer)
                continue
            starts.families += answer
            if any(map(_matches, answer)) and source.file not in starts.matching:
                starts.matching.append(source.file)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    return starts


def _matches(family: Sequence[Screened]) -> bool:
    return any(each.outcome == "fired" for each in family)

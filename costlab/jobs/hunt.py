"""A search for small programs that a rewrite makes worse or wrong."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from costlab.frontend.sources import sources_of
from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.jobs.hunting.findings import deliver
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.search import Search, SearchCounts
from costlab.jobs.hunting.setting_out import job_for, read_seeds, read_starts
from costlab.jobs.hunting.slowdowns import Slowdowns
from costlab.jobs.job import Listener
from costlab.jobs.suggestions import ONLY_SMALL
from costlab.model.candidate import Screened
from costlab.model.options import HuntOptions, Options
from costlab.model.rewrites import Rewrites
from costlab.results.records import Result
from costlab.support.files import PathName
from costlab.support.units import plural

# The shares of the budget by which each stage ends. The search pauses for the timing.
_SEEDING, _READING = 0.25, 0.5
_UNTIMED, _TIMING, _SEARCHING, _SHRINKING, _CONFIRMING = 0.6, 0.8, 0.85, 0.93, 0.96


def hunt(
    rewrites: Rewrites,
    paths: Sequence[PathName],
    limits: HuntOptions,
    options: Options,
    listener: Listener | None = None,
) -> Result:
    """A row and a file for each finding. Without paths, it starts from the small benchmarks."""
    start, budget, mutants = time.monotonic(), limits.budget, limits.mutants or math.inf
    sources = list(sources_of(paths, options.prepare, bool(options.inputs)))
    job = job_for("hunt", rewrites, options, budget, limits.out, listener)

    with job:
        job.executor.call(remote.rewrite.check, rewrites)
        probe = Probe(job, rewrites)
        seeds, seeded = read_seeds(probe, limits.out, start + _SEEDING * budget)
        starts = read_starts(probe, sources, options, start + _READING * budget)
        slowdowns = Slowdowns(probe)
        with closing(Search(probe, start + _SHRINKING * budget)) as search:
            try:
                search.begin(starts.families, seeds)
                search.run(start + _UNTIMED * budget, mutants)
                if options.run and options.time:
                    slowdowns.look_among(search.first, start + _TIMING * budget)
                search.run(start + _SEARCHING * budget, mutants)
                seconds = time.monotonic() - start
                search.finish(start + _CONFIRMING * budget)
            finally:  # What was found outlives an interruption.
                found = [*search.findings(), *filter(None, [slowdowns.finding])]
                found.sort(key=lambda each: each.kind.urgency)
                rows = [deliver(each, limits.out, rewrites, job.options) for each in found]
    for source in read(row.file for row in rows if row.file):
        job.holder.add_source(source)
    tried = _tried(search.counts, slowdowns.timed, starts.families, seconds, found=bool(rows))
    arguments = rewrites.arguments(*paths)
    job.options = replace(job.options, time=options.time)
    inputs = Options(inputs=options.inputs, prepare=options.prepare).flags()
    arguments = arguments and [*arguments, *limits.flags(), *inputs]
    advice = [] if paths else [ONLY_SMALL]
    return job.result(rows, arguments, rewrites, [*tried, *seeded, *starts.notes, *advice])


def _tried(
    counts: SearchCounts,
    timed: int,
    starts: Sequence[Iterable[Screened]],
    seconds: float,
    found: bool,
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
    if timed:
        yield f"timed {plural(timed, 'candidate')} in which no count changes"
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

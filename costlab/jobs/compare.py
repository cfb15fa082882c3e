"""Costs, output check and timing of a baseline and its variants."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from costlab.frontend.sources import sources_of
from costlab.jobs import remote
from costlab.jobs.job import Job, Listener, listed, no_such_function
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study
from costlab.model.options import Options
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.results.records import Result
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName, as_argument
from costlab.support.steps import BASELINE
from costlab.support.units import distinct


class _Unreadable(Exception):
    def __init__(self, source: Source, failure: Failure) -> None:
        self.source, self.failure = source, failure


class _Group(NamedTuple):
    """The sources of one baseline and of its variants, and what those are called."""

    sides: list[list[Source]]
    labels: Sequence[str | None]


def compare(
    files: Sequence[PathName], options: Options, listener: Listener | None = None
) -> Result:
    """The first file holds the baseline, and each other a variant. A lone file holds a pair."""
    paths = [os.fspath(file) for file in files]
    if paths.count("-") > 1:
        raise UsageError("standard input can be read only once; put both functions in it")
    if options.prepare:
        raise UsageError("compare has no rewrite to --prepare for; give the passes to --pipeline")
    labels: Sequence[str | None] = distinct(paths[1:]) if len(paths) > 2 else [None]
    with Job("compare", options, listener) as job:
        sides = [list(job.holder.holding(sources_of([path]))) for path in paths]
        if options.inputs or any(source.inputs for side in sides for source in side):
            sides = [[replace(source, has_inputs=True) for source in side] for side in sides]
        groups = _groups(sides, labels, pairs_chunks=not options.entry)

        def study(group: _Group) -> list[Study]:
            try:
                return [each for some in _cases(job, *group) for each in job.study(some)]
            except _Unreadable as unreadable:
                failed = Study.failed(unreadable.source, unreadable.failure)
            except UsageError as error:
                if len(groups) == 1:
                    raise
                failed = Study.failed(group.sides[0][0], Failure("invalid", str(error)))
            return job.study([replace(failed, variant=label) for label in group.labels])

        job.listener.expect(len(groups))
        rows = [row_of(each) for some in job.map(study, groups) for each in some]
        return job.result(rows, [*map(as_argument, paths)])


def _groups(
    sides: list[list[Source]], labels: Sequence[str | None], pairs_chunks: bool
) -> list[_Group]:
    """A file or folder with as many chunks as the first is paired with it in order."""
    baseline, *variants = sides
    if not variants or not pairs_chunks or len(baseline) == 1:
        return [_Group(sides, labels)]
    alike = {n: each for n, each in enumerate(variants) if len(each) == len(baseline)}
    others = {n: each for n, each in enumerate(variants) if n not in alike}
    lines = zip(baseline, *alike.values(), strict=True) if alike else ()
    groups = [_Group([[source] for source in line], [labels[n] for n in alike]) for line in lines]
    whole = _Group([baseline, *others.values()], [labels[n] for n in others])
    return [*groups, whole] if others else groups


def _cases(job: Job, sides: list[list[Source]], labels: Sequence[str | None]) -> list[list[Study]]:
    """For each baseline, a study of each variant."""
    entry = job.options.entry
    names = [name.strip().removeprefix("@") for name in entry.split(":", 1)] if entry else []
    if len(sides) == 1:
        return [[Study.of(*pair)] for pair in _pairs_in_one(job, sides[0], names)]
    baselines, _ = _candidates(job, sides[0], names[:1])
    if len({each.name for each in baselines}) < len(baselines):
        raise _ambiguous(baselines, names)
    cases: list[list[Study]] = [[] for _ in baselines]
    for sources, label in zip(sides[1:], labels, strict=True):
        try:
            variants = _partners(baselines, _candidates(job, sources, names[-1:])[0], names)
            studies = [
                Study.of(*pair, variant=label) for pair in zip(baselines, variants, strict=True)
            ]
        except (_Unreadable, UsageError) as error:
            failure = (
                error.failure if isinstance(error, _Unreadable) else Failure("invalid", str(error))
            )
            failure.step = failure.step._replace(variant=BASELINE + 1)
            if label is None:
                raise
            # Its rows stand beside those of the other variants.
            studies = [Study(b.name, b.file, b.chunk, label, failure=failure) for b in baselines]
        for case, study in zip(cases, studies, strict=True):
            case.append(study)
    return cases


def _partners(
    baselines: list[Program], variants: list[Program], names: Sequence[str]
) -> list[Program]:
    """One for each baseline. Where there are several, they go by name."""
    if len(baselines) == len(variants) == 1:
        return variants
    if sorted(each.name for each in baselines) != sorted(each.name for each in variants):
        raise _ambiguous(baselines if len(baselines) > 1 else variants, names)
    by_name = {each.name: each for each in variants}
    return [by_name[each.name] for each in baselines]


def _ambiguous(programs: Sequence[Program], names: Sequence[str]) -> UsageError:
    found = listed([program.name for program in programs])
    remedy = (
        "keep only one of them in the file" if names else "pick with --entry NAME or --entry A:B"
    )
    return UsageError(f"{programs[0].file} has several functions to choose from: {found}; {remedy}")


def _pairs_in_one(job: Job, sources: Sequence[Source], names: Sequence[str]) -> list[list[Program]]:
    programs, defined = _candidates(job, sources, names)
    if len(programs) == 2:
        return [programs[::-1] if names and programs[0].name != names[0] else programs]
    if len(programs) == 1 and len(names) == 2:
        return [programs * 2]
    first, second = (
        {each.name: each for each in programs if (each.chunk == sources[0].chunk) == is_first}
        for is_first in (True, False)
    )
    if len(sources) == 2 and not names and first.keys() == second.keys():
        return [[program, second[name]] for name, program in first.items()]
    if len(defined) == 1:
        remedy = "name a second file, or put a line '// -----' between the two sides"
    elif len(set(defined)) == 1:
        remedy = "keep the two that are to be compared"
    else:
        remedy = "pick two with --entry A:B"
    raise UsageError(
        f"a pair needs two functions, and {sources[0].file} has {listed(defined)}; {remedy}"
    )


def _candidates(
    job: Job, sources: Sequence[Source], names: Sequence[str]
) -> tuple[list[Program], list[str]]:
    programs: list[Program] = []
    defined: list[str] = []
    unreadable = None
    for source in sources:
        try:
            found, names_there = job.executor.call(remote.load.load, source, names)
        except Failure as failure:
            unreadable = unreadable or _Unreadable(source, failure)
            if not names and not source.skipped:
                raise unreadable from None
        else:
            programs += found
            defined += names_there
    missing = [name for name in names if name not in defined]
    if unreadable and (missing or not programs):
        raise unreadable
    if missing:
        raise UsageError(f"{sources[0].file}: {no_such_function(missing[0], defined)}")
    return programs, defined

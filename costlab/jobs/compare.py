"""Costs, output check and timing of a pair."""

import os
from collections.abc import Sequence

from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.jobs.job import Job, Listener
from costlab.jobs.measure import listed, no_such_function
from costlab.model.options import PathName, Settings
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.results.records import Row
from costlab.results.result import Result
from costlab.support.errors import Failure, UsageError


class _Unreadable(Exception):
    def __init__(self, source: Source, failure: Failure) -> None:
        self.source, self.failure = source, failure


def compare(
    before: PathName, after: PathName | None, settings: Settings, listener: Listener | None = None
) -> Result:
    paths = [os.fspath(path) for path in (before, after) if path is not None]
    if paths == ["-", "-"]:
        raise UsageError(
            "standard input can be read only once; put both functions in it, and name it once"
        )
    with Job("compare", settings, listener) as job:
        sides = [list(read([path])) for path in paths]
        # Two files with as many chunks, or two folders with as many files, pair up in order.
        in_step = len(sides) == 2 and len(sides[0]) == len(sides[1]) and not settings.entry
        groups = (
            [[[one], [other]] for one, other in zip(*sides, strict=True)] if in_step else [sides]
        )
        job.listener.expect(len(groups))
        rows = job.map(lambda group: _rows(job, group, is_alone=len(groups) == 1), groups)
        return job.result([row for some in rows for row in some], paths)


def _rows(job: Job, sides: Sequence[Sequence[Source]], is_alone: bool) -> list[Row]:
    entry = job.settings.entry
    names = [name.strip().removeprefix("@") for name in entry.split(":", 1)] if entry else []
    try:
        if len(sides) == 1:
            return job.rows(*_two_in_one(job, sides[0], names))
        return job.rows(_only(job, sides[0], names[:1]), _only(job, sides[1], names[-1:]))
    except _Unreadable as unreadable:
        return job.failed_rows(unreadable.source, unreadable.failure)
    except UsageError as error:
        if is_alone:
            raise
        return job.failed_rows(sides[0][0], Failure("invalid", str(error)))


def _only(job: Job, sources: Sequence[Source], names: Sequence[str]) -> Program:
    programs, _ = _candidates(job, sources, names)
    if len(programs) > 1:
        raise UsageError(
            f"{sources[0].file} has several functions to choose from: "
            f"{listed([program.name for program in programs])}; "
            + (
                "keep only one of them in the file"
                if names
                else "pick with --entry NAME or --entry A:B"
            )
        )
    return programs[0]


def _two_in_one(job: Job, sources: Sequence[Source], names: Sequence[str]) -> list[Program]:
    programs, defined = _candidates(job, sources, names)
    if len(programs) == 2:
        return programs[::-1] if names and programs[0].name != names[0] else programs
    if len(programs) == 1 and len(names) == 2:
        return programs * 2
    remedy = "name a second file" if len(defined) == 1 else "pick two with --entry A:B"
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
            contents = job.executor.call(remote.load, source, names)
        except Failure as failure:
            unreadable = unreadable or _Unreadable(source, failure)
            if not names and not source.skipped:
                raise unreadable from None
        else:
            programs += contents.programs
            defined += contents.function_names
    missing = [name for name in names if name not in defined]
    if unreadable and (missing or not programs):
        raise unreadable
    if missing:
        raise UsageError(f"{sources[0].file}: {no_such_function(missing[0], defined)}")
    return programs, defined

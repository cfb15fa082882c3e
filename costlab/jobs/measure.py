"""Costs and results of programs on their own."""

import os
from collections.abc import Sequence

from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.jobs.job import Job, Listener
from costlab.model.options import PathName, Settings
from costlab.model.source import Source
from costlab.results.records import Row
from costlab.results.result import Result
from costlab.support.errors import Failure, UsageError


def measure(
    paths: Sequence[PathName], settings: Settings, listener: Listener | None = None
) -> Result:
    wanted = [settings.entry.removeprefix("@")] if settings.entry else []
    seen: list[str] = []

    def rows_of(source: Source) -> list[Row]:
        try:
            contents = job.executor.call(remote.load, source, wanted)
        except Failure as failure:
            return job.failed_rows(source, failure)
        seen.extend(contents.function_names)
        counts = (len(sources), len(contents.programs), len(job.pipelines), len(settings.sweep))
        job.files.only_one_row = max(counts) == 1
        return [row for program in contents.programs for row in job.rows(program)]

    with Job("measure", settings, listener) as job:
        sources = list(read(paths))
        job.listener.expect(len(sources))
        rows = [row for rows in job.map(rows_of, sources) for row in rows]
        if not rows:
            raise UsageError(no_such_function(wanted[0], seen) if wanted else "nothing to measure")
        return job.result(rows, [os.fspath(path) for path in paths])


def no_such_function(name: str, available: Sequence[str]) -> str:
    return f"no function is called @{name}; --entry can be {listed(available)}"


def listed(names: Sequence[str], limit: int = 20) -> str:
    shown = ", ".join(f"@{name}" for name in names[:limit])
    return shown + (f" and {len(names) - limit} more" if len(names) > limit else "")

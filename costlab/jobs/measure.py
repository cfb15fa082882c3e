"""Costs and results of programs on their own."""

from collections.abc import Sequence

from costlab.frontend.sources import sources_of
from costlab.jobs import remote
from costlab.jobs.job import Job, Listener, no_such_function
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study
from costlab.model.options import Options
from costlab.model.source import Source
from costlab.results.records import Result
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName, as_argument


def measure(
    paths: Sequence[PathName], options: Options, listener: Listener | None = None
) -> Result:
    wanted = [options.entry_name] if options.entry_name else []
    seen: list[str] = []

    def study(source: Source) -> list[Study]:
        try:
            programs, defined = job.executor.call(remote.load.load, source, wanted)
        except Failure as failure:
            return job.study([Study.failed(source, failure)])
        seen.extend(defined)
        counts = (
            len(sources),
            len(programs),
            len(job.pipelines) + job.uses_iree,
            len(options.sweep),
        )
        job.dumps.only_one_row = max(counts) == 1
        return [study for program in programs for study in job.study([Study.of(program)])]

    with Job("measure", options, listener) as job:
        sources = list(
            job.holder.holding(
                sources_of(paths, options.prepare, bool(options.inputs)) if paths else ()
            )
        )
        job.listener.expect(len(sources))
        rows = [row_of(each, is_pair=False) for some in job.map(study, sources) for each in some]
        if not rows:
            raise UsageError(no_such_function(wanted[0], seen) if wanted else "nothing to measure")
        return job.result(rows, [*map(as_argument, paths)])

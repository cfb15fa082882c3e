"""What each of upstream's canonicalization patterns gains and pays, on many programs."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import chain
from pathlib import Path

from msgspec import structs

from costlab.frontend.sources import sources_of, zoo_sources
from costlab.jobs import remote
from costlab.jobs.auditing import combinations
from costlab.jobs.auditing.weighing import ITEMS_KEPT, LARGE, Scales, is_large, study_of
from costlab.jobs.checkpoint import Checkpoint
from costlab.jobs.dumps import Dumps
from costlab.jobs.job import Job, Listener, counted, no_such_function
from costlab.jobs.study import Study
from costlab.model.audits import Audited, is_combination, patterns_in, variant_of
from costlab.model.options import Options, RewriteOptions
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.results import held
from costlab.results.records import Result, Row, Tool
from costlab.results.summary import is_regression
from costlab.rewrite.spec import tools
from costlab.rewrite.upstream.names import UNNAMED
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName, as_argument
from costlab.support.units import plural, series

_BRIEF = (
    f"rows of programs with over {LARGE} ops hold no IR, and at most {ITEMS_KEPT} firings, "
    "sites and ops; `eval upstream:NAME` gives one in full"
)
_UNNAMED = f"{UNNAMED} stands for all the patterns that mlir-opt has no label for"


def audit(
    paths: Sequence[PathName],
    opt: PathName | None,
    options: Options,
    listener: Listener | None = None,
    *,
    save: Path | None = None,
    resume: bool = False,
) -> Result:
    """Until it returns, `save` has the rows so far."""
    tool = tools.describe("opt", opt) if opt else None
    flags = RewriteOptions(opt=tool.path if tool else None)
    build = Rewrites((), tools.round_trip(tool) if tool else None, flags)
    entry, seen = options.entry_name, list[str]()
    fired, large = list[frozenset[str]](), list[str]()

    def audit_source(numbered: tuple[int, Source]) -> None:
        number, source = numbered
        try:
            functions, defined = job.executor.call(remote.audit.audit, source, entry, tool)
        except Failure as failure:
            checkpoint.add(number, Scales().rows(job, [Study.failed(source, failure)]))
            return
        seen.extend(defined if entry else ())
        for function in functions:
            studies = [study_of(source, *each) for each in function.variants.items()]
            rows = _earlier(checkpoint, job, studies)
            checkpoint.add(number, rows or _Program(job, source, function, tool).rows(studies))
            if None not in function.variants:
                fired.append(function.fired)
            large.extend(each.name for each in studies if is_large(each))

    def result_of(rows: list[Row]) -> Result:
        notes = [*_coverage(fired, rows), *[_BRIEF] * bool(large)]
        return job.result(rows, [*map(as_argument, paths), *flags.flags()], build, notes)

    with Job("audit", options, listener) as job:
        checkpoint = Checkpoint(result_of, save, resume)
        given = sources_of(paths, options.prepare, bool(options.inputs))
        zoo = () if paths else zoo_sources(options.prepare)
        sources = counted(chain(given, zoo), job.listener)
        with checkpoint.saving_if_interrupted():
            for _ in job.map(audit_source, enumerate(job.holder.holding(sources))):
                pass
        result = checkpoint.result()
    if entry and seen and entry not in seen:
        raise UsageError(no_such_function(entry, seen))
    return result


def studies_again(job: Job, saved: Result, source: Source, rows: Sequence[Row]) -> list[Study]:
    """For these rows of one program, which are each of another variant."""
    path = held.tool_of(saved, "opt")
    tool = tools.describe("opt", path) if path else None
    if not all(row.variant for row in rows):  # The program failed as a whole.
        functions, _ = job.executor.call(remote.audit.audit, source, job.options.entry_name, tool)
        found = [each for each in functions if each.name == rows[0].name] or functions
        return [study_of(source, *each) for one in found[:1] for each in one.variants.items()]
    wanted = [row.variant for row in rows if row.variant]
    answers = job.executor.call(remote.audit.variants, source, rows[0].name, tool, wanted)
    return [study_of(source, *each) for each in zip(wanted, answers, strict=True)]


class _Program:
    def __init__(self, job: Job, source: Source, function: Audited, tool: Tool | None) -> None:
        self._job, self._source, self._function, self._tool = job, source, function, tool
        self._scales = Scales()

    def rows(self, studies: Sequence[Study]) -> list[Row]:
        rows = self._scales.rows(self._job, studies)
        try:
            suspects = self._suspects(rows, is_thorough=not any(map(is_large, studies)))
            for patterns in combinations.harmful(suspects, self._does_harm):
                rows += self._rows_without(patterns, self._job)
        except Failure as failure:
            note = f"combinations of patterns were not all tried: {failure}"
            rows = [structs.replace(row, notes=(*row.notes, note)) for row in rows]
            rows = rows or self._scales.rows(self._job, [Study.failed(self._source, failure)])
        return rows

    def _suspects(self, rows: Sequence[Row], is_thorough: bool) -> list[frozenset[str]]:
        """The patterns whose absence changes no cost, together; and each, if that is cheap."""
        telling = {row.variant for row in rows if row.verdict != "same"}
        if not (idle := self._function.fired - telling):
            return []
        starts = [
            idle,
            *(frozenset([name]) for name in sorted(idle) if is_thorough and idle - {name}),
        ]
        blamed = frozenset(row.variant for row in rows if row.variant and is_regression(row))
        where = self._source, self._function.name, self._tool
        return self._job.executor.call(remote.audit.with_stand_ins, *where, starts, blamed)

    def _does_harm(self, patterns: frozenset[str]) -> bool:
        """By exact costs and outputs: a search among times would find their noise."""
        trial = copy(self._job)
        trial.options, trial.dumps = replace(trial.options, time=False), Dumps(Options())
        trial.listener = Listener()
        return any(map(is_regression, self._rows_without(patterns, trial, explained=False)))

    def _rows_without(
        self, patterns: frozenset[str], job: Job, explained: bool = True
    ) -> list[Row]:
        where, variant = (self._source, self._function.name, self._tool), variant_of(patterns)
        [found] = job.executor.call(remote.audit.variants, *where, [variant])
        return self._scales.rows(job, [study_of(self._source, variant, found)], explained)


def _earlier(checkpoint: Checkpoint, job: Job, studies: Sequence[Study]) -> list[Row]:
    """Some patterns cannot be left out alone. That failing again is no reason to start afresh."""
    failed = {each.variant for each in studies if not each.programs}
    if not (sound := [each for each in studies if each.programs]):
        return []
    return checkpoint.earlier(sound, job.inputs_of, lambda v: v in failed or is_combination(v))


def _coverage(fired: Sequence[frozenset[str]], rows: Sequence[Row]) -> Iterator[str]:
    names = frozenset().union(*fired)
    if fired:
        some = sum(map(bool, fired))
        share = f"{some:,} of " if 0 < some < len(fired) else ""
        yield f"{plural(len(names), 'pattern')} fired in {share}{plural(len(fired), 'program')}"
    if UNNAMED in names:
        yield _UNNAMED
    listed = (patterns_in(row.variant) for row in rows if row.variant)
    if unlisted := sorted(names.difference(*listed)):
        yield f"no IR changes without {series(unlisted, limit=6)}, each left out alone"

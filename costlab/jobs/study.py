"""Takes one case through costing, the checked run and timing, to a row.

Each is a task of its own, so that what an earlier one found outlives a crash in a later one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from costlab.cost.attribution.matching import largest_first, unmatched, with_figures
from costlab.jobs import remote
from costlab.jobs.remote import Case, Checked, Costed
from costlab.model.counts import PerCall
from costlab.model.options import Settings
from costlab.model.program import Program
from costlab.model.stages import Runnable
from costlab.results.records import Costs, Row
from costlab.results.verdict import judge
from costlab.support.errors import Failure
from costlab.workers.pool import Executor


@dataclass
class Study:
    """A row, and the files that were asked for along with it."""

    row: Row
    stages: list[dict[str, str]] = field(default_factory=list)
    outputs: dict[str, bytes] = field(default_factory=dict)


def study(
    case: Case, executor: Executor, settings: Settings, on_print: Callable[[str], None]
) -> Study:
    row = blank_row(case.programs, case.pipeline.name, case.size)
    try:
        costed = executor.call(remote.cost, case, not settings.run)
    except Failure as failure:
        return Study(failed(row, failure))
    runnables = [side.runnable for side in costed.sides]
    result = Study(_noting(replace(row, ir=costed.listing), *costed.notes))
    if settings.dump_ir:
        result.stages = [
            _stages(executor, *pair) for pair in zip(case.programs, runnables, strict=True)
        ]

    checked = None
    if settings.run:
        try:
            checked = executor.call(remote.check, case, runnables, settings)
        except Failure as failure:
            result.row = _not_run(result.row, failure)
    figures = _figures(case, costed, checked, executor)
    result.row = _with_costs(result.row, costed, figures)
    if checked:
        on_print(checked.printed)
        result.outputs = checked.saved
        result.row = _with_check(result.row, checked)
        if settings.time and None not in checked.figures:
            arguments = runnables, checked.specs, checked.drift, checked.tidy, settings
            try:
                result.row = replace(
                    result.row, time=executor.call(remote.time, *arguments, alone=True)
                )
            except Failure as failure:
                result.row = _noting(result.row, f"not timed: {failure}")
    result.row = replace(result.row, verdict=judge(result.row))
    return result


def blank_row(programs: Sequence[Program], pipeline: str, size: int | None = None) -> Row:
    """What is known of programs before any work: their names and their ops."""
    first, last = programs[0], programs[-1]
    row = Row(
        name=first.name,
        pipeline=pipeline,
        status="measured",
        file=first.file,
        chunk=first.chunk,
        after_file=last.file if last.file != first.file else None,
        after_name=last.name if last.name != first.name else None,
        size=size,
        outputs="unchecked",
    )
    costs = [Costs(ops=sum(p.op_histogram.values()), op_histogram=p.op_histogram) for p in programs]
    return _noting(_with_sides(row, costs), *(note for p in programs for note in p.notes))


def failed(row: Row, failure: Failure) -> Row:
    return replace(row, status=failure.status, notes=(failure.message, *row.notes))


def _not_run(row: Row, failure: Failure) -> Row:
    """A program that costlab declines to run was still measured. One that dies or hangs was not."""
    if failure.status in ("crashed", "timeout"):
        return failed(row, failure)
    return _noting(row, f"not run: {failure}")


def _figures(
    case: Case, costed: Costed, checked: Checked | None, executor: Executor
) -> list[PerCall | None]:
    counted = checked.figures if checked else [side.derived for side in costed.sides]
    if None not in counted:
        return list(counted)
    try:
        derived = [side.derived for side in executor.call(remote.cost, case, True).sides]
    except Failure:
        return list(counted)
    return [figures or fallback for figures, fallback in zip(counted, derived, strict=True)]


def _with_costs(row: Row, costed: Costed, figures: Sequence[PerCall | None]) -> Row:
    costs, sites = [], []
    for side, per_call in zip(costed.sides, figures, strict=True):
        kinds = tuple(trace.site.kind for trace in side.traces)
        costs.append(per_call.added_to(side.costs, kinds) if per_call else side.costs)
        sites.append(with_figures(side.traces, per_call.sites if per_call else None))
    attribution = unmatched(*sites) if len(sites) == 2 else largest_first(sites[0])
    return replace(_with_sides(row, costs), attribution=attribution)


def _with_check(row: Row, checked: Checked) -> Row:
    return replace(
        _noting(row, *checked.notes),
        inputs=tuple(map(str, checked.specs)),
        outputs=checked.outputs,
        difference=checked.difference,
        returned=checked.returned,
    )


def _with_sides(row: Row, costs: Sequence[Costs]) -> Row:
    if len(costs) == 1:
        return replace(row, costs=costs[0])
    return replace(row, before=costs[0], after=costs[1])


def _noting(row: Row, *notes: str) -> Row:
    return replace(row, notes=tuple(dict.fromkeys((*row.notes, *notes))))


def _stages(executor: Executor, program: Program, runnable: Runnable) -> dict[str, str]:
    try:
        return executor.call(remote.stages, program, runnable)
    except Failure:
        return {}

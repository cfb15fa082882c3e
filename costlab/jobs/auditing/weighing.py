"""The rows of one audited program. They all have the same "after", but for folding's."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from msgspec import structs

from costlab.jobs import remote
from costlab.jobs.job import Job, refusal
from costlab.jobs.rows import row_of, without_ir
from costlab.jobs.study import Study, isolating_failures
from costlab.model.audits import SharedSide
from costlab.model.case import Arguments
from costlab.model.pipeline import Pipeline
from costlab.model.source import Source
from costlab.model.stages import Costed, Rewritten
from costlab.results.keys import grouped
from costlab.results.records import Row
from costlab.results.summary import is_regression
from costlab.support.errors import Failure
from costlab.support.steps import BASELINE

LARGE = 300
"""The ops above which a program's rows are brief."""
ITEMS_KEPT = 10


def study_of(source: Source, variant: str | None, found: Rewritten) -> Study:
    return Study(found.name, source.file, source.chunk, variant, found.programs, rewritten=found)


def is_large(study: Study) -> bool:
    return any(sum(each.op_histogram.values()) > LARGE for each in study.programs)


class Scales:
    """Keeps the shared side's costs, for as long as its program is looked at."""

    def __init__(self) -> None:
        self._sides: dict[Hashable, SharedSide] = {}

    def rows(self, job: Job, studies: Sequence[Study], explained: bool = True) -> list[Row]:
        """Of a large program, only regressions are traced to their ops, and only if `explained`."""
        if not any(map(is_large, studies)):
            return list(map(row_of, job.study(studies)))
        if job.options.run or job.uses_iree:
            return [_brief(row_of(each)) for each in job.study(studies)]
        usable = [each for each in studies if each.programs and not refusal(each.programs)]
        rows = list(map(row_of, job.study([each for each in studies if each not in usable])))
        for group in grouped(usable, lambda each: each.programs[1].digest).values():
            if not (sizes := job.arguments_for(group)):
                rows += map(row_of, job.study(group))
            for pipeline, arguments in product(job.pipelines, sizes):
                for study in self._costed(job, group, pipeline, arguments, in_full=False):
                    if is_regression(row := row_of(study)) and explained:
                        [study] = self._costed(job, [study], pipeline, arguments, in_full=True)
                        row = row_of(study) if not study.failure else row
                    job.dumps.write([study], job.executor)
                    rows.append(row)
        return list(map(_brief, rows))

    def _costed(
        self,
        job: Job,
        group: Sequence[Study],
        pipeline: Pipeline,
        arguments: Arguments,
        in_full: bool,
    ) -> Iterator[Study]:
        call, after = job.executor.call, group[0].programs[1]
        key = after.digest, pipeline.name, arguments.size, in_full

        def cost(some: Sequence[Study]) -> Sequence[Costed | Failure]:
            if key not in self._sides:
                self._sides[key] = call(
                    remote.audit.shared_side, after, pipeline, arguments, in_full
                )
            befores = [each.programs[0] for each in some]
            return call(remote.audit.cost, befores, self._sides[key], arguments)

        for each, answer in isolating_failures(cost, group):
            study = replace(each, pipeline=pipeline.name, size=arguments.size)
            if isinstance(answer, Failure):
                # Here it is "after" that all rows share.
                side = BASELINE if key in self._sides else BASELINE + 1
                answer.step, study.failure = answer.step._replace(variant=side), answer
            else:
                study.costed = answer
            yield study


def _brief(row: Row) -> Row:
    """A model has thousands of sites, and an audit has thousands of rows."""
    facts, ir = row.rewrite, row.ir
    row = structs.replace(
        row,
        rewrite=facts and structs.replace(facts, fired_at=facts.fired_at[:ITEMS_KEPT]),
        ir=ir and structs.replace(ir, tensor_diff=None, buffer_diff=None),
        attribution=row.attribution[:ITEMS_KEPT],
        work=row.work[:ITEMS_KEPT],
        live_at_peak=(),
    )
    return without_ir(row)

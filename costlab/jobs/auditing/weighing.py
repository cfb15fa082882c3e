"""The rows of one audited program. They all have the same "after", but for folding's."""

from collections.abc import Sequence
from contextlib import suppress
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
    """Keeps what it has learnt of the shared side, for as long as its program is looked at."""

    def __init__(self) -> None:
        self._sides: dict[tuple[str, str, int | None], SharedSide | Failure] = {}
        self._explained: set[tuple[str, str, int | None]] = set()

    def rows(self, job: Job, studies: Sequence[Study]) -> list[Row]:
        if not any(map(is_large, studies)):
            return list(map(row_of, job.study(studies)))
        if job.options.run:
            return [_brief(row_of(each)) for each in job.study(studies)]
        usable = [each for each in studies if each.programs and not refusal(each.programs)]
        rows = [row_of(each) for each in job.study([s for s in studies if s not in usable])]
        for group in grouped(usable, lambda each: each.programs[1].digest).values():
            if not (sizes := job.arguments_for(group)):
                rows += map(row_of, job.study(group))
            for pipeline, arguments in product(job.pipelines, sizes):
                rows += self._static_rows(job, group, pipeline, arguments)
        return list(map(_brief, rows))

    def _static_rows(
        self, job: Job, group: Sequence[Study], pipeline: Pipeline, arguments: Arguments
    ) -> list[Row]:
        call, after = job.executor.call, group[0].programs[1]
        studies = [replace(each, pipeline=pipeline.name, size=arguments.size) for each in group]
        if (key := (after.digest, pipeline.name, arguments.size)) not in self._sides:
            try:
                self._sides[key] = call(remote.audit.shared_side, after, pipeline, arguments)
            except Failure as failure:
                self._sides[key] = failure
        if isinstance(side := self._sides[key], Failure):
            return [row_of(replace(each, failure=side)) for each in studies]

        def cost(some: Sequence[Study]) -> Sequence[Costed | Failure]:
            return call(remote.audit.cost, [each.programs[0] for each in some], side, arguments)

        rows = []
        for study, answer in isolating_failures(cost, studies):
            if isinstance(answer, Failure):
                answer.step = answer.step._replace(variant=BASELINE)  # It is "before" that failed.
                rows.append(row_of(replace(study, failure=answer)))
                continue
            study.costed = answer
            job.dumps.write([study], job.executor)
            row = row_of(study)
            if is_regression(row) and any(site.side == "after" for site in row.attribution):
                if key not in self._explained:
                    self._explained.add(key)
                    with suppress(Failure):
                        self._sides[key] = side = call(remote.audit.with_reasons, side, after)
                row = row_of(replace(study, costed=replace(answer, after=side.bufferized)))
            rows.append(row)
        return rows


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

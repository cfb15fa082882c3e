"""What `compare`, `measure`, `eval` and `hunt` share: workers, rows in order, and the result."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Self, TypeVar

from msgspec.structs import replace

from costlab.jobs.dumps import Files
from costlab.jobs.remote import Case
from costlab.jobs.study import blank_row, failed, study
from costlab.model.options import Settings
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.pipeline.spec.select import choose
from costlab.results.host import describe_host
from costlab.results.records import Costs, PatternRecord, Provenance, Row, Tool
from costlab.results.result import Result
from costlab.results.verdict import judge
from costlab.runtime.specs import InputSpec, parse_specs
from costlab.support.errors import Failure
from costlab.timing import intervals
from costlab.workers.pool import Executor, LocalWorkers

T = TypeVar("T")
R = TypeVar("R")
Kind = Literal["compare", "measure", "eval", "hunt"]

# How far work may run ahead of a slow item, for each slot. It bounds memory.
_LOOKAHEAD = 32


class Listener:
    """Hears how a job is going, from several threads. This one ignores it all."""

    def expect(self, items: int) -> None:
        """How many items the job has, if it knows."""

    def advance(self) -> None:
        """One of them is done."""

    def activity(self, text: str) -> None:
        """What a worker is doing."""

    def printed(self, text: str) -> None:
        """What a program printed."""


class Job:
    """A context manager: leaving it, for whatever reason, ends all of its workers."""

    def __init__(self, kind: Kind, settings: Settings, listener: Listener | None = None) -> None:
        self.kind, self.settings = kind, settings
        self.listener = listener or Listener()
        self.pipelines = choose(settings.pipeline)
        self.files = Files(settings)

    def __enter__(self) -> Self:
        self.executor = self._start_workers()
        self.environment = describe_host(self.settings.mlir)
        return self

    def __exit__(self, *_: object) -> None:
        self.executor.close()

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """`work` on each item, several at once, with the results in order."""
        threads = ThreadPoolExecutor(self.executor.slots + 1)
        pending: deque[Future[R]] = deque()
        try:
            for item in items:
                pending.append(threads.submit(work, item))
                pending[-1].add_done_callback(lambda _: self.listener.advance())
                while pending and (
                    pending[0].done() or len(pending) > _LOOKAHEAD * self.executor.slots
                ):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def rows(self, *programs: Program) -> list[Row]:
        """For one program or a pair: a row for each pipeline and each size."""
        try:
            given = self._given_inputs(programs)
        except Failure as failure:
            return [failed(blank_row(programs, each.name), failure) for each in self.pipelines]
        is_dynamic = not all(type.is_static for type in programs[0].signature.arguments)
        sizes = self.settings.sweep if self.settings.sweep and is_dynamic else [None]
        rows = []
        for pipeline in self.pipelines:
            for size in sizes:
                case = Case(programs, pipeline, given, size)
                studied = study(case, self.executor, self.settings, self.listener.printed)
                self.files.write(studied)
                rows.append(studied.row)
        if self.settings.sweep and not is_dynamic:
            note = "--sweep has no effect, as no argument has a dynamic dimension"
            return [replace(row, notes=(*row.notes, note)) for row in rows]
        return rows

    def failed_rows(self, source: Source, failure: Failure, name: str | None = None) -> list[Row]:
        """For a source that gave no program."""
        sides = ("costs",) if self.kind == "measure" else ("before", "after")
        row = Row(
            name=name or Path(source.file).stem,
            pipeline="",
            status=failure.status,
            notes=(failure.message,),
            file=source.file,
            chunk=source.chunk,
            outputs="unchecked",
        )
        row = replace(row, **dict.fromkeys(sides, Costs()))
        return [replace(row, pipeline=pipeline.name) for pipeline in self.pipelines]

    def result(
        self,
        rows: Iterable[Row],
        arguments: Sequence[str],
        pattern: PatternRecord | None = None,
        tools: Sequence[Tool] = (),
    ) -> Result:
        """`arguments` are those of the command that reproduces it, less the shared options."""
        return Result(
            environment=replace(self.environment, tools=tuple(tools)),
            provenance=Provenance(
                job=self.kind,
                command=("costlab", self.kind, *arguments, *self.settings.flags()),
                created=datetime.now(UTC).isoformat(timespec="seconds"),
                revision=self.settings.revision,
                seed=self.settings.seed,
                pattern=pattern,
                pipelines={pipeline.name: pipeline.describe() for pipeline in self.pipelines},
            ),
            results=without_false_discoveries(list(rows)),
        )

    def _start_workers(self) -> Executor:
        if not self.settings.scheduler:
            return LocalWorkers(self.settings, self.listener.activity)
        from costlab.workers.dask import ClusterWorkers

        return ClusterWorkers(self.settings)

    def _given_inputs(self, programs: Sequence[Program]) -> tuple[InputSpec | None, ...]:
        first, last = programs[0], programs[-1]
        if first.signature != last.signature:
            raise Failure(
                "invalid",
                f"the signatures differ: before is {first.signature} and after is "
                f"{last.signature}; both must take and return the same types",
            )
        if reason := first.uncostable or last.uncostable:
            raise Failure("unsupported", reason)
        if self.settings.inputs:
            return tuple(parse_specs(self.settings.inputs, first.signature))
        carrier = first if first.inputs else last
        return tuple(parse_specs(carrier.inputs, first.signature, Path(carrier.file).parent))


def without_false_discoveries(rows: list[Row]) -> tuple[Row, ...]:
    """Among many timings a few look significant by chance, so the table is judged as a whole."""
    tested = [
        (n, row.time) for n, row in enumerate(rows) if row.time and row.time.p_value is not None
    ]
    standing = intervals.discoveries([time.p_value or 0.0 for _, time in tested])
    for (n, time), stands in zip(tested, standing, strict=True):
        if time.verdict in ("faster", "slower") and not stands:
            note = f"one of {len(tested)} timings could look {time.verdict} by this much by chance"
            row = replace(
                rows[n], time=replace(time, verdict="inconclusive"), notes=(*rows[n].notes, note)
            )
            rows[n] = replace(row, verdict=judge(row))
    return tuple(rows)

"""What all jobs share: workers, rows in order, and the result."""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Self, TypeVar

from msgspec import structs

from costlab.jobs.dumps import Dumps
from costlab.jobs.holding import Holder
from costlab.jobs.inputs import FixedInputs, InputReader
from costlab.jobs.instructions import read_instructions
from costlab.jobs.iree import carry_out_on_iree, on_iree
from costlab.jobs.pairing import pair_up
from costlab.jobs.study import Study, carry_out
from costlab.jobs.vscales import check_other_vscales
from costlab.model import iree
from costlab.model.case import Arguments
from costlab.model.options import Options
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.pipeline.spec.named import PLAIN
from costlab.pipeline.spec.select import choose
from costlab.results.discoveries import without_false_discoveries
from costlab.results.host import describe_host
from costlab.results.records import JobName, Provenance, Result, Row
from costlab.support import openmp
from costlab.support.errors import Failure, UsageError
from costlab.support.machine import cores
from costlab.support.notes import Note
from costlab.support.steps import Step
from costlab.workers.dask import ClusterWorkers
from costlab.workers.pool import Executor, LocalWorkers

T = TypeVar("T")
R = TypeVar("R")

# How far work may run ahead of a slow item, for each slot. It bounds memory.
_LOOKAHEAD = 32
_READ_AHEAD = 32 << 20
_SEARCHES = ("hunt", "guard")
_NOTHING_TO_SWEEP = Note(
    "arguments", "--sweep has no effect, as no argument has a dynamic dimension"
)


class Listener:
    """Hears how a job is going, from several threads. This one ignores it all."""

    def expect(self, items: int) -> None:
        """How many items the job has, if it knows."""

    def advance(self) -> None:
        """One of them is done."""

    def step(self, step: Step) -> None:
        """What a worker is doing."""

    def printed(self, text: str) -> None:
        """What a program printed."""


class Job:
    """A context manager: leaving it, for whatever reason, ends all of its workers."""

    def __init__(self, name: JobName, options: Options, listener: Listener | None = None) -> None:
        self.name, self.options = name, options
        self.listener = listener or Listener()
        _check_backends(name, options)
        self.pipelines = choose(options.pipeline) if "native" in options.backend else []
        """The native back end's."""
        self.dumps = Dumps(options)
        self.reader, self.holder = InputReader(), Holder()

    @property
    def uses_iree(self) -> bool:
        return "iree" in self.options.backend

    def __enter__(self) -> Self:
        self.executor = start_workers(self.options, self.listener)
        self.environment = describe_host(self.options.mlir, self.uses_iree)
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

    def study(self, variants: Sequence[Study]) -> list[Study]:
        """Each of these in each way, at each size. One baseline is measured only once."""
        for each in variants:
            pair_up(each, self.executor)
            each.failure = each.failure or refusal(each.programs)
        ready = [each for each in variants if each.programs and not each.failure]
        done: dict[str | None, list[Study]] = defaultdict(list)
        for group in self._cases(ready):
            for studies in self._carried_out(group):
                self.dumps.write(studies, self.executor)
                for study in studies:
                    study.modules = ()  # They hold the weights.
                    if self.name not in _SEARCHES:
                        read_instructions(study, self.executor, self.options.seed)
                    done[study.variant].append(study)
        return [study for each in variants for study in done[each.variant] or self._idle(each)]

    def _carried_out(self, group: Sequence[Study]) -> Iterator[list[Study]]:
        """The group under each pipeline and then on IREE, at each size."""
        sizes = self.arguments_for(group)
        references: dict[int, list[Study]] = {}
        for pipeline, (number, arguments) in itertools.product(self.pipelines, enumerate(sizes)):
            yield (studies := self._natively(group, pipeline, arguments, self.options))
            if pipeline == PLAIN or all(study.checked for study in studies):
                references.setdefault(number, studies)
        for number, arguments in enumerate(sizes) if self.uses_iree else ():
            untimed = replace(self.options, time=False, threads=1)
            natives = references.get(number) or self._natively(group, PLAIN, arguments, untimed)
            studies = [replace(on_iree(study), size=arguments.size) for study in group]
            carry_out_on_iree(studies, natives, arguments, self.executor, self.options)
            yield studies

    def _natively(
        self, group: Sequence[Study], pipeline: Pipeline, arguments: Arguments, options: Options
    ) -> list[Study]:
        studies = [replace(each, pipeline=pipeline.name, size=arguments.size) for each in group]
        carry_out(studies, pipeline, arguments, self.executor, options)
        for study in studies:
            check_other_vscales(study, arguments, self.executor, options)
        self.listener.printed(next((s.checked.printed for s in studies if s.checked), ""))
        return studies

    def _idle(self, study: Study) -> list[Study]:
        """The rows of one that had nothing to measure."""
        natives = [replace(study, pipeline=pipeline.name) for pipeline in self.pipelines]
        return [*natives, on_iree(study)] if self.uses_iree else natives

    def result(
        self,
        rows: Iterable[Row],
        arguments: Sequence[str] | None,
        rewrites: Rewrites | None = None,
        notes: Sequence[str] = (),
    ) -> Result:
        """`arguments` are those of the command that reproduces it, less the shared options."""
        patterns = [spec.record() for spec in rewrites.variants] if rewrites else []
        command = ("costlab", self.name, *(arguments or ()), *self.options.flags())
        tools = rewrites.tools() if rewrites else ()
        pipelines = {pipeline.name: pipeline.describe() for pipeline in self.pipelines}
        if self.uses_iree:
            pipelines[iree.PIPELINE] = (" ".join(("iree-compile", *iree.FLAGS)),)
        return Result(
            environment=structs.replace(self.environment, tools=tools),
            provenance=Provenance(
                job=self.name,
                command=() if arguments is None else command,
                options=tuple(self.options.flags()),
                created=datetime.now(UTC).isoformat(timespec="seconds"),
                revision=self.options.revision,
                seed=self.options.seed,
                pattern=next(iter(patterns), None),
                also=tuple(patterns[1:]),
                base_passes=rewrites.options.base_passes if rewrites else None,
                when=rewrites.options.when if rewrites else None,
                pipelines=pipelines,
                notes=(*(rewrites.notes if rewrites else ()), *notes),
            ),
            results=without_false_discoveries(list(rows)),
            held=self.holder.record(),
        )

    def inputs_of(self, studies: Sequence[Study]) -> FixedInputs | None:
        programs = [program for study in studies for program in study.programs]
        return self.reader.read(programs, self.options, self.holder) if programs else None

    def _cases(self, studies: Sequence[Study]) -> Iterable[list[Study]]:
        """By baseline. And one variant's directives must not decide what another is checked on."""
        groups: dict[object, list[Study]] = defaultdict(list)
        for study in studies:
            baseline, variant = study.programs[0], study.programs[-1]
            has_own = variant.inputs and not (baseline.inputs or self.options.inputs)
            inputs = (variant.inputs, Path(variant.file).parent) if has_own else None
            groups[baseline.digest, baseline.signature, inputs].append(study)
        return groups.values()

    def arguments_for(self, studies: Sequence[Study]) -> list[Arguments]:
        """For each size. If the given inputs do not fit, there are none, and the studies fail."""
        if not (inputs := self.inputs_of(studies)):
            return []
        given, signature = inputs.arguments, studies[0].programs[0].signature
        for study in studies:
            study.given, study.expectation = inputs.given, inputs.expectation
            study.notes += inputs.notes
            study.failure = given if isinstance(given, Failure) else None
        if isinstance(given, Failure):
            return []
        if not all(type.is_static for type in signature.arguments):
            return [replace(given, size=size) for size in self.options.sweep] or [given]
        for study in studies if self.options.sweep else ():
            study.notes += (_NOTHING_TO_SWEEP,)
        return [given]


def _check_backends(job: JobName, options: Options) -> None:
    uses_iree, is_native = "iree" in options.backend, "native" in options.backend
    if job in _SEARCHES and (uses_iree or options.threads > 1):
        raise UsageError(
            f"{job} searches by native counts, so it takes neither --backend iree nor --threads; "
            "give them to eval, with what it finds"
        )
    if not is_native and options.pipeline != Options.pipeline:
        raise UsageError("IREE has a pipeline of its own; drop --pipeline, or add --backend native")
    if options.scheduler:  # It is the cluster's hosts that need the extras.
        return
    if uses_iree and (missing := iree.missing_iree()):
        raise UsageError(f"--backend iree: {missing}")
    if is_native and options.run and options.threads > 1 and not openmp.openmp_library():
        raise UsageError(openmp.MISSING)


def start_workers(options: Options, listener: Listener) -> Executor:
    if not options.scheduler:
        return LocalWorkers(options.limits, options.jobs or cores(), listener.step)
    return ClusterWorkers(options.scheduler, options.limits, options.jobs)


def counted(sources: Iterator[Source], listener: Listener) -> Iterator[Source]:
    """Tells the listener how many there are, unless that means holding too much text."""
    ahead, size = [], 0
    for source in sources:
        ahead.append(source)
        if (size := size + len(source.content)) > _READ_AHEAD:
            break
    else:
        listener.expect(len(ahead))
    return itertools.chain(ahead, sources)


def no_such_function(name: str, available: Sequence[str]) -> str:
    return f"no function is called @{name}; --entry can be {listed(available)}"


def listed(names: Sequence[str], limit: int = 20) -> str:
    shown = ", ".join(f"@{name}" for name in names[:limit])
    return shown + (f" and {len(names) - limit} more" if len(names) > limit else "")


def refusal(programs: Sequence[Program]) -> Failure | None:
    if not programs:
        return None
    before, after = programs[0], programs[-1]
    if before.signature != after.signature:
        return Failure(
            "invalid",
            f"the signatures differ: before is {before.signature} and after is "
            f"{after.signature}; both must take and return the same types",
        )
    reason = before.uncostable or after.uncostable
    return Failure("unsupported", reason) if reason else None

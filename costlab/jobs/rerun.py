"""A saved result, measured again from what it holds."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import structs

from costlab.frontend.sources import zoo_sources
from costlab.jobs import remote
from costlab.jobs.audit import studies_again
from costlab.jobs.evaluate import rewrite_source
from costlab.jobs.firings import rows_of_firings
from costlab.jobs.holding import source_from
from costlab.jobs.job import Job, Listener
from costlab.jobs.restoring import HeldArrays, missing, rewrites_of
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study
from costlab.model.program import Program
from costlab.model.recorded import recorded_options
from costlab.model.rewrites import Rewrites
from costlab.model.source import Source
from costlab.model.zoo import ZooPath
from costlab.pipeline.spec.select import choose
from costlab.report.content.names import Names
from costlab.results import held, store
from costlab.results.keys import grouped, program_key, row_key
from costlab.results.records import Result, Row
from costlab.results.summary import outcome
from costlab.support.errors import Failure, UsageError
from costlab.support.files import PathName, as_argument
from costlab.support.units import plural, series

OVERRIDABLE = (
    *("run", "time", "always_time", "budget", "threshold", "seed", "timeout", "max_memory"),
    *("threads", "mlir", "jobs", "scheduler", "dump_ir", "revision"),
)
_NO_IR = "the result does not hold its IR, which is missing for large programs and old results"
_FROM_SNAPSHOT = "the file is not held, so line numbers are those of the IR that the row holds"
_NOT_REWRITTEN = "the rewrite could not be applied again, so the two saved sides were compared"


def rerun(
    file: PathName, row: int | None, overrides: Mapping[str, Any], listener: Listener | None = None
) -> Result:
    """All its rows, or the one at that position. `overrides` replace the recorded options."""
    if unknown := overrides.keys() - set(OVERRIDABLE):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    saved = store.read(file)
    rows = _chosen(saved, row, file)
    given = {name: value for name, value in overrides.items() if value is not None}
    recorded = recorded_options(saved.provenance)
    options = recorded.of(**{**vars(recorded), **given})
    programs = list(grouped(rows, _identity).values())
    with (
        TemporaryDirectory(prefix="costlab-") as folder,
        Job(saved.provenance.job or "compare", options, listener) as job,
    ):
        job.reader = arrays = HeldArrays(saved, Path(folder))
        rewrites = rewrites_of(saved, Path(folder))
        job.listener.expect(len(programs))
        repeat = _Repeater(job, saved, rewrites).rows
        fresh = [each for some in job.map(repeat, programs) for each in some]
        result = job.result(fresh, None, rewrites if isinstance(rewrites, Rewrites) else None)

    origin = saved.provenance
    command = ["costlab", "rerun", as_argument(file), *(["--row", str(row)] * (row is not None))]
    notes = [
        _what_changed(rows, result.results, file),
        *_what_differs(saved, result),
        *(f"{name} is not held, and may have changed" for name in sorted(arrays.unverified)),
    ]
    provenance = structs.replace(
        result.provenance,
        command=(*command, *options.flags(unsaid=recorded)) if origin.command else (),
        pattern=origin.pattern,
        also=origin.also,
        base_passes=origin.base_passes,
        when=origin.when,
        complete=origin.complete or row is not None,
        notes=tuple(notes),
    )
    tools = result.environment.tools or saved.environment.tools
    environment = structs.replace(result.environment, tools=tools)
    return structs.replace(result, provenance=provenance, environment=environment)


def _chosen(saved: Result, row: int | None, file: PathName) -> Sequence[Row]:
    if not (count := len(saved.results)):
        raise UsageError(f"{file} has no rows to measure again")
    if row is not None and not 0 <= row < count:
        raise UsageError(f"{file} has {plural(count, 'row')}; --row goes from 0 to {count - 1}")
    return saved.results if row is None else [saved.results[row]]


def _identity(row: Row) -> Hashable:
    """Of the rows that are measured together. Joined results can have two pairs of one name."""
    sides = (row.ir.before, row.ir.after, row.ir.program) if row.ir and not row.variant else ()
    sides = () if row.part else sides
    return program_key(row), *(side and side.sha256 for side in sides)


class _Repeater:
    def __init__(self, job: Job, saved: Result, rewrites: Rewrites | Failure | None) -> None:
        self._job, self._saved, self._rewrites = job, saved, rewrites
        self._sources = held.sources_of(saved)
        self._is_rewritten = saved.provenance.job not in ("compare", "measure")

    def rows(self, saved: Sequence[Row]) -> list[Row]:
        """For one program's rows, under their own pipelines and at their own sizes."""
        if any(row.part for row in self._saved.results):
            with suppress(Failure, UsageError):
                return self._firings(saved)
            by_firing = grouped(saved, lambda row: (row.variant, row.firing)).values()
            return [
                structs.replace(row, firing=some[0].firing)
                for some in by_firing
                for row in _Repeater(self._job, self._saved, None)._pairs(some)
            ]
        return self._pairs(saved)

    def _firings(self, saved: Sequence[Row]) -> list[Row]:
        """Taken apart again, which needs the program and the rewrite."""
        source = self._source(held.places_of(saved[0])[0])
        if not (source and isinstance(self._rewrites, Rewrites)):
            raise missing(_NO_IR)
        wholes = [structs.replace(r, given=r.part.whole.given) if r.part else r for r in saved]
        job, rows, specs = self._narrowed(wholes), [], self._rewrites.variants
        for variant, some in grouped(saved, lambda row: row.variant).items():
            one = replace(
                self._rewrites, variants=(next(s for s in specs if variant in (None, s.name)),)
            )
            only = {row.firing for row in some}
            for (study,) in rewrite_source(job, one, source, saved[0].name)[0]:
                rows += rows_of_firings(job, one, source, [replace(study, variant=variant)], only)
        if not rows:
            raise missing(_NO_IR)
        return rows

    def _pairs(self, saved: Sequence[Row]) -> list[Row]:
        variants = [rows[0] for rows in grouped(saved, lambda row: row.variant).values()]
        is_pair, notes = saved[0].costs is None, list[str]()
        try:
            job = self._narrowed(saved)
            studies = [
                study for case in self._cases(variants, job, notes) for study in job.study(case)
            ]
        except (Failure, UsageError) as problem:
            failure = problem if isinstance(problem, Failure) else missing(str(problem))
            studies = [
                replace(_blank(r, failure), pipeline=r.pipeline, size=r.size, backend=r.backend)
                for r in saved
            ]
            notes.clear()
        rows = (row_of(study, is_pair) for study in studies)
        said = tuple(dict.fromkeys(notes))
        return [structs.replace(row, notes=(*row.notes, *said)) for row in rows]

    def _narrowed(self, rows: Sequence[Row]) -> Job:
        job = copy(self._job)
        known = {pipeline.name: pipeline for pipeline in job.pipelines}
        names = dict.fromkeys(row.pipeline for row in rows if row.backend == "native")
        job.pipelines = [known.get(name) or choose([name])[0] for name in names]
        sizes = tuple(dict.fromkeys(row.size for row in rows if row.size is not None))
        inputs = next(filter(None, map(held.given_inputs, rows)), job.options.inputs)
        job.options = replace(job.options, sweep=sizes or job.options.sweep, inputs=inputs)
        job.options = replace(job.options, backend=tuple({row.backend for row in rows}))
        return job

    def _cases(self, rows: Sequence[Row], job: Job, notes: list[str]) -> list[list[Study]]:
        """The studies of these variants, in groups that have one baseline."""
        if isinstance(self._rewrites, Failure):
            raise self._rewrites
        if self._rewrites and (source := self._start(rows, notes)):
            specs = self._rewrites.variants
            wanted = [s for s in specs if not specs[1:] or s.name in {row.variant for row in rows}]
            rewrites = replace(self._rewrites, variants=tuple(wanted))
            # A row is named after its file if the rewrite failed before any function was known.
            cases = rewrite_source(job, rewrites, source, rows[0].name)[0]
            cases = cases or rewrite_source(job, rewrites, source, job.options.entry_name)[0]
            for case in cases:
                for study, spec in zip(case, wanted, strict=True):
                    study.variant = spec.name if specs[1:] else None
            return cases
        is_audit = self._saved.provenance.job == "audit"
        if is_audit and (source := self._source(held.places_of(rows[0])[0])):
            return [studies_again(job, self._saved, source, rows)]
        studies = [self._as_saved(row, notes) for row in rows]
        baselines = {study.programs[0].digest for study in studies if study.programs}
        return [[study] for study in studies] if len(baselines) > 1 else [studies]

    def _start(self, rows: Sequence[Row], notes: list[str]) -> Source | None:
        """What the rewrites were given."""
        if source := self._source(held.places_of(rows[0])[0]):
            return source
        text = next(filter(None, (held.snapshots_of(row)[0] for row in rows)), None)
        if text is None or not held.starts_from_before(self._saved):
            return None
        notes.append(_FROM_SNAPSHOT)
        return Source(rows[0].file or "", text, rows[0].chunk)

    def _as_saved(self, row: Row, notes: list[str]) -> Study:
        """With the very programs that it had, or with what stopped them from being read."""
        places, texts = held.places_of(row), held.snapshots_of(row)
        try:
            if row.costs is None and (row.before is None or row.before.ops is None):
                self._fail_again(row)
            sides = [self._program(places[0], row.name, texts[0], notes)]
            if row.costs is None:
                sides.append(self._program(places[1], row.after_name or row.name, texts[1], notes))
        except Failure as failure:
            return _blank(row, failure)
        notes += [_NOT_REWRITTEN] if self._is_rewritten else []
        return Study.of(*sides, variant=row.variant)

    def _fail_again(self, row: Row) -> None:
        """A pair that was never formed names no second function, so none must be guessed."""
        for place in (held.places_of(row)[0], (row.variant, row.chunk)):
            if not self._is_rewritten and (source := self._source(place)):
                self._job.executor.call(remote.load.load, source, [])
        raise missing(_NO_IR)

    def _program(self, place: held.Place, name: str, text: str | None, notes: list[str]) -> Program:
        source = None if self._is_rewritten else self._source(place)
        if source is None and text is not None:
            source = Source(place[0] or "", text, place[1])
            notes.append(_FROM_SNAPSHOT)
        programs = self._job.executor.call(remote.load.load, source, [name])[0] if source else []
        if not programs:
            raise missing(_NO_IR)
        return programs[0]

    def _source(self, place: held.Place) -> Source | None:
        prepare = self._job.options.prepare
        if place in self._sources:
            self._job.holder.add_source(source := source_from(self._sources[place]))
            is_pair = self._saved.provenance.job == "compare"
            has_directives = is_pair and any(each.inputs for each in self._sources.values())
            has_inputs = bool(self._job.options.inputs) or has_directives
            return replace(source, prepare=prepare, has_inputs=has_inputs)
        model = ZooPath.of(place[0])
        return next(zoo_sources(prepare, model)) if model and model.stage else None


def _blank(row: Row, failure: Failure) -> Study:
    return Study(row.name, row.file or "", row.chunk, row.variant, failure=failure)


def _what_changed(saved: Sequence[Row], fresh: Sequence[Row], file: PathName) -> str:
    was, names = {row_key(row): outcome(row) for row in saved}, Names(fresh)
    changed = [
        f"{names.row(row)} ({was.get(row_key(row), 'absent')} -> {outcome(row)})"
        for row in fresh
        if was.get(row_key(row)) != outcome(row)
    ]
    news = (
        f"the outcome changed for {series(changed, limit=3)}" if changed else "no outcome changed"
    )
    return f"measured again from {file}; {news}"


def _what_differs(saved: Result, fresh: Result) -> Iterator[str]:
    """What this run did not have in common with that one, other than the machine."""
    if saved.provenance.options is None and not saved.provenance.command:
        yield "the result records no options, so the defaults were used"
    if saved.environment.mlir != fresh.environment.mlir:
        yield f"the saved result was made with {saved.environment.mlir or 'an unknown MLIR'}"
    if any(ZooPath.of(row.file) for row in fresh.results):
        yield "a result does not hold the zoo's models, so those of this costlab were used"
    hashes = {tool.role: tool.sha256 for tool in saved.environment.tools}
    for tool in fresh.environment.tools:
        if hashes.get(tool.role) != tool.sha256:
            yield f"{tool.path} is not the build that the saved result was made with"
    for name, steps in fresh.provenance.pipelines.items():
        if saved.provenance.pipelines.get(name, steps) != steps:
            yield f"the pipeline {name} has other steps than it had"

"""`eval --each-firing`: a row for each firing applied alone, or in a large program for each kind.

The whole rewrite is measured too, to hold the parts against. It has a row only if it shows
something that none of them does.
"""

import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from costlab.jobs import remote
from costlab.jobs.job import Job, refusal
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study, carry_out
from costlab.model.case import Arguments
from costlab.model.parts import Kind, Setting, narrowed
from costlab.model.request import Request
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.model.source import Source
from costlab.results.changes import changes_between
from costlab.results.keys import grouped
from costlab.results.records import GivenInput, Part, Row, Whole
from costlab.results.summary import is_failure, is_pair, is_regression, is_unchecked, outcome
from costlab.support.errors import Failure
from costlab.support.notes import Note

MOST_OPS_UNCUT = 100
_FOLLOWS = Note("rewrite", 'only other firings open it up, so "before" has the earlier ones')
_MAYBE_ENTANGLED = Note(
    "rewrite", "this changed place may need another; eval without --each-firing checks them all"
)
_ENTANGLED = (
    "this changed place needs another: alone it breaks the program, and the whole rewrite does not"
)


def rows_of_firings(
    job: Job,
    rewrites: Rewrites,
    source: Source,
    variants: Sequence[Study],
    only: Collection[int | None] | None = None,
) -> list[Row]:
    """For one function's study of each rewrite. `only` has the firings whose rows are wanted."""
    return [
        row
        for spec, whole in zip(rewrites.variants, variants, strict=True)
        for row in _Firings(job, whole, only).rows(source, rewrites.base, spec)
    ]


class _Firings:
    def __init__(self, job: Job, whole: Study, only: Collection[int | None] | None) -> None:
        self._job, self._whole, self._only = job, replace(whole), only
        self._unsplit = whole
        ops = sum(whole.programs[0].op_histogram.values()) if whole.programs else 0
        self._is_large = ops > MOST_OPS_UNCUT

    def rows(self, source: Source, base: RewriteSpec | None, spec: RewriteSpec) -> list[Row]:
        job, whole = self._job, self._whole
        is_measurable = whole.programs and not (whole.failure or refusal(whole.programs))
        sizes = job.arguments_for([whole]) if is_measurable else []
        if not (settings := list(itertools.product(job.pipelines, sizes))):
            return self._as_a_whole()
        try:
            cut_under = settings if self._is_large else []
            kinds = job.executor.call(
                remote.firings.kinds, source, whole.name, base, spec, cut_under
            )
        except Failure as failure:
            said = f"its firings could not be applied one at a time: {failure}"
            return self._as_a_whole(Note("rewrite", said))
        if whole.rewritten and spec.opt:  # Its count may be that of the changed places.
            whole.rewritten = replace(whole.rewritten, matches=None, notes=())
        return [row for n, each in enumerate(settings) for row in self._under(each, n, kinds)]

    def _as_a_whole(self, *notes: Note) -> list[Row]:
        return list(map(row_of, self._job.study([replace(self._unsplit, notes=notes)])))

    def _under(self, setting: Setting, number: int, kinds: Sequence[Kind]) -> Iterator[Row]:
        total = sum(len(kind.numbers) for kind in kinds)
        kinds = [kind for kind in kinds if self._only is None or kind.numbers[0] in self._only]
        blank = replace(self._whole, pipeline=setting[0].name, size=setting[1].size)
        studies = [_study_of(kind, blank, setting[1]) for kind in kinds]
        self._measure(kinds, studies, setting)
        rows = list(map(row_of, studies))

        whole = self._whole_row(blank, studies, setting)
        for n, (kind, study) in enumerate(zip(kinds, studies, strict=True)):
            if kind.is_spliced and total > 1 and _is_broken(rows[n]):
                rows[n] = row_of(_doubted(study, whole))

        record = _record_of(whole, self._whole, total)
        for kind, row in zip(kinds, rows, strict=True):
            counted = kind.in_program[number] if kind.in_program else None
            changes = counted or changes_between(row.before, row.after)
            part = Part(
                firings=tuple(kind.numbers),
                is_cut_out=kind.origins is not None,
                is_changed_place=kind.is_spliced,
                follows_others=kind.follows_others,
                in_program=dict.fromkeys(record.changes, 0)
                if row.status == "no-match"
                else changes,
                whole=record,
            )
            yield structs.replace(row, firing=kind.numbers[0], part=part)
        if _shows_more(whole, rows) if self._only is None else None in self._only:
            yield whole

    def _measure(self, kinds: Sequence[Kind], studies: Sequence[Study], setting: Setting) -> None:
        job, (pipeline, arguments) = self._job, setting
        ready = [pair for pair in zip(kinds, studies, strict=True) if pair[1].programs]
        for case in grouped(ready, lambda p: (p[1].programs[0].digest, p[0].origins)).values():
            origins = case[0][0].origins
            given = arguments if origins is None else narrowed(arguments, origins)
            carry_out([study for _, study in case], pipeline, given, job.executor, job.options)
        for kind, study in ready:
            named = replace(study, name=f"{study.name}-firing{kind.numbers[0]}")
            job.dumps.write([named], job.executor)

    def _whole_row(self, whole: Study, parts: Sequence[Study], setting: Setting) -> Row:
        """A lone firing is the whole, and is not measured twice."""
        digests = [each.digest for each in whole.programs]
        for part in parts:
            if [each.digest for each in part.programs] == digests:
                return row_of(replace(part, rewritten=whole.rewritten))
        options = replace(self._job.options, run=False) if self._is_large else self._job.options
        carry_out([whole], *setting, self._job.executor, options)
        return row_of(whole)


def _study_of(kind: Kind, whole: Study, arguments: Arguments) -> Study:
    study = replace(whole, programs=kind.rewritten.programs, rewritten=kind.rewritten)
    study.notes += whole.rewritten.notes if whole.rewritten else ()
    if kind.origins is not None:
        study.given = tuple(_given(narrowed(arguments, kind.origins), whole.given or ()))
    if kind.follows_others:
        study.notes += (_FOLLOWS,)
    return study


def _given(arguments: Arguments, of_whole: Sequence[GivenInput]) -> Iterator[GivenInput]:
    hashes = {Request.of(each.spec).file: each.sha256 for each in of_whole}
    for position, spec in enumerate(arguments.given):
        if spec:
            text = f"{position}={spec}"
            yield GivenInput(spec=text, sha256=hashes.get(Request.of(text).file))


def _record_of(row: Row, study: Study, firings: int) -> Whole:
    return Whole(
        outcome=outcome(row),
        outputs=row.outputs,
        firings=firings,
        matches=row.matches,
        changes=changes_between(row.before, row.after),
        digests=tuple(each.digest for each in study.programs),
        given=study.given,
    )


def _is_broken(row: Row) -> bool:
    return row.verdict == "wrong" or row.status in ("crashed", "invalid")


def _doubted(place: Study, whole: Row) -> Study:
    """A changed place that breaks the program may only have been cut off from another."""
    if _is_broken(whole):
        return place
    if is_pair(whole) and not is_unchecked(whole):
        return replace(place, checked=None, timing=None, failure=Failure("unsupported", _ENTANGLED))
    return replace(place, notes=(*place.notes, _MAYBE_ENTANGLED))


def _shows_more(whole: Row, parts: Sequence[Row]) -> bool:
    """Whether a report or a gate would miss something if it had only the parts."""
    if is_failure(whole) or whole.verdict == "wrong":
        return outcome(whole) not in map(outcome, parts)
    if is_regression(whole) and not any(map(is_regression, parts)):
        return True
    return any(map(is_failure, parts))

"""`eval --each-firing`: a row for each firing applied alone, or in a large program for each kind.

The whole rewrite is measured too, to hold the parts against. It has a row only if it shows
something that none of them does.
"""

import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from costlab.jobs import remote
from costlab.jobs.job import Job, refusal
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study, carry_out
from costlab.model.case import Arguments
from costlab.model.options import Options
from costlab.model.parts import Kind, Setting, narrowed
from costlab.model.request import Request
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.model.source import Source
from costlab.results.changes import changes_between
from costlab.results.keys import grouped
from costlab.results.records import GivenInput, Part, RewriteFacts, Row, Whole
from costlab.results.summary import is_failure, is_pair, is_regression, is_unchecked, outcome
from costlab.support.errors import Failure
from costlab.support.notes import Note

MOST_OPS_UNCUT = 100
MOST_OPS_RUN = 1000
_MOST_EXECUTED_OPS = 10_000_000
_NOMINAL_SIZE = 16
"""Of dynamic dimensions, to tell how much work a run would be."""
_UNCONFIRMED = Note(
    "check",
    "the program may never give its cut-out such values; eval without --each-firing checks it",
)
_ONLY_CUT_OUT_BREAKS = Note(
    "check",
    "measured in the whole program: its cut-out breaks, but on values that the program was not "
    "seen to give it",
)
_CUT_OUT_HIDES = Note("check", "measured in the whole program, as its cut-out hides the fault")
_FOLLOWS = Note("rewrite", 'only other firings open it up, so "before" has the earlier ones')
_MAYBE_ENTANGLED = Note(
    "rewrite", "this changed place may need another; eval without --each-firing checks them all"
)
_ENTANGLED = (
    "this changed place needs another: alone it breaks the program, and the whole rewrite does not"
)


class _Measured(NamedTuple):
    kind: Kind
    study: Study

    @property
    def is_broken(self) -> bool:
        return _is_broken(row_of(self.study))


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
        for row in _Firings(job, whole, (source, whole.name, rewrites.base, spec), only).rows()
    ]


class _Firings:
    def __init__(
        self,
        job: Job,
        whole: Study,
        subject: tuple[Source, str, RewriteSpec | None, RewriteSpec],
        only: Collection[int | None] | None,
    ) -> None:
        self._job, self._whole, self._only = job, replace(whole), only
        self._unsplit, self._subject = whole, subject
        self._ops = sum(whole.programs[0].op_histogram.values()) if whole.programs else 0
        self._is_large = self._ops > MOST_OPS_UNCUT

    def rows(self) -> list[Row]:
        job, whole = self._job, self._whole
        is_measurable = whole.programs and not (whole.failure or refusal(whole.programs))
        sizes = job.arguments_for([whole]) if is_measurable else []
        if not (settings := list(itertools.product(job.pipelines, sizes))):
            return self._as_a_whole()
        if whole.rewritten and self._subject[-1].opt:  # Its count may be that of changed places.
            whole.rewritten = replace(whole.rewritten, matches=None, notes=())
        try:
            kinds = self._kinds(settings if self._is_large else [])
            return [row for n, each in enumerate(settings) for row in self._under(each, n, kinds)]
        except Failure as failure:
            said = f"its firings could not be applied one at a time: {failure}"
            return self._as_a_whole(Note("rewrite", said))

    def _kinds(self, cut_under: Sequence[Setting]) -> list[Kind]:
        return self._job.executor.call(remote.firings.kinds, *self._subject, cut_under)

    @cached_property
    def _uncut(self) -> list[Kind]:
        """Each firing in the whole program, by its number."""
        return self._kinds([])

    def _as_a_whole(self, *notes: Note) -> list[Row]:
        return list(map(row_of, self._job.study([replace(self._unsplit, notes=notes)])))

    def _is_wanted(self, firing: int) -> bool:
        return self._only is None or firing in self._only

    def _under(self, setting: Setting, number: int, kinds: Sequence[Kind]) -> Iterator[Row]:
        total = sum(len(kind.numbers) for kind in kinds)
        kinds = [kind for kind in kinds if any(map(self._is_wanted, kind.numbers))]
        parts = self._measured(kinds, setting, self._job.options)
        whole = self._whole_row(parts, setting)
        parts = [each for part in parts for each in self._confirmed(part, whole, setting)]

        record, rows = _record_of(whole, self._whole, total), []
        for part in sorted(parts, key=lambda each: each.kind.numbers):
            kind, study = part
            if not self._is_wanted(first := kind.numbers[0]):
                continue
            if study.programs:
                named = replace(study, name=f"{study.name}-firing{first}")
                self._job.dumps.write([named], self._job.executor)
            if kind.is_spliced and total > 1 and part.is_broken:
                study = _doubted(study, whole)
            rows.append(_row_of_part(kind, row_of(study), number, record))
        yield from rows
        if _shows_more(whole, rows) if self._only is None else None in self._only:
            yield whole

    def _blank(self, setting: Setting) -> Study:
        return replace(self._whole, pipeline=setting[0].name, size=setting[1].size)

    def _measured(
        self, kinds: Sequence[Kind], setting: Setting, options: Options
    ) -> list[_Measured]:
        blank, (pipeline, arguments) = self._blank(setting), setting
        parts = [_Measured(kind, _study_of(kind, blank, arguments)) for kind in kinds]
        ready = [part for part in parts if part.study.programs]
        for case in grouped(ready, lambda p: (p.study.programs[0].digest, p.kind.origins)).values():
            origins = case[0].kind.origins
            given = arguments if origins is None else narrowed(arguments, origins)
            carry_out([part.study for part in case], pipeline, given, self._job.executor, options)
        return parts

    def _whole_row(self, parts: Sequence[_Measured], setting: Setting) -> Row:
        """A lone firing is the whole. A large program is not timed, and only run if it is cheap."""
        options, digests = self._job.options, [each.digest for each in self._whole.programs]
        for _, study in parts:
            if [each.digest for each in study.programs] == digests:
                return row_of(replace(study, rewritten=self._whole.rewritten))

        if not self._is_large:
            return self._all_together(setting, options)
        if options.run and self._is_cheap(setting):
            checked = self._all_together(setting, replace(options, time=False))
            if not (checked.cause and checked.cause.side is None):  # Unless "before" fails.
                return checked
        return self._all_together(setting, replace(options, run=False))

    def _all_together(self, setting: Setting, options: Options) -> Row:
        carry_out([whole := self._blank(setting)], *setting, self._job.executor, options)
        return row_of(whole)

    def _is_cheap(self, setting: Setting) -> bool:
        if self._ops > MOST_OPS_RUN:
            return False
        pipeline, arguments = setting
        sized = pipeline, replace(arguments, size=arguments.size or _NOMINAL_SIZE)
        costs = self._all_together(sized, replace(self._job.options, run=False)).before
        return not (costs and (costs.executed_ops or 0) > _MOST_EXECUTED_OPS)

    def _confirmed(self, part: _Measured, whole: Row, setting: Setting) -> list[_Measured]:
        """A cut-out's values are not the program's, so it can miss a fault or make one up.

        If either breaks, each firing is checked in the program, and leaves its kind if it differs.
        """
        (kind, study), options, is_broken = part, self._job.options, part.is_broken
        if kind.origins is None or not options.run or not (is_broken or _is_broken(whole)):
            return [part]
        if not (_is_broken(whole) or _is_checked(whole)):
            return [_Measured(kind, replace(study, notes=(*study.notes, _UNCONFIRMED)))]
        uncut = [self._uncut[number] for number in kind.numbers]
        alike, unlike = list[Kind](), list[Kind]()
        for each in self._measured(uncut, setting, replace(options, time=False)):
            is_refuted = _is_checked(row_of(each.study)) if is_broken else each.is_broken
            (unlike if is_refuted and each.is_broken != is_broken else alike).append(each.kind)
        apart = self._measured(unlike, setting, options)
        for each in apart:
            each.study.notes += (_ONLY_CUT_OUT_BREAKS if is_broken else _CUT_OUT_HIDES,)
        if uncut[0] not in alike:  # The cut-out has the lines of the first.
            return [*apart, *self._measured(alike, setting, options)]
        return [_standing_for(part, alike), *apart]


def _standing_for(part: _Measured, firings: Sequence[Kind]) -> _Measured:
    facts = filter(None, (each.rewritten.facts for each in firings))
    fired_at = tuple(place for each in facts for place in each.fired_at)
    rewritten = replace(
        part.kind.rewritten, matches=len(firings), facts=RewriteFacts(fired_at=fired_at)
    )
    kind = replace(part.kind, rewritten=rewritten, numbers=[each.numbers[0] for each in firings])
    return _Measured(kind, replace(part.study, rewritten=rewritten))


def _row_of_part(kind: Kind, row: Row, setting: int, whole: Whole) -> Row:
    counted = kind.in_program[setting] if kind.in_program else None
    changes = counted or changes_between(row.before, row.after)
    part = Part(
        firings=tuple(kind.numbers),
        is_cut_out=kind.origins is not None,
        is_changed_place=kind.is_spliced,
        follows_others=kind.follows_others,
        in_program=dict.fromkeys(whole.changes, 0) if row.status == "no-match" else changes,
        whole=whole,
    )
    return structs.replace(row, firing=kind.numbers[0], part=part)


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


def _is_checked(row: Row) -> bool:
    return is_pair(row) and not is_unchecked(row)


def _doubted(place: Study, whole: Row) -> Study:
    """A changed place that breaks the program may only have been cut off from another."""
    if _is_broken(whole):
        return place
    if _is_checked(whole):
        return replace(place, checked=None, timing=None, failure=Failure("unsupported", _ENTANGLED))
    return replace(place, notes=(*place.notes, _MAYBE_ENTANGLED))


def _shows_more(whole: Row, parts: Sequence[Row]) -> bool:
    """Whether a report or a gate would miss something if it had only the parts."""
    if is_failure(whole) or whole.verdict == "wrong":
        return outcome(whole) not in map(outcome, parts)
    if is_regression(whole) and not any(map(is_regression, parts)):
        return True
    return any(map(is_failure, parts))

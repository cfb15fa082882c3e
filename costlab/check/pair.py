"""The whole output check of one variant against the baseline."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from costlab.check import closeness, solving
from costlab.check.differential import Differential
from costlab.check.reference import Reference, Sample
from costlab.check.search import Search
from costlab.check.subject import Subject
from costlab.check.trial import Trial
from costlab.model.case import Arguments
from costlab.model.evidence import Attempt
from costlab.model.options import Options
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.results.records import Coverage, Difference, Outputs, Proof
from costlab.runtime.elements import epsilon, is_inexact, show
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes, note


@dataclass(frozen=True)
class Finding:
    outputs: Outputs
    difference: Difference | None
    coverage: Coverage
    proof: Proof | None
    proof_obstacle: str | None
    counted: Finished | Stopped
    """The call of the variant that its costs are counted in."""


class Baseline:
    """Raises `Failure` if no inputs are found on which it finishes."""

    def __init__(
        self, subject: Subject, arguments: Arguments, options: Options, is_shared: bool
    ) -> None:
        self.subject, self._options = subject, options
        self._settings = arguments, options.seed, Limits(options.limits.memory), is_shared
        self.reference = Reference(subject.checked, *self._settings)
        counted = _call_counted(subject, self.reference.first, "before")
        if isinstance(counted, Stopped):
            raise Failure("unsupported", f"in the pipeline's code, {counted.reason}")
        self.counted = counted

    def check(self, variant: Subject) -> Finding:
        differential, first = self._search(self.reference, variant, variant.checked)
        attempt = self._solve(differential, variant)
        if differential.is_wrong and (
            cautious := self._without_false_witness(differential, variant)
        ):
            differential, _ = self._search(cautious, variant, variant.cautious or variant.checked)
            attempt = self._solve(differential, variant)
        outputs, coverage = differential.conclude()
        proof, obstacle = solving.proof_of(attempt, differential) if attempt else (None, None)
        difference = (
            differential.worst.difference if differential.worst and outputs != "unchecked" else None
        )
        if isinstance(first, Finished):
            first = _call_counted(
                variant, Sample(variant.checked, self.reference.limits, first), "after"
            )
        return Finding(outputs, difference, coverage, proof, obstacle, first)

    def _search(
        self, reference: Reference, variant: Subject, program: Executable
    ) -> tuple[Differential, Finished | Stopped]:
        differential = Differential(reference, program, self._options.may_alias)
        first = differential.begin()
        if isinstance(first, Finished):
            self._searcher(differential, variant).run()
        return differential, first

    def _searcher(self, differential: Differential, variant: Subject) -> Search:
        ops = (*self.subject.program.op_histogram, *variant.program.op_histogram)
        # TOSA has no empty tensors.
        return Search(differential, may_be_empty=not any(op.startswith("tosa.") for op in ops))

    def _solve(self, differential: Differential, variant: Subject) -> Attempt | None:
        sides, seconds = [self.subject.written, variant.written], self._options.solver_time
        if not seconds or not (sides[0] and sides[1]):
            return None
        written = sides[0], sides[1]
        attempt = solving.attempt_proof(differential, written, seconds)
        if not (attempt and attempt.is_proved) and differential.has_compared:
            solving.reach_goals(differential, written, seconds)
            self._searcher(differential, variant).follow_up()
        return attempt

    def _without_false_witness(
        self, differential: Differential, variant: Subject
    ) -> Reference | None:
        """A reference with nothing in place, if the difference goes away that way.

        One-Shot has bugs: it misses that two results of a loop can share a buffer, for one.
        """
        assert differential.worst
        if not (self.subject.cautious or variant.cautious) or not (reference := self._cautious):
            return None
        inputs, program = differential.worst.inputs, variant.cautious or variant.checked
        retrial = Differential(reference, program, self._options.may_alias)
        retrial.begin()
        if not retrial.is_wrong:
            retrial.attempt(lambda: inputs, inputs.label, growth=2**10)
        if retrial.is_wrong or retrial.has_skipped:
            return None
        in_place = self.reference.run(inputs, self.reference.limits)
        copying = reference.program.call(inputs, reference.limits)
        is_sound = (
            isinstance(in_place, Sample)
            and not Trial(in_place, reference.program, copying).mismatches()
        )
        side = "after" if is_sound else "before"
        note(
            "miscompiled",
            f'the pipeline is at fault: bufferizing in place changes what "{side}" computes, so '
            "outputs were checked with nothing in place; costs are of the faulty code",
        )
        return reference

    @cached_property
    def _cautious(self) -> Reference | None:
        if self.subject.cautious is None:
            return self.reference
        try:
            with collect_notes():
                return Reference(self.subject.cautious, *self._settings)
        except Failure:
            return None


def _call_counted(subject: Subject, sample: Sample, side: str) -> Finished | Stopped:
    """The same call of the pipeline's code, with a note if that computes something else."""
    if subject.counted is subject.checked:
        return sample.outcome
    counted = subject.counted.call(sample.inputs, sample.limits)
    if isinstance(counted, Stopped):
        change = counted.reason if counted.cause == "assertion" else None
    else:
        change = _plain_change(sample, counted)
    if change:
        note(
            "miscompiled",
            f'the pipeline changes what "{side}" computes ({change}), '
            "so outputs were checked as written; costs are of the faulty code",
        )
    return counted


def _plain_change(written: Sample, counted: Finished) -> str | None:
    """A pipeline may round differently, so this looks only for errors in half of the digits."""
    for name, before in written.outcome.outputs.items():
        after = counted.outputs.get(name)
        if (
            after is None
            or after.shape != before.shape
            or not closeness.mismatches(before, after).any()
        ):
            continue
        with np.errstate(all="ignore"):
            if (gap := closeness.gap_between(before, after, written.undefined[name])) is None:
                continue
            sizes = np.abs(gap.before.astype(np.float64))
            share = epsilon(before.dtype) ** 0.5 if is_inexact(before) else 0
            typical = np.nan_to_num(
                np.abs(closeness.parts(before).astype(np.float64)), posinf=0
            ).mean()
            plain = gap.positions[~(gap.errors <= share * np.maximum(sizes, typical))]
        if plain.size:
            return f"{name} has {show(after.flat[plain[0]])} for {show(before.flat[plain[0]])}"
    return None

"""The whole output check of one variant against the baseline."""

from dataclasses import dataclass
from functools import cached_property

from costlab.check import miscompiles, solving
from costlab.check.allowance import Allowance
from costlab.check.damping import is_blinded_by_weights
from costlab.check.differential import Differential
from costlab.check.hiding import is_hidden_by_lowering
from costlab.check.reference import Reference, Sample
from costlab.check.search import Search
from costlab.check.subject import Subject
from costlab.model.case import Arguments
from costlab.model.evidence import Attempt
from costlab.model.options import Options
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.results.records import Coverage, Difference, Outputs, Proof
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes


@dataclass(frozen=True)
class Conclusion:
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
        self._subject, self._options = subject, options
        self._settings = arguments, options.seed, Limits(options.limits.memory), is_shared
        self.reference = Reference(subject.checked, *self._settings)
        counted = miscompiles.call_counted(
            subject, self.reference.first, "before", self._allowance()
        )
        if isinstance(counted, Stopped):
            raise Failure("unsupported", f"in the pipeline's code, {counted.reason}")
        self.counted = counted

    def check(self, variant: Subject) -> Conclusion:
        differential = self._differential(self.reference, variant.checked)
        counted, attempt = differential.first, self._examine(differential, variant)
        if differential.is_wrong and (retrial := self._retrial(differential, variant)):
            differential, attempt = retrial, self._examine(retrial, variant)

        outputs, worst = differential.conclude(), differential.worst
        difference = worst.difference if worst and outputs != "unchecked" else None
        proof, obstacle = solving.proof_of(attempt, differential) if attempt else (None, None)
        if outputs == "equal" and is_hidden_by_lowering(self._subject.written, variant.written):
            outputs, proof = "unchecked", None
        is_in_doubt = outputs in ("equal", "close") and proof != "proved"
        if is_in_doubt and is_blinded_by_weights(self.reference):
            outputs, difference = "unchecked", None
        if isinstance(counted, Finished):
            sample = Sample(variant.checked, self.reference.limits, counted)
            counted = miscompiles.call_counted(variant, sample, "after", self._allowance())
        return Conclusion(outputs, difference, differential.coverage(), proof, obstacle, counted)

    def _differential(self, reference: Reference, variant: Executable) -> Differential:
        return Differential(reference, variant, self._options.may_alias, self._allowance())

    def _allowance(self) -> Allowance:
        return Allowance(self._options.limits.timeout)

    def _examine(self, differential: Differential, variant: Subject) -> Attempt | None:
        ops = (*self._subject.program.op_histogram, *variant.program.op_histogram)
        has_tosa = any(op.startswith("tosa.") for op in ops)  # It has no empty tensors.
        search, attempt = Search(differential, may_be_empty=not has_tosa), None
        search.run()
        before, after, seconds = self._subject.written, variant.written, self._options.solver_time
        if before and after and seconds:
            attempt = solving.attempt_proof(differential, (before, after), seconds)
            if not (differential.is_settled or (attempt and attempt.is_proved)):
                solving.reach_goals(differential, (before, after), seconds)
                search.follow_up()
        if not differential.is_wrong:
            search.try_aliases()
        return attempt

    def _retrial(self, accusation: Differential, variant: Subject) -> Differential | None:
        """With nothing bufferized in place, if that clears the rewrite of what it was accused."""
        assert accusation.worst
        if not (self._subject.cautious or variant.cautious) or not self._cautious:
            return None
        program = variant.cautious or variant.checked
        found, limits = accusation.worst, self.reference.limits
        builds = (self.reference.program, self._cautious.program), (variant.checked, program)
        # To judge the same error again would take a model as long again.
        if found.difference.largest_error and all(
            miscompiles.compute_alike(*each, found.inputs, limits) for each in builds
        ):
            return None
        retrial = self._differential(self._cautious, program)
        is_cleared = miscompiles.clears(retrial, self.reference, found.inputs)
        return retrial if is_cleared else None

    @cached_property
    def _cautious(self) -> Reference | None:
        if self._subject.cautious is None:
            return self.reference
        try:
            with collect_notes():
                return Reference(self._subject.cautious, *self._settings)
        except Failure:
            return None

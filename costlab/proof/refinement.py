"""Does "after" do all that "before" does, for all values and all sizes?"""

from costlab.ir.bindings import Module
from costlab.model.evidence import Attempt
from costlab.proof.matching import Matcher, Mismatch
from costlab.proof.obstacles import TOO_DEEP, Deadline, Obstacle
from costlab.proof.prover import Prover

_MOST_REFUTED_OBLIGATIONS = 3


def prove(
    before: Module, before_entry: str, after: Module, after_entry: str, seconds: float
) -> Attempt | None:
    """None if the programs differ in more than scalar code.

    An attempt with counterexamples has a reason too, for when no run reproduces one.
    """
    deadline = Deadline(seconds)
    try:
        matcher = Matcher(before, after, deadline)
        matcher.match(before_entry, after_entry)
    except Mismatch:
        return None
    except Obstacle as obstacle:
        return Attempt(False, reason=str(obstacle))
    except RecursionError:
        return Attempt(False, reason=TOO_DEEP)

    prover = Prover(matcher, deadline)
    failures: list[Attempt] = []
    for obligation in matcher.obligations:
        try:
            attempt = prover.discharge(obligation)
        except Obstacle as obstacle:
            attempt = Attempt(False, reason=str(obstacle))
        if not attempt.is_proved:
            failures.append(attempt)
        if len(failures) == _MOST_REFUTED_OBLIGATIONS:
            break
    if not failures:
        return Attempt(True)
    counterexamples = tuple(each for failure in failures for each in failure.counterexamples)
    return Attempt(False, counterexamples, failures[0].reason)

"""Telling a fault of the pipeline from one of the rewrite."""

import numpy as np

from costlab.check import closeness, effects
from costlab.check.allowance import Allowance
from costlab.check.differential import Differential
from costlab.check.reference import Reference, Sample
from costlab.check.rounding import Rounding
from costlab.check.subject import Subject
from costlab.check.trial import Trial
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.results.records import Side
from costlab.runtime.elements import Array, epsilon, is_inexact, show
from costlab.runtime.inputs import Inputs
from costlab.support.notes import note


def call_counted(
    subject: Subject, sample: Sample, side: Side, allowance: Allowance
) -> Finished | Stopped:
    """The same call of the pipeline's code, with a note if that computes something else."""
    if subject.counted is subject.checked:
        return sample.outcome
    counted = subject.counted.call(sample.inputs, sample.limits)
    if isinstance(counted, Stopped):
        change = counted.reason if counted.cause == "assertion" else None
    else:
        rounding = Rounding(sample, subject.counted, allowance)
        changes = (_change_in(name, sample, counted, rounding) for name in sample.outcome.outputs)
        change = next(filter(None, changes), None)
    if change:
        note(
            "miscompiled",
            f'the pipeline changes what "{side}" computes ({change}), so outputs were checked as '
            "written; costs are of the faulty code",
        )
    return counted


def compute_alike(one: Executable, other: Executable, inputs: Inputs, limits: Limits) -> bool:
    """Bit for bit, in a call that both finish."""
    if one is other:
        return True
    old, new = one.call(inputs, limits), other.call(inputs, limits)
    if isinstance(old, Stopped) or isinstance(new, Stopped) or effects.contrast(old, new):
        return False
    return all(
        (a.shape, a.dtype) == (b.shape, b.dtype) and closeness.same_bits(a, b)
        for _, a, b in effects.paired_outputs(old, new)
    )


def clears(cautious: Differential, in_place: Reference, witness: Inputs) -> bool:
    """Whether a difference is gone once nothing is in place. If so, a note says who is at fault.

    One-Shot has such bugs: it misses that two results of a loop can share a buffer, for one.
    """
    if not cautious.is_wrong:
        cautious.attempt(witness, witness.label)
    if cautious.is_wrong or cautious.skipped or cautious.is_in_doubt:
        return False
    baseline, sample = cautious.reference.program, in_place.run(witness, in_place.limits)
    copying = baseline.call(witness, in_place.limits)
    is_spoilt = isinstance(sample, Stopped) or Trial(sample, baseline, copying).mismatches()
    side = "before" if is_spoilt else "after"
    note(
        "miscompiled",
        f'the pipeline is at fault: bufferizing in place changes what "{side}" computes, so '
        "outputs were checked with nothing in place; costs are of the faulty code",
    )
    return True


def _change_in(name: str, written: Sample, counted: Finished, rounding: Rounding) -> str | None:
    before, after = written.outcome.outputs[name], counted.outputs.get(name)
    if after is None or after.shape != before.shape or closeness.same_bits(before, after):
        return None
    with np.errstate(all="ignore"):
        gap = closeness.gap_between(before, after, written.undefined[name])
        if gap is None or not (plain := ~(gap.errors <= _tolerance(before, gap.before))).any():
            return None
        # Where sums cancel, rounding is all that is left of them.
        if is_inexact(before) and not (plain := plain & ~rounding.explains(name, gap)).any():
            return None
    position = gap.positions[plain][0]
    return f"{name} has {show(after.flat[position])} for {show(before.flat[position])}"


def _tolerance(output: Array, numbers: Array) -> Array | int:
    """A pipeline may round differently, so only an error in half of the digits counts."""
    if not is_inexact(output):
        return 0
    sizes = np.nan_to_num(np.abs(closeness.parts(output).astype(np.float64)), posinf=0)
    return np.asarray(epsilon(output.dtype) ** 0.5 * np.fmax(np.abs(numbers), sizes.mean()))

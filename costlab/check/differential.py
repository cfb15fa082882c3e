"""The output check: both sides on ordinary inputs, and on those that rewrites get wrong."""

import dataclasses
import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from costlab.check.input_search import VARIED_PLANS
from costlab.check.reference import Reference, Sample
from costlab.check.trial import Mismatch, Trial
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.results.records import Difference, Outputs
from costlab.runtime.elements import Array, element, is_inexact
from costlab.runtime.inputs import FLOAT_SPECIALS, SPECIALS, InputKind
from costlab.support.notes import note

# Small arguments hold few values, so they get more rounds, as far as this much work allows.
_VALUES_WANTED = 256
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 24
_WORK_FOR_ROUNDS = 10_000_000


def check(reference: Reference, first: Trial) -> tuple[Outputs, Difference | None]:
    """`first` is the trial on ordinary inputs that the costs were counted in."""
    if isinstance(first.after, Stopped) and first.after.assertion is None:
        note("unchecked", f'"after" was not run: {first.after.reason}')
        return "unchecked", None
    worst: Mismatch | None = None
    anything_defined, unfinished = False, None
    for trial in _trials(reference, first):
        anything_defined = anything_defined or not _wholly_undefined(_undefined(trial.sample))
        if isinstance(trial.after, Stopped) and trial.after.assertion is None:
            label = trial.sample.label
            unfinished = f'on {label} inputs, "after" was given up: {trial.after.reason}'
        for mismatch in trial.mismatches():
            if worst is None or mismatch.severity > worst.severity:
                worst = _blaming_fresh_memory(mismatch, trial)
        if worst and worst.outputs == "differ":
            break

    if unfinished and (worst is None or worst.difference.allowed):
        note("unchecked", unfinished)
        worst, anything_defined = None, False
    note_undefined(_undefined(first.sample))
    if worst:
        return worst.outputs, worst.difference
    if not first.sample.outcome.outputs:
        note("unchecked", "it has no results, memref arguments or prints to check")
        return "unchecked", None
    return "equal" if anything_defined else "unchecked", None


def note_undefined(undefined: dict[str, Array]) -> None:
    counts = {
        name: int(parts.any(axis=1).sum()) for name, parts in undefined.items() if parts.any()
    }
    affected = list(counts)
    if not affected:
        return
    others = f" and {len(affected) - 1} more outputs" if len(affected) > 1 else ""
    note(
        "undefined",
        f"{sum(counts.values()):,} of the elements of {affected[0]}{others} are undefined (from "
        "uninitialised memory, poison or the clock), and are not checked",
    )


def _undefined(sample: Sample) -> dict[str, Array]:
    """Fresh memory is NaN to a float, so finite results spare a second run."""
    outputs = sample.outcome.outputs.values()
    is_finite = all(is_inexact(values) and np.isfinite(values).all() for values in outputs)
    return {} if is_finite and not sample.outcome.transcript.values else sample.undefined


def _wholly_undefined(undefined: dict[str, Array]) -> bool:
    return any(parts.size for parts in undefined.values()) and all(
        p.all() for p in undefined.values()
    )


def _blaming_fresh_memory(mismatch: Mismatch, trial: Trial) -> Mismatch:
    """A value that "after" never wrote is filler, and showing it would mislead."""
    difference = mismatch.difference
    if difference.allowed or difference.elements is None or isinstance(trial.after, Stopped):
        return mismatch
    parts = dataclasses.replace(trial.sample, program=trial.variant, outcome=trial.after).undefined
    shape = trial.after.outputs[difference.output].shape
    if not parts[difference.output].reshape(*shape, -1)[difference.index].any():
        return mismatch
    return Mismatch(mismatch.outputs, replace(difference, after="undefined", largest_error=None))


def _trials(reference: Reference, first: Trial) -> Iterator[Trial]:
    yield first
    for sample in filter(None, _samples(reference, first)):
        # "after" may take far longer than "before", as long as it is not for ever.
        fuel = max(sample.limits.fuel, 1000 * sample.outcome.work)
        after = first.variant.call(sample.values, Limits(reference.limits.heap_bytes, fuel))
        yield Trial(sample, first.variant, after)


def _samples(reference: Reference, first: Trial) -> Iterator[Sample | None]:
    sides = [side for side in (first.sample.outcome, first.after) if isinstance(side, Finished)]
    work = max(side.work for side in sides)
    peak = max(side.per_call.totals["peak_bytes"] or 0 for side in sides)
    # An odd input may be a size or a trip count. A run that it blows up is skipped.
    limits = Limits(min(reference.limits.heap_bytes, 4 * peak + 2**26), 16 * work + 2**20)

    seeded = [spec for spec in reference.loose_specs if spec.values is None and not spec.file]
    types = {element(spec.element).kind for spec in seeded if not spec.between}
    kinds = [kind for kind in InputKind if kind not in SPECIALS] if seeded else []
    kinds += FLOAT_SPECIALS if types & {"float", "complex"} else ()
    kinds += [InputKind.EXTREMES] if "integer" in types else []
    sizes = [math.prod(spec.shape) for spec in seeded]
    wanted = max(_FEWEST_ROUNDS, _VALUES_WANTED // max(min(sizes, default=1), 1))
    rounds = max(1, min(wanted, _MOST_ROUNDS, _WORK_FOR_ROUNDS // (work + 16 * sum(sizes) + 1)))
    constants = constants_of(reference.program, first.variant)
    for kind in kinds:
        already_run = kind is InputKind.ORDINARY and reference.loose_specs == reference.specs
        for round in range(already_run, rounds):
            yield reference.sample(kind, round, constants, limits)
    if reference.planner.can_vary:
        yield from map(reference.at_other_sizes, range(VARIED_PLANS))


def constants_of(*programs: Executable) -> list[float]:
    return sorted({number for each in programs for number in each.build.numerics.constants})

"""The output check: both sides on ordinary inputs, and on those that rewrites get wrong."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from costlab.check.input_search import VARIED_PLANS, Planner
from costlab.check.trial import Finding, Trial, undefined_parts
from costlab.native.call import Finished, Limits, Stopped, run
from costlab.results.records import Difference, Outputs
from costlab.runtime.elements import Array, element, is_inexact
from costlab.runtime.inputs import FLOAT_SPECIALS, Kind, generate
from costlab.runtime.specs import InputSpec
from costlab.support.steps import doing

# Small arguments hold few values, so they get more rounds, as far as this much work allows.
_VALUES_WANTED = 256
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 24
_WORK_FOR_ROUNDS = 10_000_000


@dataclass(frozen=True)
class Check:
    outputs: Outputs
    difference: Difference | None
    notes: tuple[str, ...]


def check(first: Trial, planner: Planner, specs: Sequence[InputSpec], seed: int) -> Check:
    """`first` is the trial on ordinary inputs that the costs were counted in."""
    if isinstance(first.after, Stopped) and first.after.guard is None:
        return Check("unchecked", None, (f'"after" was not run: {first.after.reason}',))
    trials = _Trials(first, planner, specs, seed)
    worst: Finding | None = None
    anything_defined, unfinished = False, None
    for trial in trials.all():
        anything_defined = anything_defined or not _wholly_undefined(_undefined(trial))
        if isinstance(trial.after, Stopped) and trial.after.guard is None:
            unfinished = f'on {trial.label} inputs, "after" was given up: {trial.after.reason}'
        for finding in trial.findings():
            if worst is None or finding.severity > worst.severity:
                worst = _blaming_fresh_memory(finding, trial)
        if worst and worst.outputs == "differ":
            break

    notes = undefined_notes(_undefined(first))
    if unfinished and (worst is None or worst.difference.allowed):
        return Check("unchecked", None, (unfinished, *notes))
    if worst:
        return Check(worst.outputs, worst.difference, notes)
    if not first.before.outputs:
        return Check("unchecked", None, ("it has no results, memref arguments or prints to check",))
    return Check("equal" if anything_defined else "unchecked", None, notes)


def undefined_notes(undefined: dict[str, Array]) -> tuple[str, ...]:
    counts = {
        name: int(parts.any(axis=1).sum()) for name, parts in undefined.items() if parts.any()
    }
    affected = list(counts)
    if not affected:
        return ()
    others = f" and {len(affected) - 1} more outputs" if len(affected) > 1 else ""
    return (
        f"{sum(counts.values()):,} of the elements of {affected[0]}{others} are undefined (from "
        "uninitialised memory, poison or the clock), and are not checked",
    )


def _undefined(trial: Trial) -> dict[str, Array]:
    """Fresh memory is NaN to a float, so finite results spare a second run."""
    outputs = trial.before.outputs.values()
    is_finite = all(is_inexact(values) and np.isfinite(values).all() for values in outputs)
    return {} if is_finite and not trial.before.transcript.values else trial.undefined


def _wholly_undefined(undefined: dict[str, Array]) -> bool:
    return any(parts.size for parts in undefined.values()) and all(
        p.all() for p in undefined.values()
    )


def _blaming_fresh_memory(finding: Finding, trial: Trial) -> Finding:
    """A value that "after" never wrote is filler, and showing it would mislead."""
    difference = finding.difference
    if difference.allowed or difference.elements is None or isinstance(trial.after, Stopped):
        return finding
    parts = undefined_parts(trial.builds[1], trial.values, trial.limits, trial.after)
    shape = trial.after.outputs[difference.output].shape
    if not parts[difference.output].reshape(*shape, -1)[difference.index].any():
        return finding
    return Finding(finding.outputs, replace(difference, after="undefined", largest_error=None))


class _Trials:
    def __init__(
        self, first: Trial, planner: Planner, specs: Sequence[InputSpec], seed: int
    ) -> None:
        self._first, self._planner, self._specs, self._seed = first, planner, tuple(specs), seed
        self._loose = planner.loosened(specs)
        self._constants = sorted({c for build in first.builds for c in build.traits.constants})
        sides = [side for side in (first.before, first.after) if isinstance(side, Finished)]
        work = max(side.work for side in sides)
        peak = max(side.figures.peak_bytes or 0 for side in sides)
        # An odd input may be a size or a trip count. A run that it blows up is skipped.
        self._limits = Limits(min(first.limits.heap_bytes, 4 * peak + 2**26), 16 * work + 2**20)

        seeded = [spec for spec in self._loose if spec.values is None and not spec.file]
        kinds = {element(spec.element).kind for spec in seeded if not spec.between}
        self._kinds = [Kind.ORDINARY, Kind.WHOLE, Kind.WIDE, Kind.SORTED] if seeded else []
        self._kinds += FLOAT_SPECIALS if kinds & {"float", "complex"} else ()
        self._kinds += [Kind.EXTREMES] if "integer" in kinds else []
        sizes = [math.prod(spec.shape) for spec in seeded]
        wanted = max(_FEWEST_ROUNDS, _VALUES_WANTED // max(min(sizes, default=1), 1))
        self._rounds = max(
            1, min(wanted, _MOST_ROUNDS, _WORK_FOR_ROUNDS // (work + 16 * sum(sizes) + 1))
        )

    def all(self) -> Iterator[Trial]:
        yield self._first
        for kind in self._kinds:
            yield from self._of_kind(kind)
        for round in range(VARIED_PLANS if self._planner.can_vary else 0):
            doing("calling both sides on other sizes")
            plan = self._planner.varied(round, 64 * self._first.before.work + 2**26)
            if isinstance(plan.outcome, Finished):
                label = f"ordinary ({' '.join(map(str, plan.specs))})"
                limits = Limits(self._limits.heap_bytes, 64 * plan.outcome.work + 2**24)
                values = generate(plan.specs, self._seed)
                yield self._trial(Kind.ORDINARY, label, values, limits, plan.outcome)

    def _of_kind(self, kind: Kind) -> Iterator[Trial]:
        doing(f"calling both sides on {kind.value} inputs")
        already_run = kind is Kind.ORDINARY and self._loose == self._specs
        for round in range(already_run, self._rounds):
            for specs in dict.fromkeys((self._loose, self._specs)):
                values = generate(specs, self._seed, kind, round, self._constants)
                before = run(self._first.builds[0], values, self._limits)
                # Inputs on which "before" is undefined are bad inputs, not evidence.
                if isinstance(before, Finished):
                    yield self._trial(kind, kind.value, values, self._limits, before)
                    break

    def _trial(
        self, kind: Kind, label: str, values: Sequence[Array], limits: Limits, before: Finished
    ) -> Trial:
        builds = self._first.builds
        # "after" may take far longer than "before", as long as it is not for ever.
        roomy = Limits(self._first.limits.heap_bytes, max(limits.fuel, 1000 * before.work))
        return Trial(builds, kind, label, values, limits, before, run(builds[1], values, roomy))

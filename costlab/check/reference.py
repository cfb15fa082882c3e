"""The baseline's side of the output check. It is worked out once, for all variants."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from costlab.check import closeness
from costlab.check.input_search import Planner
from costlab.model.case import Arguments
from costlab.native.call import POISONS, Executable, Finished, Limits, Stopped
from costlab.runtime.elements import Array
from costlab.runtime.inputs import InputKind, generate
from costlab.support.errors import Failure
from costlab.support.notes import note

_SHOWN = 8
# Of the memory that a program may use, samples that are kept for later variants get this much.
_SHARE_KEPT = 1 / 8


@dataclass
class Sample:
    """One set of inputs, and what a program makes of them."""

    program: Executable
    kind: InputKind
    label: str
    values: Sequence[Array]
    limits: Limits
    outcome: Finished

    @cached_property
    def undefined(self) -> dict[str, Array]:
        """A quick look, with one other filler."""
        return self._changed_by(POISONS[1:2])

    @cached_property
    def surely_undefined(self) -> dict[str, Array]:
        """Before an accusation, every filler is tried: two can fall on one side of a comparison."""
        return self._changed_by(POISONS[1:])

    def _changed_by(self, poisons: Sequence[int]) -> dict[str, Array]:
        """What changes when fresh memory holds something else, or when the clock has moved on."""
        undefined: dict[str, Array] = {}
        limits = replace(self.limits, fuel=16 * self.outcome.work + 2**20)
        for poison in poisons:
            second = self.program.call(self.values, limits, poison)
            again = second.outputs if isinstance(second, Finished) else {}
            for name, output in self.outcome.outputs.items():
                comparable = name in again and again[name].shape == output.shape
                changed = closeness.mismatches(output, again[name] if comparable else output)
                undefined[name] = undefined.get(name, False) | changed if comparable else ~changed
        return undefined


class Reference:
    """Raises `Failure` if no inputs are found on which the baseline finishes."""

    def __init__(
        self, program: Executable, arguments: Arguments, seed: int, limits: Limits, is_shared: bool
    ) -> None:
        self.program, self.seed, self.limits = program, seed, limits
        self.planner = Planner(program, arguments, seed, limits)
        plan = self.planner.default()
        if isinstance(first := plan.outcome, Stopped):
            is_fixable = first.assertion is not None and plan.specs
            advice = "; choose valid inputs with --input" if is_fixable else ""
            raise Failure("unsupported", first.reason + advice)
        if self.planner.can_vary or plan.adjusted:
            shown = " ".join(map(str, plan.specs[:_SHOWN]))
            shown += " ..." if len(plan.specs) > _SHOWN else ""
            note("arguments", f"costlab chose the inputs {shown}; set others with --input")
        self.specs, self.loose_specs = plan.specs, self.planner.loosened(plan.specs)
        values = generate(plan.specs, seed)
        self.first = Sample(program, InputKind.ORDINARY, "ordinary", values, limits, first)
        """The one that costs are counted in."""
        self._kept: dict[Hashable, Sample | None] = {}
        self._room = limits.heap_bytes * _SHARE_KEPT if is_shared else 0

    def sample(
        self, kind: InputKind, round: int, constants: Sequence[float], limits: Limits
    ) -> Sample | None:
        """None if the baseline does not finish: those are bad inputs, not evidence."""
        key = kind, round, tuple(constants) if kind is InputKind.WIDE else ()
        if (kept := self._kept.get(key)) and kept.outcome.work <= limits.fuel:
            return kept
        for specs in dict.fromkeys((self.loose_specs, self.specs)):
            values = generate(specs, self.seed, kind, round, constants)
            if isinstance(outcome := self.program.call(values, limits), Finished):
                return self._keep(
                    key, Sample(self.program, kind, kind.value, values, limits, outcome)
                )
        return None

    def at_other_sizes(self, round: int) -> Sample | None:
        if round in self._kept:
            return self._kept[round]
        plan = self.planner.varied(round, 64 * self.first.outcome.work + 2**26)
        if isinstance(outcome := plan.outcome, Stopped):
            return self._keep(round, None)
        label = f"ordinary ({' '.join(map(str, plan.specs))})"
        limits = replace(self.limits, fuel=64 * outcome.work + 2**24)
        values = generate(plan.specs, self.seed)
        return self._keep(
            round, replace(self.first, label=label, values=values, limits=limits, outcome=outcome)
        )

    def _keep(self, key: Hashable, sample: Sample | None) -> Sample | None:
        arrays = (*sample.values, *sample.outcome.outputs.values()) if sample else ()
        self._room -= 2 * sum(array.nbytes for array in arrays)  # Its frame has copies.
        if self._room > 0:
            self._kept[key] = sample
        return sample

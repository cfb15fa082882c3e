"""The output check of a row on IREE.

Whether the rewrite is right is a matter of the IR, and the native check has said. IREE's outputs
can only lower that answer: each side's are held to its own as written, and then to the other's.
"""

from dataclasses import replace
from functools import cached_property

from msgspec import structs

from costlab.backends.agreement import ORDINARY, TIMED, Draw, Witness, in_words
from costlab.backends.iree.backend import Iree, costs_in_a_call
from costlab.model.iree import IreeModule
from costlab.model.stages import Checked
from costlab.results.records import Costs, Difference, Outputs
from costlab.runtime.backend import Values
from costlab.runtime.inputs import SPECIALS, InputKind
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.steps import current_step, working_on

_DRAWS = (*ORDINARY, *(Draw(kind, 0) for kind in SPECIALS))


class Side:
    """A module beside the program that it was made from."""

    def __init__(self, iree: Iree, module: IreeModule, witness: Witness) -> None:
        self._iree, self.module, self.witness = iree, module, witness
        self._variant = current_step().variant
        self._outputs: dict[Draw, Values | None] = {}
        if others := [each for each in witness.first.outcome.outputs if "result" not in each]:
            raise Failure("unsupported", f"on IREE, costlab cannot check {others[0]}")
        self.costs: Costs = costs_in_a_call(module, witness.first.inputs)

    def outputs(self, draw: Draw) -> Values | None:
        """None where the program is undefined on those inputs."""
        if draw not in self._outputs:
            with working_on(self._variant):
                sample = self.witness.sample(draw)
                self._outputs[draw] = (
                    self._iree.call(self.module, sample.inputs) if sample else None
                )
        return self._outputs[draw]

    @cached_property
    def departure(self) -> Difference | None:
        """On ordinary inputs only, as IREE promises nothing about infinities, NaN or denormals."""
        for draw in self.witness.affordable(ORDINARY):
            sample, outputs = self.witness.sample(draw), self.outputs(draw)
            if sample and outputs and (found := self.witness.departure(sample, outputs)):
                return found
        return None

    def fault(self, name: str) -> str | None:
        found = self.departure
        return f"IREE changes what {name} computes ({in_words(found)})" if found else None


def check_pair(before: Side, after: Side, native: Checked) -> Checked:
    """Raises `Failure` if only IREE sets the sides apart, as no figure would be the rewrite's."""
    faults = list(filter(None, [before.fault('"before"'), after.fault('"after"')]))
    is_wrong = native.difference is not None and not native.difference.allowed
    is_identical = before.module.fingerprint == after.module.fingerprint
    found = {} if is_wrong or is_identical else _differences(before, after)
    ordinary = [each for draw, each in found.items() if each and draw.kind is InputKind.ORDINARY]
    if faults and not all(each.allowed for each in ordinary):
        raise Failure("unsupported", f"{faults[-1]}, so the sides cannot be compared on it")
    note("miscompiled", *(f"{each}; the figures are of that code" for each in faults))
    if is_wrong or native.outputs == "unchecked":
        return native
    if faults:
        return native.unconfirmed()
    if not found:
        return native
    outputs, difference = _worst(native, found)
    kinds = tuple(dict.fromkeys(draw.kind.value for draw in found))
    coverage = native.coverage and structs.replace(
        native.coverage, inputs=len(found), kinds=kinds, goals=0, skipped={}
    )
    proof = native.proof if outputs == native.outputs else None
    return replace(native, outputs=outputs, difference=difference, coverage=coverage, proof=proof)


def _differences(before: Side, after: Side) -> dict[Draw, Difference | None]:
    """For each input on which both are defined. That includes the one that they are timed on."""
    found = {}
    for draw in before.witness.affordable(_DRAWS):
        sample, old, new = before.witness.sample(draw), before.outputs(draw), after.outputs(draw)
        if sample and old is not None and new is not None:
            found[draw] = before.witness.difference(sample, old, new)
    assert TIMED in found
    return found


def _worst(
    native: Checked, found: dict[Draw, Difference | None]
) -> tuple[Outputs | None, Difference | None]:
    """Never `wrong`: as written, the sides agree."""
    seen = {draw: each for draw, each in found.items() if each}
    if native.outputs != "equal" or not seen:
        return native.outputs, native.difference
    for draw, each in seen.items():
        if draw.kind in SPECIALS and not each.allowed:
            return "special", structs.replace(each, allowed=True)
    note("check", "as written, the outputs are equal; it is IREE that rounds the sides differently")
    return "close", structs.replace(next(iter(seen.values())), allowed=True)

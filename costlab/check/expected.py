"""Holds a program that is measured on its own to the outputs that the user expects."""

from dataclasses import replace

from costlab.check.reference import Reference
from costlab.model.stages import Checked
from costlab.results.records import Expectation
from costlab.runtime.references import agreement


def held_to_expected(checked: Checked, reference: Reference) -> Checked:
    if not (expected := reference.arguments.expected):
        return checked
    signature = reference.program.build.layout.signature
    found = agreement(expected, reference.first.outcome.outputs, signature)
    arguments = enumerate(zip(reference.arguments.given, reference.specs, strict=True))
    seeded = tuple(
        position
        for position, (given, spec) in arguments
        if not (given and given.is_fixed) and 0 not in spec.shape
    )
    expectation = Expectation(
        tolerance=expected.tolerance,
        largest_error=found.largest_error,
        seeded_arguments=seeded,
        seeded_weights=any(each.code == "weights" for each in checked.notes),
    )
    return replace(
        checked, outputs=found.outputs, difference=found.difference, expectation=expectation
    )

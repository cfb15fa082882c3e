"""Which two arguments may be one buffer, and the inputs in which they are."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from costlab.check.reference import Reference
from costlab.model.case import InputSpec
from costlab.native.compile import CheckedBuild
from costlab.runtime.inputs import Inputs

Pair = tuple[int, int]
"""The buffer holds the first one's values."""


def pairs(reference: Reference, builds: Sequence[CheckedBuild]) -> list[Pair]:
    """Those in which a buffer is written come first."""
    first, types = reference.first.outcome, builds[0].layout.signature.arguments
    memrefs = [
        position
        for position in range(len(types))
        if all(build.layout.signature.arguments[position].kind == "memref" for build in builds)
        and position not in first.freed
    ]
    unwritten = {
        position
        for position in memrefs
        if np.array_equal(first.outputs[f"argument {position}"], first.inputs.values[position])
    }
    # The values that a user fixed are kept.
    given = reference.arguments.given
    memrefs.sort(key=lambda position: _freedom(given[position]))
    allowed = [
        (one, other)
        for one, other in itertools.combinations(memrefs, 2)
        if types[one].text == types[other].text
        and _admits(given[other], given[one])
        and not any(frozenset((one, other)) in build.traits.disjoint for build in builds)
    ]
    return sorted(allowed, key=unwritten.issuperset)


def _freedom(spec: InputSpec | None) -> int:
    return 2 if spec is None or spec.is_free else 0 if spec.is_fixed else 1


def _admits(spec: InputSpec | None, other: InputSpec | None) -> bool:
    """Whether the other's values can be in the range or mask that the user gave."""
    if spec is None or spec.is_free or spec.is_fixed:
        return True
    if other and other.between and spec.between:
        return spec.between[0] <= other.between[0] and other.between[1] <= spec.between[1]
    if other and other.values and spec.between:
        return all(spec.between[0] <= value.real <= spec.between[1] for value in other.values)
    return other == spec


def tie(inputs: Inputs, pair: Pair) -> tuple[Inputs, Inputs] | None:
    """With the pair as equal buffers, and as one. None if their shapes differ."""
    one, other = pair
    if inputs.values[one].shape != inputs.values[other].shape:
        return None
    values = [inputs.values[one if n == other else n] for n in range(len(inputs.values))]
    apart = replace(inputs, values=values, label=f"arguments {one} and {other} equal")
    return apart, replace(apart, label=f"arguments {one} and {other} as one buffer", aliased=pair)

"""Which two arguments may be one buffer, and the inputs in which they are."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from costlab.check.reference import Reference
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
    memrefs.sort(key=lambda position: not ((spec := given[position]) and spec.is_fixed))
    allowed = [
        (one, other)
        for one, other in itertools.combinations(memrefs, 2)
        if types[one].text == types[other].text
        and not any(frozenset((one, other)) in build.traits.disjoint for build in builds)
    ]
    return sorted(allowed, key=unwritten.issuperset)


def tie(inputs: Inputs, pair: Pair) -> tuple[Inputs, Inputs] | None:
    """With the pair as equal buffers, and as one. None if their shapes differ."""
    one, other = pair
    if inputs.values[one].shape != inputs.values[other].shape:
        return None
    values = [inputs.values[one if n == other else n] for n in range(len(inputs.values))]
    apart = replace(inputs, values=values, label=f"arguments {one} and {other} equal")
    return apart, replace(apart, label=f"arguments {one} and {other} as one buffer", aliased=pair)

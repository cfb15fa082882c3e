"""Whether seeded weights let a program's inputs through to its outputs.

If they do not, they would not let a fault in its first layers through either.
"""

import numpy as np

from costlab.check.closeness import mismatches, parts
from costlab.check.reference import Reference, Sample
from costlab.native.numerics import PRODUCT
from costlab.runtime.elements import Array, epsilon, is_inexact
from costlab.runtime.inputs import Inputs, generate
from costlab.support.notes import note

_FEWEST_PRODUCTS = 3
# Of the outputs' size. Below this, a fault of 0.1% in a first layer is as small as `f32` rounding.
_FAINT = 1e-2
_LAST_PLACES = 4


def is_blinded_by_weights(reference: Reference) -> bool:
    """For sides that seem to agree. A note says so, and also where the signal is only faint."""
    build, first = reference.program.build, reference.first
    kinds = build.numerics.arithmetic.items()
    is_deep = sum(count for each, count in kinds if each.family == PRODUCT) >= _FEWEST_PRODUCTS
    if not (is_deep and any(each.code == "weights" for each in build.notes)):
        return False
    values = generate(reference.specs, reference.seed, round=1)
    if all(map(np.array_equal, values, first.inputs.values)):
        return False
    inputs = Inputs(values, reach=first.inputs.reach)
    if not isinstance(other := reference.run(inputs, reference.limits, "damping"), Sample):
        return False
    # An argument that is only read would move with itself.
    given = {f"argument {n}": each for n, each in enumerate(first.inputs.values)}
    pairs = [
        (one, other.outcome.outputs.get(name))
        for name, one in first.outcome.outputs.items()
        if one.size and not (name in given and np.array_equal(one, given[name]))
    ]
    movement = max((_movement(*pair) for pair in pairs), default=1)
    if movement == 0:
        note(
            "unchecked",
            "no fault was found, but with the seeded weights, other inputs give the same outputs, "
            "so one in an early layer would not show; give the program its weights",
        )
    elif movement < _FAINT:
        note(
            "check",
            f"with the seeded weights, other inputs move the outputs by only {movement:.0e} of "
            "their size, so a small fault in an early layer may be lost in rounding",
        )
    return movement == 0


def _movement(one: Array, other: Array | None) -> float:
    """As a share of the largest value. What rounding alone could do counts as none."""
    if other is None or other.shape != one.shape:
        return 1
    if not mismatches(one, other).any():
        return 0
    if not is_inexact(one):
        return 1
    old, new = (np.nan_to_num(parts(each).astype(np.float64)) for each in (one, other))
    with np.errstate(all="ignore"):
        share = float(np.abs(old - new).max() / np.abs([old, new]).max())
    return share if share > _LAST_PLACES * epsilon(one.dtype) else 0

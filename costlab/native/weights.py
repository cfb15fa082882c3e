"""Seeded values for `dense_resource` weights whose data the file leaves out."""

import hashlib
import math

import numpy as np

from costlab.ir.bindings import Attribute, Module
from costlab.ir.walk import constant_value, descendants
from costlab.mlir import ir
from costlab.runtime.elements import Array, element
from costlab.support.notes import note


def fill_missing_weights(module: Module, seed: int) -> None:
    filled = 0
    for op in descendants(module.operation):
        weights: Attribute = constant_value(op)
        if _is_resource(weights) and not _has_data(weights):
            # Seeded by name and type, so that both sides of a pair get the same values.
            name = int.from_bytes(hashlib.sha256(str(weights).encode()).digest()[:8])
            values = _plausible(weights.type, np.random.default_rng([seed, name]))
            # The bindings take no bfloat16 buffer, but do take raw bits along with a type.
            bits = values if values.dtype == bool else values.view(f"u{min(values.itemsize, 8)}")
            key = "value" if op.name == "arith.constant" else "initial_value"
            op.attributes[key] = ir.DenseElementsAttr.get(bits, type=weights.type)
            filled += 1
    if filled:
        subject = "1 dense_resource has" if filled == 1 else f"{filled} dense_resources have"
        note("weights", f"{subject} no data in the file, so seeded values stand in")


def _is_resource(attribute: Attribute | None) -> bool:
    try:
        return attribute is not None and ir.DenseResourceElementsAttr(attribute) is not None
    except ValueError:
        return False


def _has_data(weights: Attribute) -> bool:
    """The bindings cannot be asked, but data is printed along with any op that refers to it."""
    holder = ir.Module.create()
    holder.operation.attributes["costlab.weights"] = weights
    return "dialect_resources" in holder.operation.get_asm()


def _plausible(type: Attribute, rng: np.random.Generator) -> Array:
    """Sized like trained weights, so that a deep network neither overflows nor dies out."""
    scalar, shape = element(str(type.element_type)), type.shape
    if scalar.kind in ("integer", "bool"):
        values: Array = rng.integers(0, 2, shape)  # They may be indices.
    elif sum(size > 1 for size in shape) <= 1:
        values = rng.uniform(0.5, 1, shape)  # They may be variances.
    else:
        fan_in = math.prod(shape) / next(size for size in shape if size > 1)
        values = rng.uniform(-1, 1, shape) * math.sqrt(3 / fan_in)
    return scalar.cast(np.atleast_1d(values))

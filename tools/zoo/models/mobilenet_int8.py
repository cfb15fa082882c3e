"""Howard et al.'s first MobileNet, quantized as by Jacob et al.: integer arithmetic only."""

from itertools import pairwise

import jax
import jax.numpy as jnp

from ..jax_layers import i32
from ..model import Array, Exported, Model, Weights, from_jax

WIDTHS = (32, 64, 128, 128, 256, 256, 512, 512, 512, 512, 512, 512, 1024, 1024)
STRIDES = (1, 2, 1, 2, 1, 2, 1, 1, 1, 1, 1, 2, 1)
# Calibration would give each layer its own scale. These suit weights that span all of int8.
FRACTION_BITS, WEIGHT_SPREAD = 31, 74


def i8(*shape: int) -> Array:
    return jax.ShapeDtypeStruct(shape, jnp.int8)


def layer_weights(*shape: int) -> Weights:
    """Batch normalization is folded into these."""
    return {"kernel": i8(*shape), "bias": i32(shape[-1])}


IMAGE = i8(1, 224, 224, 3)
WEIGHTS = {
    "stem": layer_weights(3, 3, 3, WIDTHS[0]),
    "blocks": [
        (layer_weights(3, 3, 1, inputs), layer_weights(1, 1, inputs, outputs))
        for inputs, outputs in pairwise(WIDTHS)
    ],
    "head": layer_weights(WIDTHS[-1], 1000),
}


def requantize(sums: Array, scale: float) -> Array:
    """Multiplies in fixed point and rounds. The lower bound is the ReLU."""
    product = sums.astype(jnp.int64) * round(scale * 2**FRACTION_BITS)
    rounded = (product + 2 ** (FRACTION_BITS - 1)) >> FRACTION_BITS
    return jnp.clip(rounded, 0, 127).astype(jnp.int8)


def conv(x: Array, weights: Weights, stride: int = 1, groups: int = 1) -> Array:
    kernel = weights["kernel"]
    if groups > 1:  # StableHLO cannot lower a depthwise convolution that widens.
        x, kernel = x.astype(jnp.int32), kernel.astype(jnp.int32)
    sums = jax.lax.conv_general_dilated(
        x,
        kernel,
        (stride, stride),
        "SAME",
        dimension_numbers=("NHWC", "HWIO", "NHWC"),
        feature_group_count=groups,
        preferred_element_type=jnp.int32,
    )
    fan_in = kernel.size // kernel.shape[-1]
    return requantize(sums + weights["bias"], (2 / fan_in) ** 0.5 / WEIGHT_SPREAD)


def classify(image: Array, weights: Weights) -> Array:
    x = conv(image, weights["stem"], stride=2)
    for (depthwise, pointwise), stride in zip(weights["blocks"], STRIDES, strict=True):
        x = conv(conv(x, depthwise, stride, groups=x.shape[-1]), pointwise)
    pooled = requantize(x.sum((1, 2), dtype=jnp.int32), 1 / (x.shape[1] * x.shape[2]))
    head = weights["head"]
    return jnp.dot(pooled, head["kernel"], preferred_element_type=jnp.int32) + head["bias"]


def spec(argument: Array) -> str:
    """Smaller weights would let every activation round to zero within a few layers."""
    values = "i8=-127..127" if argument.dtype == jnp.int8 else "i32=-1000..1000"
    return "x".join([*map(str, argument.shape), values])


def export(name: str) -> Exported:
    with jax.enable_x64():
        return from_jax(name, classify, [IMAGE], WEIGHTS)


MODEL = Model(
    "MobileNetV1 quantized to int8, on a 224x224 image",
    "4.2M",
    export,
    inputs=" ".join(map(spec, jax.tree.leaves([IMAGE, WEIGHTS]))),
)

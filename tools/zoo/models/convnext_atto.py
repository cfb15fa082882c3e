"""Liu et al., A ConvNet for the 2020s, at the size Atto."""

from itertools import pairwise

from .. import jax_layers as nn
from ..model import Array, Exported, Model, Weights, from_jax

WIDTHS, DEPTHS = (40, 80, 160, 320), (2, 2, 6, 2)


def block_weights(width: int) -> Weights:
    return {
        "depthwise": nn.affine_weights(7, 7, 1, width),
        "norm": nn.norm_weights(width),
        "mlp": nn.mlp_weights(width, 4 * width),
        "scale": nn.f32(width),
    }


WEIGHTS = {
    "stem": nn.affine_weights(4, 4, 3, WIDTHS[0]),
    "stem_norm": nn.norm_weights(WIDTHS[0]),
    "stages": [[block_weights(width)] * depth for width, depth in zip(WIDTHS, DEPTHS, strict=True)],
    "downsamplers": [
        {"norm": nn.norm_weights(inputs), "conv": nn.affine_weights(2, 2, inputs, outputs)}
        for inputs, outputs in pairwise(WIDTHS)
    ],
    "norm": nn.norm_weights(WIDTHS[-1]),
    "head": nn.affine_weights(WIDTHS[-1], 1000),
}


def classify(image: Array, weights: Weights) -> Array:
    x = nn.layer_norm(nn.conv(image, weights["stem"], stride=4), weights["stem_norm"])
    for down, blocks in zip([None, *weights["downsamplers"]], weights["stages"], strict=True):
        if down:
            x = nn.conv(nn.layer_norm(x, down["norm"]), down["conv"], stride=2)
        for block in blocks:
            y = nn.conv(x, block["depthwise"], groups=x.shape[-1])
            x += block["scale"] * nn.mlp(nn.layer_norm(y, block["norm"]), block["mlp"])
    return nn.dense(nn.layer_norm(x.mean((1, 2)), weights["norm"]), weights["head"])


def export(name: str) -> Exported:
    return from_jax(name, classify, [nn.f32(1, 224, 224, 3)], WEIGHTS)


MODEL = Model("ConvNeXt-Atto on a 224x224 image, channels last", "3.7M", export)

"""Dosovitskiy et al.'s Vision Transformer, at the size of Touvron et al.'s DeiT-Ti."""

import jax.numpy as jnp

from .. import jax_layers as nn
from ..model import Array, Exported, Model, Weights, from_jax

SIZE, PATCH, WIDTH, HEADS, LAYERS = 224, 16, 192, 3, 12

LAYER = {
    "attention_norm": nn.norm_weights(WIDTH),
    "attention": nn.self_attention_weights(WIDTH),
    "mlp_norm": nn.norm_weights(WIDTH),
    "mlp": nn.mlp_weights(WIDTH, 4 * WIDTH),
}
WEIGHTS = {
    "patches": nn.affine_weights(PATCH, PATCH, 3, WIDTH),
    "class_token": nn.f32(1, 1, WIDTH),
    "positions": nn.f32(1, 1 + (SIZE // PATCH) ** 2, WIDTH),
    "layers": [LAYER] * LAYERS,
    "norm": nn.norm_weights(WIDTH),
    "head": nn.affine_weights(WIDTH, 1000),
}


def classify(image: Array, weights: Weights) -> Array:
    patches = nn.conv(image, weights["patches"], stride=PATCH).reshape(1, -1, WIDTH)
    x = jnp.concatenate([weights["class_token"], patches], axis=1) + weights["positions"]
    for layer in weights["layers"]:
        x += nn.self_attention(nn.layer_norm(x, layer["attention_norm"]), layer["attention"], HEADS)
        x += nn.mlp(nn.layer_norm(x, layer["mlp_norm"]), layer["mlp"])
    return nn.dense(nn.layer_norm(x, weights["norm"])[:, 0], weights["head"])


def export(name: str) -> Exported:
    return from_jax(name, classify, [nn.f32(1, SIZE, SIZE, 3)], WEIGHTS)


MODEL = Model("ViT-Ti/16 on a 224x224 image", "5,717,416", export)

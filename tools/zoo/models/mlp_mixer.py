"""Tolstikhin et al., MLP-Mixer: An all-MLP Architecture for Vision, at the size S/32."""

from .. import jax_layers as nn
from ..model import Array, Exported, Model, Weights, from_jax

SIZE, PATCH, WIDTH, LAYERS = 224, 32, 512, 8

LAYER = {
    "token_norm": nn.norm_weights(WIDTH),
    "token_mlp": nn.mlp_weights((SIZE // PATCH) ** 2, 256),
    "channel_norm": nn.norm_weights(WIDTH),
    "channel_mlp": nn.mlp_weights(WIDTH, 2048),
}
WEIGHTS = {
    "patches": nn.affine_weights(PATCH, PATCH, 3, WIDTH),
    "layers": [LAYER] * LAYERS,
    "norm": nn.norm_weights(WIDTH),
    "head": nn.affine_weights(WIDTH, 1000),
}


def classify(image: Array, weights: Weights) -> Array:
    x = nn.conv(image, weights["patches"], stride=PATCH).reshape(-1, (SIZE // PATCH) ** 2, WIDTH)
    for layer in weights["layers"]:
        channels = nn.layer_norm(x, layer["token_norm"]).swapaxes(1, 2)
        x += nn.mlp(channels, layer["token_mlp"]).swapaxes(1, 2)
        x += nn.mlp(nn.layer_norm(x, layer["channel_norm"]), layer["channel_mlp"])
    return nn.dense(nn.layer_norm(x, weights["norm"]).mean(1), weights["head"])


def export(name: str) -> Exported:
    return from_jax(name, classify, [nn.f32(1, SIZE, SIZE, 3)], WEIGHTS)


MODEL = Model("Mixer-S/32 on a 224x224 image, transposed in every layer", "19M", export)

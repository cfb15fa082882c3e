"""Radford et al.'s Whisper: the tiny decoder. Its cache is written at a position that varies."""

import jax
import jax.numpy as jnp

from .. import jax_layers as nn
from ..model import Array, Exported, Model, Weights, from_jax

VOCABULARY, POSITIONS, AUDIO_POSITIONS, WIDTH, HEADS, LAYERS = 51865, 448, 1500, 384, 6, 4

ATTENTION = {
    "norm": nn.norm_weights(WIDTH),
    "query": nn.affine_weights(WIDTH, WIDTH),
    "key": {"kernel": nn.f32(WIDTH, WIDTH)},
    "value": nn.affine_weights(WIDTH, WIDTH),
    "out": nn.affine_weights(WIDTH, WIDTH),
}
LAYER = {
    "to_text": ATTENTION,
    # Its key and value were applied once, to the encoder's output, so JAX drops them here.
    "to_audio": ATTENTION,
    "mlp_norm": nn.norm_weights(WIDTH),
    "mlp": nn.mlp_weights(WIDTH, 4 * WIDTH),
}
WEIGHTS = {
    "words": nn.f32(VOCABULARY, WIDTH),
    "positions": nn.f32(POSITIONS, WIDTH),
    "layers": [LAYER] * LAYERS,
    "norm": nn.norm_weights(WIDTH),
}


def attention(x: Array, cache: Array, weights: Weights, mask: Array = None) -> Array:
    mixed = nn.attend(nn.dense(x, weights["query"]), cache[0], cache[1], HEADS, mask)
    return nn.dense(mixed, weights["out"])


def decode(token: Array, position: Array, text: Array, audio: Array, weights: Weights) -> Array:
    """`text` and `audio` hold the keys and values of every layer."""
    x = weights["words"][token] + weights["positions"][position]
    is_written = jnp.arange(POSITIONS) <= position
    for index, layer in enumerate(weights["layers"]):
        to_text, to_audio = layer["to_text"], layer["to_audio"]
        y = nn.layer_norm(x, to_text["norm"])
        entry = jnp.stack([nn.dense(y, to_text["key"]), nn.dense(y, to_text["value"])])
        text = jax.lax.dynamic_update_slice(text, entry[None], (index, 0, 0, position, 0))
        x += attention(y, text[index], to_text, is_written)
        x += attention(nn.layer_norm(x, to_audio["norm"]), audio[index], to_audio)
        x += nn.mlp(nn.layer_norm(x, layer["mlp_norm"]), layer["mlp"])
    return nn.layer_norm(x, weights["norm"]) @ weights["words"].T, text


def export(name: str) -> Exported:
    caches = [nn.f32(LAYERS, 2, 1, length, WIDTH) for length in (POSITIONS, AUDIO_POSITIONS)]
    return from_jax(name, decode, [nn.i32(1, 1), nn.i32(), *caches], WEIGHTS)


MODEL = Model(
    "Whisper-tiny decoding one token, with cross-attention and a fixed KV cache",
    "29,552,256",
    export,
    inputs=f"1x1xi32=0..{VOCABULARY - 1} i32=100",
)

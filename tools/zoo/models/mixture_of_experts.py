"""A Llama with routed and shared experts, at the size of MiniMind2-MoE.

Tokens reach their experts as in Lepikhin et al.'s GShard: through buffers of a fixed capacity.
"""

import jax
import jax.numpy as jnp

from .. import jax_layers as nn
from ..model import Array, Exported, Model, Weights, from_jax

VOCABULARY, WIDTH, HIDDEN, LAYERS = 6400, 640, 1728, 8
HEADS, KV_HEADS, HEAD_WIDTH = 8, 2, 80
EXPERTS, CHOSEN, TOKENS, CAPACITY = 4, 2, 16, 10


def expert_weights(*count: int) -> Weights:
    return {"gate_and_up": nn.f32(*count, WIDTH, 2 * HIDDEN), "down": nn.f32(*count, HIDDEN, WIDTH)}


LAYER = {
    "attention_norm": nn.f32(WIDTH),
    "qkv": nn.f32(WIDTH, (HEADS + 2 * KV_HEADS) * HEAD_WIDTH),
    "out": nn.f32(WIDTH, WIDTH),
    "expert_norm": nn.f32(WIDTH),
    "router": nn.f32(WIDTH, EXPERTS),
    "routed": expert_weights(EXPERTS),
    "shared": expert_weights(),
}
WEIGHTS = {"words": nn.f32(VOCABULARY, WIDTH), "layers": [LAYER] * LAYERS, "norm": nn.f32(WIDTH)}


def rms_norm(x: Array, scale: Array) -> Array:
    return x * jax.lax.rsqrt(jnp.square(x).mean(-1, keepdims=True) + 1e-5) * scale


def attention(x: Array, weights: Weights, cos: Array, sin: Array, mask: Array) -> Array:
    heads = (x @ weights["qkv"]).reshape(TOKENS, -1, HEAD_WIDTH)
    turning, value = heads[:, :-KV_HEADS], heads[:, -KV_HEADS:]
    first, second = jnp.split(turning, 2, axis=-1)
    turned = jnp.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)
    query, key = turned[:, :HEADS].reshape(TOKENS, KV_HEADS, -1, HEAD_WIDTH), turned[:, HEADS:]
    scores = jnp.einsum("qghd,kgd->ghqk", query, key) * HEAD_WIDTH**-0.5
    mixed = jnp.einsum("ghqk,kgd->qghd", jax.nn.softmax(jnp.where(mask, scores, -1e9)), value)
    return mixed.reshape(TOKENS, WIDTH) @ weights["out"]


def expert(x: Array, weights: Weights) -> Array:
    gate, up = jnp.split(x @ weights["gate_and_up"], 2, axis=-1)
    return (jax.nn.silu(gate) * up) @ weights["down"]


def mixture(x: Array, weights: Weights) -> Array:
    logits, choices = jax.lax.top_k(x @ weights["router"], CHOSEN)
    chosen = jax.nn.one_hot(choices, EXPERTS, dtype=jnp.int32)
    gates = (chosen * jax.nn.softmax(logits)[..., None]).sum(1)
    is_routed = chosen.sum(1)
    # A token that finds no slot in an expert's buffer is dropped there.
    slots = jax.nn.one_hot(jnp.cumsum(is_routed, axis=0) * is_routed - 1, CAPACITY)
    outputs = expert(jnp.einsum("tes,td->esd", slots, x), weights["routed"])
    routed = jnp.einsum("tes,esd->td", slots * gates[..., None], outputs)
    return routed + expert(x, weights["shared"])


def prefill(tokens: Array, weights: Weights) -> Array:
    frequencies = 1e6 ** (jnp.arange(0, HEAD_WIDTH, 2) / -HEAD_WIDTH)
    angles = jnp.arange(TOKENS)[:, None, None] * frequencies
    cos, sin, mask = jnp.cos(angles), jnp.sin(angles), jnp.tri(TOKENS, dtype=bool)
    x = weights["words"][tokens]
    for layer in weights["layers"]:
        x += attention(rms_norm(x, layer["attention_norm"]), layer, cos, sin, mask)
        x += mixture(rms_norm(x, layer["expert_norm"]), layer)
    return rms_norm(x, weights["norm"])[-1:] @ weights["words"].T


def export(name: str) -> Exported:
    return from_jax(name, prefill, [nn.i32(TOKENS)], WEIGHTS)


MODEL = Model(
    "A mixture of experts (MiniMind2-MoE) reading 16 tokens, each routed to two of four",
    "145M",
    export,
    inputs=f"{TOKENS}xi32=0..{VOCABULARY - 1}",
)

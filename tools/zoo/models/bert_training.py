"""Devlin et al.'s BERT at Turc et al.'s size Tiny, fine-tuned to tell two classes apart."""

import jax
import jax.numpy as jnp

from .. import jax_layers as nn
from ..model import Array, Exported, Model, Weights, from_jax

VOCABULARY, POSITIONS, WIDTH, HEADS, LAYERS = 30522, 512, 128, 2, 2
BATCH, LENGTH, CLASSES, LEARNING_RATE = 8, 128, 2, 1e-4

LAYER = {
    "attention": nn.self_attention_weights(WIDTH),
    "attention_norm": nn.norm_weights(WIDTH),
    "mlp": nn.mlp_weights(WIDTH, 4 * WIDTH),
    "mlp_norm": nn.norm_weights(WIDTH),
}
WEIGHTS = {
    "words": nn.f32(VOCABULARY, WIDTH),
    "positions": nn.f32(POSITIONS, WIDTH),
    "segments": nn.f32(2, WIDTH),
    "norm": nn.norm_weights(WIDTH),
    "layers": [LAYER] * LAYERS,
    "pooler": nn.affine_weights(WIDTH, WIDTH),
    "head": nn.affine_weights(WIDTH, CLASSES),
}


def cross_entropy(weights: Weights, tokens: Array, labels: Array) -> Array:
    x = weights["words"][tokens] + weights["positions"][:LENGTH] + weights["segments"][0]
    x = nn.layer_norm(x, weights["norm"])
    for layer in weights["layers"]:
        x += nn.self_attention(x, layer["attention"], HEADS)
        x = nn.layer_norm(x, layer["attention_norm"])
        x = nn.layer_norm(x + nn.mlp(x, layer["mlp"]), layer["mlp_norm"])
    logits = nn.dense(jnp.tanh(nn.dense(x[:, 0], weights["pooler"])), weights["head"])
    return -(jax.nn.log_softmax(logits) * jax.nn.one_hot(labels, CLASSES)).sum(-1).mean()


def train(tokens: Array, labels: Array, weights: Weights) -> Array:
    loss, gradients = jax.value_and_grad(cross_entropy)(weights, tokens, labels)
    return loss, jax.tree.map(lambda old, slope: old - LEARNING_RATE * slope, weights, gradients)


def export(name: str) -> Exported:
    return from_jax(name, train, [nn.i32(BATCH, LENGTH), nn.i32(BATCH)], WEIGHTS)


MODEL = Model(
    "A training step of BERT-Tiny: the forward pass, the backward pass and the update",
    "4.4M",
    export,
    inputs=f"{BATCH}x{LENGTH}xi32=0..{VOCABULARY - 1} {BATCH}xi32=0..{CLASSES - 1}",
)

"""What several of the JAX models share. A `*_weights` function gives shapes, and no data."""

import math

import jax
import jax.numpy as jnp

from .model import Array, Weights


def f32(*shape: int) -> Array:
    return jax.ShapeDtypeStruct(shape, jnp.float32)


def i32(*shape: int) -> Array:
    return jax.ShapeDtypeStruct(shape, jnp.int32)


def affine_weights(*shape: int) -> Weights:
    """For `dense` and `conv`, whose kernels have their outputs last."""
    return {"kernel": f32(*shape), "bias": f32(shape[-1])}


def dense(x: Array, weights: Weights) -> Array:
    y = x @ weights["kernel"]
    return y + weights["bias"] if "bias" in weights else y


def conv(x: Array, weights: Weights, stride: int = 1, groups: int = 1) -> Array:
    y = jax.lax.conv_general_dilated(
        x,
        weights["kernel"],
        (stride, stride),
        "SAME",
        dimension_numbers=("NHWC", "HWIO", "NHWC"),
        feature_group_count=groups,
    )
    return y + weights["bias"]


def norm_weights(width: int) -> Weights:
    return {"scale": f32(width), "bias": f32(width)}


def layer_norm(x: Array, weights: Weights) -> Array:
    centred = x - x.mean(-1, keepdims=True)
    variance = jnp.square(centred).mean(-1, keepdims=True)
    return centred * jax.lax.rsqrt(variance + 1e-6) * weights["scale"] + weights["bias"]


def mlp_weights(width: int, hidden: int) -> Weights:
    return {"up": affine_weights(width, hidden), "down": affine_weights(hidden, width)}


def mlp(x: Array, weights: Weights) -> Array:
    return dense(jax.nn.gelu(dense(x, weights["up"])), weights["down"])


def attend(query: Array, key: Array, value: Array, heads: int, mask: Array = None) -> Array:
    """All are (batch, tokens, width). The mask is true where a query may see a key."""
    query, key, value = (x.reshape(*x.shape[:2], heads, -1) for x in (query, key, value))
    scores = jnp.einsum("bqhd,bkhd->bhqk", query, key) / math.sqrt(query.shape[-1])
    if mask is not None:
        scores = jnp.where(mask, scores, -1e9)
    mixed = jnp.einsum("bhqk,bkhd->bqhd", jax.nn.softmax(scores), value)
    return mixed.reshape(*mixed.shape[:2], -1)


def self_attention_weights(width: int) -> Weights:
    return {"qkv": affine_weights(width, 3 * width), "out": affine_weights(width, width)}


def self_attention(x: Array, weights: Weights, heads: int) -> Array:
    query, key, value = jnp.split(dense(x, weights["qkv"]), 3, axis=-1)
    return dense(attend(query, key, value, heads), weights["out"])

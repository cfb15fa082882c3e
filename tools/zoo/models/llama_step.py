"""Touvron et al.'s Llama, at the size of MiniMind2-Small. Its cache is written in place."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import attend, split_heads

VOCABULARY, WIDTH, HIDDEN, LAYERS = 6400, 512, 1408, 8
HEADS, KV_HEADS, HEAD_WIDTH = 8, 2, 64
CAPACITY, POSITION = 512, 255


def rotate(x: Array, cos: Array, sin: Array) -> Array:
    first, second = x.chunk(2, dim=-1)
    return x * cos + torch.cat([-second, first], dim=-1) * sin


def share_among_heads(x: Array) -> Array:
    return x[:, :, None].expand(-1, -1, HEADS // KV_HEADS, -1, -1).flatten(1, 2)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.mlp_norm = nn.RMSNorm(WIDTH, 1e-5), nn.RMSNorm(WIDTH, 1e-5)
        self.qkv = nn.Linear(WIDTH, (HEADS + 2 * KV_HEADS) * HEAD_WIDTH, bias=False)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        self.gate_and_up = nn.Linear(WIDTH, 2 * HIDDEN, bias=False)
        self.down = nn.Linear(HIDDEN, WIDTH, bias=False)

    def forward(self, x: Array, keys: Array, values: Array, cos: Array, sin: Array) -> Array:
        heads = split_heads(self.qkv(self.attention_norm(x)), HEADS + 2 * KV_HEADS)
        query, key, value = heads.split([HEADS, KV_HEADS, KV_HEADS], dim=1)
        keys[:, :, POSITION : POSITION + 1] = rotate(key, cos, sin)
        values[:, :, POSITION : POSITION + 1] = value
        keys, values = (share_among_heads(cache[:, :, : POSITION + 1]) for cache in (keys, values))
        x = x + self.out(attend(rotate(query, cos, sin), keys, values))
        gate, up = self.gate_and_up(self.mlp_norm(x)).chunk(2, dim=-1)
        return x + self.down(nn.functional.silu(gate) * up)


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm = nn.RMSNorm(WIDTH, 1e-5)

    def forward(self, token: Array, caches: list[Array]) -> Array:
        # Returned, since a program on tensors cannot write to its arguments.
        caches = [cache.clone() for cache in caches]
        angles = POSITION * 1e6 ** (torch.arange(0, HEAD_WIDTH, 2) / -HEAD_WIDTH)
        angles = torch.cat([angles, angles])
        x, cos, sin = self.words(token), angles.cos(), angles.sin()
        for layer, keys, values in zip(self.layers, caches[::2], caches[1::2], strict=True):
            x = layer(x, keys, values, cos, sin)
        return self.norm(x) @ self.words.weight.T, caches


def export(name: str) -> Exported:
    caches = [torch.zeros(1, KV_HEADS, CAPACITY, HEAD_WIDTH) for _ in range(2 * LAYERS)]
    return from_torch(name, Decoder(), torch.zeros(1, 1, dtype=torch.int64), caches)


MODEL = Model(
    "A Llama (MiniMind2-Small) decoding one token: RoPE, grouped attention, a fixed KV cache",
    "26M",
    export,
    inputs=f"1x1xi64=0..{VOCABULARY - 1}",
)

"""Radford et al.'s GPT-2 at the six layers of DistilGPT2. Its cache grows by concatenation."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import attend, mlp, split_heads

VOCABULARY, POSITIONS, WIDTH, HEADS, LAYERS = 50257, 1024, 768, 12, 6
CACHE = (LAYERS, 2, 1, HEADS, 127, WIDTH // HEADS)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.mlp_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.mlp = mlp(WIDTH, approximate="tanh")

    def forward(self, x: Array, past: Array) -> Array:
        projected = self.qkv(self.attention_norm(x)).split(WIDTH, dim=-1)
        query, key, value = (split_heads(part, HEADS) for part in projected)
        keys, values = torch.cat([past[0], key], dim=2), torch.cat([past[1], value], dim=2)
        x = x + self.out(attend(query, keys, values))
        return x + self.mlp(self.mlp_norm(x)), torch.stack([keys, values])


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words, self.positions = nn.Embedding(VOCABULARY, WIDTH), nn.Embedding(POSITIONS, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, token: Array, cache: Array) -> Array:
        length = cache.shape[-2]
        x = self.words(token) + self.positions(torch.arange(length, length + 1))
        grown = []
        for index, layer in enumerate(self.layers):
            x, present = layer(x, cache[index])
            grown.append(present)
        return self.norm(x) @ self.words.weight.T, torch.stack(grown)


def export(name: str) -> Exported:
    token, length = torch.zeros(1, 1, dtype=torch.int64), {4: torch.export.Dim.DYNAMIC}
    return from_torch(name, Decoder(), token, torch.zeros(CACHE), dynamic_shapes=[None, length])


MODEL = Model(
    "DistilGPT2 decoding one token, with a KV cache of dynamic length",
    "81,912,576",
    export,
    inputs=f"1x1xi64=0..{VOCABULARY - 1} {'x'.join(map(str, CACHE))}xf32",
)

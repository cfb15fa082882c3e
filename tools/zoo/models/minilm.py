"""Wang et al., MiniLM: a BERT encoder of six layers, 384 wide."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import attend, mlp, split_heads

VOCABULARY, POSITIONS, WIDTH, HEADS, LAYERS = 30522, 512, 384, 12, 6


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.attention_norm, self.mlp_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.mlp = mlp(WIDTH)

    def forward(self, x: Array, bias: Array) -> Array:
        query, key, value = (split_heads(f(x), HEADS) for f in (self.query, self.key, self.value))
        x = self.attention_norm(x + self.out(attend(query, key, value, bias)))
        return self.mlp_norm(x + self.mlp(x))


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.segments = nn.Embedding(2, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.pooler = nn.Linear(WIDTH, WIDTH)

    def forward(self, tokens: Array, mask: Array) -> Array:
        batch, length = tokens.shape
        segments = torch.zeros(batch, POSITIONS, dtype=torch.int64)[:, :length]
        x = self.words(tokens) + self.positions(torch.arange(length)) + self.segments(segments)
        x = self.norm(x)
        bias = (1.0 - mask[:, None, None, :].float()) * -10000.0
        for layer in self.layers:
            x = layer(x, bias)
        return x, self.pooler(x[:, 0]).tanh()


def export(name: str) -> Exported:
    tokens, mask = (torch.ones(1, 128, dtype=torch.int64) for _ in range(2))
    length = {1: torch.export.Dim("length", max=POSITIONS - 1)}
    return from_torch(name, Encoder(), tokens, mask, dynamic_shapes=[length, length])


MODEL = Model(
    "MiniLM-L6, a BERT encoder, on a dynamic number of tokens",
    "22,713,216",
    export,
    inputs=f"1x128xi64=0..{VOCABULARY - 1} 1x128xi64=1",
)

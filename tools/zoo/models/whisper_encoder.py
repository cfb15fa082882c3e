"""Radford et al., Robust Speech Recognition via Large-Scale Weak Supervision: the tiny encoder."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import attend, mlp, split_heads

MELS, POSITIONS, WIDTH, HEADS, LAYERS = 80, 1500, 384, 6, 4
# A third of the 30 s that the positions allow, which keeps a call to seconds.
WINDOW_FRAMES = 1000


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.mlp_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.query, self.value, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.key = nn.Linear(WIDTH, WIDTH, bias=False)
        self.mlp = mlp(WIDTH)

    def forward(self, x: Array) -> Array:
        y = self.attention_norm(x)
        query, key, value = (split_heads(f(y), HEADS) for f in (self.query, self.key, self.value))
        x = x + self.out(attend(query, key, value))
        return x + self.mlp(self.mlp_norm(x))


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            nn.Conv1d(MELS, WIDTH, 3, padding=1),
            nn.GELU(),
            nn.Conv1d(WIDTH, WIDTH, 3, stride=2, padding=1),
            nn.GELU(),
        )
        self.positions = nn.Parameter(torch.zeros(POSITIONS, WIDTH))
        self.layers = nn.Sequential(*(Layer() for _ in range(LAYERS)))
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, spectrogram: Array) -> Array:
        window = nn.functional.pad(spectrogram, (0, WINDOW_FRAMES - spectrogram.shape[-1]))
        x = self.stem(window).transpose(1, 2)
        return self.norm(self.layers(x + self.positions[: x.shape[1]]))


def export(name: str) -> Exported:
    return from_torch(name, Encoder(), torch.zeros(1, MELS, 800))


MODEL = Model("Whisper-tiny's encoder on 8 s of speech, padded to 10 s", "8,208,384", export)

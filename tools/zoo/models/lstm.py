"""Zaremba et al., Recurrent Neural Network Regularization: the medium language model."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch

VOCABULARY, WIDTH, LAYERS = 10000, 650, 2
BATCH, STEPS = 20, 5


class LanguageModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.gates = nn.ModuleList(nn.Linear(2 * WIDTH, 4 * WIDTH) for _ in range(LAYERS))
        self.head = nn.Linear(WIDTH, VOCABULARY)

    def forward(self, tokens: Array) -> Array:
        x = self.words(tokens)
        initial = torch.zeros(LAYERS, tokens.shape[1], WIDTH)
        for layer, gates in enumerate(self.gates):
            hidden = cell = initial[layer]
            outputs = torch.zeros_like(x)
            for step in range(len(tokens)):
                write, forget, update, read = gates(torch.cat([x[step], hidden], 1)).chunk(4, 1)
                cell = forget.sigmoid() * cell + write.sigmoid() * update.tanh()
                hidden = read.sigmoid() * cell.tanh()
                outputs[step] = hidden
            x = outputs
        return self.head(x)


def export(name: str) -> Exported:
    tokens, batch = torch.zeros(STEPS, BATCH, dtype=torch.int64), {1: torch.export.Dim.DYNAMIC}
    return from_torch(name, LanguageModel(), tokens, dynamic_shapes=[batch])


MODEL = Model(
    "An LSTM language model on a dynamic batch, unrolled for five steps from a zero state",
    "20M",
    export,
    inputs=f"{STEPS}x{BATCH}xi64=0..{VOCABULARY - 1}",
)

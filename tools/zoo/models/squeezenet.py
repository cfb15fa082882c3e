"""Iandola et al., SqueezeNet, in its version 1.1."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch

# The squeezed width of each fire module. A pooling comes before each group.
GROUPS = ((16, 16), (32, 32), (48, 48, 64, 64))


class Fire(nn.Module):
    def __init__(self, inputs: int, squeezed: int) -> None:
        super().__init__()
        self.squeeze = nn.Conv2d(inputs, squeezed, 1)
        self.point = nn.Conv2d(squeezed, 4 * squeezed, 1)
        self.spatial = nn.Conv2d(squeezed, 4 * squeezed, 3, padding=1)

    def forward(self, x: Array) -> Array:
        x = self.squeeze(x).relu()
        return torch.cat([self.point(x).relu(), self.spatial(x).relu()], dim=1)


class SqueezeNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(nn.Conv2d(3, 64, 3, 2), nn.ReLU())
        channels = 64
        for group in GROUPS:
            self.features.append(nn.MaxPool2d(3, 2))
            for squeezed in group:
                self.features.append(Fire(channels, squeezed))
                channels = 8 * squeezed
        self.head = nn.Conv2d(channels, 1000, 1)

    def forward(self, images: Array) -> Array:
        return self.head(self.features(images)).relu().mean((2, 3))


def export(name: str) -> Exported:
    batch = {0: torch.export.Dim.DYNAMIC}
    return from_torch(name, SqueezeNet(), torch.zeros(2, 3, 224, 224), dynamic_shapes=[batch])


MODEL = Model(
    "SqueezeNet 1.1 on a dynamic batch of images, with concatenated branches",
    "1,235,496",
    export,
    inputs="2x3x224x224xf32",
)

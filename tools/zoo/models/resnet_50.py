"""He et al., Deep Residual Learning for Image Recognition, with the stride in the 3x3 layer."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import conv_norm

# Width, blocks and the first block's stride.
STAGES = ((64, 3, 1), (128, 4, 2), (256, 6, 2), (512, 3, 2))


class Bottleneck(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.reduce = conv_norm(inputs, width, 1)
        self.spatial = conv_norm(width, width, 3, stride)
        self.expand = conv_norm(width, 4 * width, 1)
        self.shortcut = (
            nn.Identity() if inputs == 4 * width else conv_norm(inputs, 4 * width, 1, stride)
        )

    def forward(self, x: Array) -> Array:
        y = self.expand(self.spatial(self.reduce(x).relu()).relu())
        return (y + self.shortcut(x)).relu()


class ResNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(conv_norm(3, 64, 7, 2), nn.ReLU(), nn.MaxPool2d(3, 2, 1))
        self.blocks = nn.Sequential()
        channels = 64
        for width, blocks, stride in STAGES:
            for index in range(blocks):
                self.blocks.append(Bottleneck(channels, width, 1 if index else stride))
                channels = 4 * width
        self.head = nn.Linear(channels, 1000)

    def forward(self, image: Array) -> Array:
        return self.head(self.blocks(self.stem(image)).mean((2, 3)))


def export(name: str) -> Exported:
    return from_torch(name, ResNet(), torch.zeros(1, 3, 224, 224))


MODEL = Model("ResNet-50 on a 224x224 image", "25,557,032", export)

"""Sandler et al., MobileNetV2: Inverted Residuals and Linear Bottlenecks."""

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import conv_norm

# Expansion, channels, blocks and the first block's stride.
STAGES = (
    (1, 16, 1, 1),
    (6, 24, 2, 2),
    (6, 32, 3, 2),
    (6, 64, 4, 2),
    (6, 96, 3, 1),
    (6, 160, 3, 2),
    (6, 320, 1, 1),
)


class InvertedResidual(nn.Module):
    def __init__(self, inputs: int, outputs: int, expansion: int, stride: int) -> None:
        super().__init__()
        hidden = inputs * expansion
        expand = [conv_norm(inputs, hidden, 1), nn.ReLU6()] if expansion > 1 else []
        depthwise = [conv_norm(hidden, hidden, 3, stride, groups=hidden), nn.ReLU6()]
        self.layers = nn.Sequential(*expand, *depthwise, conv_norm(hidden, outputs, 1))

    def forward(self, x: Array) -> Array:
        y = self.layers(x)
        return x + y if x.shape == y.shape else y


class MobileNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(conv_norm(3, 32, 3, 2), nn.ReLU6())
        inputs = 32
        for expansion, outputs, blocks, stride in STAGES:
            for index in range(blocks):
                block = InvertedResidual(inputs, outputs, expansion, 1 if index else stride)
                self.features.append(block)
                inputs = outputs
        self.features.extend([conv_norm(inputs, 1280, 1), nn.ReLU6()])
        self.head = nn.Linear(1280, 1000)

    def forward(self, image: Array) -> Array:
        return self.head(self.features(image).mean((2, 3)))


def export(name: str) -> Exported:
    return from_torch(name, MobileNet(), torch.zeros(1, 3, 224, 224))


MODEL = Model("MobileNetV2 on a 224x224 image, with depthwise convolutions", "3,504,872", export)

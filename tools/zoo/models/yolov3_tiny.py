"""Redmon and Farhadi, YOLOv3, in its tiny configuration, with the boxes decoded."""

from itertools import pairwise
from typing import Any

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import conv_norm

SIZE, CLASSES = 416, 80
COARSE_ANCHORS = ((81, 82), (135, 169), (344, 319))
FINE_ANCHORS = ((10, 14), (23, 27), (37, 58))


def layer(inputs: int, outputs: int, size: int) -> Any:
    return nn.Sequential(*conv_norm(inputs, outputs, size), nn.LeakyReLU(0.1))


class Detector(nn.Module):
    def __init__(self, inputs: int, width: int, anchors: tuple[tuple[int, int], ...]) -> None:
        super().__init__()
        self.layers = nn.Sequential(layer(inputs, width, 3), nn.Conv2d(width, 3 * (5 + CLASSES), 1))
        self.anchors = torch.tensor(anchors, dtype=torch.float32).view(3, 1, 1, 2)

    def forward(self, x: Array) -> Array:
        cells = x.shape[-1]
        raw = self.layers(x).unflatten(1, (3, -1)).permute(0, 1, 3, 4, 2)
        steps = torch.arange(cells, dtype=torch.float32)
        grid = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), dim=-1)
        box, scores = raw[..., :4], raw[..., 4:]
        centres = (box[..., :2].sigmoid() + grid) * (SIZE / cells)
        # The bound keeps untrained weights from overflowing.
        extents = box[..., 2:].clamp(max=4).exp() * self.anchors
        return torch.cat([centres, extents, scores.sigmoid()], dim=-1).flatten(1, 3)


class Yolo(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.shallow = nn.Sequential(layer(3, 16, 3))
        for inputs, outputs in pairwise((16, 32, 64, 128, 256)):
            self.shallow.extend([nn.MaxPool2d(2), layer(inputs, outputs, 3)])
        self.deep = nn.Sequential(
            nn.MaxPool2d(2),
            layer(256, 512, 3),
            nn.ZeroPad2d((0, 1, 0, 1)),
            nn.MaxPool2d(2, stride=1),
            layer(512, 1024, 3),
            layer(1024, 256, 1),
        )
        self.up = nn.Sequential(layer(256, 128, 1), nn.Upsample(scale_factor=2))
        self.coarse = Detector(256, 512, COARSE_ANCHORS)
        self.fine = Detector(128 + 256, 256, FINE_ANCHORS)

    def forward(self, frame: Array) -> Array:
        margin = (SIZE - frame.shape[2]) // 2
        shallow = self.shallow(nn.functional.pad(frame, (0, 0, margin, margin)))
        deep = self.deep(shallow)
        merged = torch.cat([self.up(deep), shallow], dim=1)
        return torch.cat([self.coarse(deep), self.fine(merged)], dim=1)


def export(name: str) -> Exported:
    return from_torch(name, Yolo(), torch.zeros(1, 3, SIZE * 3 // 4, SIZE))


MODEL = Model("YOLOv3-tiny on a 4:3 frame that it pads to 416x416", "8,852,366", export)

"""Liu et al., Swin Transformer: Hierarchical Vision Transformer using Shifted Windows."""

from itertools import product

import torch
from torch import nn

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import attend, mlp, split_heads

WINDOW, SHIFT, HEAD_WIDTH = 7, 3, 32
# Width and blocks.
STAGES = ((96, 2), (192, 2), (384, 6), (768, 2))


def to_windows(x: Array) -> Array:
    """From (1, side, side, width) to (windows, WINDOW * WINDOW, width)."""
    count, width = x.shape[1] // WINDOW, x.shape[-1]
    tiles = x.reshape(count, WINDOW, count, WINDOW, width).transpose(1, 2)
    return tiles.reshape(-1, WINDOW * WINDOW, width)


def from_windows(windows: Array, side: int) -> Array:
    count = side // WINDOW
    return windows.view(count, count, WINDOW, WINDOW, -1).transpose(1, 2).reshape(1, side, side, -1)


def seam_mask(side: int) -> Array:
    """Keeps apart the pixels that only the cyclic shift has put in one window."""
    regions = torch.zeros(1, side, side, 1)
    bands = (slice(0, -WINDOW), slice(-WINDOW, -SHIFT), slice(-SHIFT, None))
    for number, (rows, columns) in enumerate(product(bands, bands)):
        regions[:, rows, columns] = number
    labels = to_windows(regions)
    return torch.where(labels == labels.transpose(1, 2), 0.0, -100.0)[:, None]


def relative_positions() -> Array:
    """For each pair of pixels in a window, its row in a block's table of biases."""
    pixels = torch.arange(WINDOW * WINDOW)
    places = pixels // WINDOW * (2 * WINDOW - 1) + pixels % WINDOW
    return places[:, None] - places + 2 * WINDOW * (WINDOW - 1)


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.heads = width // HEAD_WIDTH
        self.biases = nn.Embedding((2 * WINDOW - 1) ** 2, self.heads)
        self.attention_norm, self.mlp_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp = mlp(width)

    def forward(self, x: Array, positions: Array, mask: Array) -> Array:
        """A block with a mask shifts its windows."""
        y, bias = self.attention_norm(x), self.biases(positions).permute(2, 0, 1)
        if mask is not None:
            y, bias = y.roll((-SHIFT, -SHIFT), (1, 2)), bias + mask
        query, key, value = split_heads(self.qkv(to_windows(y)), 3 * self.heads).chunk(3, dim=1)
        y = from_windows(self.out(attend(query, key, value, bias)), x.shape[1])
        x = x + (y if mask is None else y.roll((SHIFT, SHIFT), (1, 2)))
        return x + self.mlp(self.mlp_norm(x))


class Swin(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.patches, self.patch_norm = nn.Conv2d(3, 96, 4, 4), nn.LayerNorm(96)
        self.stages = nn.ModuleList(
            nn.ModuleList(Block(width) for _ in range(blocks)) for width, blocks in STAGES
        )
        self.merges = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(2 * width), nn.Linear(2 * width, width, bias=False))
            for width, _ in STAGES[1:]
        )
        self.norm, self.head = nn.LayerNorm(768), nn.Linear(768, 1000)

    def forward(self, image: Array) -> Array:
        x = self.patch_norm(self.patches(image).permute(0, 2, 3, 1))
        positions = relative_positions()
        for stage, blocks in enumerate(self.stages):
            if stage:
                corners = [x[:, row::2, column::2] for column in (0, 1) for row in (0, 1)]
                x = self.merges[stage - 1](torch.cat(corners, dim=-1))
            mask = seam_mask(x.shape[1]) if x.shape[1] > WINDOW else None
            for index, block in enumerate(blocks):
                x = block(x, positions, mask if index % 2 else None)
        return self.head(self.norm(x).mean((1, 2)))


def export(name: str) -> Exported:
    return from_torch(name, Swin(), torch.zeros(1, 3, 224, 224))


MODEL = Model("Swin-T on a 224x224 image, with shifted windows", "28,288,354", export)

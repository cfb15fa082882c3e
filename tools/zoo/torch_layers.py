"""What several of the PyTorch models share."""

import math
from typing import Any

import torch
from torch import nn

from .model import Array


def conv_norm(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> Any:
    conv = nn.Conv2d(inputs, outputs, size, stride, padding=size // 2, groups=groups, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs))


def mlp(width: int, approximate: str = "none") -> Any:
    return nn.Sequential(
        nn.Linear(width, 4 * width), nn.GELU(approximate), nn.Linear(4 * width, width)
    )


def split_heads(x: Array, heads: int) -> Array:
    """From (batch, tokens, width) to (batch, heads, tokens, width / heads)."""
    return x.unflatten(-1, (heads, -1)).transpose(1, 2)


def attend(query: Array, key: Array, value: Array, bias: Array = None) -> Array:
    """Takes heads that are split, and gives them merged."""
    scores = query @ key.transpose(-2, -1) / math.sqrt(query.shape[-1])
    if bias is not None:
        scores = scores + bias
    return (torch.softmax(scores, dim=-1) @ value).transpose(1, 2).flatten(2)

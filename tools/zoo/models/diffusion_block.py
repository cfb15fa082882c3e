"""Rombach et al., High-Resolution Image Synthesis with Latent Diffusion Models.

This is the middle block of Stable Diffusion 1's U-Net, at the size that a 512x512 image gives it.
"""

import torch
from torch import nn
from torch.nn.functional import gelu, silu

from ..model import Array, Exported, Model, from_torch
from ..torch_layers import attend, split_heads

WIDTH, SIDE, HEADS, GROUPS = 1280, 8, 8, 32
PROMPT_TOKENS, PROMPT_WIDTH = 77, 768


class Residual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = (
            nn.Sequential(nn.GroupNorm(GROUPS, WIDTH), nn.SiLU(), nn.Conv2d(WIDTH, WIDTH, 3, 1, 1))
            for _ in range(2)
        )
        self.time = nn.Linear(WIDTH, WIDTH)

    def forward(self, x: Array, time: Array) -> Array:
        return x + self.second(self.first(x) + self.time(silu(time))[:, :, None, None])


class Attention(nn.Module):
    def __init__(self, context_width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.query, self.out = nn.Linear(WIDTH, WIDTH, bias=False), nn.Linear(WIDTH, WIDTH)
        self.key, self.value = (nn.Linear(context_width, WIDTH, bias=False) for _ in range(2))

    def forward(self, x: Array, context: Array = None) -> Array:
        y = self.norm(x)
        context = y if context is None else context
        projected = (self.query(y), self.key(context), self.value(context))
        return x + self.out(attend(*(split_heads(part, HEADS) for part in projected)))


class SpatialTransformer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.enter = nn.Sequential(nn.GroupNorm(GROUPS, WIDTH), nn.Conv2d(WIDTH, WIDTH, 1))
        self.to_itself, self.to_prompt = Attention(WIDTH), Attention(PROMPT_WIDTH)
        self.up = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 8 * WIDTH))
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.leave = nn.Conv2d(WIDTH, WIDTH, 1)

    def forward(self, x: Array, prompt: Array) -> Array:
        pixels = self.enter(x).flatten(2).transpose(1, 2)
        pixels = self.to_prompt(self.to_itself(pixels), prompt)
        hidden, gate = self.up(pixels).chunk(2, dim=-1)
        pixels = pixels + self.down(hidden * gelu(gate))
        return x + self.leave(pixels.transpose(1, 2).reshape(x.shape))


class MiddleBlock(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.before, self.transformer, self.after = Residual(), SpatialTransformer(), Residual()

    def forward(self, x: Array, time: Array, prompt: Array) -> Array:
        return self.after(self.transformer(self.before(x, time), prompt), time)


def export(name: str) -> Exported:
    shapes = ((1, WIDTH, SIDE, SIDE), (1, WIDTH), (1, PROMPT_TOKENS, PROMPT_WIDTH))
    return from_torch(name, MiddleBlock(), *map(torch.zeros, shapes))


MODEL = Model("The middle block of Stable Diffusion's U-Net, with cross-attention", "97M", export)

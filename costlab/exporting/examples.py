"""Seeded arguments of the shapes that a model's config calls for."""

import inspect
from typing import Any, NamedTuple

import torch

from costlab.model.export import ExportOptions
from costlab.support.errors import UsageError

_TOKENS, _SAMPLES, _PIXELS = 128, 16_000, 224


class Example(NamedTuple):
    tensor: Any
    values: str = ""
    """Those that are valid, as they end a spec of `--input`."""

    @property
    def spec(self) -> str:
        type = "f32" if self.tensor.is_floating_point() else "i64"
        return "x".join([*map(str, self.tensor.shape), type]) + self.values


Examples = dict[str, Example]


def main_inputs(model: Any, request: ExportOptions, spare_positions: int = 0) -> Examples:
    """By the keywords of the model's `forward`."""
    config, batch = model.config, request.batch
    match model.main_input_name:
        case "input_ids":
            ids = tokens(config.get_text_config(), batch, request.length, spare_positions)
            inputs = {"input_ids": ids}
            if takes(model, "attention_mask"):
                inputs["attention_mask"] = Example(torch.ones_like(ids.tensor), "=1")
            if takes(model, "pixel_values") and not model.can_generate():
                inputs["pixel_values"] = _images(config, batch)
            return inputs
        case "pixel_values":
            if request.length and not model.can_generate():
                raise UsageError("it takes images, which have no --length")
            return {"pixel_values": _images(config, batch)}
        case "input_values":
            return {"input_values": Example(torch.randn(batch, request.length or _SAMPLES))}
        case "input_features" if hasattr(config, "num_mel_bins"):
            frames = 2 * config.max_source_positions  # Whisper's stem has a stride of 2.
            return {"input_features": Example(torch.randn(batch, config.num_mel_bins, frames))}
    raise UsageError(f"it takes {model.main_input_name}, for which export has no example")


def takes(model: Any, keyword: str) -> bool:
    return keyword in inspect.signature(model.forward).parameters


def tokens(config: Any, batch: int, length: int | None, spare_positions: int = 0) -> Example:
    limits = [
        getattr(config, f"max_{n}", None) for n in ("position_embeddings", "target_positions")
    ]
    longest = min((n - spare_positions for n in limits if n and n > 0), default=length or _TOKENS)
    if length and length > longest:
        raise UsageError(f"it has positions for a --length of up to {longest}, not {length}")
    ids = torch.randint(config.vocab_size, (batch, length or min(_TOKENS, longest)))
    return Example(ids, f"=0..{config.vocab_size - 1}")


def _images(config: Any, batch: int) -> Example:
    vision = getattr(config, "vision_config", getattr(config, "encoder", config))
    size = getattr(vision, "image_size", _PIXELS)
    sides = (size, size) if isinstance(size, int) else size
    return Example(torch.randn(batch, getattr(vision, "num_channels", 3), *sides))

"""What each file of `models/` gives, and the exporters that make it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import jax

from costlab.exporting.importer import as_text, import_program, trace

Array = Any  # PyTorch's or JAX's.
Weights = Any  # Nested dicts and lists of JAX arrays.


@dataclass(frozen=True)
class Exported:
    ir: str
    parameters: int


@dataclass(frozen=True)
class Model:
    summary: str
    published: str
    """The number of parameters, as exactly as it is known: `25,557,032` or `4.2M`."""
    export: Callable[[str], Exported]
    """Takes the entry function's name."""
    inputs: str = ""
    """The specs of `// costlab: input`, for the leading arguments that need them."""

    def is_as_published(self, parameters: int) -> bool:
        decimals = len(self.published.partition(".")[2].removesuffix("M"))
        return self.published in (f"{parameters:,}", f"{parameters / 1e6:.{decimals}f}M")


def from_torch(name: str, module: Any, *arguments: Array, dynamic_shapes: Any = None) -> Exported:
    imported = import_program(trace(module, arguments, dynamic_shapes), name).operation
    return Exported(as_text(imported), sum(weight.numel() for weight in module.parameters()))


def from_jax(
    name: str, function: Callable[..., Any], arguments: Sequence[Array], weights: Weights
) -> Exported:
    """The weights come last, so that directives need only describe what is before them."""
    text = jax.jit(function).lower(*arguments, weights).as_text()
    parameters = sum(math.prod(weight.shape) for weight in jax.tree.leaves(weights))
    return Exported(text.replace("public @main(", f"public @{name}(", 1), parameters)

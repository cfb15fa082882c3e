"""Measure what an MLIR rewrite gains and what it pays.

The names in `__all__` are the whole public API; every other module is internal. Each loads what
it needs on first use, so importing costlab loads neither MLIR nor pandas.
"""

import importlib

TYPE_CHECKING = False  # Importing `typing` here would hold up the first worker's start.
if TYPE_CHECKING:
    from costlab import mlir
    from costlab.api import (
        Result,
        audit,
        compare,
        evaluate,
        export,
        guard,
        hunt,
        load,
        measure,
        rerun,
    )
    from costlab.rewrite.spec.declare import pattern
    from costlab.support.errors import UsageError

__all__ = [
    "Result",
    "UsageError",
    "audit",
    "compare",
    "evaluate",
    "export",
    "guard",
    "hunt",
    "load",
    "measure",
    "mlir",
    "pattern",
    "rerun",
]

_HOMES = {"UsageError": "support.errors", "pattern": "rewrite.spec.declare"}


def __getattr__(name: str) -> object:
    if name == "mlir":
        return importlib.import_module("costlab.mlir")
    if name not in __all__:
        raise AttributeError(f"module 'costlab' has no attribute {name!r}")
    return getattr(importlib.import_module(f"costlab.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__

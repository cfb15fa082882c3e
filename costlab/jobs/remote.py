"""The tasks, by name. Importing them would load MLIR into the user's process, which it can crash.

A type checker sees the real modules, so every call of a task is checked.
"""

from functools import partial
from typing import TYPE_CHECKING

from costlab.workers.process import call_by_name

__all__ = [
    "assembly",
    "audit",
    "backends",
    "cost",
    "export",
    "firings",
    "guard",
    "hunt",
    "iree",
    "load",
    "rewrite",
    "run",
]


class _Module:
    def __init__(self, name: str) -> None:
        self._name = f"costlab.tasks.{name}"

    def __getattr__(self, function: str) -> object:
        return partial(call_by_name, self._name, function)


if TYPE_CHECKING:
    from costlab.tasks import (
        assembly,
        audit,
        backends,
        cost,
        export,
        firings,
        guard,
        hunt,
        iree,
        load,
        rewrite,
        run,
    )
else:
    globals().update({name: _Module(name) for name in __all__})

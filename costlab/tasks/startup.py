"""Loading MLIR as a worker starts, which is most of the time that a static comparison takes."""

import importlib
import sys
from contextlib import suppress
from types import ModuleType

from costlab.support.errors import Failure


def load_mlir() -> None:
    # The bindings import NumPy for a few attribute builders, which static work never uses. It would
    # add a third to `compare --no-run`, so they get a stand-in that imports it when asked.
    stand_in = sys.modules["numpy"] = ModuleType("numpy")
    vars(stand_in)["__getattr__"] = _from_numpy
    with suppress(Failure):  # The first task will report it.
        from costlab.mlir import ir  # noqa: F401
    if sys.modules["numpy"] is stand_in:
        del sys.modules["numpy"]
    with suppress(Failure):
        from costlab.tasks import cost, load  # noqa: F401


def _from_numpy(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    if not hasattr(sys.modules.get("numpy"), "__file__"):
        sys.modules.pop("numpy", None)
    return getattr(importlib.import_module("numpy"), name)

"""The MLIR Python bindings in use, as in `from costlab.mlir.dialects import linalg`.

This stands for `torch_mlir`, or for the package that `--mlir` or `COSTLAB_MLIR` names, so a
pattern written against it works with any of them. Modules load on first use.
"""

import importlib
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from costlab.support.errors import Failure

__path__: list[str] = []


def _package() -> str:
    return os.environ.get("COSTLAB_MLIR") or "torch_mlir"


def _load(module: str) -> Any:
    if module.rpartition(".")[2].startswith("__"):
        raise AttributeError(module)
    try:
        return importlib.import_module(f"{_package()}.{module}")
    except ImportError as error:
        raise Failure(
            "unsupported",
            f"the MLIR bindings '{_package()}' cannot provide '{module}' ({error}); "
            "put them on PYTHONPATH, or use the default bindings by dropping --mlir",
        ) from None


class _Aliases:
    """Makes each submodule the very module of the bindings, which must not be loaded twice."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name.startswith(f"{__name__}.") else None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = _load(module.__name__.removeprefix(f"{__name__}."))


# A module of its own, so that `dialects.linalg` needs no import either.
dialects: Any = ModuleType(f"{__name__}.dialects")
dialects.__path__ = []
dialects.__getattr__ = lambda name: _load(f"dialects.{name}")
sys.modules[dialects.__name__] = dialects
sys.meta_path.insert(0, _Aliases())


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    globals()[name] = _load(name)
    return globals()[name]

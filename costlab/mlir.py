"""The MLIR Python bindings in use: `from costlab.mlir import ir`, `mlir.dialects.linalg`.

Modules load on first use, from `torch_mlir` or from the package that `--mlir` or
`COSTLAB_MLIR` names, so a pattern written against this module works with any of them.
"""

import importlib
import os
from typing import Any

from costlab.errors import Failure

_PACKAGE_VARIABLE = "COSTLAB_MLIR"


def _package() -> str:
    return os.environ.get(_PACKAGE_VARIABLE) or "torch_mlir"


def _load(module: str) -> Any:
    try:
        return importlib.import_module(f"{_package()}.{module}")
    except ImportError as error:
        raise Failure(
            "unsupported",
            f"the MLIR bindings '{_package()}' cannot provide '{module}' ({error}); "
            "put them on PYTHONPATH, or use the default bindings by dropping --mlir",
        ) from None


class _Dialects:
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _load(f"dialects.{name}")


dialects: Any = _Dialects()


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    globals()[name] = _load(name)
    return globals()[name]

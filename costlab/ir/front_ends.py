"""The dialects that frameworks export, which a context lacks until a program names them.

Bindings that do not have them are left as they are, and the dialects stay foreign.
"""

import importlib
import re
from contextlib import suppress
from functools import cache
from typing import Any

from costlab.mlir import ir, passmanager
from costlab.support.errors import Failure

# Not in the name of a weight, such as torch_tensor_384_torch.float32.
_TORCH = re.compile(r"torch(?<!_torch)(?!_tensor)")
_TORCH_SCALARS = {"!torch.int": "i64", "!torch.float": "f64", "!torch.bool": "i1"}
_VALUE_TENSOR = re.compile(r"!torch\.vtensor<(?:\*|\[([\d?,]*)\]),(\w+|complex<\w+>)>")


def load_named_in(content: str | bytes) -> None:
    """For IR, passes or a dialect's name. A false alarm costs two milliseconds."""
    if isinstance(content, str):
        has_torch = "tm_tensor" in content or ("torch" in content and _TORCH.search(content))
        has_hlo = "hlo" in content
    else:  # Bytecode ends each dialect's name with a zero.
        has_torch = any(name in content for name in (b"torch\0", b"torch_c\0", b"tm_tensor\0"))
        has_hlo = b"hlo\0" in content
    is_loaded = ir.Context.current.is_registered_operation
    if has_torch and not is_loaded("torch.operator"):
        _load_torch()
    if has_hlo and not (_stablehlo() is None or is_loaded("chlo.top_k")):
        _stablehlo().register_dialect(ir.Context.current)
        _load_dialects_of("convert-torch-to-stablehlo")


def builtin_type(type: Any) -> Any:
    """What a torch type is lowered to, but still unsigned if it was. Others are as they are."""
    text = str(type)
    if text in _TORCH_SCALARS:
        return ir.Type.parse(_TORCH_SCALARS[text])
    if not (found := _VALUE_TENSOR.fullmatch(text)) or found[2] == "unk":
        return type
    sizes = ["*"] if found[1] is None else filter(None, found[1].split(","))
    return ir.Type.parse(f"tensor<{'x'.join([*sizes, found[2].removeprefix('s')])}>")


def _load_torch() -> None:
    with suppress(Failure):
        _extension("_torchMlir").register_dialect(ir.Context.current)
        _load_dialects_of("convert-torch-to-tmtensor")


@cache
def _stablehlo() -> Any:
    try:
        _extension("_torchMlir")  # For the pass that loads chlo.
        extension = _extension("_stablehlo")
    except Failure:
        return None
    extension.register_stablehlo_passes()
    return extension


def _extension(name: str) -> Any:
    """Without the dialect's Python classes, which take a second to import."""
    return importlib.import_module(f"costlab.mlir._mlir_libs.{name}")


def _load_dialects_of(name: str) -> None:
    """The bindings have no call for chlo, torch_c or tm_tensor, but a pass loads what it makes."""
    # A pass manager that is first run without func can never run a pass on a function.
    ir.Context.current.get_dialect_descriptor("func")
    with suppress(ValueError):
        manager = passmanager.PassManager.parse(f"builtin.module(func.func({name}))")
        manager.run(ir.Module.create().operation)

"""The torch dialect, and the ONNX operators that it holds, by torch-mlir's own pipelines."""

from costlab.ir.bindings import Module
from costlab.ir.histogram import name_of
from costlab.ir.walk import descendants, has_uses
from costlab.pipeline.transforms.importing import torch_unsigned
from costlab.pipeline.transforms.importing.lowering import Lowering
from costlab.pipeline.transforms.importing.torch_repairs import repairing

TO_BACKEND_CONTRACT = "torchdynamo-export-to-torch-backend-pipeline"
# torch-backend-to-linalg-on-tensors-backend-pipeline, less all that follows the making of linalg
# ops and only cleans up.
_CONVERSIONS = (
    "func.func(torch-restructure-non-constant-axes)",
    "func.func(torch-fuse-quantized-ops)",
    "func.func(convert-torch-to-tmtensor)",
    "func.func(canonicalize)",
    "func.func(convert-torch-to-linalg)",
    "func.func(convert-torch-to-scf)",
    "func.func(convert-torch-to-arith)",
    "func.func(convert-torch-to-tensor)",
    "convert-torch-conversion-to-mlprogram",
    "func.func(memref-expand)",
)
_TO_BUILTIN_TYPES = (
    "torch-func-backend-type-conversion",
    "func.func(torch-finalizing-backend-type-conversion)",
)


def lower(module: Module) -> None:
    lowering = _in_backend_contract(module)
    with repairing(module):
        lowering.run("torch-backend-to-linalg-on-tensors-backend-pipeline")
    lowering.finish("torch", "torch_c")


def lower_without_clean_up(module: Module) -> None:
    lowering = _in_backend_contract(module)
    with repairing(module):
        lowering.run(*_CONVERSIONS)
        _erase_unused(module)
    lowering.run(*_TO_BUILTIN_TYPES)
    lowering.finish("torch", "torch_c")


def lower_onnx(module: Module) -> None:
    """To the torch dialect proper."""
    if any(name_of(op).startswith("onnx.") for op in descendants(module.operation)):
        lowering = Lowering(module)
        lowering.inline()
        lowering.run("torch-onnx-to-torch-backend-pipeline")


def _in_backend_contract(module: Module) -> Lowering:
    lowering = Lowering(module)
    lowering.inline()
    # These only say how sizes relate, and no pass lowers them.
    lowering.expand({"torch.bind_symbolic_shape": lambda _: []})
    for op in descendants(module.operation):
        if op.name == "torch.symbolic_int" and not has_uses(op.result):
            op.erase()
    lowering.run(TO_BACKEND_CONTRACT)
    torch_unsigned.widen(module, lowering)
    return lowering


def _erase_unused(module: Module) -> None:
    """The lists and constants that the lowered ops took."""
    for op in reversed(descendants(module.operation)):
        is_torch = op.name.startswith(("torch.", "torch_c."))
        if is_torch and len(op.results) and not any(map(has_uses, op.results)):
            op.erase()

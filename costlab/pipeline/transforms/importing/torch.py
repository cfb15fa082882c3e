"""The torch dialect, and the ONNX operators that it holds, by torch-mlir's own pipelines."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation
from costlab.ir.histogram import name_of
from costlab.ir.walk import descendants, has_uses
from costlab.mlir import ir
from costlab.pipeline.transforms.importing.lowering import Lowering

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
_COMPARISONS = tuple(f"torch.aten.{name}.Scalar" for name in ("eq", "ne", "lt", "le", "gt", "ge"))
_INT16 = 2


def lower(module: Module) -> None:
    lowering = _in_backend_contract(module)
    lowering.run("torch-backend-to-linalg-on-tensors-backend-pipeline")
    lowering.finish("torch", "torch_c")


def lower_without_clean_up(module: Module) -> None:
    lowering = _in_backend_contract(module)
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
    lowering.expand(dict.fromkeys(_COMPARISONS, _widen_unsigned))
    return lowering


def _widen_unsigned(comparison: Operation) -> None:
    """torch-mlir extends a `ui8` by its sign to compare it with a number: 128 would exceed 200."""
    tensor = comparison.operands[0]
    if str(tensor.type).endswith(",ui8>"):
        wide = ir.Type.parse(str(tensor.type).replace(",ui8>", ",si16>"))
        dtype = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), _INT16)
        code = build.create("torch.constant.int", [], [ir.Type.parse("!torch.int")], value=dtype)
        no = ir.BoolAttr.get(False)
        false = build.create("torch.constant.bool", [], [ir.Type.parse("!torch.bool")], value=no)
        none = build.create("torch.constant.none", [], [ir.Type.parse("!torch.none")])
        operands = [tensor, *(each.result for each in (code, false, false, none))]
        comparison.operands[0] = build.create("torch.aten.to.dtype", operands, [wide]).result


def _erase_unused(module: Module) -> None:
    """The lists and constants that the lowered ops took."""
    for op in reversed(descendants(module.operation)):
        is_torch = op.name.startswith(("torch.", "torch_c."))
        if is_torch and len(op.results) and not any(map(has_uses, op.results)):
            op.erase()

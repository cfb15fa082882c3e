"""From a PyTorch module to the torch dialect, by torch.export and torch-mlir's importer."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch.export.graph_signature import InputKind
from torch_mlir import fx, ir
from torch_mlir.extras import fx_importer
from torch_mlir.passmanager import PassManager

# What the printer leaves of the section for data, when no resource has any.
_NO_RESOURCES = re.compile(r"\s*\{-#\s*#-\}\s*\Z")
_TO_LINALG = (
    "builtin.module(torchdynamo-export-to-torch-backend-pipeline,"
    "torch-backend-to-linalg-on-tensors-backend-pipeline)"
)


def trace(model: Any, arguments: Sequence[Any], dynamic_shapes: Any = None) -> Any:
    with torch.no_grad():
        return torch.export.export(model.eval(), tuple(arguments), dynamic_shapes=dynamic_shapes)


def result_shapes(program: Any) -> Any:
    """What the traced model returns, with zeros for its values."""
    fakes = [node.meta["val"] for node in program.graph.output_node().args[0]]
    zeros = [torch.zeros(fake.shape, dtype=fake.dtype) for fake in fakes]
    return program.call_spec.out_spec.unflatten(zeros)


def import_program(program: Any, function: str, has_weights: bool = False) -> Any:
    """The MLIR module just as it is imported, with a `dense_resource` named for each weight."""
    module = fx.export_and_import(
        program,
        hooks=_Literals(has_weights),
        func_name=function,
        # Only this way into the importer tells a weight's name.
        experimental_support_mutation=True,
    )
    # The importer also writes the weights that this program does not read.
    for op in list(module.body.operations[0].entry_block):
        if op.operation.name == "torch.vtensor.literal" and not any(op.result.uses):
            op.erase()
    return module


def unknown_ops(module: Any) -> list[str]:
    """Those of PyTorch that the torch dialect has no op for."""
    body = module.body.operations[0].entry_block
    return sorted(
        {op.attributes["name"].value for op in body if op.operation.name == "torch.operator"}
    )


def lowered(module: Any) -> Any:
    """A copy, in linalg on tensors."""
    copy = module.operation.clone(ip=False)
    PassManager.parse(_TO_LINALG, module.context).run(copy.operation)
    return copy


def as_text(op: Any) -> str:
    return _NO_RESOURCES.sub("", op.get_asm()).rstrip() + "\n"


class _Literals(fx_importer.FxImporterHooks):
    def __init__(self, has_weights: bool) -> None:
        self._has_weights = has_weights

    def resolve_input(self, importer: Any, tensor: Any, info: Any) -> Any:
        """What a checkpoint would hold becomes a resource."""
        spec = info.input_spec
        is_saved = spec.kind == InputKind.PARAMETER or spec.persistent
        if not (is_saved and tensor.is_floating_point()):
            return None
        name = re.sub(r"[^\w.]", "_", spec.target, flags=re.ASCII)
        type = fx_importer.create_mlir_tensor_type(tensor)
        if self._has_weights:
            data = tensor.detach().contiguous().numpy()
            return _literal(ir.DenseResourceElementsAttr.get_from_buffer(data, name, type))
        return _literal(ir.Attribute.parse(f"dense_resource<{name}> : {type}"))

    def resolve_literal(self, importer: Any, value: Any, info: Any) -> Any:
        """Masks, indices and tables shape the computation, so their values stay in sight."""
        if not isinstance(value, torch.Tensor):
            return None
        type = fx_importer.create_mlir_tensor_type(value)
        return _literal(ir.DenseElementsAttr.get(value.detach().contiguous().numpy(), type=type))


def _literal(elements: Any) -> Any:
    sizes = ",".join(map(str, elements.type.shape))
    type = ir.Type.parse(f"!torch.vtensor<[{sizes}],{elements.type.element_type}>")
    return ir.Operation.create("torch.vtensor.literal", [type], [], {"value": elements}).result

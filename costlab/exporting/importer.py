"""From a PyTorch module to the torch dialect, by torch.export and torch-mlir's importer."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch.export.graph_signature import InputKind
from torch_mlir import fx, ir
from torch_mlir.extras import fx_importer

# What the printer leaves of the section for data, when no resource has any.
_NO_RESOURCES = re.compile(r"\s*\{-#\s*#-\}\s*\Z")


def import_model(
    model: Any,
    arguments: Sequence[Any],
    function: str,
    *,
    dynamic_shapes: Any = None,
    has_weights: bool = False,
) -> Any:
    """The MLIR module just as it is imported, with a `dense_resource` named for each weight."""
    with torch.no_grad():
        program = torch.export.export(model.eval(), tuple(arguments), dynamic_shapes=dynamic_shapes)
    return fx.export_and_import(
        program,
        hooks=_Literals(has_weights),
        func_name=function,
        # Only this way into the importer tells a weight's name.
        experimental_support_mutation=True,
    )


def as_text(module: Any) -> str:
    return _NO_RESOURCES.sub("", module.operation.get_asm()).rstrip() + "\n"


class _Literals(fx_importer.FxImporterHooks):  # type: ignore[misc]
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

"""StableHLO and CHLO, by upstream's passes and by expansions of what they leave.

None of them folds or cleans up, so a rewrite is neither undone nor redone here.
"""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation
from costlab.ir.features import OpIndex
from costlab.ir.quantized import is_quantized, is_unsigned
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import (
    control,
    custom_calls,
    scalars,
    shapes,
    sorting,
    windows,
)
from costlab.pipeline.transforms.importing.lowering import Expansion, Lowering

_PRODUCTS = ("dot", "dot_general", "convolution", "dynamic_conv")


def _widen_unsigned_factors(op: Operation) -> None:
    """Upstream would extend them by their sign, to the type of the product."""
    wide = op.result.type.element_type
    for position, factor in enumerate(list(op.operands)[:2]):
        scalar = factor.type.element_type
        is_unsigned = isinstance(scalar, ir.IntegerType) and (
            scalar.is_unsigned or scalar.width == 1
        )
        if is_unsigned and scalar != wide:
            type = ir.RankedTensorType.get(factor.type.shape, wide)
            op.operands[position] = build.create("stablehlo.convert", [factor], [type]).result


_BEFORE_UPSTREAM: dict[str, Expansion] = {
    **{f"stablehlo.{name}": _widen_unsigned_factors for name in _PRODUCTS},
    "stablehlo.while": control.count_trips,
    "stablehlo.scatter": windows.mark_unsigned_indices,
    "stablehlo.dynamic_gather": windows.mark_unsigned_indices,
    "stablehlo.optimization_barrier": lambda op: list(op.operands),
}
_AFTER_UPSTREAM: dict[str, Expansion] = {
    "stablehlo.case": control.stablehlo_case,
    "stablehlo.if": control.stablehlo_if,
    "stablehlo.while": control.stablehlo_while,
    "stablehlo.sort": sorting.stablehlo_sort,
    "stablehlo.scatter": windows.scatter,
    "stablehlo.dynamic_gather": windows.dynamic_gather,
    "stablehlo.reduce_window": windows.reduce_window,
    "stablehlo.select_and_scatter": windows.select_and_scatter,
    "stablehlo.get_dimension_size": shapes.dimension_size,
    "stablehlo.dynamic_broadcast_in_dim": shapes.dynamic_broadcast,
    "stablehlo.dynamic_reshape": shapes.dynamic_reshape,
}


def lower(module: Module) -> None:
    lowering = Lowering(module)
    lowering.expand({"stablehlo.custom_call": custom_calls.expand})
    lowering.run("func.func(stablehlo-legalize-composite-to-call)")
    lowering.inline()
    _lower_quantized(module, lowering)
    lowering.run(
        "func.func(chlo-legalize-to-stablehlo)",
        "func.func(stablehlo-legalize-deprecated-ops{fail-on-unused=false})",
    )
    shapes.spell_out_shapes(module)
    lowering.expand(_BEFORE_UPSTREAM)
    # In the other order, unsigned integers would be divided, shifted and compared as signed.
    lowering.run(
        "stablehlo-legalize-to-linalg",
        "stablehlo-convert-to-signless",
        "reconcile-unrealized-casts",
    )
    lowering.expand(_AFTER_UPSTREAM)
    scalars.scalarize(module, lowering)
    lowering.finish("stablehlo", "chlo")


def _lower_quantized(module: Module, lowering: Lowering) -> None:
    ops = list(filter(is_quantized, OpIndex(module).matching(["stablehlo"])))
    for op in ops:
        if any(is_unsigned(str(value.type)) for value in (*op.operands, *op.results)):
            raise lowering.refusal(op.location, "MLIR takes its unsigned storage type for signed")
    if ops:
        lowering.run("func.func(stablehlo-legalize-quant-to-math)")

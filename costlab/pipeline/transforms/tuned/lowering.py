"""The vector ops whose default lowering moves one lane at a time."""

from costlab.ir.bindings import Module
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.pipeline.transforms.scripts import HANDLE
from costlab.pipeline.transforms.tuned.registers import REGROUPED_FLOATS

_SCRIPT = f"""
    transform.apply_patterns to %root {{
      transform.apply_patterns.vector.transfer_permutation_patterns
    }} : {HANDLE}
    transform.apply_patterns to %root {{
      transform.apply_patterns.vector.lower_transpose lowering_strategy = shuffle_16x16
    }} : {HANDLE}"""


def lower_vectors(module: Module) -> None:
    run_passes(module, "func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})")
    run_transform(module, sequence(_SCRIPT), "lowers transposes")
    for op in descendants(module.operation):
        if op.name == "vector.reduction" and str(op.result.type) in REGROUPED_FLOATS:
            op.attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<reassoc>")

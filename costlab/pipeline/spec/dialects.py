"""The steps for quantized types, scalable vectors, memory spaces and `ml_program` globals."""

from costlab.model.pipeline import QUANTIZED, SCALABLE, PythonStep

# Before any of TOSA's lowerings.
TO_STORAGE_TYPES = PythonStep(
    "turns quantized types into their storage", "quantized:to_storage", when=(QUANTIZED,)
)
# Just before tosa-to-arith.
DROP_SIGNS = PythonStep(
    "makes unsigned tensors signless",
    "quantized:drop_signs",
    when=("tosa.const", "builtin.unrealized_conversion_cast"),
)
# Once all else is in linalg.
FOR_BUFFERIZATION = (
    PythonStep("fixes vscale", "scalable:fix_vscale", when=(SCALABLE,)),
    PythonStep(
        "copies results out of other memory spaces",
        "memory_spaces:copy_results_home",
        when=("bufferization.alloc_tensor",),
    ),
    PythonStep("prepares ml_program globals", "globals:prepare", when=("ml_program",)),
)

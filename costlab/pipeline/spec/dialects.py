"""The steps for quantized types and `ml_program` globals."""

from costlab.model.pipeline import QUANTIZED, PythonStep

# Before any of TOSA's lowerings.
TO_STORAGE_TYPES = PythonStep(
    "turns quantized types into their storage", "quantized:to_storage", when=(QUANTIZED,)
)
# Last, as it looks at which ops read a global.
PREPARE_GLOBALS = PythonStep(
    "prepares ml_program globals for bufferization", "globals:prepare", when=("ml_program",)
)

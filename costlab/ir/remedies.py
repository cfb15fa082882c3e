"""What usually helps when a pass cannot be run, or fails."""

import difflib

from costlab.model.known_passes import COMMON_PASSES
from costlab.support.mlir_wording import Phrase

_BY_DIAGNOSTIC = {
    Phrase.LOOP_YIELDS_OTHER_BUFFER: (
        "give one-shot-bufferize the option allow-return-allocs-from-loops"
    ),
    Phrase.NOT_RESTRICT: "mark the bufferization.to_tensor `restrict` if nothing aliases it",
    Phrase.UNAVOIDABLE_CONFLICT: (
        "an op that must work in place cannot; copy its operand with bufferization.alloc_tensor, "
        "or try --pipeline cleanup"
    ),
    Phrase.TOSA_PROFILE: (
        "tosa-validate refuses it; give the tosa-to-* passes one by one, without that check"
    ),
    Phrase.SLICE_OUT_OF_BOUNDS: "the slice does not fit its source, so the program is undefined",
    Phrase.UNSTRUCTURED_LOOP: "run convert-scf-to-cf after deallocation, not before",
    Phrase.SEVERAL_BLOCKS: (
        "an op that takes one block still holds the loops; run lower-affine and "
        "convert-linalg-to-loops before convert-scf-to-cf"
    ),
}
# What turns an op of each dialect into ops that bufferize.
_BEFORE_BUFFERIZATION = {
    "arith": "convert-elementwise-to-linalg",
    "math": "convert-elementwise-to-linalg",
    "shape": "convert-shape-to-std",
    "quant": "lower-quant-ops",
    "sparse_tensor": "sparsification",
    "stablehlo": "stablehlo-legalize-to-linalg",
    "torch": "torch-backend-to-linalg-on-tensors-backend-pipeline",
}


def for_failure(name: str, op: str | None, diagnostic: str) -> str | None:
    if Phrase.NOT_BUFFERIZED.search(diagnostic):
        return for_tensors(op or "")
    for phrase, remedy in _BY_DIAGNOSTIC.items():
        if phrase.search(diagnostic):
            return remedy
    if name.startswith("tosa-to-"):
        return (
            "TOSA's lowerings want ranked shapes and the element types of the specification; "
            "tosa-infer-shapes and tosa-make-broadcastable before them often help"
        )
    if name == "reconcile-unrealized-casts":
        return "an op that uses the cast was never lowered; this pass must come last"
    return None


def for_tensors(op: str) -> str:
    """For an op that is still on tensors."""
    lowering = _BEFORE_BUFFERIZATION.get(op.partition(".")[0])
    if lowering:
        return f"run {lowering} before bufferization"
    return "MLIR has no bufferization for it in this form, so write it with other ops"


def for_unknown(passes: str, error: str) -> str:
    """For a pipeline that MLIR would not parse."""
    if found := Phrase.UNKNOWN_PASS.search(error):
        close = difflib.get_close_matches(found[1], COMMON_PASSES, n=1, cutoff=0.8)
        if close and close[0] != found[1]:
            return f"these MLIR bindings have no pass {found[1]}; did you mean {close[0]}?"
        return (
            f"these MLIR bindings have no pass {found[1]}; leave it out, "
            "or name bindings that have it with --mlir"
        )
    if found := Phrase.UNKNOWN_OPTION.search(error):
        return f"{found[2]} has no option {found[1]} in these MLIR bindings; leave it out"
    return f"these MLIR bindings cannot run {passes}: {' '.join(error.split())}"

"""The pipelines that have a name."""

from costlab.pipeline.model import Passes, Pipeline

ELEMENTWISE_ON_TENSORS = "elementwise-on-tensors"

TO_LINALG = (
    Passes("func.func(tosa-optional-decompositions)", when=("tosa.transpose_conv2d",)),
    Passes("func.func(tosa-to-scf)", when=("tosa.cond_if", "tosa.while_loop", "tosa.scatter")),
    Passes("func.func(tosa-to-linalg-named)", when=("tosa",)),
    Passes("func.func(tosa-to-linalg)", when=("tosa",)),
    Passes("func.func(tosa-to-tensor)", when=("tosa",)),
    Passes("func.func(tosa-to-arith{include-apply-rescale})", when=("tosa",)),
    Passes("convert-elementwise-to-linalg", when=(ELEMENTWISE_ON_TENSORS,)),
)
ONE_SHOT = Passes(
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops}"
)

# No canonicalize or cse before bufferization: they can undo or redo the rewrite under test.
PLAIN = Pipeline("plain", "One-shot bufferization, with no clean-up.", (*TO_LINALG, ONE_SHOT))

NAMED = {pipeline.name: pipeline for pipeline in (PLAIN,)}

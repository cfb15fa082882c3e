"""The pipelines that have a name."""

from costlab.model.pipeline import Passes, Pipeline, PythonStep
from costlab.pipeline.spec.common import (
    FREE,
    IDENTITY_LAYOUTS,
    ONE_SHOT,
    ONE_SHOT_OPTIONS,
    TO_LINALG,
)

_CLEAN_UP = (Passes("canonicalize"), Passes("cse"))
# CSE makes the two sides of a copy onto itself one value, and canonicalize then drops the copy.
_CLEAN_UP_BUFFERS = (*_CLEAN_UP, Passes("canonicalize"))
_ONE_SHOT_TO_IDENTITY = Passes(f"one-shot-bufferize{{{ONE_SHOT_OPTIONS} {IDENTITY_LAYOUTS}}}")
# Fusion sees only generics.
_GENERALIZE = PythonStep(
    "generalizes elementwise ops", "schedule:generalize_elementwise", when=("linalg",)
)
_FUSE_ONCE = PythonStep(
    "fuses elementwise ops where that recomputes nothing",
    "fusion:fuse_without_recomputing",
    when=("linalg",),
)

# No canonicalize or cse before bufferization: they can undo or redo the rewrite under test.
PLAIN = Pipeline("plain", "One-shot bufferization, with no clean-up.", (*TO_LINALG, ONE_SHOT))

CLEANUP = Pipeline(
    "cleanup",
    "Canonicalize and CSE, before and after bufferization.",
    (*TO_LINALG, *_CLEAN_UP, ONE_SHOT, *_CLEAN_UP_BUFFERS),
)

MEMORY = Pipeline(
    "memory",
    "Empty-tensor elimination, hoisting out of loops, and each buffer freed after its last use.",
    (
        *TO_LINALG,
        Passes("eliminate-empty-tensors"),
        ONE_SHOT,
        *_CLEAN_UP_BUFFERS,
        Passes("func.func(buffer-hoisting)"),
        Passes("func.func(buffer-loop-hoisting)"),
        FREE,
        Passes("func.func(optimize-allocation-liveness)", optional=True),
    ),
)

FUSED = Pipeline(
    "fused",
    "Elementwise fusion, then clean-up.",
    (
        *TO_LINALG,
        _GENERALIZE,
        Passes("linalg-fuse-elementwise-ops"),
        *_CLEAN_UP,
        ONE_SHOT,
        *_CLEAN_UP_BUFFERS,
    ),
)

VECTOR = Pipeline(
    "vector",
    "Fused, tiled and vectorized, with every sum in its order.",
    (
        *TO_LINALG,
        _GENERALIZE,
        _FUSE_ONCE,
        *_CLEAN_UP,
        PythonStep(
            "tiles and vectorizes reductions, with their accumulators in registers",
            "schedule:vectorize_reductions",
            when=("linalg",),
            optional=True,
        ),
        PythonStep(
            "gives each use of a fill or an empty tensor its own",
            "tensors:unshare_destinations",
            when=("tensor.empty",),
        ),
        _ONE_SHOT_TO_IDENTITY,
        *_CLEAN_UP_BUFFERS,
        Passes("func.func(buffer-loop-hoisting)"),
        PythonStep(
            "tiles and vectorizes elementwise ops",
            "schedule:vectorize_elementwise",
            when=("linalg",),
            optional=True,
        ),
    ),
    lower=(
        PythonStep(
            "turns exp and tanh of f32 into polynomials",
            "polynomials:approximate",
            when=("math.exp", "math.tanh"),
        ),
    ),
)

AFFINE = Pipeline(
    "affine",
    "Identity layouts at function boundaries, and affine loops.",
    (*TO_LINALG, _ONE_SHOT_TO_IDENTITY),
    lower=(Passes("convert-linalg-to-affine-loops", optional=True),),
)

NAMED = {pipeline.name: pipeline for pipeline in (PLAIN, CLEANUP, MEMORY, FUSED, VECTOR, AFFINE)}


def is_optimizing(pipeline: Pipeline) -> bool:
    """A user's own is taken to be."""
    return pipeline not in (PLAIN, AFFINE)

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
_UNSHARE = PythonStep(
    "gives each use of a fill or an empty tensor its own",
    "tensors:unshare_destinations",
    when=("tensor.empty",),
)
_POLYNOMIALS = PythonStep(
    "turns exp and tanh of f32 into polynomials",
    "polynomials:approximate",
    when=("math.exp", "math.tanh"),
)
_FREE_EARLY = (FREE, Passes("func.func(optimize-allocation-liveness)", optional=True))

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
        *_FREE_EARLY,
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
        _UNSHARE,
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
    lower=(_POLYNOMIALS,),
)

TUNED = Pipeline(
    "tuned",
    "Packed, blocked and vectorized with FMAs for this CPU, as a production compiler would.",
    (
        *TO_LINALG,
        *_CLEAN_UP,
        PythonStep(
            "decomposes softmax", "tuned.decompose:decompose", when=("linalg",), optional=True
        ),
        PythonStep("generalizes named ops", "schedule:generalize_all", when=("linalg",)),
        Passes("linalg-fold-unit-extent-dims", when=("linalg",), optional=True),
        *_CLEAN_UP,
        _FUSE_ONCE,
        PythonStep(
            "unfolds the windows of convolutions",
            "tuned.layout:unfold_windows",
            when=("linalg",),
            optional=True,
        ),
        PythonStep(
            "collapses contiguous loops",
            "tuned.layout:collapse_loops",
            when=("linalg",),
            optional=True,
        ),
        *_CLEAN_UP,
        PythonStep(
            "blocks and packs contractions",
            "tuned.panels:block_contractions",
            when=("linalg",),
            optional=True,
        ),
        PythonStep(
            "lets elementwise ops overwrite dead inputs",
            "tuned.destinations:overwrite_dead_inputs",
            when=("linalg",),
            optional=True,
        ),
        _UNSHARE,
        PythonStep("gives arguments identity layouts", "tuned.layout:make_arguments_contiguous"),
        ONE_SHOT,
        *_CLEAN_UP_BUFFERS,
        *_FREE_EARLY,
        PythonStep(
            "tiles for registers and vectorizes",
            "tuned.vectorize:vectorize",
            when=("linalg",),
            optional=True,
        ),
    ),
    lower=(
        PythonStep(
            "turns constant powers into products",
            "tuned.powers:expand_powers",
            when=("math.fpowi",),
        ),
        PythonStep(
            "turns erf of f32 into polynomials", "polynomials:approximate_erf", when=("math.erf",)
        ),
        _POLYNOMIALS,
        PythonStep(
            "lowers transposes to shuffles, and reductions of lanes to trees",
            "tuned.lowering:lower_vectors",
            when=("vector",),
        ),
    ),
    notes=(
        "under tuned, counts depend on this CPU's vector registers, and sums are contracted to "
        "FMAs and regrouped",
    ),
)

AFFINE = Pipeline(
    "affine",
    "Identity layouts at function boundaries, and affine loops.",
    (*TO_LINALG, _ONE_SHOT_TO_IDENTITY),
    lower=(Passes("convert-linalg-to-affine-loops", optional=True),),
)

PORTABLE = (PLAIN, CLEANUP, MEMORY, FUSED, VECTOR, AFFINE)
"""What `all` stands for: those whose counts are the same on every machine."""
NAMED = {pipeline.name: pipeline for pipeline in (*PORTABLE, TUNED)}


def is_optimizing(pipeline: Pipeline) -> bool:
    """A user's own is taken to be."""
    return pipeline not in (PLAIN, AFFINE)

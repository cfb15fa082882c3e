"""The steps that all pipelines share: into linalg, into buffers, and into the LLVM dialect."""

from dataclasses import replace

from costlab.model.pipeline import ELEMENTWISE_ON_TENSORS, Passes, PythonStep, Script
from costlab.pipeline.spec.dialects import DROP_SIGNS, FOR_BUFFERIZATION, TO_STORAGE_TYPES

_FROM_STABLEHLO = PythonStep(
    "lowers StableHLO to linalg", "importing.stablehlo:lower", when=("stablehlo", "chlo")
)
_FROM_ONNX = PythonStep(
    "lowers ONNX to the torch dialect", "importing.torch:lower_onnx", when=("torch.operator",)
)
_FROM_TORCH = PythonStep(
    "lowers the torch dialect to linalg", "importing.torch:lower", when=("torch", "torch_c")
)
_FROM_TM_TENSOR = PythonStep(
    "turns tm_tensor ops into loops", "importing.tm_tensor:lower", when=("tm_tensor",)
)
FRONT_ENDS = (_FROM_STABLEHLO, _FROM_ONNX, _FROM_TORCH, _FROM_TM_TENSOR)

# tosa-to-linalg fails on what these lower, so they must come first.
BEFORE_TOSA_TO_LINALG = (
    Passes("tosa-to-mlprogram", when=("tosa.variable",)),
    Passes("func.func(tosa-optional-decompositions)", when=("tosa.transpose_conv2d",)),
    Passes("func.func(tosa-to-scf)", when=("tosa.cond_if", "tosa.while_loop", "tosa.scatter")),
    Passes("func.func(tosa-to-linalg-named)", when=("tosa",)),
)
TO_LINALG = (
    *FRONT_ENDS,
    TO_STORAGE_TYPES,
    *BEFORE_TOSA_TO_LINALG,
    Passes("func.func(tosa-to-linalg)", when=("tosa",)),
    Passes("func.func(tosa-to-tensor)", when=("tosa",)),
    DROP_SIGNS,
    Passes("func.func(tosa-to-arith{include-apply-rescale})", when=("tosa",)),
    Passes("func.func(shape-to-shape-lowering)", when=("shape.num_elements",)),
    Passes("convert-shape-constraints", when=("shape",)),
    Passes("convert-shape-to-std", when=("shape",)),
    PythonStep(
        "spells out bitcasts, gathers and scatters of tensors",
        "tensors:expand_unbufferizable",
        when=("tensor.bitcast", "tensor.gather", "tensor.scatter"),
    ),
    PythonStep(
        "decomposes concats if MLIR must", "tensors:decompose_concats", when=("tensor.concat",)
    ),
    PythonStep(
        "marks read-only tensors from buffers `restrict`",
        "tensors:mark_restrict",
        when=("bufferization.to_tensor",),
    ),
    Passes("convert-elementwise-to-linalg", when=(ELEMENTWISE_ON_TENSORS,)),
    *FOR_BUFFERIZATION,
)
# The same, less the canonicalize and cse with which torch-mlir ends. No other step cleans up.
JUST_LOWERED = tuple(
    replace(_FROM_TORCH, function="importing.torch:lower_without_clean_up")
    if step == _FROM_TORCH
    else step
    for step in TO_LINALG
)

ONE_SHOT_OPTIONS = "bufferize-function-boundaries allow-return-allocs-from-loops"
IDENTITY_LAYOUTS = "function-boundary-type-conversion=identity-layout-map"
ONE_SHOT = Passes(f"one-shot-bufferize{{{ONE_SHOT_OPTIONS}}}")

CANONICALIZE = Passes("canonicalize")
# No pattern has that name, so only the folders run.
FOLD = Passes("canonicalize{enable-patterns=none}")

FREE = PythonStep("frees buffers by ownership", "buffers:free")

# Afterwards `memref.alloc` is the only op that takes heap memory.
ONE_WAY_TO_ALLOCATE = Passes(
    "convert-bufferization-to-memref", when=("bufferization.clone", "bufferization.dealloc")
)

# Before a pipeline's own lowering, which would do these badly or not at all.
PREPARE = (
    PythonStep("turns softmax into loops", "expand:expand_softmax", when=("linalg.softmax",)),
    # Folding the casts first shows which copies are contiguous after all.
    CANONICALIZE,
    PythonStep(
        "turns strided copies into loops", "expand:expand_strided_copies", when=("memref.copy",)
    ),
)

THREADED = "costlab.threaded"
"""Marks the OpenMP regions that costlab made. LLVM takes them as they are."""

FINISH = (
    PythonStep(
        "turns untiled packs into transposes", "expand:expand_untiled_packs", when=("linalg.pack",)
    ),
    Script(
        "turns pack and unpack into loops",
        """
        %packs = transform.structured.match ops{["linalg.pack", "linalg.unpack"]} in %root
            : (!transform.any_op) -> !transform.any_op
        %loops = transform.structured.convert_to_loops %packs
            : (!transform.any_op) -> !transform.any_op""",
        when=("linalg.pack", "linalg.unpack"),
    ),
    Passes("convert-linalg-to-loops", when=("linalg",)),
    Script(
        "lowers vector scans",
        """
        transform.apply_patterns to %root { transform.apply_patterns.vector.lower_scan }
            : !transform.any_op""",
        when=("vector.scan",),
    ),
    Passes("func.func(lower-vector-mask)", when=("vector.mask",)),
    Passes("func.func(lower-vector-multi-reduction)", when=("vector.multi_reduction",)),
    PythonStep("unmasks maxima and minima", "masks:unmask_extremes", when=("vector.mask",)),
    # Unless it unrolls, this pass puts an alloca in the nearest loop, and the stack overflows.
    Passes(
        "convert-vector-to-scf{full-unroll}",
        when=("vector.transfer_read", "vector.transfer_write", "vector.print"),
    ),
    Passes("memref-expand", when=("memref.reshape", "memref.atomic_rmw")),
    Passes("expand-strided-metadata", when=("memref",)),
    Passes("affine-expand-index-ops", when=("affine.delinearize_index", "affine.linearize_index")),
    Passes("lower-affine", when=("affine",)),
    Passes("convert-complex-to-standard", when=("complex",)),
    PythonStep(
        "turns isnan and its like into comparisons",
        "float_classes:to_comparisons",
        when=("math.isnan", "math.isinf", "math.isfinite"),
    ),
    Passes("math-expand-ops{ops=clampf}", when=("math.clampf",)),
    Passes("convert-math-to-funcs", when=("math.ipowi", "math.fpowi")),
    PythonStep(
        "calls libm for expm1 and log1p",
        "expand:call_libm_near_zero",
        when=("math.expm1", "math.log1p"),
    ),
    Passes("convert-math-to-llvm", when=("math",)),
    Passes("convert-math-to-libm", when=("math",)),
    Passes("arith-expand", when=("arith.ceildivsi", "arith.ceildivui", "arith.floordivsi")),
    Passes("convert-scf-to-cf", when=("scf",)),
    Passes("convert-vector-to-llvm", when=("vector",)),
    Passes("convert-complex-to-llvm", when=("complex",)),
    Passes("finalize-memref-to-llvm", when=("memref",)),
    Passes("convert-func-to-llvm", when=("func",)),
    Passes("convert-to-llvm"),
    Passes("reconcile-unrealized-casts"),
)

"""What costlab knows of the passes in users' pipelines. Patterns are as for `fnmatch`."""

from fnmatch import fnmatchcase

# Passes that bufferized a dialect at a time, until LLVM 19 or 20. One-shot does all their work.
OLD_BUFFERIZATION = (
    "arith-bufferize",
    "bufferization-bufferize",
    "func-bufferize",
    "linalg-bufferize",
    "linalg-comprehensive-module-bufferize",
    "scf-bufferize",
    "shape-bufferize",
    "std-bufferize",
    "tensor-bufferize",
    "tensor-constant-bufferize",
    "vector-bufferize",
)

SUCCESSORS = {
    "convert-linalg-to-llvm": "convert-linalg-to-loops",
    "convert-memref-to-llvm": "finalize-memref-to-llvm",
    "convert-scf-to-std": "convert-scf-to-cf",
    "convert-std-to-llvm": "convert-func-to-llvm",
    "eliminate-alloc-tensors": "eliminate-empty-tensors",
    "fold-memref-subview-ops": "fold-memref-alias-ops",
    "linalg-fusion-for-tensor-ops": "linalg-fuse-elementwise-ops",
    "linalg-init-tensor-to-alloc-tensor": "empty-tensor-to-alloc-tensor",
    "linalg-named-op-conversion": "simplify-depthwise-conv",
    "math-legalize-to-f32": "math-extend-to-supported-types",
    "simplify-affine-structures": "affine-simplify-structures",
    "std-expand": "arith-expand",
    "test-cf-assert": "convert-cf-to-llvm",
    "test-constant-fold": "canonicalize",
    "test-expand-math": "math-expand-ops",
    "test-linalg-elementwise-fusion-patterns": "linalg-fuse-elementwise-ops",
    "test-linalg-drop-unit-dims": "linalg-fold-unit-extent-dims",
    "test-loop-fusion": "affine-loop-fusion",
    "test-single-fold": "canonicalize",
    "test-transform-dialect-interpreter": "transform-interpreter",
    "tosa-to-standard": "tosa-to-arith",
}

DEALLOCATION = (
    "buffer-deallocation",
    "buffer-deallocation-pipeline",
    "buffer-deallocation-simplification",
    "bufferization-lower-deallocations",
    "ownership-based-buffer-deallocation",
)

_CALLS = "costlab calls the function itself, by the default convention"
_ONE_THREAD = "costlab runs everything on one thread"
_NO_EFFECT = "it has no bearing on costs"

# Passes that are left out, and why.
LEFT_OUT = {
    "finalizing-bufferize": "it was removed from MLIR, and one-shot-bufferize needs no such step",
    "test-lower-to-llvm": "it is test-only, and costlab's own lowering takes its place",
    "test-transform-dialect-erase-schedule": _NO_EFFECT,
    "test-*": "it is test-only, and has no successor",
    "buffer-results-to-out-params": _CALLS,
    "drop-equivalent-buffer-results": _CALLS,
    "llvm-request-c-wrappers": _CALLS,
    "symbol-privatize": _CALLS,
    "async-*": _ONE_THREAD,
    "convert-async-to-llvm": _ONE_THREAD,
    "convert-openmp-to-llvm": _ONE_THREAD,
    "convert-scf-to-openmp": _ONE_THREAD,
    "strip-debuginfo": "costlab traces costs to source lines by their locations",
    "snapshot-op-locations": "costlab traces costs to source lines by their locations",
    "print-ir": _NO_EFFECT,
    "print-op-stats": _NO_EFFECT,
    "view-op-graph": _NO_EFFECT,
}

# Options that are left out of any pass, and why.
OPTIONS_LEFT_OUT = {
    "index-bitwidth": _CALLS,
    "use-bare-ptr-memref-call-conv": _CALLS,
    "emit-c-wrappers": _CALLS,
    "use-generic-functions": "costlab supplies the allocator",
    "use-aligned-alloc": "costlab supplies the allocator",
    "use-opaque-pointers": "all pointers are opaque now",
    "create-deallocs": "it was removed from MLIR, and costlab frees buffers itself",
    "dialect-filter": "costs need all of the program bufferized",
    "test-analysis-only": "costs need all of the program bufferized",
    "print-conflicts": "costlab explains conflicts itself",
    "dump-alias-sets": _NO_EFFECT,
}
OPTION_SUCCESSORS = {"allow-return-allocs": "allow-return-allocs-from-loops"}

FRONT_ENDS = ("*stablehlo*", "chlo-*", "*torch*")

OTHER_TARGETS = ("*gpu*", "*spirv*", "*nvvm*", "*rocdl*", "*emitc*", "*xevm*", "*arm-sme*")

# Lowerings that leave buffers, and structured loops over them.
TO_LOOPS = (
    "arith-expand",
    "convert-complex-to-standard",
    "convert-linalg-to-*loops",
    "convert-math-to-funcs",
    "convert-math-to-libm",
    "convert-vector-to-scf",
    "expand-strided-metadata",
    "lower-affine",
    "lower-vector-*",
    "memref-expand",
    "scf-forall-to-*",
)
# Lowerings after which costs cannot be taken.
PAST_COSTS = ("*-to-llvm", "convert-scf-to-cf", "reconcile-unrealized-casts")
# Passes that do nothing useful to tensors, and can change allocations, loads or stores.
ON_BUFFERS = (
    "affine-data-copy-generate",
    "affine-loop-fusion",
    "affine-loop-invariant-code-motion",
    "affine-pipeline-data-transfer",
    "affine-scalrep",
    "affine-super-vectorize",
    "buffer-hoisting",
    "buffer-loop-hoisting",
    "mem2reg",
    "normalize-memrefs",
    "optimize-allocation-liveness",
    "promote-buffers-to-stack",
    "scf-parallel-loop-fusion",
    "sroa",
)

# For suggestions only: the bindings cannot list their passes.
COMMON_PASSES = (
    *(name for name in TO_LOOPS + PAST_COSTS + ON_BUFFERS + DEALLOCATION if "*" not in name),
    *SUCCESSORS.values(),
    *(f"convert-{each}-to-llvm" for each in ("arith", "complex", "index", "math", "ub", "vector")),
    *(f"tosa-to-{each}" for each in ("linalg", "linalg-named", "scf", "tensor")),
    "stablehlo-aggressive-simplification",
    "stablehlo-legalize-to-linalg",
    "torch-decompose-complex-ops",
    "affine-loop-tile",
    "affine-loop-unroll",
    "affine-parallelize",
    "convert-bufferization-to-memref",
    "convert-elementwise-to-linalg",
    "convert-linalg-to-affine-loops",
    "convert-linalg-to-parallel-loops",
    "convert-tensor-to-linalg",
    "convert-to-llvm",
    "cse",
    "fold-tensor-subset-ops",
    "inline",
    "linalg-generalize-named-ops",
    "loop-invariant-code-motion",
    "loop-invariant-subset-hoisting",
    "one-shot-bufferize",
    "sccp",
    "symbol-dce",
)


def among(name: str, *groups: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for group in groups for pattern in group)

"""From bufferized IR to the LLVM dialect."""

from costlab.errors import Failure
from costlab.ir.bindings import Module, position
from costlab.ir.walk import descendants
from costlab.pipeline.expand import expand_softmax, expand_strided_copies
from costlab.pipeline.model import Passes, Pipeline, Script
from costlab.pipeline.steps import run_steps

_PACKS_TO_LOOPS = Script(
    "turns pack and unpack into loops",
    """
    module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        %packs = transform.structured.match ops{["linalg.pack", "linalg.unpack"]} in %root
            : (!transform.any_op) -> !transform.any_op
        %loops = transform.structured.convert_to_loops %packs
            : (!transform.any_op) -> !transform.any_op
        transform.yield
      }
    }""",
    when=("linalg.pack", "linalg.unpack"),
)

_FINISH = (
    _PACKS_TO_LOOPS,
    Passes("convert-linalg-to-loops"),
    Passes("func.func(lower-vector-mask)", when=("vector.mask",)),
    Passes("func.func(lower-vector-multi-reduction)", when=("vector.multi_reduction",)),
    Passes("convert-vector-to-scf", when=("vector",)),
    Passes("expand-strided-metadata"),
    Passes("lower-affine"),
    Passes("convert-complex-to-standard", when=("complex",)),
    Passes("convert-math-to-funcs", when=("math.ipowi",)),
    Passes("convert-math-to-llvm", when=("math",)),
    Passes("convert-math-to-libm", when=("math",)),
    Passes("arith-expand", when=("arith.ceildivsi", "arith.ceildivui", "arith.floordivsi")),
    Passes("convert-scf-to-cf"),
    Passes("convert-vector-to-llvm", when=("vector",)),
    Passes("convert-complex-to-llvm", when=("complex",)),
    Passes("finalize-memref-to-llvm"),
    Passes("convert-func-to-llvm"),
    Passes("convert-to-llvm"),
    Passes("reconcile-unrealized-casts"),
)


def lower(module: Module, pipeline: Pipeline, file: str) -> tuple[str, ...]:
    """Lower in place, and return notes for the user."""
    expand_softmax(module)
    run_steps(module, pipeline.lower, file)
    # Folding the casts first shows which copies are contiguous after all.
    run_steps(module, [Passes("canonicalize")], file)
    expand_strided_copies(module)
    run_steps(module, _FINISH, file)
    for op in descendants(module.operation):
        if not op.name.startswith("llvm.") and op.name != "builtin.unrealized_conversion_cast":
            where = position(op.location)
            at = f"{file}:{where[0]}" if where else file
            raise Failure("unsupported", f"{at}: no pass lowers {op.name} to LLVM")
    return ()

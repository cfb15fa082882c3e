"""The functions of `library/` that instruments call, and where such calls may go."""

import re

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Value, load_dialects
from costlab.ir.walk import descendants
from costlab.mlir import ir

REQUIRE = "costlab_require"
MESSAGE = "costlab.message"

_SIGNATURES = {
    REQUIRE: "(i1)",
    "costlab_stop": "(index)",
    "costlab_stack": "(index)",
    "costlab_lap": "()",
    "costlab_probe": "(index, i64)",
    "costlab_global": "(index, index)",
    "costlab_filler": "() -> i64",
    "costlab_escape": "(i1)",
    "costlab_is_tracing": "() -> i1",
    "costlab_zero_sign": "() -> i64",
    "costlab_is_unfreed": "(index) -> i1",
    "costlab_retire": "(index) -> i1",
    "costlab_holds": "(index, index) -> i1",
    "costlab_noise": "(index, f64) -> f64",
    "costlab_keeps_steps": "() -> i1",
}
_DECLARATIONS = "".join(f"func.func private @{name}{type}\n" for name, type in _SIGNATURES.items())
# Their verifiers insist on what their bodies hold.
_RIGID = re.compile(r"memref\.generic_atomic_rmw|linalg\..*(mat|dot|contract|mmt4d|conv|pooling).*")


def declare(module: Module, definitions: str = "") -> None:
    """With any functions of an instrument's own, which may call the hooks."""
    load_dialects("arith", "cf", "func", "math", "memref", "scf", "vector")
    build.append_text(module, _DECLARATIONS + definitions)


def is_hook(name: str) -> bool:
    return name in _SIGNATURES


def open_ops(module: Module) -> list[Operation]:
    """Those that other ops may be put beside, in program order."""
    return [op for op in descendants(module.operation) if not _RIGID.fullmatch(op.parent.name)]


def ask(name: str, *operands: Value) -> Value:
    """What a hook returns."""
    return build.call_for(ir.Type.parse(_SIGNATURES[name].split()[-1]), name, *operands)


def require(condition: Value, message: str) -> None:
    """Stop the run unless this holds in every lane. `assertions.number` finishes the job."""
    attributes = {"callee": ir.FlatSymbolRefAttr.get(REQUIRE), MESSAGE: ir.StringAttr.get(message)}
    build.create("func.call", [build.reduce_lanes("and", condition)], [], **attributes)


def address_of(memref: Value) -> Value:
    return build.index_op("memref.extract_aligned_pointer_as_index", memref)

"""Functions as older MLIR and IREE write them."""

from costlab.frontend.upgrade.rule import rule
from costlab.frontend.upgrade.site import OldOp


@rule("func is now func.func", "func", "builtin.func")
def bare_func(op: OldOp) -> None:
    if op.is_generic or op.word.startswith("@") or op.word in ("private", "public", "nested"):
        op.rename("func.func")


@rule(
    "IREE's util.func, util.call and util.return are read as func's",
    "util.func",
    "util.call",
    "util.return",
)
def iree_function(op: OldOp) -> None:
    op.rename(op.name.replace("util.", "func."))


@rule("IREE's util.unfoldable_constant is read as arith.constant", "util.unfoldable_constant")
def iree_constant(op: OldOp) -> None:
    op.rename("arith.constant")

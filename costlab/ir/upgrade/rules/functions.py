"""Functions as older MLIR and IREE write them."""

from costlab.ir.upgrade.rule import rule
from costlab.ir.upgrade.site import Site


@rule("func is now func.func", "func", "builtin.func")
def bare_func(op: Site) -> None:
    if op.is_generic or op.word.startswith("@") or op.word in ("private", "public", "nested"):
        op.rename("func.func")


@rule("return and call need 'func.' inside another op's region", "return", "call")
def nested_call(op: Site) -> None:
    if op.is_generic:
        op.rename(f"func.{op.name}")
    elif op.name == "call" and op.word.startswith("@") and not _directly_in_function(op):
        op.rename("func.call")


def _directly_in_function(op: Site) -> bool:
    """Whether the nearest op name before the enclosing brace is a function's."""
    tokens, brace = op.tokens, op.tokens.parents[op.index]
    for index in range(brace - 1, -1, -1):
        word = tokens.words[index]
        if tokens.parents[index] == tokens.parents[brace] and word[0].isalpha():
            if word == "func" or word.endswith(".func"):
                return True
            if "." in word:
                return False
    return tokens.words[tokens.parents[brace] - 1] == '"func.func"' or brace < 0


@rule(
    "IREE's util.func, util.call and util.return are read as func's",
    "util.func",
    "util.call",
    "util.return",
)
def iree_function(op: Site) -> None:
    op.rename(op.name.replace("util.", "func."))


@rule("IREE's util.unfoldable_constant is read as arith.constant", "util.unfoldable_constant")
def iree_constant(op: Site) -> None:
    op.rename("arith.constant")

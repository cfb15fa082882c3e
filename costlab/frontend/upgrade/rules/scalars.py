"""Changes to arith, math and the constants that they hold."""

from costlab.frontend.upgrade.rule import renaming, rule
from costlab.frontend.upgrade.site import OldOp

# The old ops propagated NaN, as the `imum` ones do and the `num` ones do not.
_EXTREMES = {"maxf": "maximumf", "minf": "minimumf"}
_TAKE_A_KIND = ("#vector.kind", "vector.reduction", "vector.multi_reduction", "vector.scan")

maxf = renaming({"arith.maxf": "arith.maximumf"})
minf = renaming({"arith.minf": "arith.minimumf"})
absf = renaming({"math.abs": "math.absf"})
carry = renaming({"arith.addui_carry": "arith.addui_extended"})


@rule("the kinds maxf and minf are now maximumf and minimumf", *_EXTREMES, anywhere=True)
def reduction_kind(op: OldOp) -> None:
    before = op.tokens.words[op.index - 1]
    owner = op.tokens.words[op.index - 2] if before == "<" else before
    if owner in (*_TAKE_A_KIND, "memref.atomic_rmw"):
        op.rename(_EXTREMES[op.name])


@rule("an elided constant is now dense_resource<__elided__>", "opaque", anywhere=True)
def elided_constant(op: OldOp) -> None:
    if op.items("<")[-1:] == ['"0xDEADBEEF"']:
        op.rewrite("dense_resource<__elided__>")

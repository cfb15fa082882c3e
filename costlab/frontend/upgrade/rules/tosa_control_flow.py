"""TOSA's `cond_if`, whose custom form now states its operands' types."""

from costlab.frontend.upgrade.rule import rule
from costlab.frontend.upgrade.site import OldOp


@rule("tosa.cond_if states its condition's type", "tosa.cond_if")
def condition_type(op: OldOp) -> None:
    op.value()
    if op.word in ("->", "{"):
        op.insert(" : tensor<i1>")

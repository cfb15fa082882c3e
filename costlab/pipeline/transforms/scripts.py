"""Parts of transform scripts that act on ops which were chosen in Python."""

from costlab.ir.bindings import Module, Operation
from costlab.ir.walk import descendants
from costlab.mlir import ir

HANDLE = "!transform.any_op"
_TAG = "costlab.tile"


def for_each(matcher: str, steps: str) -> str:
    """Do the steps to each `%op` that matches, and pass over those for which they fail."""
    return f"""
    transform.sequence %root : {HANDLE} failures(propagate) {{
    ^bb0(%scope: {HANDLE}):
      %ops = transform.structured.match {matcher} in %scope : ({HANDLE}) -> {HANDLE}
      transform.foreach %ops : {HANDLE} {{
      ^bb0(%each: {HANDLE}):
        transform.sequence %each : {HANDLE} failures(suppress) {{
        ^bb0(%op: {HANDLE}):
          {steps}
        }}
      }}
    }}"""


def peel(loop: str, name: str) -> str:
    """A step that defines `{name}_whole`, and `{name}_rest` for the last, partial tile."""
    return f"""{name}_for = transform.cast {loop} : {HANDLE} to !transform.op<"scf.for">
        {name}_whole, {name}_rest = transform.loop.peel {name}_for
            : (!transform.op<"scf.for">) -> ({HANDLE}, {HANDLE})"""


def tag(op: Operation, number: int) -> None:
    op.attributes[_TAG] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), number)


def tagged(number: int) -> str:
    """A matcher."""
    return f"attributes {{{_TAG} = {number}}}"


def untag(module: Module) -> None:
    for op in descendants(module.operation):
        if _TAG in op.attributes:
            del op.attributes[_TAG]

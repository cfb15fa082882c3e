"""Loops over independent tiles end up as `scf.forall`, which threads can share.

They are made as `scf.for`, because only that can be peeled.
"""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation
from costlab.ir.walk import body, descendants
from costlab.mlir import ir
from costlab.pipeline.transforms.scripts import HANDLE

_PARALLEL = "costlab.parallel"


def mark_parallel(loop: str) -> str:
    """A step of a script."""
    return f'transform.annotate {loop} "{_PARALLEL}" : {HANDLE}'


def raise_to_forall(module: Module) -> None:
    """The outermost of the marked loops. One with results was not bufferized in place."""
    for op in descendants(module.operation):
        if _PARALLEL in op.attributes:
            del op.attributes[_PARALLEL]
            if not len(op.results) and not _is_in_forall(op):
                _replace(op)


def _is_in_forall(op: Operation) -> bool:
    while op.name not in ("scf.forall", "builtin.module"):
        op = op.parent
    return bool(op.name == "scf.forall")


def _replace(loop: Operation) -> None:
    dynamic = ir.DenseI64ArrayAttr.get([ir.ShapedType.get_dynamic_size()])
    attributes = dict.fromkeys(("staticLowerBound", "staticUpperBound", "staticStep"), dynamic)
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([1, 1, 1, 0])
    with build.before(loop):
        forall = ir.Operation.create("scf.forall", [], list(loop.operands), attributes, regions=1)
        body(loop).append_to(forall.regions[0])
        end = list(body(forall).operations)[-1]
        with ir.InsertionPoint(end):
            ir.Operation.create("scf.forall.in_parallel", regions=1).regions[0].blocks.append()
    end.erase()
    loop.erase()

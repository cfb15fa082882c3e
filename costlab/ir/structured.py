"""The indexing maps of linalg's structured ops, whether they are named or generic."""

from costlab.ir.bindings import Attribute, Operation
from costlab.mlir import dialects, ir


def indexing_maps(op: Operation) -> list[Attribute]:
    """One for each operand. Empty unless the op is structured."""
    if not op.name.startswith("linalg."):
        return []
    if not hasattr(dialects.linalg, "get_indexing_maps"):  # As in LLVM 19's bindings.
        return stated_maps(op)
    return [each.value for each in dialects.linalg.get_indexing_maps(op) or ()]


def stated_maps(op: Operation) -> list[Attribute]:
    """Those in its attributes. None are stated for the ops that take any rank."""
    for key in ("indexing_maps", "linalg.memoized_indexing_maps"):
        if key in op.attributes:
            return [ir.AffineMapAttr(each).value for each in op.attributes[key]]
    return []

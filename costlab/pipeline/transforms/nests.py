"""How the loops of a `linalg.generic` move through its operands."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.types import describe, is_memref
from costlab.ir.walk import body, children
from costlab.mlir import ir

_TERM = re.compile(r"d(\d+)(?: \* (\d+))?")
_IN_A_BODY = ("arith.", "math.", "linalg.index", "linalg.yield", "affine.apply")

Subscript = dict[int, int]
"""The stride of each loop in one dimension of an operand."""


@dataclass(frozen=True)
class Nest:
    extents: list[int | None]
    reductions: list[int]
    operands: list[list[Subscript]]
    """The last is a result."""
    widest_bytes: int

    def is_contiguous_along(self, loop: int) -> bool:
        """Whether no operand has this loop in a dimension before its last of any size."""
        for subscripts in self.operands:
            varying = [each for each in subscripts if any(self.extents[at] != 1 for at in each)]
            if any(loop in each for each in varying[:-1]):
                return False
        return True

    def lane_candidates(self) -> list[int]:
        """The result's loops that step by one in every operand, from the innermost."""
        strides = [each for subscripts in self.operands for each in subscripts]
        return [
            loop
            for subscript in reversed(self.operands[-1])
            for loop in subscript
            if loop not in self.reductions
            and self.extents[loop] != 1
            and all(each.get(loop, 1) == 1 for each in strides)
        ]

    def steps_by_one(self, loop: int) -> bool:
        """Whether it has a stride of 1 in at most one dimension of each operand."""
        strides = ([each[loop] for each in operand if loop in each] for operand in self.operands)
        return all(each in ([], [1]) for each in strides)

    def is_unit_stride_along(self, loop: int) -> bool:
        return self.is_contiguous_along(loop) and self.steps_by_one(loop)

    def innermost(self, operand: int = -1) -> int | None:
        """The last of its loops that turns. By default, the result's."""
        turning = [loop for loop in loops_in(self.operands[operand]) if self.extents[loop] != 1]
        return turning[-1] if turning else None

    def iterations(self, loops: Iterable[int]) -> float:
        """Infinite if any is dynamic."""
        return math.prod(self.extents[loop] or math.inf for loop in loops)


def loops_in(subscripts: Iterable[Subscript]) -> list[int]:
    return [loop for subscript in subscripts for loop in subscript]


def is_plain(subscripts: Sequence[Subscript]) -> bool:
    """Whether each dimension has a loop of its own."""
    is_bare = all(list(each.values()) == [1] for each in subscripts)
    return is_bare and len(set(loops_in(subscripts))) == len(subscripts)


def nest_of(op: Operation) -> Nest | None:
    """None if tiling or vectorizing the op could go wrong."""
    elements = [getattr(type, "element_type", type) for type in _types(op)]
    if not all(map(_is_a_lane_type, elements)) or any(describe(t).sparse for t in _types(op)):
        return None
    if not all(map(_works_on_vectors, children(op))) or _accumulates_an_index(op):
        return None
    kinds = [str(kind) for kind in op.attributes["iterator_types"]]
    extents: list[int | None] = [None] * len(kinds)
    operands = []
    for type, indexing in zip(_types(op), op.attributes["indexing_maps"], strict=True):
        subscripts = []
        for expression, size in zip(
            indexing.value.results, describe(type).shape or (), strict=True
        ):
            subscript = _subscript(str(expression), size)
            if subscript is None or size == 0:
                return None
            if list(subscript.values()) == [1] and size is not None:
                extents[next(iter(subscript))] = size
            subscripts.append(subscript)
        operands.append(subscripts)
    reductions = [loop for loop, kind in enumerate(kinds) if "reduction" in kind]
    # A result must be written once by each of the parallel iterations.
    parallel = sorted(set(range(len(kinds))) - set(reductions))
    results = operands[op.attributes["operandSegmentSizes"][0] :]
    for subscripts in results:
        if sorted(loop for each in subscripts for loop in each) != parallel:
            return None
        if any(list(each.values()) not in ([], [1]) for each in subscripts):
            return None
    widest = max((getattr(each, "width", 64) // 8 for each in elements), default=1)
    return Nest(extents, reductions, operands, widest) if results and kinds else None


def has_unit_strides(op: Operation) -> bool:
    """Whether the last dimension of every buffer is known to be contiguous."""
    return all(map(_has_unit_stride, _types(op)))


def loaded_values(op: Operation) -> set[Value]:
    """The values in its body that depend on an element of a shaped input."""
    inputs = list(op.operands)[: op.attributes["operandSegmentSizes"][0]]
    pairs = zip(body(op).arguments, inputs, strict=False)
    return _dependents(op, {element for element, each in pairs if element.type != each.type})


def _dependents(op: Operation, values: set[Value]) -> set[Value]:
    for child in children(op):
        if values.intersection(child.operands):
            values = values.union(child.results)
    return values


def _works_on_vectors(op: Operation) -> bool:
    """Two results, as of `math.sincos`, or a rounding mode cannot be lowered for several rows."""
    is_simple = len(op.results) <= 1 and "roundingmode" not in op.attributes
    return is_simple and op.name.startswith(_IN_A_BODY)


def _accumulates_an_index(op: Operation) -> bool:
    """Upstream gives such a term fewer dimensions than the result, and then "reduces" it."""
    indices = {child.result for child in children(op) if child.name == "linalg.index"}
    if not indices:
        return False
    terms = _dependents(op, indices) - loaded_values(op)
    results = set(list(body(op).arguments)[op.attributes["operandSegmentSizes"][0] :])
    return any(
        results.intersection(child.operands) and terms.intersection(child.operands)
        for child in children(op)
    )


def _subscript(expression: str, size: int | None) -> Subscript | None:
    # Upstream tiles only sums of positive multiples of loops correctly.
    if expression == "0":
        return {} if size == 1 else None
    terms = [_TERM.fullmatch(term) for term in expression.split(" + ")]
    strides = {int(term[1]): int(term[2] or 1) for term in terms if term}
    return strides if len(strides) == len(terms) else None


def _types(op: Operation) -> list[Type]:
    return [operand.type for operand in op.operands]


def _is_a_lane_type(element: Type) -> bool:
    # Vectors of i1 are packed in memory, while buffers of it are not.
    if isinstance(element, ir.IntegerType):
        return element.is_signless and element.width in (8, 16, 32, 64)
    return isinstance(element, ir.FloatType) and element.width in (16, 32, 64)


def _has_unit_stride(type: Type) -> bool:
    if not is_memref(type) or type.rank == 0:
        return True
    strides = describe(type).strides
    return strides[-1] == 1 if strides else type.affine_map == ir.AffineMap.get_identity(type.rank)

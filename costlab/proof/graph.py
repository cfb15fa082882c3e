"""Scalar expressions, as a graph in which equal expressions are one node.

Both programs are built into one graph, so whatever they compute alike needs no solver. A tensor
or vector is the expression for its element at one arbitrary index, the *point*: what is proved
there holds for every element, at every size.
"""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from costlab.proof.obstacles import TOO_LARGE, Obstacle
from costlab.proof.types import BOOL, INDEX, Type, width

BEFORE, AFTER = 1, 2

_LARGEST_CONE = 2000


@dataclass(eq=False, slots=True)
class Node:
    op: str
    """An op of `arith` or `math`, or one of these:

    - `constant`, with its bits as the detail, and `poison`;
    - `element` of a `Source` at the operands, and `size` of a source along an axis;
    - `point`, one coordinate of the point or of a structured op's iteration;
    - `uninitialized`, an element of a `tensor.empty`;
    - `choice`, a bit that the semantics leave open, with its `Scope` first in the detail;
    - `flip_zero`, the first operand, negated if it is a zero and the second is true;
    - `modulo`, the `mod` of affine maps;
    - `uninterpreted`, some function of the operands, which the detail names.
    """
    type: str
    operands: tuple["Node", ...]
    detail: Any
    flags: frozenset[str]
    sides: int = 0
    """Which programs compute it."""


class Symbolic(NamedTuple):
    """What stands for an SSA value. A memref's `element` only says which memref it is."""

    element: Node
    shape: tuple[Node, ...] = ()


class Scope(NamedTuple):
    """How often something happens: once for each run of a block and each point of this rank."""

    block: int
    rank: int


Hint = Callable[[Sequence[Node], str], Node]
"""A likely value for the element that has these indices and this type."""


@dataclass(eq=False)
class Source:
    """A value that is not computed by scalar code, so that it may be anything."""

    type: Type
    argument: int | None = None
    hint: Hint | None = None
    """Only for finding inputs. No proof relies on it."""


class Graph:
    """Builds nodes on behalf of one program."""

    def __init__(self, side: int = BEFORE, shared_with: "Graph | None" = None) -> None:
        self._side = side
        self._nodes: dict[Hashable, Node] = shared_with._nodes if shared_with else {}
        self._choices: Counter[Hashable] = Counter()
        self.true = self.constant(1, BOOL)
        self.false = self.constant(0, BOOL)

    def node(
        self,
        op: str,
        type: str,
        *operands: Node,
        detail: Hashable = None,
        flags: frozenset[str] = frozenset(),
    ) -> Node:
        key = (op, type, operands, detail, flags)
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(*key)
        node.sides |= self._side
        return node

    def constant(self, bits: int, type: str = INDEX) -> Node:
        return self.node("constant", type, detail=bits % (1 << width(type)))

    def binary(self, op: str, left: Node, right: Node) -> Node:
        return self.node(op, left.type, left, right)

    def compare(self, predicate: str, left: Node, right: Node) -> Node:
        return self.node("arith.cmpi", BOOL, left, right, detail=predicate)

    def select(self, condition: Node, if_true: Node, if_false: Node) -> Node:
        if condition is self.true:
            return if_true
        return self.node("arith.select", if_true.type, condition, if_true, if_false)

    def negate(self, condition: Node) -> Node:
        return self.binary("arith.xori", condition, self.true)

    def all_of(self, conditions: Iterable[Node]) -> Node:
        """Poison in a condition does not count where an earlier one is false."""
        conjunction = self.true
        for condition in conditions:
            conjunction = self.select(conjunction, condition, self.false)
        return conjunction

    def choice(self, scope: Scope, *purpose: Hashable) -> Node:
        """A new bit. The programs share the nth that each makes for the same purpose."""
        key = (scope, *purpose)
        self._choices[key] += 1
        return self.node("choice", BOOL, detail=(*key, self._choices[key]))

    def point(self, rank: int) -> list[Node]:
        return [self.coordinate(axis) for axis in range(rank)]

    def coordinate(self, axis: int, loop_nest: Hashable = None) -> Node:
        return self.node("point", INDEX, detail=(axis, loop_nest))

    def is_inside(self, indices: Sequence[Node], shape: Sequence[Node]) -> Node:
        pairs = zip(indices, shape, strict=True)
        return self.all_of(self.compare("ult", index, size) for index, size in pairs)

    def shape_of(self, source: Source) -> tuple[Node, ...]:
        return tuple(
            self.node("size", INDEX, detail=(source, axis)) if size is None else self.constant(size)
            for axis, size in enumerate(source.type.shape)
        )

    def unknown(self, source: Source) -> Symbolic:
        type = source.type
        indices = self.point(len(type.shape)) if type.is_modelled else []
        element = self.node("element", type.element, *indices, detail=source)
        return Symbolic(element, self.shape_of(source))


def cone(
    roots: Iterable[Node], leaves: Container[Node] = (), limit: int = _LARGEST_CONE
) -> list[Node]:
    """The roots and all that they depend on, operands first, going no further than `leaves`."""
    ordered: list[Node] = []
    seen: set[Node] = set()
    pending = [(root, False) for root in roots]
    while pending:
        node, is_ready = pending.pop()
        if is_ready:
            ordered.append(node)
        elif node not in seen:
            seen.add(node)
            if len(seen) > limit:
                raise Obstacle(TOO_LARGE)
            pending.append((node, True))
            if node not in leaves:
                pending.extend((operand, False) for operand in node.operands)
    return ordered

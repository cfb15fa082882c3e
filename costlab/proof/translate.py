"""Turns scalar code into expressions, and hands every other op to the caller.

Those other ops are the program's *skeleton*: loops, slices, loads, stores, structured ops that are
not pointwise, and whatever is not modelled.
"""

import math
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from costlab.proof import scalars
from costlab.proof.graph import Graph, Node, Scope, Source, Symbolic
from costlab.proof.literals import parse_elements
from costlab.proof.obstacles import TOO_LARGE, Obstacle
from costlab.proof.syntax import Block, Op, Symbols, Value, integer
from costlab.proof.transparency import CONSTANTS, Transparency

# Inlining can multiply a program's size.
_MOST_OPS = 200_000


@dataclass(frozen=True)
class Place:
    """Where an op runs."""

    block: int
    """A number for the skeleton's block, which is the same in both programs."""
    guard: Node
    """Whether the op runs, given that the block does."""
    path: tuple[Node, ...] = ()
    """What is true whenever the block runs."""
    rank: int | None = None
    """Of the pointwise op that it is in."""
    callers: tuple[Op, ...] = ()


class Step(NamedTuple):
    op: Op
    operands: list[Symbolic]
    place: Place


Results = Generator[Step, None, list[Symbolic] | None]
"""Yields the skeleton ops inside an op, then returns its results, or None if it is one itself."""


class Translator:
    def __init__(
        self,
        graph: Graph,
        symbols: Symbols,
        constants: dict[Hashable, Source],
        visit: Callable[[Step], None],
    ) -> None:
        """`constants` gathers the ones that are not spelled out. `visit` sees every op."""
        self.graph = graph
        self.symbols = symbols
        self.requirements: list[Node] = []
        """So far, the behaviour is defined only if each of these is true and not poison."""
        self._constants = constants
        self._visit = visit
        self._transparency = Transparency(symbols)
        self._values: dict[Value, Symbolic] = {}
        self._budget = _MOST_OPS

    def bind(self, values: Sequence[Value], symbolics: Sequence[Symbolic]) -> None:
        self._values.update(zip(values, symbolics, strict=True))

    def skeleton(self, ops: Sequence[Op], place: Place, verbatim: bool = False) -> Iterator[Step]:
        """The caller binds each step's results before it takes the next step."""
        for op in ops:
            self._budget -= 1
            if self._budget < 0:
                raise Obstacle(TOO_LARGE)
            step = Step(op, [self._values[operand] for operand in op.operands], place)
            self._visit(step)
            results = None if verbatim else (yield from self._translate(step))
            if results is None:
                yield step
            else:
                self.bind(op.results, results)

    def _translate(self, step: Step) -> Results:
        op = step.op
        if scalars.is_modelled(op):
            return self._elementwise(step)
        if op.name == "func.call":
            return (yield from self._call(step))
        if self._transparency.is_scalar_branch(op):
            return (yield from self._branch(step))
        if self._transparency.is_pointwise(op):
            return (yield from self._pointwise(step))
        if op.name == "cf.assert":
            self._require(step.operands[0].element, step.place.guard)
            return []
        result = self._leaf(step) if len(op.results) == 1 else None
        return None if result is None else [result]

    def _elementwise(self, step: Step) -> list[Symbolic]:
        op, operands, place = step
        shape = self._static_shape(op)
        elements = [operand.element for operand in operands]
        for requirement in scalars.requirements(self.graph, op, elements):
            self._require(requirement, self._guard_within(shape, place))
        scope = Scope(place.block, place.rank or len(shape))
        return [Symbolic(node, shape) for node in scalars.results(self.graph, op, elements, scope)]

    def _call(self, step: Step) -> Results:
        op, operands, place = step
        callee = self._transparency.inlinable_callee(op)
        if callee is None or callee in place.callers:
            return None
        inside = replace(place, callers=(*place.callers, callee))
        return (yield from self._inline(callee.body, operands, inside))

    def _branch(self, step: Step) -> Results:
        op, [(condition, _)], place = step
        graph = self.graph
        # This is true unless the condition is poison, on which a branch is undefined.
        self._require(graph.select(condition, graph.true, graph.true), place.guard)
        arms = []
        for region, taken in zip(op.regions, (condition, graph.negate(condition)), strict=True):
            inside = replace(place, guard=graph.all_of([place.guard, taken]))
            arms.append((yield from self._inline(region[0], [], inside)) if region else [])
        return [
            Symbolic(graph.select(condition, if_true.element, if_false.element))
            for if_true, if_false in zip(*arms, strict=True)
        ]

    def _pointwise(self, step: Step) -> Results:
        op, operands, place = step
        shape = operands[-1].shape
        for operand in operands:
            for size, expected in zip(operand.shape, shape, strict=False):
                if size is not expected:
                    self._require(self.graph.compare("eq", size, expected), place.guard)
        inside = replace(place, guard=self._guard_within(shape, place), rank=len(shape))
        # An older linalg.map has no argument for its output.
        elements = [Symbolic(operand.element) for operand in operands[: len(op.body.arguments)]]
        yielded = yield from self._inline(op.body, elements, inside)
        return [Symbolic(each.element, shape) for each in yielded]

    def _inline(
        self, block: Block, arguments: Sequence[Symbolic], place: Place
    ) -> Generator[Step, None, list[Symbolic]]:
        *ops, terminator = block.ops
        self.bind(block.arguments, arguments)
        yield from self.skeleton(ops, place)
        return [self._values[operand] for operand in terminator.operands]

    def _leaf(self, step: Step) -> Symbolic | None:
        op, operands, place = step
        graph, type = self.graph, op.results[0].type
        if op.name in CONSTANTS:
            return self._constant(op)
        if op.name == "linalg.index":
            loop_nest = place.block if place.rank is None else None
            return Symbolic(graph.coordinate(integer(op.attributes["dim"]), loop_nest))
        if op.name in ("tensor.dim", "memref.dim"):
            (_, shape), (axis, _) = operands
            is_known = axis.op == "constant" and axis.detail < len(shape)
            return Symbolic(shape[axis.detail]) if is_known else None
        if not type.is_modelled:
            return None
        if op.name == "tensor.empty":
            element = graph.node("uninitialized", type.element, detail=object())
            return Symbolic(element, self._allocated_shape(step))
        if None in type.shape:
            return None
        if op.name == "ub.poison":
            return Symbolic(graph.node("poison", type.element), self._static_shape(op))
        is_splat = op.name in ("tensor.splat", "vector.splat", "vector.broadcast")
        if is_splat and op.operands[0].type.is_scalar:
            return Symbolic(operands[0].element, self._static_shape(op))
        return None

    def _constant(self, op: Op) -> Symbolic:
        graph, type, text = self.graph, op.results[0].type, op.attributes["value"]
        elements = parse_elements(text, type.element) if type.is_modelled else None
        if not elements:
            identity = (text, op.large_constants)
            return graph.unknown(self._constants.setdefault(identity, Source(type)))
        *others, element = (graph.constant(bits, type.element) for bits in elements)
        shape = self._static_shape(op)
        if others:
            offset = self._offset([size.detail for size in shape])
            for number, other in enumerate(others):
                is_here = graph.compare("eq", offset, graph.constant(number))
                element = graph.select(is_here, other, element)
        return Symbolic(element, shape)

    def _offset(self, sizes: Sequence[int]) -> Node:
        """Of the point, in row-major order."""
        graph = self.graph
        offset = graph.constant(0)
        for axis, index in enumerate(graph.point(len(sizes))):
            stride = graph.constant(math.prod(sizes[axis + 1 :]))
            offset = graph.binary("arith.addi", offset, graph.binary("arith.muli", index, stride))
        return offset

    def _static_shape(self, op: Op) -> tuple[Node, ...]:
        return tuple(self.graph.constant(size or 0) for size in op.results[0].type.shape)

    def _allocated_shape(self, step: Step) -> tuple[Node, ...]:
        graph, dynamic = self.graph, [operand.element for operand in step.operands]
        for size in dynamic:
            if size.op != "size":
                self._require(graph.compare("sge", size, graph.constant(0)), step.place.guard)
        sizes = step.op.results[0].type.shape
        return tuple(dynamic.pop(0) if size is None else graph.constant(size) for size in sizes)

    def _guard_within(self, shape: Sequence[Node], place: Place) -> Node:
        is_inside = self.graph.is_inside(self.graph.point(len(shape)), shape)
        return self.graph.all_of([place.guard, is_inside])

    def _require(self, condition: Node, guard: Node) -> None:
        self.requirements.append(self.graph.select(guard, condition, self.graph.true))

"""A function's dataflow, element by element: through linalg bodies, memory, loops and calls.

It guides guesses and advice, and no verdict rests on it. So it may miss an edge, such as one that
goes round a loop through memory.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from costlab.ir.bindings import Block, Module, Operation, Value
from costlab.ir.dependence import COUNTED_LOOPS
from costlab.ir.types import is_memref, shape_of
from costlab.ir.walk import body, children, constant_value, symbol_of
from costlab.runtime.uses import accesses, ops
from costlab.runtime.uses.nodes import (
    ACCESS,
    ASSERT,
    CONTROL,
    EMPTY,
    MOVE,
    RESULT,
    SIZE,
    SOURCE,
    SUM,
    Node,
    Span,
)

# Each call is followed anew, which a tree of calls could make endless.
_MOST_OPS = 200_000
_DEEPEST_CALL = 24


@dataclass
class _Buffer:
    content: Node


class _View(NamedTuple):
    buffer: _Buffer
    offsets: tuple[Node, ...] | None = None
    """None if it is the whole buffer."""


_Meaning = Node | _View


class Graph:
    """Contractions are seen in `linalg.generic`, loops and vector ops, and not in named ops."""

    def __init__(self, module: Module, entry: str) -> None:
        self.nodes: list[Node] = []
        self.checks: list[tuple[Operation, Node]] = []
        """Each op that can fail, with each value that decides it."""
        self.visited: list[tuple[Operation, list[_Meaning]]] = []
        self._symbols = {symbol_of(op): op for op in children(module.operation)}
        self._meanings: dict[Value, _Meaning] = {}
        self._guards: list[Node] = []
        self._calls, self._loops = [entry], 0
        self._structured: Operation | None = None

        function = self._symbols[entry]
        self._positions = {value: n for n, value in enumerate(body(function).arguments)}
        self.arguments = [self._add(SOURCE) for _ in self._positions]
        self._add(RESULT, *map(self.read, self._region(function.regions[0], self.arguments)))

    def read(self, meaning: _Meaning) -> Node:
        if isinstance(meaning, Node):
            return meaning
        content = meaning.buffer.content
        return self._add(MOVE, content, *meaning.offsets) if meaning.offsets else content

    def _write(self, target: _Meaning, node: Node, is_whole: bool) -> Node:
        if not is_whole or (isinstance(target, _View) and target.offsets is not None):
            node = self._add(MOVE, node, self.read(target))
        if isinstance(target, _View):
            target.buffer.content = node
        return node

    def _add(self, kind: str, *operands: Node, span: Span | None = None) -> Node:
        node = Node(kind, list(operands), span)
        node.is_guarded, node.is_in_loop = bool(self._guards), self._loops > 0
        self.nodes.append(node)
        return node

    def _meaning(self, value: Value) -> _Meaning:
        return self._meanings.get(value) or self._add(CONTROL)

    def _define(self, values: Sequence[Value], meanings: Sequence[_Meaning]) -> None:
        for value, meaning in zip(values, meanings, strict=False):
            is_new_buffer = isinstance(meaning, Node) and is_memref(value.type)
            self._meanings[value] = _View(_Buffer(self.read(meaning))) if is_new_buffer else meaning

    def _region(self, region: Block, arguments: Sequence[_Meaning]) -> list[_Meaning]:
        """What it yields or returns."""
        last: list[_Meaning] = []
        for block in region.blocks:
            self._define(list(block.arguments), arguments)
            for child in block.operations:
                op = child.operation
                last = [self._meaning(value) for value in op.operands]
                self.visited.append((op, last))
                self._define(list(op.results), self._results(op, op.name, last))
            arguments = []
        return last

    def _results(self, op: Operation, name: str, operands: list[_Meaning]) -> Sequence[_Meaning]:
        if name in ops.KEEP_ELEMENTS and len(op.results):
            if name.startswith("memref.") or name == "bufferization.to_buffer":
                return operands[:1]
            return [self.read(operands[0])]
        if name in accesses.READS or name in accesses.WRITES or name in accesses.SLICES:
            return [self._access(op, operands)]
        if name in COUNTED_LOOPS:
            return self._loop(op, operands)
        if handle := _HANDLERS.get(name):
            return handle(self, op, operands)
        if len(op.regions):
            is_structured = name.startswith("linalg.")
            return (self._linalg if is_structured else self._branches)(op, operands)
        nodes = list(map(self.read, operands))
        if not len(op.results):
            if name in ("memref.copy", "linalg.pack", "linalg.unpack", "linalg.softmax"):
                node = self._add(name, nodes[0]) if name == "linalg.softmax" else nodes[0]
                self._write(operands[1], node, is_whole=True)
            return []
        kind = MOVE if name in ops.JOIN_ELEMENTS else EMPTY if name in ops.FRESH else name
        node = self._add(kind, *nodes)
        if name in ops.PREDICATES:
            node.predicate = ops.PREDICATES[name][op.attributes["predicate"].value]
        elif name.startswith(("arith.", "index.")) and ("div" in name or "rem" in name):
            self.checks += [(op, nodes[-1])] if not name.endswith("f") else []
        elif name in ops.FRESH:
            self.checks += [(op, size) for size in nodes]
        return [node] * len(op.results)

    def _access(self, op: Operation, operands: list[_Meaning]) -> _Meaning:
        at, places = int(op.name in accesses.WRITES), []
        for index in accesses.indices_of(op):
            places.append(place := self._add(ACCESS, self.read(self._meaning(index.value))))
            place.size = index.limit
            if index.limit is None and op.operands[at] in self._positions:
                place.dimension = self._positions[op.operands[at]], index.axis
        if op.name.startswith("affine.") or "static_offsets" in op.attributes:
            places += [self._add(CONTROL, self.read(each)) for each in operands[at + 1 :]]
        self.checks += [(op, each) for each in (*places, *self._guards)]
        target = operands[at]
        if op.name == "memref.subview" and isinstance(target, _View):
            return _View(target.buffer, (*(target.offsets or ()), *places))
        node = self._add(MOVE, self.read(operands[0]), *places)
        if op.name == "tensor.parallel_insert_slice":
            self.read(target).also_from(node)
        return self._write(target, node, is_whole=False) if at else node

    def _linalg(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        self._structured = op
        yielded = self._region(op.regions[0], list(map(self.read, operands)))
        self._structured = None
        outputs = zip(operands[len(operands) - len(yielded) :], yielded, strict=False)
        return [self._write(target, self.read(each), is_whole=True) for target, each in outputs]

    def _linalg_index(self, op: Operation, _: list[_Meaning]) -> list[Node]:
        extent = ops.extents(self._structured).get(op.attributes["dim"].value)
        return [self._add("linalg.index", span=(0, extent - 1) if extent else None)]

    def _addition(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        nodes, generic = list(map(self.read, operands)), self._structured
        if generic is not None and generic.name == "linalg.generic":
            accumulator = body(generic).arguments[len(generic.operands) - 1]
            if accumulator in list(op.operands) and (loops := ops.reduction_loops(generic)):
                total = self._add(SUM, *(nodes[::-1] if op.operands[0] == accumulator else nodes))
                extents = ops.extents(generic)
                total.size = math.prod(extents.get(loop, 0) for loop in loops) or None
                return [total]
        for at in (0, 1) if self._loops and generic is None else ():
            if nodes[1 - at].is_product and ops.is_accumulator(op.operands[at], op.result):
                return [self._add(SUM, nodes[1 - at], nodes[at])]
        return [self._add("arith.addf", *nodes)]

    def _contraction(self, _: Operation, operands: list[_Meaning]) -> list[Node]:
        left, right, *rest = map(self.read, operands)
        return [self._add(SUM, self._add("arith.mulf", left, right), *rest)]

    def _reduction(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        is_sum = "<add>" in str(op.attributes["kind"])
        return [self._add(SUM if is_sum else op.name, *map(self.read, operands))]

    def _carried(self, initial: Sequence[_Meaning]) -> list[_Meaning]:
        joins = [self._add(MOVE, each) if isinstance(each, Node) else each for each in initial]
        for join in joins:
            if isinstance(join, Node):
                join.span = None
        return joins

    def _close(self, carried: Sequence[_Meaning], yielded: Sequence[_Meaning]) -> None:
        for join, again in zip(carried, yielded, strict=False):
            if isinstance(join, Node):
                join.also_from(self.read(again))

    def _loop(self, op: Operation, operands: list[_Meaning]) -> list[_Meaning]:
        count = 0 if op.name == "affine.parallel" else len(op.results)
        bounds = list(map(self.read, operands[: len(operands) - count]))
        carried = self._carried(operands[len(operands) - count :])
        self.checks += [(op, bound) for bound in bounds]
        counter = self._add(op.name, *bounds)
        if op.name == "scf.for" and bounds[0].span and bounds[1].span:
            last = bounds[1].span[1] - (bounds[2].number or 1)
            counter.span = bounds[0].span[0], max(last, bounds[0].span[0])
        counters = len(body(op).arguments) - (0 if op.name.endswith("parallel") else count)
        self._loops += 1
        self._close(carried, self._region(op.regions[0], [*[counter] * counters, *carried]))
        self._loops -= 1
        return carried

    def _while(self, op: Operation, operands: list[_Meaning]) -> list[_Meaning]:
        carried = self._carried(operands)
        self._loops += 1
        _, *forwarded = self._region(op.regions[0], carried)
        self._close(carried, self._region(op.regions[1], forwarded))
        self._loops -= 1
        return forwarded

    def _branches(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        conditions = [self._add(CONTROL, self.read(each)) for each in operands]
        outer, self._guards = self._guards, [*self._guards, *conditions]
        arms = [list(map(self.read, self._region(region, []))) for region in op.regions]
        self._guards = outer
        return [self._add(MOVE, *each, *conditions) for each in zip(*arms, strict=False)]

    def _jump(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        for value in (value for block in op.successors for value in block.arguments):
            self._meanings.setdefault(value, self._add(op.name, *map(self.read, operands)))
        return []

    def _call(self, op: Operation, operands: list[_Meaning]) -> Sequence[_Meaning]:
        name = op.attributes["callee"].value
        is_too_much = len(self.visited) > _MOST_OPS or len(self._calls) > _DEEPEST_CALL
        if name not in self._calls and not is_too_much and name in self._symbols:
            self._calls.append(name)
            returned = self._region(self._symbols[name].regions[0], operands)
            self._calls.pop()
            if returned:
                return returned
        return [self._add(op.name, *map(self.read, operands))] * len(op.results)

    def _constant(self, op: Operation, _: list[_Meaning]) -> list[Node]:
        is_global = op.name == "memref.get_global"
        holder = self._symbols.get(op.attributes["name"].value) if is_global else op
        value = None if holder is None else constant_value(holder)
        return [self._add(SOURCE, span=ops.span_of(value))]

    def _size(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        axis, shape = self.read(operands[1]).number, shape_of(op.operands[0].type) or ()
        if axis in range(len(shape)) and (size := shape[int(axis or 0)]) is not None:
            return [self._add(SOURCE, span=(size, size))]
        return [self._add(SIZE, self.read(operands[0]))]

    def _assertion(self, op: Operation, operands: list[_Meaning]) -> list[Node]:
        condition = self._add(ASSERT, self.read(operands[0]))
        self.checks += [(op, each) for each in (condition, *self._guards)]
        return []


_HANDLERS: dict[str, Callable[[Graph, Operation, list[_Meaning]], Sequence[_Meaning]]] = {
    "arith.addf": Graph._addition,
    "cf.assert": Graph._assertion,
    "func.call": Graph._call,
    "linalg.index": Graph._linalg_index,
    "scf.while": Graph._while,
    **dict.fromkeys(("arith.constant", "memref.get_global"), Graph._constant),
    **dict.fromkeys(("cf.br", "cf.cond_br", "cf.switch"), Graph._jump),
    **dict.fromkeys(("tensor.dim", "memref.dim"), Graph._size),
    **dict.fromkeys(("vector.contract", "vector.outerproduct"), Graph._contraction),
    **dict.fromkeys(("vector.reduction", "vector.multi_reduction"), Graph._reduction),
}

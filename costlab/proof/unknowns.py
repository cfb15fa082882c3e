"""What stands for the results and block arguments of skeleton ops.

Each may be anything, poison included. That is what makes a proof of a loop's body an induction
over its iterations. Each also gets a hint of where it likely comes from, by which a solver's model
is traced back to the function's arguments.
"""

from collections.abc import Sequence

from costlab.proof import affine
from costlab.proof.graph import Graph, Hint, Node, Source, Symbolic, cone
from costlab.proof.syntax import Block, Op
from costlab.proof.translate import Step
from costlab.proof.transparency import indexing_maps
from costlab.proof.types import is_number

_READS = frozenset({"tensor.extract", "memref.load", "affine.load"})
_CASTS = frozenset({"tensor.cast", "memref.cast"})
_LOOPS = frozenset({"scf.for", "affine.for", "scf.while"})


def function_arguments(graph: Graph, function: Op) -> list[Symbolic]:
    arguments = enumerate(function.body.arguments)
    return [graph.unknown(Source(value.type, position)) for position, value in arguments]


def results(graph: Graph, step: Step) -> list[Symbolic]:
    hint = _result_hint(graph, step)
    return [graph.unknown(Source(value.type, hint=hint)) for value in step.op.results]


def with_known_shapes(step: Step, unknowns: Sequence[Symbolic]) -> list[Symbolic]:
    """A structured op's results have the shapes of its outputs."""
    if not (unknowns and _is_structured(step.op)):
        return list(unknowns)
    outputs = step.operands[-len(unknowns) :]
    pairs = zip(unknowns, outputs, strict=True)
    return [Symbolic(unknown.element, output.shape) for unknown, output in pairs]


def block_arguments(graph: Graph, step: Step, block: Block, number: int) -> list[Symbolic]:
    hints = _argument_hints(graph, step, block, number)
    return [
        graph.unknown(Source(value.type, hint=hints.get(position)))
        for position, value in enumerate(block.arguments)
    ]


def _is_structured(op: Op) -> bool:
    return op.dialect == "linalg" and bool(op.regions)


def _result_hint(graph: Graph, step: Step) -> Hint | None:
    op, operands, _ = step
    if not operands:
        return None
    source = operands[0]
    if op.name in _CASTS:
        return _same_as(graph, source)
    if op.name in _READS:
        indices = [operand.element for operand in operands[1:]]
        return _read(graph, source, op.attributes.get("map"), indices)
    # Most other ops on shaped values move the elements of their first operand about.
    return _read(graph, source, None, None) if source.shape else None


def _argument_hints(graph: Graph, step: Step, block: Block, number: int) -> dict[int, Hint]:
    op, operands, _ = step
    if op.name in _LOOPS:
        # What the loop carries, as on its first trip.
        first = 0 if op.name == "scf.while" else 1
        positions = reversed(range(first, len(block.arguments)))
        carried = zip(positions, reversed(operands), strict=False)
        return {position: _same_as(graph, initial) for position, initial in carried}
    if not _is_structured(op):
        return {}
    if not (maps := indexing_maps(op)):
        return dict(enumerate(_read(graph, operand, None, None) for operand in operands))
    loops = len(affine.inputs_and_results(maps[0])[0])
    iteration = [graph.coordinate(axis, number) for axis in range(loops)]
    pairs = zip(operands, maps, strict=True)
    return dict(enumerate(_read(graph, operand, map, iteration) for operand, map in pairs))


def _same_as(graph: Graph, source: Symbolic) -> Hint:
    return lambda indices, type: _element(graph, source, indices, type)


def _read(graph: Graph, source: Symbolic, map: str | None, inputs: Sequence[Node] | None) -> Hint:
    """The element that a map of these inputs selects. Without inputs, any element."""

    def hint(_: Sequence[Node], type: str) -> Node:
        if inputs is None or not affine.is_modelled(map or ""):
            return _element(graph, source, None, type)
        return _element(graph, source, affine.apply(graph, map, inputs) if map else inputs, type)

    return hint


def _element(graph: Graph, source: Symbolic, indices: Sequence[Node] | None, type: str) -> Node:
    rank = len(source.shape)
    if indices is None or len(indices) != rank:
        anywhere = object()
        indices = [graph.coordinate(axis, anywhere) for axis in range(rank)]
    if not is_number(source.element.type):
        return graph.node("element", type, *indices, detail=source.element.detail)
    moved = dict(zip(graph.point(rank), indices, strict=True))
    for node in cone([source.element]):
        if node not in moved:
            operands = (moved[operand] for operand in node.operands)
            moved[node] = graph.node(
                node.op, node.type, *operands, detail=node.detail, flags=node.flags
            )
    return moved[source.element]

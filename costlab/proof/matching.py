"""Walks two programs' skeletons in step, and gathers what is left to prove.

Where two skeleton ops are the same and the operands of "after" refine those of "before", so do the
results and effects. Both sides then go on with the same unknown results. That is sound because no
op can test for poison: code that refines "before" on its values also does on values that refine
them.
"""

import itertools
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

from costlab.ir.bindings import Module
from costlab.proof import control, scalars, unknowns
from costlab.proof.graph import AFTER, BEFORE, Graph, Node, Scope, Source, Symbolic
from costlab.proof.obstacles import Deadline, Obstacle
from costlab.proof.syntax import Block, Op, Symbols, Value
from costlab.proof.translate import Place, Step, Translator
from costlab.proof.transparency import CONSTANTS, overwritten_outputs
from costlab.proof.types import INDEX, is_number

Pair = tuple[Node, Node]
"""A node of "before", and the node of "after" that should refine it."""

_MOST_ASSUMED_REQUIREMENTS = 64
_SCALAR_DIALECTS = frozenset({"arith", "math", "index", "complex"})
# Their regions just run. Another op's might not: vector.mask changes what the op inside it means.
_PLAIN_REGIONS = frozenset({"func", "scf", "affine", "linalg", "tensor", "memref"})
# These let a store change a tensor, so that it matters when the tensor is read.
_TENSORS_IN_MEMORY = frozenset(
    f"bufferization.{name}"
    for name in ("to_tensor", "to_buffer", "to_memref", "materialize_in_destination")
)
_BLIND_TO_NAN_BITS = _PLAIN_REGIONS | {"cf", "ub", "vector", "bufferization"}
_READS_NAN_BITS = ("bitcast", "copysign", "memref.view", "atomic_rmw")


class Mismatch(Exception):
    """The programs differ in more than scalar code."""


@dataclass(frozen=True)
class Obligation:
    pairs: list[Pair]
    assumptions: list[Node]
    """Each is true and not poison, or "before" does not get here with defined behaviour."""
    scope: Scope | None
    is_returned: bool = False


class Matcher:
    def __init__(self, before: Module, after: Module, deadline: Deadline) -> None:
        self.obligations: list[Obligation] = []
        self.reads_nan_bits = False
        """Whether "after" could tell one NaN from another."""
        self.graph = Graph(BEFORE)
        self._deadline = deadline
        self._constants: dict[Hashable, Source] = {}
        self._before = Translator(self.graph, Symbols(before), self._constants, self._visit)
        self._after = Translator(
            Graph(AFTER, self.graph), Symbols(after), self._constants, self._visit_after
        )
        self._numbers = itertools.count()
        self._symbols: list[str] = []
        self._returns: set[Op] = set()

    def match(self, before_entry: str, after_entry: str) -> None:
        before, after = self._before.symbols[before_entry], self._after.symbols[after_entry]
        if not before.regions[0] or _interface(before) != _interface(after):
            raise Mismatch
        self._returns = {
            block.ops[-1] for block in before.regions[0] if not block.ops[-1].successors
        }
        self._match_symbol(before, after, unknowns.function_arguments(self.graph, before))
        self._returns = set()
        # The list grows as the functions in it turn out to refer to more.
        for name in self._symbols:
            before, after = self._before.symbols[name], self._after.symbols[name]
            if (
                _interface(before) != _interface(after)
                or before.large_constants != after.large_constants
            ):
                raise Mismatch
            self._refer_to(before)
            self._match_symbol(before, after)
        if any(self._is_new(source) for source in self._constants.values()):
            raise Mismatch

    def _is_new(self, constant: Source) -> bool:
        """Nothing is known of a large constant's elements, so only the same one can match it."""
        return self._after.graph.unknown(constant).element.sides == AFTER

    def _visit(self, step: Step) -> None:
        self._deadline.check()

    def _visit_after(self, step: Step) -> None:
        self._deadline.check()
        self.reads_nan_bits = self.reads_nan_bits or _may_read_nan_bits(step.op)

    def _match_symbol(self, before: Op, after: Op, arguments: list[Symbolic] | None = None) -> None:
        if before.name == "func.func" and not before.regions[0]:
            self.reads_nan_bits = True
        old, new = (
            Step(op, [], Place(0, self.graph.true, callers=(op,))) for op in (before, after)
        )
        self._match_regions(old, new, arguments)

    def _match_regions(self, old: Step, new: Step, arguments: list[Symbolic] | None = None) -> None:
        if [len(blocks) for blocks in old.op.regions] != [len(blocks) for blocks in new.op.regions]:
            raise Mismatch
        for region, blocks in enumerate(zip(old.op.regions, new.op.regions, strict=True)):
            path = old.place.path
            for position, (before, after) in enumerate(zip(*blocks, strict=True)):
                if _types(before.arguments) != _types(after.arguments):
                    raise Mismatch
                number = next(self._numbers)
                values = unknowns.block_arguments(self.graph, old, before, number)
                if position == 0:
                    values = arguments or values
                    path += tuple(control.on_entry(self.graph, old, region, values))
                self._before.bind(before.arguments, values)
                self._after.bind(after.arguments, values)
                places = [replace(step.place, block=number, path=path) for step in (old, new)]
                self._match_blocks(before, after, places, old.op.dialect not in _PLAIN_REGIONS)

    def _match_blocks(
        self, before: Block, after: Block, places: Sequence[Place], verbatim: bool
    ) -> None:
        assumed = self._before.requirements
        outer = checked = len(assumed)
        old_steps = self._before.skeleton(before.ops, places[0], verbatim)
        new_steps = self._after.skeleton(after.ops, places[1], verbatim)
        for old, new in itertools.zip_longest(old_steps, new_steps):
            if old is None or new is None:
                raise Mismatch
            _check_same(old.op, new.op)
            self._oblige_requirements(assumed[checked:], old.place)
            checked = len(assumed)
            self._oblige_operands(old, new)
            self._refer_to(old.op)
            self._match_regions(old, new)
            results = unknowns.results(self.graph, old)
            self._before.bind(old.op.results, unknowns.with_known_shapes(old, results))
            self._after.bind(new.op.results, unknowns.with_known_shapes(new, results))
        self._oblige_requirements(assumed[checked:], places[0])
        del assumed[outer:]

    def _refer_to(self, op: Op) -> None:
        self._symbols.extend(name for name in op.symbols() if name not in self._symbols)

    def _oblige_requirements(self, recent: Sequence[Node], place: Place) -> None:
        """What "after" has come to require must follow from what "before" has by now."""
        old, new = dict.fromkeys(recent), dict.fromkeys(self._after.requirements)
        self._after.requirements.clear()
        dropped = [node for node in old if node not in new]
        added = [node for node in new if node not in old]
        # With as many of each, they likely belong to the same ops, and match part for part.
        partners = dropped if len(dropped) == len(added) else [self.graph.true] * len(added)
        for pair in zip(partners, added, strict=True):
            self.obligations.append(Obligation([pair], [*self._assumptions(place), pair[0]], None))

    def _oblige_operands(self, old: Step, new: Step) -> None:
        by_shape: dict[tuple[Node, ...], list[Pair]] = {}
        overwritten = set(overwritten_outputs(old.op)).intersection(overwritten_outputs(new.op))
        for position, (before, after) in enumerate(zip(old.operands, new.operands, strict=True)):
            if before == after:
                continue
            is_uninitialized = before.element.op == after.element.op == "uninitialized"
            if not is_number(before.element.type):
                if before.element is not after.element:
                    raise Mismatch
            elif _are_other_bounds(old.op, before, after) or _is_filled_later(
                old.op, before, after
            ):
                raise Mismatch
            elif not (is_uninitialized or position in overwritten):
                by_shape.setdefault(before.shape, []).append((before.element, after.element))
            by_shape.setdefault((), []).extend(zip(before.shape, after.shape, strict=True))
        for shape, pairs in by_shape.items():
            if all(before is after for before, after in pairs):
                continue
            is_inside = self.graph.is_inside(self.graph.point(len(shape)), shape)
            assumptions = [*self._assumptions(old.place), is_inside]
            scope = Scope(old.place.block, len(shape))
            self.obligations.append(Obligation(pairs, assumptions, scope, old.op in self._returns))

    def _assumptions(self, place: Place) -> list[Node]:
        return [*place.path, *self._before.requirements[-_MOST_ASSUMED_REQUIREMENTS:]]


def _check_same(before: Op, after: Op) -> None:
    if (
        before.name == after.name
        and before.attributes == after.attributes
        and before.successors == after.successors
        and _types(before.operands) == _types(after.operands)
        and _types(before.results) == _types(after.results)
        and before.large_constants == after.large_constants
    ):
        if before.name in _TENSORS_IN_MEMORY:
            raise Obstacle(f"{before.name} is not modelled")
        return
    for op in (before, after):
        if op.dialect in _SCALAR_DIALECTS and not scalars.is_modelled(op):
            types = [value.type for value in (*op.operands, *op.results)]
            other = next((f" on {type.text}" for type in types if not type.is_modelled), "")
            raise Obstacle(f"{op.name}{other} is not modelled")
    raise Mismatch


def _may_read_nan_bits(op: Op) -> bool:
    is_known = op.dialect in _BLIND_TO_NAN_BITS or op.name in CONSTANTS or scalars.is_modelled(op)
    return not is_known or op.name.endswith(_READS_NAN_BITS)


def _interface(symbol: Op) -> tuple[str, Mapping[str, str]]:
    ignored = ("sym_name", "sym_visibility")
    return symbol.name, {key: text for key, text in symbol.attributes.items() if key not in ignored}


def _types(values: Sequence[Value]) -> list[str]:
    return [value.type.text for value in values]


def _is_filled_later(op: Op, before: Symbolic, after: Symbolic) -> bool:
    """Work has moved from one side of a slice or reshape to the other."""
    is_emptied = after.element.op == "uninitialized" != before.element.op
    return is_emptied and op.dialect == "tensor"


def _are_other_bounds(op: Op, before: Symbolic, after: Symbolic) -> bool:
    """Another constant bound, step or offset makes another loop or slice."""
    elements = (before.element, after.element)
    return (
        (op.name.startswith("scf.for") or op.name.endswith(("_slice", "subview")))
        and before.element is not after.element
        and all(element.op == "constant" and element.type == INDEX for element in elements)
    )

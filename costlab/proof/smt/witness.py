"""From a satisfiable formula to arguments that are worth running."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from costlab.model.evidence import Assignment
from costlab.proof.graph import Graph, Node
from costlab.proof.literals import number_of
from costlab.proof.obstacles import Deadline, Obstacle
from costlab.proof.smt import floats
from costlab.proof.smt.encoding import Encoding
from costlab.proof.smt.solver import Term
from costlab.proof.types import FLOATS, INDEX, width

_LARGEST_SIZE = 4096
_HANDY_SIZE = 16
_ORDINARY = 1024
_MOST_HINTS = 64
_MOST_SECONDS_FOR_A_WISH = 2
_MOST_ELEMENTS_KEPT_APART = 16


class Witnesses:
    """Narrows the solver's models by one preference after another, where each can be met."""

    def __init__(self, graph: Graph, encoding: Encoding) -> None:
        self._graph = graph
        self._encoding = encoding
        self._smt = encoding.smt

    def find(self, wishes: Sequence[Term], deadline: Deadline) -> list[Assignment]:
        """The best first. `wishes` count for more than ordinary values do."""
        smt = self._smt
        hints = smt.all_of(self._follow_hints())
        runnable = smt.all_of(self._in_bounds())
        preferences = [
            self._sizes_between(0, _LARGEST_SIZE),
            self.without_poison(),
            runnable,
            hints,
            *wishes,
            self.without_choices(),
            smt.all_of(self._is_ordinary(node) for node in self._arguments() if _is_index(node)),
            self._sizes_between(1, _HANDY_SIZE),
            smt.all_of(map(self._is_ordinary, self._arguments())),
        ]
        if smt.is_satisfiable(deadline.share(1 / 3, _MOST_SECONDS_FOR_A_WISH), *preferences):
            return [self._assignment()]
        met: list[Term] = []
        found: list[Assignment] = []
        for preference in preferences:
            if smt.is_satisfiable(
                deadline.share(1 / 2, _MOST_SECONDS_FOR_A_WISH), *met, preference
            ):
                met.append(preference)
                found.insert(0, self._assignment())
        return found

    def without_poison(self) -> Term:
        """No run can be given poison."""
        poison = (self._encoding[node].poison for node in self._nodes("element"))
        return self._smt("NOT", self._smt.any_of(poison))

    def without_choices(self) -> Term:
        """A run most likely computes the plain result."""
        taken = map(self._encoding.is_true, self._nodes("choice"))
        return self._smt("NOT", self._smt.any_of(taken))

    def _nodes(self, op: str) -> list[Node]:
        return [node for node in self._encoding.nodes if node.op == op]

    def _arguments(self) -> list[Node]:
        return [node for node in self._nodes("element") if node.detail.argument is not None]

    def _elements_by_argument(self) -> dict[int, list[Node]]:
        elements: dict[int, list[Node]] = {}
        for node in self._arguments():
            elements.setdefault(node.detail.argument, []).append(node)
        return elements

    def _follow_hints(self) -> Iterator[Term]:
        followed: set[Node] = set()
        while len(followed) < _MOST_HINTS:
            hinted = (node for node in self._nodes("element") if node.detail.hint)
            node = next((node for node in hinted if node not in followed), None)
            if node is None:
                return
            followed.add(node)
            with suppress(Obstacle):
                likely = node.detail.hint(node.operands, node.type)
                if likely.type == node.type:
                    yield self._are_equal([node], [likely])

    def _in_bounds(self) -> Iterator[Term]:
        """Each element is in its argument, and has one value."""
        for elements in self._elements_by_argument().values():
            if len(elements) == 1 and all(index.op == "point" for index in elements[0].operands):
                continue
            shape = self._graph.shape_of(elements[0].detail)
            indexed = [node for node in elements if len(node.operands) == len(shape)]
            for node in indexed:
                with suppress(Obstacle):
                    yield self._encoding.is_true(self._graph.is_inside(node.operands, shape))
            for one, other in itertools.combinations(indexed[:_MOST_ELEMENTS_KEPT_APART], 2):
                is_same = self._are_equal(one.operands, other.operands)
                yield self._smt("IMPLIES", is_same, self._are_equal([one], [other]))

    def _are_equal(self, these: Iterable[Node], those: Iterable[Node]) -> Term:
        smt, encoding = self._smt, self._encoding
        pairs = zip(these, those, strict=True)
        return smt.all_of(smt("EQUAL", encoding[a].value, encoding[b].value) for a, b in pairs)

    def _sizes_between(self, low: int, high: int) -> Term:
        return self._smt.all_of(self._is_between(node, low, high) for node in self._nodes("size"))

    def _is_between(self, node: Node, low: int, high: int) -> Term:
        smt, value, bits = self._smt, self._encoding[node].value, width(node.type)
        above = smt("BV_SGE", value, smt.bits(low, bits))
        return smt("AND", above, smt("BV_SLE", value, smt.bits(high, bits)))

    def _is_ordinary(self, node: Node) -> Term:
        smt = self._smt
        if node.type not in FLOATS:
            is_narrow = width(node.type) <= _LARGEST_SIZE.bit_length()
            return smt.true if is_narrow else self._is_between(node, -_LARGEST_SIZE, _LARGEST_SIZE)
        magnitude = smt("FP_ABS", self._encoding[node].value)
        low, high = (floats.constant(smt, Fraction(_ORDINARY) ** n, node.type) for n in (-1, 1))
        return smt("AND", smt("FP_GEQ", magnitude, low), smt("FP_LEQ", magnitude, high))

    def _assignment(self) -> Assignment:
        assignment = Assignment()
        for argument, elements in self._elements_by_argument().items():
            values = assignment.values[argument] = {None: self._number(elements[0])}
            if len(elements) > 1:
                for node in elements:
                    index = tuple(int(self._number(operand)) for operand in node.operands)
                    if self._is_in_bounds(node, index):
                        values[index] = self._number(node)
        for node in self._nodes("size"):
            source, axis = node.detail
            if source.argument is not None:
                assignment.sizes[source.argument, axis] = int(self._number(node))
        return assignment

    def _is_in_bounds(self, element: Node, index: Sequence[int]) -> bool:
        sizes = [self._number(size) for size in self._graph.shape_of(element.detail)]
        return len(index) == len(sizes) and all(
            0 <= position < size for position, size in zip(index, sizes, strict=True)
        )

    def _number(self, node: Node) -> int | float:
        return number_of(self._smt.value(self._encoding[node].bits), node.type)


def _is_index(argument: Node) -> bool:
    """It may well bound a loop."""
    return argument.type == INDEX and argument.detail.type.text == "index"

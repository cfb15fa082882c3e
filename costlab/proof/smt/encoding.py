"""Nodes as terms of the solver."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from costlab.proof.graph import Node, cone
from costlab.proof.obstacles import TOO_LARGE, Obstacle
from costlab.proof.smt import floats, integers
from costlab.proof.smt.solver import Solver, Term
from costlab.proof.types import FLOATS, width

_SIGN_OPS = ("arith.negf", "math.absf", "math.copysign", "flip_zero")
_QUADRATIC = ("mul", "div", "rem", "modulo", "sqrt", "fma")
# The solver cannot be interrupted while it builds its circuit, so the circuit's size is limited.
_MOST_GATES = 400_000


class Encoded(NamedTuple):
    value: Term
    """A bit-vector, or a float. SMT-LIB has only one NaN."""
    bits: Term
    """Which tell NaNs apart."""
    poison: Term


class Encoding:
    def __init__(
        self,
        smt: Solver,
        free: Container[Node] = (),
        choices: Mapping[Node, Node] | None = None,
    ) -> None:
        """Nodes in `free` may be anything. `choices` fixes some, to constants or other choices."""
        self.smt = smt
        self.nodes: dict[Node, Encoded] = {}
        self._free = free
        self._choices = choices or {}
        self._gates = 0
        # Tying a result's bits to its value is costly, so it waits until the bits are read.
        self._untied: list[Term] = []

    def __getitem__(self, root: Node) -> Encoded:
        if root not in self.nodes:
            self.include([root])
        return self.nodes[root]

    def include(self, roots: Iterable[Node]) -> None:
        new = [node for node in cone(roots, self) if node not in self.nodes]
        gates = self._gates + sum(_gates(node) for node in new if node not in self._free)
        if gates > _MOST_GATES:
            raise Obstacle(TOO_LARGE)
        self._gates = gates
        for node in new:
            self.nodes[node] = self._encode(node)

    def __contains__(self, node: object) -> bool:
        """Whether the node needs no terms for its operands."""
        return node in self.nodes or node in self._free

    def is_true(self, condition: Node) -> Term:
        return self.smt.to_bool(self[condition].value)

    def holds(self, condition: Node) -> Term:
        smt = self.smt
        return smt("AND", self.is_true(condition), smt("NOT", self[condition].poison))

    def refines(self, before: Node, after: Node, nan_bits_matter: bool) -> Term:
        smt, old, new = self.smt, self[before], self[after]
        is_same = smt("EQUAL", old.value, new.value)
        if nan_bits_matter and before.type in FLOATS:
            self._tie_bits()
            is_same = smt("EQUAL", old.bits, new.bits)
        return smt("OR", old.poison, smt("AND", smt("NOT", new.poison), is_same))

    def _tie_bits(self) -> None:
        while self._untied:
            self.smt.add(self._untied.pop())

    def _encode(self, node: Node) -> Encoded:
        smt = self.smt
        if node in self._choices:
            return self._leaf(self._choices[node])
        if node in self._free or node.op == "element" or not node.operands:
            return self._leaf(node)
        operands = [self.nodes[operand] for operand in node.operands]
        if node.op == "arith.select":
            condition, if_true, if_false = operands
            is_true = smt.to_bool(condition.value)
            arms = zip(if_true, if_false, strict=True)
            value, bits, inherited = (smt("ITE", is_true, *pair) for pair in arms)
            return Encoded(value, bits, smt("OR", condition.poison, inherited))

        value, bits, poison = self._compute(node, operands)
        poison += [operand.poison for operand in operands]
        values = (*(operand.value for operand in operands), value)
        for flag, kind in (("nnan", "FP_IS_NAN"), ("ninf", "FP_IS_INF")):
            if flag in node.flags:
                poison += [smt(kind, each) for each in values if each.sort().is_fp()]
        if "nneg" in node.flags:
            poison.append(integers.is_negative(smt, operands[0].value))
        return Encoded(value, bits, smt.any_of(poison))

    def _leaf(self, node: Node) -> Encoded:
        smt, size = self.smt, width(node.type)
        if node.op == "constant":
            bits = smt.bits(node.detail, size)
        elif node.op == "size":
            bits = smt("BV_CONCAT", smt.bits(0, 1), smt.variable(node, smt.bits_sort(size - 1)))
        else:
            bits = smt.variable(node, smt.bits_sort(size))
        if node.op in ("constant", "size", "point", "choice"):
            poison = smt.false
        elif node.op == "poison":
            poison = smt.true
        else:
            poison = smt.variable((node, "poison"), smt.bool_sort)
        return Encoded(self._from_bits(bits, node.type), bits, poison)

    def _compute(self, node: Node, operands: Sequence[Encoded]) -> tuple[Term, Term, list[Term]]:
        smt, values = self.smt, [operand.value for operand in operands]
        if node.op in ("arith.bitcast", "math.copysign"):
            self._tie_bits()
        if node.op == "arith.bitcast":
            return self._from_bits(operands[0].bits, node.type), operands[0].bits, []
        if node.op in _SIGN_OPS:
            return *self._with_sign(node, operands), []

        poison: list[Term] = []
        if node.op == "uninterpreted":
            result = smt.function(node.detail, values, smt.bits_sort(width(node.type)))
            value = self._from_bits(result, node.type)
        elif node.type in FLOATS or node.operands[0].type in FLOATS:
            value, poison = floats.encode(smt, node, values)
        else:
            value, poison = integers.encode(smt, node, values)
        if node.type not in FLOATS:
            return value, value, poison
        # This leaves open which NaN an op gives.
        bits = smt.variable((node, value.id()), smt.bits_sort(width(node.type)))
        self._untied.append(smt("EQUAL", self._from_bits(bits, node.type), value))
        return value, bits, poison

    def _with_sign(self, node: Node, operands: Sequence[Encoded]) -> tuple[Term, Term]:
        """These ops change the sign bit alone, even of a NaN."""
        smt, top = self.smt, width(node.type) - 1
        value, bits, _ = operands[0]
        sign = smt.extract(bits, top, top)
        if node.op == "arith.negf":
            value, sign = smt("FP_NEG", value), smt("BV_NOT", sign)
        elif node.op == "math.absf":
            value, sign = smt("FP_ABS", value), smt.bits(0, 1)
        elif node.op == "math.copysign":
            magnitude, sign = smt("FP_ABS", value), smt.extract(operands[1].bits, top, top)
            value = smt("ITE", smt.to_bool(sign), smt("FP_NEG", magnitude), magnitude)
        else:
            flips = smt("AND", smt("FP_IS_ZERO", value), smt.to_bool(operands[1].value))
            value = smt("ITE", flips, smt("FP_NEG", value), value)
            sign = smt("BV_XOR", sign, smt.from_bool(flips))
        return value, smt("BV_CONCAT", sign, smt.extract(bits, top - 1, 0))

    def _from_bits(self, bits: Term, type: str) -> Term:
        return floats.from_bits(self.smt, bits, type) if type in FLOATS else bits


def _gates(node: Node) -> int:
    """A rough count."""
    if not node.operands or node.op == "element":
        return 0
    type = node.operands[0].type
    if any(word in node.op for word in _QUADRATIC):
        return 8 * width(type) ** 2
    return width(type) * (100 if type in FLOATS or node.type in FLOATS else 4)

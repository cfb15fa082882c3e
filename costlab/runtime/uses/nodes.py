"""The nodes of a dataflow graph in which one node stands for all the elements of a value."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

Span = tuple[float, float]

SOURCE = "source"
"""An argument, or a constant."""
EMPTY = "empty"
MOVE = "move"
"""The elements of its operands, unchanged."""
CONTROL = "control"
"""Its operands decide which elements are taken, and are not among them."""
ACCESS = "access"
"""Its first operand is an index, and must be below `size`."""
ASSERT = "cf.assert"
SUM = "sum"
"""Of `size` elements of its first operand."""
SIZE = "size"
"""Of a dynamic dimension."""
RESULT = "result"

_NO_ELEMENTS = (EMPTY, CONTROL, ACCESS)


@dataclass(eq=False)
class Node:
    kind: str
    """One of the above, or an op's name."""
    operands: list["Node"] = field(default_factory=list, repr=False)
    span: Span | None = None
    """The least and greatest element, if no input can change those."""
    size: int | None = None
    dimension: tuple[int, int] | None = None
    """The argument and axis that `size` is that of, where it is dynamic."""
    predicate: str = ""
    """Of a comparison, whatever its sign or order: `eq`, `ne`, `lt`, `le`, `gt` or `ge`."""
    is_guarded: bool = False
    """Whether it is under a condition."""
    is_in_loop: bool = False
    users: list["Node"] = field(default_factory=list, repr=False)

    def __post_init__(self) -> None:
        for operand in self.operands:
            operand.users.append(self)
        self.span = self.span or self._derived_span()
        self.is_computed: bool = self.kind != SOURCE and (
            self.kind != MOVE or any(each.is_computed for each in self.parts)
        )
        self.depth: int = max((each.depth for each in self.operands), default=0)
        """The most contractions that lie between it and the sources."""
        if self.kind == SUM and self.operands[0].is_product:
            self.depth = max(self.depth, self.operands[0].depth + 1)

    @property
    def parts(self) -> list["Node"]:
        return [each for each in self.operands if each.kind not in _NO_ELEMENTS]

    @property
    def number(self) -> float | None:
        return self.span[0] if self.span and self.span[0] == self.span[1] else None

    @property
    def is_product(self) -> bool:
        """Of two variables, and so neither a square nor a scaling."""
        is_variable = all(each.number is None for each in self.operands)
        return self.kind == "arith.mulf" and is_variable and len(set(self.operands)) == 2

    def also_from(self, operand: "Node") -> None:
        """For what comes round a loop."""
        self.operands.append(operand)
        operand.users.append(self)
        self.depth = max(self.depth, operand.depth)

    def other(self, operand: "Node") -> "Node":
        return self.operands[self.operands[0] is operand]

    def _derived_span(self) -> Span | None:
        parts = self.operands[1:] if self.kind == "arith.select" else self.parts
        spans = [each.span for each in parts if each.span]
        if not spans or len(spans) < len(parts):
            return None
        if self.kind in (MOVE, "arith.select", "arith.sitofp", "arith.uitofp"):
            return min(low for low, _ in spans), max(high for _, high in spans)
        (a, b), (c, d) = spans[0], spans[-1]
        if self.kind == "arith.addi":
            return a + c, b + d
        if self.kind == "arith.subi":
            return a - d, b - c
        if self.kind == "arith.muli" and max(map(abs, (a, b, c, d))) < 2**32:
            return min(ends := (a * c, a * d, b * c, b * d)), max(ends)
        return None


def reachable(starts: Iterable[Node], step: Callable[[Node], Iterable[Node]]) -> Iterator[Node]:
    """The nearest first, from the starts themselves."""
    pending = deque(dict.fromkeys(starts))
    seen = set(pending)
    while pending:
        yield (node := pending.popleft())
        for each in step(node):
            if each not in seen:
                seen.add(each)
                pending.append(each)


def uses_of(source: Node, *through: str) -> list[tuple[Node, Node]]:
    """Each node that holds its elements, with each user that does more than pass them on."""
    passing = (MOVE, *through)
    copies = reachable([source], lambda node: (u for u in node.users if u.kind in passing))
    return [(copy, user) for copy in copies for user in copy.users if user.kind not in passing]

"""The range in which an integer is a valid index, label or position."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from costlab.model.case import Default
from costlab.runtime.uses.nodes import ACCESS, ASSERT, MOVE, Node, reachable

_CLAMPS = ("arith.minsi", "arith.maxsi", "arith.minui", "arith.maxui")
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le", "eq": "eq", "ne": "ne"}


class _Derived(NamedTuple):
    """`node` is the source times `scale`, plus something from `low` to `high`."""

    node: Node
    scale: int = 1
    low: int = 0
    high: int = 0
    is_clamped: bool = False

    def at_most(self, top: float) -> int:
        """An offset that would leave no room is that of a negative index, which wraps round."""
        return int(top - (self.high if self.high <= top else 0)) // self.scale

    def at_least(self, bottom: float) -> int:
        return -(int(self.low - bottom) // self.scale)


class _Bound(NamedTuple):
    low: int | None
    high: int | None
    is_needed: bool
    dimension: tuple[int, int] | None = None


def index_range(source: Node, limits: tuple[int, int]) -> Default | None:
    """`limits` are those of its type."""
    bounds = [
        bound for each in _derived(source) for u in each.node.users for bound in _bounds(each, u)
    ]
    # What the program cannot do without comes first, in case the rest contradicts it.
    for some in (bounds, [bound for bound in bounds if bound.is_needed]):
        lows = [bound.low for bound in some if bound.low is not None]
        highs = [bound.high for bound in some if bound.high is not None]
        within = tuple(dict.fromkeys(bound.dimension for bound in some if bound.dimension))
        low = max([*lows, limits[0]] if lows else [min([*highs, 0]), limits[0]])
        high = min([*highs, limits[1]] if highs or within else [max(low, 0) + 100, limits[1]])
        if some and low <= high:
            is_needed = any(bound.is_needed for bound in some)
            return Default(between=(low, high), within=within, is_needed=is_needed)
    return None


def _derived(source: Node) -> Iterator[_Derived]:
    """By the shortest path to each, which of a select's two arms is the plain one."""
    pending, seen = deque([_Derived(source)]), {source}
    while pending:
        yield (each := pending.popleft())
        for user in each.node.users:
            if user not in seen and (following := _through(each, user)):
                seen.add(user)
                pending.append(following)


def _through(each: _Derived, user: Node) -> _Derived | None:
    same = each._replace(node=user)
    if user.kind == MOVE or (user.kind == "arith.select" and user.operands[0] is not each.node):
        return same
    if user.kind in _CLAMPS:
        return same._replace(is_clamped=True)
    if user.kind not in ("arith.addi", "arith.subi", "arith.muli"):
        return None
    span = user.other(each.node).span
    low, high = map(int, span or (0, 0))
    if user.kind == "arith.addi":
        return same._replace(low=each.low + low, high=each.high + high)
    if user.kind == "arith.subi" and user.operands[0] is each.node:
        return same._replace(low=each.low - high, high=each.high - low)
    if user.kind == "arith.muli" and low == high > 0:
        return same._replace(scale=each.scale * low, low=each.low * low, high=each.high * low)
    return None


def _bounds(each: _Derived, user: Node) -> Iterator[_Bound]:
    is_needed = not (each.is_clamped or user.is_guarded)
    if user.kind == ACCESS:
        high = each.at_most(user.size - 1) if user.size else None
        yield _Bound(max(each.at_least(0), 0), high, is_needed, user.dimension)
    if user.kind != "arith.cmpi" or not (span := user.other(each.node).span):
        return
    predicate = user.predicate if user.operands[0] is each.node else _MIRRORED[user.predicate]
    if _is_asserted(user):
        if predicate in ("lt", "le", "eq"):
            yield _Bound(None, each.at_most(span[0] - (predicate == "lt")), is_needed)
        if predicate in ("gt", "ge", "eq"):
            yield _Bound(each.at_least(span[1] + (predicate == "gt")), None, is_needed)
    elif span[0] >= 0 and span[1] - span[0] > 1:
        # Against a count: a label, or else a length, which should hide some and not all.
        margin = predicate not in ("eq", "ne")
        yield _Bound(max(each.at_least(span[0] + margin), 0), each.at_most(span[1] - margin), False)


def _is_asserted(condition: Node) -> bool:
    kinds = (MOVE, "arith.andi", ASSERT)
    implied = reachable([condition], lambda node: (u for u in node.users if u.kind in kinds))
    return any(node.kind == ASSERT for node in implied)

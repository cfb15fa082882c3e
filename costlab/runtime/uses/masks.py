"""Recognising a mask, and which of its two values lets an element through."""

import operator

from costlab.model.case import Default
from costlab.runtime.uses.nodes import MOVE, SUM, Node, uses_of

_TO_FLOAT = ("arith.sitofp", "arith.uitofp")
# A score at or below this is gone after a softmax.
_HIDDEN = -1e4


def mask_of(source: Node, is_integer: bool) -> Default | None:
    """Floats and booleans count only if they hide scores; integers, if they are only tested."""
    if (hiding := _value_that_hides(source)) is not None:
        return Default(mask="inverse-mask" if hiding else "mask")
    uses = uses_of(source, *_TO_FLOAT) if is_integer else []
    others = [user for copy, user in uses if _follows(copy, user) is None]
    is_mask = len(others) < len(uses) and all(u.kind in ("arith.mulf", SUM) for u in others)
    return Default(mask="mask") if is_mask else None


def _value_that_hides(source: Node) -> bool | None:
    pending, seen = [(source, True)], {source}
    for node, is_like_source in pending:
        for user in node.users:
            if user.kind == "arith.mulf" and _is_hidden(user.other(node)):
                return is_like_source
            if user.kind == "arith.select" and user.operands[0] is node:
                if any(hidden := list(map(_is_hidden, user.operands[1:]))):
                    return is_like_source == hidden[0]
            elif user not in seen:
                is_kept = user.kind in (MOVE, "arith.andi", "arith.ori", *_TO_FLOAT)
                if (is_alike := is_kept or _follows(node, user)) is not None:
                    seen.add(user)
                    pending.append((user, is_like_source == is_alike))
    return None


def _is_hidden(score: Node) -> bool:
    return score.number is not None and score.number <= _HIDDEN


def _follows(mask: Node, user: Node) -> bool | None:
    """Whether a test of 0s and 1s gives the same, or the opposite. None if it is no such test."""
    if len(user.operands) != 2 or (number := user.other(mask).number) is None:
        return None
    is_first = user.operands[0] is mask
    if user.predicate:
        test = getattr(operator, user.predicate)
        at_0, at_1 = (test(n, number) if is_first else test(number, n) for n in (0, 1))
        return None if at_0 == at_1 else bool(at_1)
    is_complement = user.kind in ("arith.subf", "arith.subi") and not is_first and number == 1
    return False if is_complement or (user.kind == "arith.xori" and abs(number) == 1) else None

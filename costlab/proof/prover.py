"""Discharges obligations, asking the solver about as little code as will do.

Above a change, both sides apply the same ops, so it is enough that their operands refine. Below
it they share nodes, which can be taken to be anything. Only if that fails is the whole asked.
"""

from collections.abc import Hashable
from contextlib import suppress

from costlab.model.evidence import Attempt
from costlab.proof.graph import AFTER, BEFORE, Node, Scope, cone
from costlab.proof.matching import Matcher, Obligation, Pair
from costlab.proof.obstacles import OUT_OF_TIME, Deadline, Obstacle
from costlab.proof.query import Choices, Query

# How many ops above a difference, and how many shared ones below it, a local proof takes in.
_LEVELS_ABOVE = 3
_LEVELS_BELOW = (0, 3)


class Prover:
    def __init__(self, matcher: Matcher, deadline: Deadline) -> None:
        self._graph = matcher.graph
        self._reads_nan_bits = matcher.reads_nan_bits
        self._deadline = deadline
        self._choices = Choices()
        self._unproved_levels: dict[Pair, int] = {}
        """0 for a pair that is proved, and otherwise how far it is above one that is not."""
        self._lemmas: dict[Hashable, bool] = {}

    def discharge(self, obligation: Obligation) -> Attempt:
        local_deadline = self._deadline.share(2 / 3)
        if all(self._descend(pair, obligation.scope, local_deadline) for pair in obligation.pairs):
            return Attempt(True)
        pairs = [pair for pair in obligation.pairs if self._unproved_levels.get(pair) != 0]
        nan_bits_matter = self._reads_nan_bits and not obligation.is_returned
        rest = Obligation(pairs, obligation.assumptions, obligation.scope)
        query = Query(self._graph, rest, self._choices, nan_bits_matter)
        is_valid = query.is_valid(self._deadline)
        if is_valid is None:
            raise Obstacle(OUT_OF_TIME)
        return Attempt(True) if is_valid else query.refutation(self._deadline)

    def _descend(self, root: Pair, scope: Scope | None, deadline: Deadline) -> bool:
        levels, pending = self._unproved_levels, [root]
        while pending:
            pair = pending[-1]
            operands = _operand_pairs(*pair)
            if waiting := [each for each in operands if each not in levels]:
                pending += waiting
                continue
            if pending.pop() in levels:
                continue
            if operands:
                below = max(levels[each] for each in operands)
                level = below + 1 if below else 0
            else:
                level = 0 if pair[0] is pair[1] or self._choices.follow(*pair) else 1
            if 0 < level <= _LEVELS_ABOVE and self._prove_locally(pair, scope, deadline):
                level = 0
            levels[pair] = level
        return levels[root] == 0

    def _prove_locally(self, pair: Pair, scope: Scope | None, deadline: Deadline) -> bool:
        """Without assumptions, so that the proof holds wherever the pair is used."""
        if deadline.has_passed() or not (pair[0].operands or pair[1].operands):
            return False
        with suppress(Obstacle):
            for levels in _LEVELS_BELOW:
                free = _shared_below(pair, levels)
                if self._is_lemma(pair, free, scope, deadline.share(1 / 2)):
                    return True
                if not free:
                    break
        return False

    def _is_lemma(
        self, pair: Pair, free: set[Node], scope: Scope | None, deadline: Deadline
    ) -> bool:
        """A rewrite tends to make the same change in many places, which one answer serves."""
        form = _form(pair, free)
        if form is not None and form in self._lemmas:
            return self._lemmas[form]
        obligation = Obligation([pair], [], scope)
        query = Query(self._graph, obligation, self._choices, self._reads_nan_bits, free)
        self._lemmas[form] = bool(query.is_valid(deadline))
        return self._lemmas[form]


def _operand_pairs(before: Node, after: Node) -> list[Pair]:
    """Empty unless they are the same op on other operands."""
    if before is after or _kind(before) != _kind(after):
        return []
    return list(zip(before.operands, after.operands, strict=True))


def _kind(node: Node) -> Hashable:
    operand_types = tuple(operand.type for operand in node.operands)
    return node.op, node.type, node.detail, node.flags, operand_types


def _shared_below(pair: Pair, levels: int) -> set[Node]:
    """The computed nodes that lie this many levels into what both sides share."""
    frontier = {node for node in cone(pair, _Shared()) if node in _Shared()}
    for _ in range(levels):
        frontier = {operand for node in frontier for operand in node.operands}
    return {node for node in frontier if node.operands and node.op != "element"}


class _Shared:
    def __contains__(self, node: object) -> bool:
        return isinstance(node, Node) and node.sides == BEFORE | AFTER


def _form(pair: Pair, free: set[Node]) -> Hashable | None:
    """The same for pairs that differ only in their unknowns. None if choices are involved."""
    numbers: dict[Node, int] = {}
    form: list[Hashable] = []
    for node in cone(pair, free):
        numbers[node] = len(numbers)
        if node.op == "choice":
            return None
        if node in free or node.op == "element":
            form.append(node.type)
        else:
            operands = tuple(numbers[operand] for operand in node.operands)
            form.append((node.op, node.type, node.detail, node.flags, operands))
    return tuple(form), numbers[pair[0]], numbers[pair[1]]

"""One question to the solver: can "after" fail to refine "before" on these pairs?

Where the semantics leave a choice, "after" must be right whichever way it chooses, while "before"
may choose so as to agree.
"""

import itertools
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress

from costlab.model.evidence import Attempt
from costlab.proof.graph import BEFORE, Graph, Node, cone
from costlab.proof.matching import Obligation
from costlab.proof.obstacles import Deadline, Obstacle
from costlab.proof.smt import floats
from costlab.proof.smt.encoding import Encoding
from costlab.proof.smt.solver import Solver, Term
from costlab.proof.smt.witness import Witnesses
from costlab.proof.types import FLOATS

_MOST_WAYS_TO_CHOOSE = 16
_MOST_COUNTEREXAMPLES = 3
_LARGEST_ASSUMPTION = 100


class Choices:
    """What "before" has chosen so far. All proofs must agree on it, as they are about one run."""

    def __init__(self) -> None:
        self.settled: dict[Node, Node] = {}
        """To a constant, or to a choice of "after". To itself if it depends on the values, so that
        later proofs must hold either way."""

    def is_open(self, node: Node) -> bool:
        return node.op == "choice" and node.sides == BEFORE and node not in self.settled

    def follow(self, before: Node, after: Node) -> bool:
        """Has "before" choose as "after" does, if it still can, and chooses as often."""
        if self.is_open(before) and after.op == "choice" and before.detail[0] == after.detail[0]:
            self.settled[before] = after
        return self.settled.get(before) is after


class Query:
    def __init__(
        self,
        graph: Graph,
        obligation: Obligation,
        choices: Choices,
        nan_bits_matter: bool,
        free: Container[Node] = (),
    ) -> None:
        self._graph = graph
        self._obligation = obligation
        self._choices = choices
        self._nan_bits_matter = nan_bits_matter
        self._free = free
        self._nodes = dict.fromkeys(cone(itertools.chain(*obligation.pairs), free))
        self._assumptions: list[Node] = []
        # Leaving an assumption out can only make the proof fail. The latest matter most.
        for assumption in reversed(obligation.assumptions):
            with suppress(Obstacle):
                self._nodes |= dict.fromkeys(cone([assumption], self._nodes, _LARGEST_ASSUMPTION))
                self._assumptions.append(assumption)
        self._open = [node for node in self._nodes if choices.is_open(node)]
        self._smt = Solver()
        self._plain = self._assert_failure(flipped=())

    def is_valid(self, deadline: Deadline) -> bool | None:
        """None if the time ran out."""
        can_fail = self._smt.is_satisfiable(deadline)
        settled = dict.fromkeys(self._open, self._graph.false)
        # A choice made outside a loop, or once for all elements, cannot suit each of them.
        local = [node for node in self._open if node.detail[0] == self._obligation.scope]
        if can_fail and local:
            for flipped in itertools.islice(_subsets(local), _MOST_WAYS_TO_CHOOSE - 1):
                self._assert_failure(flipped)
            can_fail = self._smt.is_satisfiable(deadline)
            settled.update((node, node) for node in local)
        if can_fail is False:
            self._choices.settled.update(settled)
        return None if can_fail is None else not can_fail

    def refutation(self, deadline: Deadline) -> Attempt:
        """For a query that is not valid. Its reason is for when no run shows a difference."""
        witnesses = Witnesses(self._graph, self._plain)
        reason = self._reason(witnesses, deadline.share(1 / 3))
        found = witnesses.find(self._visible_differences(), deadline)
        distinct = [each for number, each in enumerate(found) if each not in found[:number]]
        return Attempt(False, tuple(distinct[:_MOST_COUNTEREXAMPLES]), reason)

    def _assert_failure(self, flipped: Sequence[Node]) -> Encoding:
        graph, smt = self._graph, self._smt
        settled = self._choices.settled
        chosen = {node: settled[node] for node in self._nodes if node in settled}
        chosen |= {node: graph.true if node in flipped else graph.false for node in self._open}
        encoding = Encoding(smt, self._free, chosen)
        pairs = self._obligation.pairs
        encoding.include(itertools.chain(*pairs))
        for assumption in self._assumptions:
            with suppress(Obstacle):
                smt.add(encoding.holds(assumption))
        refined = smt.all_of(encoding.refines(*pair, self._nan_bits_matter) for pair in pairs)
        smt.add(smt("NOT", refined))
        return encoding

    def _reason(self, witnesses: Witnesses, deadline: Deadline) -> str:
        smt = self._smt
        if smt.is_satisfiable(deadline, witnesses.without_poison()) is False:
            return "the two differ where an input of the changed code is poison"
        if smt.is_satisfiable(deadline, witnesses.without_choices()) is False:
            return '"after" may round or choose a zero in ways that "before" may not'
        for node in self._nodes:
            if node.op == "uninterpreted" and len(node.detail) == 1:
                return f"{node.detail[0]} is not modelled"
        return "no run reproduced the solver's counterexample"

    def _visible_differences(self) -> list[Term]:
        """Poison seldom shows in a run, and a small difference passes for rounding."""
        smt = self._smt
        different, far = [], []
        for before, after in self._obligation.pairs:
            old, new = self._plain[before], self._plain[after]
            differs = smt("AND", smt("NOT", old.poison), smt("DISTINCT", old.value, new.value))
            different.append(differs)
            if before.type in FLOATS:
                differs = smt("AND", differs, self._are_far(old.value, new.value, before.type))
            far.append(differs)
        return [smt.any_of(different), smt.any_of(far)]

    def _are_far(self, old: Term, new: Term, type: str) -> Term:
        smt, nearest = self._smt, self._smt.rounding("RNE")
        gap = smt("FP_ABS", smt("FP_SUB", nearest, old, new))
        relative_gap = smt("FP_MUL", nearest, gap, floats.constant(smt, 8, type))
        return smt.all_of(
            [floats.is_finite(smt, gap), smt("FP_GT", relative_gap, smt("FP_ABS", old))]
        )


def _subsets(nodes: Sequence[Node]) -> Iterator[Sequence[Node]]:
    """The smallest first, without the empty one."""
    for size in range(1, len(nodes) + 1):
        yield from itertools.combinations(nodes, size)

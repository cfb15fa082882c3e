"""Arguments that make one op go one way."""

import itertools
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from costlab.ir.bindings import Module
from costlab.model.evidence import Assignment, Goal
from costlab.proof import control, goals, unknowns
from costlab.proof.graph import Graph, Node, Symbolic
from costlab.proof.obstacles import Deadline, Obstacle
from costlab.proof.smt.encoding import Encoding
from costlab.proof.smt.solver import Solver
from costlab.proof.smt.witness import Witnesses
from costlab.proof.syntax import Block, Op, Symbols
from costlab.proof.translate import Place, Step, Translator

Answer = Assignment | Literal["unreachable"] | None
"""An assignment is a suggestion, for a run to confirm. None means that nothing was found."""

_NEARBY_REQUIREMENTS = 16


class _Site(NamedTuple):
    """An op, as one chain of calls reaches it."""

    step: Step
    requirements_before: int


def reach(module: Module, entry: str, goal: Goal, seconds: float) -> Answer:
    """For several goals in one module, keep a `Reacher`."""
    return Reacher(module, entry).reach(goal, seconds)


class Reacher:
    """Reads the module once. It must not change while this is in use."""

    def __init__(self, module: Module, entry: str) -> None:
        self._graph = Graph()
        self._translator = Translator(self._graph, Symbols(module, goals.OPS), {}, self._visit)
        self._numbers = itertools.count()
        self._sites: dict[tuple[str, tuple[int, int] | None], list[_Site]] = {}
        self._symbols: list[str] = []
        self._is_complete = False
        with suppress(Obstacle, RecursionError):
            self._walk_module(entry)
            self._is_complete = True

    def reach(self, goal: Goal, seconds: float) -> Answer:
        deadline = Deadline(seconds)
        sites = self._sites.get((goal.op, goal.position), [])
        is_unreachable = self._is_complete and bool(sites)
        for site in sites:
            answer: Answer = None
            with suppress(Obstacle):
                deadline.check()
                answer = self._solve(goal, site, deadline)
            if isinstance(answer, Assignment):
                return answer
            is_unreachable &= answer == "unreachable"
        return "unreachable" if is_unreachable else None

    def _solve(self, goal: Goal, site: _Site, deadline: Deadline) -> Answer:
        graph, step = self._graph, site.step
        outcome = goals.condition_for(graph, goal, step)
        if outcome is None:
            return None
        encoding = Encoding(smt := Solver())
        # Poison and undefined behaviour rule nothing out here, since a run goes on regardless.
        smt.add(encoding.is_true(outcome))
        conditions = [outcome]
        lanes = step.operands[0].shape if step.op.dialect == "arith" else ()
        is_lane = graph.is_inside(graph.point(len(lanes)), lanes)
        for condition in (is_lane, step.place.guard, *reversed(step.place.path)):
            with suppress(Obstacle):
                smt.add(encoding.is_true(condition))
                conditions.append(condition)
        can_reach = smt.is_satisfiable(deadline)
        if not can_reach:
            return None if can_reach is None else "unreachable"

        start = max(site.requirements_before - _NEARBY_REQUIREMENTS, 0)
        defined = []
        for requirement in self._translator.requirements[start : start + 2 * _NEARBY_REQUIREMENTS]:
            with suppress(Obstacle):
                defined.append(encoding.holds(requirement))
        wishes = [smt.all_of(map(encoding.holds, conditions)), smt.all_of(defined)]
        found = Witnesses(graph, encoding).find(wishes, deadline)
        return found[0] if found and found[0] != Assignment() else None

    def _visit(self, step: Step) -> None:
        if step.op.name in goals.OPS:
            site = _Site(step, len(self._translator.requirements))
            self._sites.setdefault((step.op.name, step.op.position), []).append(site)

    def _walk_module(self, entry: str) -> None:
        function = self._translator.symbols[entry]
        if function.regions[0]:
            self._walk_symbol(function, unknowns.function_arguments(self._graph, function))
        # Functions that were not inlined may be called with anything. The list grows meanwhile.
        for name in self._symbols:
            self._walk_symbol(self._translator.symbols[name])

    def _walk_symbol(self, symbol: Op, arguments: list[Symbolic] | None = None) -> None:
        self._note_symbols(symbol)
        self._walk_regions(
            Step(symbol, [], Place(0, self._graph.true, callers=(symbol,))), arguments
        )

    def _note_symbols(self, op: Op) -> None:
        self._symbols.extend(name for name in op.symbols() if name not in self._symbols)

    def _walk_regions(self, step: Step, arguments: list[Symbolic] | None = None) -> None:
        for region, blocks in enumerate(step.op.regions):
            edges = Counter(
                label for block in blocks for op in block.ops[-1:] for label in op.successors
            )
            paths: dict[str, tuple[Node, ...]] = {}
            entry_path = step.place.path
            for block in blocks:
                number = next(self._numbers)
                values = unknowns.block_arguments(self._graph, step, block, number)
                if block is blocks[0]:
                    values = arguments or values
                    entry_path += tuple(control.on_entry(self._graph, step, region, values))
                # With one way in, a block is reached only as that edge is taken.
                path = paths.get(block.label, entry_path) if edges[block.label] == 1 else entry_path
                paths |= self._walk_block(
                    block, values, replace(step.place, block=number, path=path)
                )

    def _walk_block(
        self, block: Block, arguments: Sequence[Symbolic], place: Place
    ) -> dict[str, tuple[Node, ...]]:
        """Returns the path to each of its successors."""
        paths = {}
        self._translator.bind(block.arguments, arguments)
        for step in self._translator.skeleton(block.ops, place):
            self._note_symbols(step.op)
            self._walk_regions(step)
            results = unknowns.with_known_shapes(step, unknowns.results(self._graph, step))
            self._translator.bind(step.op.results, results)
            if labels := step.op.successors:
                ways = control.ways(self._graph, step) or [self._graph.true] * len(labels)
                paths = {label: (*place.path, way) for label, way in zip(labels, ways, strict=True)}
        return paths

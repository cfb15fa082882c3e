"""Which of a side's goals the inputs have reached so far."""

from collections.abc import Iterator

import numpy as np

from costlab.model.evidence import Goal
from costlab.native.compile import CheckedBuild
from costlab.results.records import OpPosition, Side, Unreached
from costlab.runtime.elements import Array
from costlab.support.positions import FILE

_BRANCHING = ("true", "false", "case")


class Goals:
    """The ways in which a side's ops can go, but for those in kernels that both sides have."""

    def __init__(self, side: Side, build: CheckedBuild, other: CheckedBuild) -> None:
        self._side, self._probes = side, build.probes
        shared = {probe.kernel for probe in other.probes} - {None}
        self._is_wanted = [probe.kernel not in shared for probe in self._probes]
        self._reached = np.zeros(len(self._probes), np.int64)
        self._impossible: set[Goal] = set()
        branching = (
            sum(1 << n for n, goal in enumerate(probe.goals) if goal.outcome in _BRANCHING)
            for probe in self._probes
        )
        self._branching = np.fromiter(branching, np.int64)

    def add(self, reached: Array) -> bool:
        """Takes in a run, and says whether it reached anything new."""
        is_new = bool((reached & ~self._reached).any())
        self._reached |= reached
        return is_new

    def is_new_branch(self, reached: Array) -> bool:
        return reached.size > 0 and bool((reached & ~self._reached & self._branching).any())

    def rule_out(self, goal: Goal) -> None:
        self._impossible.add(goal)

    def left(self) -> list[Goal]:
        return [goal for goal, is_reached in self._wanted() if not is_reached]

    def count(self) -> int:
        return sum(1 for _ in self._wanted())

    def unreached(self) -> Iterator[Unreached]:
        for goal in self.left():
            line = goal.position[0] if goal.position else None
            case = "the default" if goal.case is None else f"case {goal.case}"
            yield Unreached(
                side=self._side,
                origin=OpPosition(op=goal.op, file=FILE, line=line or None),
                outcome=case if goal.outcome == "case" else goal.outcome,
            )

    def _wanted(self) -> Iterator[tuple[Goal, bool]]:
        for probe, is_wanted, word in zip(
            self._probes, self._is_wanted, self._reached.tolist(), strict=True
        ):
            for n, goal in enumerate(probe.goals if is_wanted else ()):
                if (is_reached := bool(word >> n & 1)) or goal not in self._impossible:
                    yield goal, is_reached

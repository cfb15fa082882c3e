"""MLIR's greedy driver, kept on a leash, and what it does besides applying patterns."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from costlab import mlir
from costlab.ir.bindings import Module, Operation, clone
from costlab.ir.digest import digest
from costlab.ir.passes import run_unchecked
from costlab.ir.walk import descendants
from costlab.model.conditions.parse import parse_condition
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.facts.read import Surroundings
from costlab.rewrite.firings import op_changes, op_names
from costlab.rewrite.rewriter import Firing, Place
from costlab.support.errors import Failure

# A pattern that is still firing after this many rewrites, or sweeps over the IR, is given up on.
_REWRITES = 1000
_REWRITES_PER_OP = 20
_SWEEPS = 300
# Growth is noticed sooner, as it would take a large program minutes to reach those limits.
_REWRITES_IN_ONE_PLACE = 50
_GROWTH = 3
_FIRST_BATCH = 100
_LONGEST_CYCLE = 12


def fold(module: Module) -> None:
    """The driver with no patterns: it folds, hoists constants and removes dead code."""
    if not hasattr(mlir.rewrite, "RewritePatternSet"):
        run_unchecked(module, "canonicalize{enable-patterns=no-such-pattern}")
        return
    _sweep(module, mlir.rewrite.RewritePatternSet().freeze(), sweeps=10)


def _sweep(module: Module, patterns: Any, rewrites: int = -1, sweeps: int = 1) -> None:
    options = []
    if hasattr(mlir.rewrite, "GreedyRewriteConfig"):
        config = mlir.rewrite.GreedyRewriteConfig()
        config.use_top_down_traversal = True  # As in `canonicalize`.
        config.max_iterations = sweeps
        config.max_num_rewrites = rewrites
        options.append(config)
    # It raises when the last sweep changed something. Callers count firings instead.
    with suppress(RuntimeError):
        mlir.rewrite.apply_patterns_and_fold_greedily(module, patterns, *options)


class GreedyRewriter(ABC):
    """Patterns that ask `admits` before they match, and append to `firings` when they fire."""

    def __init__(self, spec: RewriteSpec) -> None:
        self._spec, self.name = spec, spec.name
        self.greedy = spec.only_at is None
        self._condition = parse_condition(spec.when) if spec.when else None
        self._choice: Mapping[Operation, int] | None = None
        """While it is to fire only once, the ops at which it may, with their positions."""
        self._chosen = -1
        self.firings: list[Firing] = []
        self.error: Exception | None = None
        """Set by a callback, which must not raise through MLIR's C++ frames."""
        self._patterns = self.freeze()

    @abstractmethod
    def freeze(self) -> Any:
        """The `FrozenRewritePatternSet` to apply."""

    def admits(self, op: Operation) -> bool:
        if self._choice is not None:
            if self.firings or self.error or op.operation not in self._choice:
                return False
            self._chosen = self._choice[op.operation]
        try:
            return not self._condition or self._condition.holds(Surroundings(op))
        except Exception as error:
            self.error = error
            return False

    def places(self, module: Module) -> Iterator[Place]:
        """A pattern cannot be asked whether it matches, so each is found by firing in a copy."""
        ops = descendants(module.operation)
        untried = set(range(len(ops)))
        while True:
            copy = clone(module)
            positions = {op: n for n, op in enumerate(descendants(copy.operation)) if n in untried}
            with suppress(Failure):  # Where it fails, it has matched. Firing there will say how.
                self._fire_once(copy, positions)
            if not (self.firings or self.error):
                return
            untried.remove(position := self._chosen)
            yield Place(position, Firing.at(ops[position]))

    def run(self, module: Module) -> list[Firing]:
        if (position := self._spec.only_at) is not None:
            ops = descendants(module.operation)[position : position + 1]
            return self._fire_once(module, dict.fromkeys(ops, position))
        self.firings, self.error, self._choice = [], None, None
        if not self._fires(module, _FIRST_BATCH):
            return []
        size = last_size = _size(module)
        batch = next_check = max(_FIRST_BATCH, size)
        for _ in range(_SWEEPS):
            if not self._fires(module, batch):
                return self.firings
            if self._swells(module, size):
                raise self._endless("growing")
            if len(self.firings) > _REWRITES + _REWRITES_PER_OP * size:
                break
            if len(self.firings) >= next_check:
                next_check = 2 * len(self.firings)
                earlier_size, last_size = last_size, _size(module)
                # The search is slow, and IR that is growing has not come round again.
                if last_size <= earlier_size + _LONGEST_CYCLE:
                    self._refuse_a_cycle(module)
        self._refuse_a_cycle(module)
        raise self._endless("growing" if _size(module) > _GROWTH * size else "changing")

    def _fire_once(self, module: Module, choice: Mapping[Operation, int]) -> list[Firing]:
        self.firings, self.error, self._choice = [], None, choice
        self._fires(module, rewrites=-1)
        return self.firings

    def _endless(self, trend: str) -> Failure:
        return Failure(
            "diverged",
            f"{self.name} does not converge: after {len(self.firings):,} rewrites it still fires "
            f"on {self.firings[-1]}, and the IR keeps {trend}",
        )

    def _fires(self, module: Module, rewrites: int) -> bool:
        count = len(self.firings)
        _sweep(module, self._patterns, rewrites)
        if self.error:
            raise self.error
        return len(self.firings) > count

    def _swells(self, module: Module, size: int) -> bool:
        """Whether the IR is growing from rewrites of what the pattern itself has built."""
        return (
            len(self.firings) > _REWRITES
            and max(Counter(self.firings).values()) > _REWRITES_IN_ONE_PLACE
            and _size(module) > _GROWTH * size
        )

    def _refuse_a_cycle(self, module: Module) -> None:
        """Goes on one rewrite at a time, to see whether the IR comes round again."""
        seen: dict[str, int] = {}
        steps: list[str] = []
        last_firing = -1
        ops = op_names(module)
        while (state := digest(module)) not in seen:
            if len(steps) == _LONGEST_CYCLE:
                return
            seen[state] = len(steps)
            fired = self._fires(module, rewrites=1)
            old, ops = ops, op_names(module)
            last = self.firings[-1]
            step = f"{last.pattern or self.name} on {last}" if fired else "the driver's folding"
            last_firing = len(steps) if fired else last_firing
            steps.append(step + op_changes(old, ops))
        if last_firing >= seen[state]:  # Or else it has just finished.
            message = f"{self.name} does not converge: the IR comes round again"
            raise Failure("diverged", message, cycle=tuple(steps[seen[state] :]))


def _size(module: Module) -> int:
    return len(descendants(module.operation))

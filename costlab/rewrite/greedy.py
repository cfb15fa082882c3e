"""MLIR's greedy driver, kept on a leash, and what it does besides applying patterns."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any

from costlab import mlir
from costlab.ir.bindings import Module
from costlab.ir.walk import descendants
from costlab.pipeline.passes import run_passes
from costlab.rewrite.changes import fingerprint, op_changes
from costlab.rewrite.engine import Diverged, Firing

# A pattern that is still firing after this many rewrites, or sweeps over the IR, is given up on.
_REWRITES = 1000
_REWRITES_PER_OP = 20
_SWEEPS = 300
_LONGEST_CYCLE = 32


def fold(module: Module, file: str) -> None:
    """The driver with no patterns: it folds, hoists constants and removes dead code."""
    if not hasattr(mlir.rewrite, "RewritePatternSet"):
        run_passes(module, "canonicalize{enable-patterns=no-such-pattern}", file)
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


class GreedyEngine(ABC):
    """Patterns that append to `firings` each time that they fire."""

    greedy = True

    def __init__(self, name: str) -> None:
        self.name = name
        self.firings: list[Firing] = []
        self.error: Exception | None = None
        """Set by a callback, which must not raise through MLIR's C++ frames."""
        self._patterns = self.freeze()

    @abstractmethod
    def freeze(self) -> Any:
        """The `FrozenRewritePatternSet` to apply."""

    def run(self, module: Module, file: str) -> list[Firing]:
        self.firings, self.error = [], None
        if not self._fires(module, _REWRITES):
            return []
        allowed = _REWRITES + _REWRITES_PER_OP * _ops_before(module, len(self.firings))
        for _ in range(_SWEEPS):
            if not self._fires(module, max(1, allowed - len(self.firings))):
                return self.firings
            if len(self.firings) >= allowed:
                break
        raise self._divergence(module)

    def _fires(self, module: Module, rewrites: int) -> bool:
        count = len(self.firings)
        _sweep(module, self._patterns, rewrites)
        if self.error:
            raise self.error
        return len(self.firings) > count

    def _divergence(self, module: Module) -> Diverged:
        """Goes on one rewrite at a time, to see whether the IR comes round again."""
        count, last = len(self.firings), self.firings[-1]
        seen: dict[str, int] = {}
        steps: list[str] = []
        state = fingerprint(module)
        while state not in seen and len(steps) < _LONGEST_CYCLE:
            seen[state] = len(steps)
            fired = self._fires(module, rewrites=1)
            old, state = state, fingerprint(module)
            step = f"{self.name} on {self.firings[-1]}" if fired else "folding"
            steps.append(step + op_changes(old, state))
        if state not in seen:
            return Diverged(
                f"{self.name} does not converge: after {count:,} rewrites it still fires on "
                f"{last}, and the IR keeps changing"
            )
        cycle = tuple(steps[seen[state] :])
        return Diverged(f"{self.name} does not converge; this repeats: {'; '.join(cycle)}", cycle)


def _ops_before(module: Module, firings: int) -> int:
    """Roughly the program's size, without what a runaway pattern has added to it."""
    ops = descendants(module.operation)
    return len(ops) if firings < _REWRITES // 2 else len({str(op.location) for op in ops})

"""Whether a rewrite settles, alone and in turn with `canonicalize`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from costlab.ir.bindings import Context, Module, clone
from costlab.mlir import ir
from costlab.rewrite.apply import Rewritten, load, settle
from costlab.rewrite.firings import fingerprints, op_changes, op_names, reachable
from costlab.rewrite.rewriters.passes import PassesEngine
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure
from costlab.support.steps import doing

_TURNS = 8
_TURNS_OF_A_ONE_OFF = 2


@dataclass(frozen=True)
class Convergence:
    canonicalize: Literal["keeps", "undoes", "does-already", "cycles"] | None = None
    cycle: tuple[str, ...] = ()
    note: str | None = None
    diverged: bool = False
    """Only ever of patterns. A pass or script that is meant to run once need not settle."""


def convergence(spec: PatternSpec, rewritten: Rewritten, file: str) -> dict[str, Convergence]:
    """For each changed symbol. Unknown for an external build, whose `canonicalize` is not ours."""
    if spec.tool("opt") or not rewritten.fired:
        return dict.fromkeys(rewritten.changed, Convergence())
    doing(f"applying {spec.name} in turn with canonicalize")
    try:
        turns = _Turns(spec, rewritten, file)
        return {symbol: turns.judge(symbol) for symbol in rewritten.changed}
    except Failure as failure:
        diverged = failure.status == "diverged"
        note = f"applied again after canonicalize: {failure}"
        return dict.fromkeys(rewritten.changed, Convergence(note=note, diverged=diverged))


class _Turns:
    """The states of "after" as `canonicalize` and the rewrite take turns, made on demand."""

    def __init__(self, spec: PatternSpec, rewritten: Rewritten, file: str) -> None:
        self._spec, self._file, self._engine = spec, file, load(spec)
        self._module = clone(rewritten.after)
        self._states = [fingerprints(self._module)]
        self._canonical_before = self._canonicalize(clone(rewritten.before))

    def judge(self, symbol: str) -> Convergence:
        name, greedy = self._spec.name, self._engine.greedy
        meets = self._state(1, symbol) == _with_callees(symbol, self._canonical_before)
        seen: dict[str, int] = {}
        # Odd states follow `canonicalize`, and even ones the rewrite.
        for step in range(1, 2 * (_TURNS if greedy else _TURNS_OF_A_ONE_OFF) + 2, 2):
            state = self._state(step, symbol)
            if state in seen and not (greedy or meets):
                return Convergence("keeps")  # Such as tiling tiles by their own size.
            if state in seen:
                cycle = tuple(self._describe(each, symbol) for each in range(seen[state], step))
                verb = "undoes" if meets else "cycles with"
                note = f"canonicalize {verb} {name}, so in turn they never settle"
                kind: Literal["undoes", "cycles"] = "undoes" if meets else "cycles"
                return Convergence(kind, cycle, note, greedy)
            seen[state] = step
            if self._idle(step, symbol):
                if meets:
                    return Convergence("does-already")
                return Convergence("keeps")
        if greedy:
            note = f"{name} and canonicalize are still changing the IR after {_TURNS} turns each"
            return Convergence("cycles", note=note, diverged=True)
        return Convergence("keeps", note=f"{name} changes the IR again each time it is applied")

    def _idle(self, step: int, symbol: str) -> bool:
        return self._state(step, symbol) == self._state(step + 1, symbol)

    def _describe(self, step: int, symbol: str) -> str:
        actor = self._spec.name if step % 2 else "canonicalize"
        old, new = (op_names(self._state(each, symbol)) for each in (step, step + 1))
        return actor + op_changes(old, new)

    def _state(self, step: int, symbol: str) -> str:
        while len(self._states) <= step:
            if len(self._states) % 2:
                self._states.append(self._canonicalize(self._module))
            else:
                self._engine.run(self._module, self._file)
                settle(self._spec, self._module, self._file)
                self._states.append(fingerprints(self._module))
        return _with_callees(symbol, self._states[step])

    def _canonicalize(self, module: Module) -> dict[str, str]:
        _canonicalizer(ir.Context.current).run(module, self._file)
        return fingerprints(module)


def _with_callees(symbol: str, texts: dict[str, str]) -> str:
    return "\n".join(texts[name] for name in sorted(reachable(symbol, texts)))


@lru_cache(maxsize=1)
def _canonicalizer(context: Context) -> PassesEngine:
    return PassesEngine("canonicalize")

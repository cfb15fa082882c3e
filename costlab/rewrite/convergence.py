"""Whether a rewrite settles in turn with `canonicalize`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from costlab.ir.bindings import Module, clone
from costlab.ir.walk import descendants, is_constant
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.apply import Variant, digest_after, load, run, settle
from costlab.rewrite.firings import op_changes
from costlab.support.errors import Failure

_TURNS = 8
_TURNS_OF_A_ONE_OFF = 2
_CANONICALIZE = RewriteSpec(name="canonicalize", kind="passes", text="canonicalize")


@dataclass(frozen=True)
class Convergence:
    canonicalize: Literal["keeps", "undoes", "does-already", "cycles"] | None = None
    cycle: tuple[str, ...] = ()
    note: str | None = None
    diverged: bool = False
    """Only ever of patterns. A pass or script that is meant to run once need not settle."""


class _State(NamedTuple):
    digest: str
    ops: list[str]


def convergence(variant: Variant, name: str) -> Convergence:
    """Of this function. Unknown for an external build, and no question for upstream's patterns."""
    if variant.spec.opt or variant.spec.kind == "upstream" or variant.spec.only_at is not None:
        return Convergence()
    try:
        return _take_turns(variant, name)
    except Failure as failure:
        note = f"applied again after canonicalize: {failure}"
        return Convergence(note=note, diverged=failure.status == "diverged")


def _take_turns(variant: Variant, name: str) -> Convergence:
    spec, greedy, module = variant.spec, load(variant.spec).greedy, clone(variant.module)

    actors: list[str] = []

    def after(actor: RewriteSpec, module: Module) -> _State:
        actors.append(_act(actor, module, names_patterns=bool(actors[2:])))
        if actor is spec:
            settle(spec, module)
        ops = [op.name for op in descendants(module.operation) if not is_constant(op)]
        return _State(digest_after(module, actor, name), ops)

    state = after(_CANONICALIZE, module)
    meets = state == after(_CANONICALIZE, clone(variant.baseline.start))
    seen: dict[str, int] = {}
    steps: list[str] = []
    for _ in range((_TURNS if greedy else _TURNS_OF_A_ONE_OFF) + 1):
        if state.digest in seen and not (greedy or meets):
            return Convergence("keeps")  # Such as tiling tiles by their own size.
        if state.digest in seen:
            verb = "undoes" if meets else "cycles with"
            note = f"canonicalize {verb} {spec.name}, so in turn they never settle"
            cycle = tuple(steps[seen[state.digest] :])
            return Convergence("undoes" if meets else "cycles", cycle, note, greedy)
        seen[state.digest] = len(steps)
        if (rewritten := after(spec, module)) == state:
            return Convergence("does-already" if meets else "keeps")
        steps.append(actors[-1] + op_changes(state.ops, rewritten.ops))
        state = after(_CANONICALIZE, module)
        steps.append(actors[-1] + op_changes(rewritten.ops, state.ops))
    if greedy:
        note = f"{spec.name} and canonicalize are still changing the IR after {_TURNS} turns each"
        return Convergence("cycles", note=note, diverged=True)
    return Convergence("keeps", note=f"{spec.name} changes the IR again each time it is applied")


def _act(actor: RewriteSpec, module: Module, names_patterns: bool) -> str:
    """Rewrites in place, and says who did, as in `canonicalize (FoldFillWithPad)`."""
    if actor is _CANONICALIZE and names_patterns:
        from costlab.rewrite.upstream import library, pinned

        if library.is_available():
            fired = pinned.canonicalize(module, frozenset(), watches=lambda _: True)
            return f"canonicalize ({', '.join(fired) or 'folding'})"
    firings, _ = run(actor, module)
    functions = dict.fromkeys(each.pattern for each in firings if each.pattern)
    return f"{actor.name} ({', '.join(functions)})" if functions else actor.name

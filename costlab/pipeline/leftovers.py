"""Explaining what a user's pipeline leaves unlowered.

Nothing here is looked up. The steps run one at a time: an op's maker is the step after which
it first appears, and what lowers it is the step after which it is gone.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from costlab.ir.bindings import Attribute, Module, Operation, line_of
from costlab.ir.features import OpIndex
from costlab.ir.origins import origins_of, source_ops
from costlab.model.pipeline import TENSORS, PipelineStep
from costlab.pipeline.steps import StepRunner, run_step
from costlab.support.positions import place

_MOST_OTHERS = 3
_PLUMBING = (".yield", ".return", "linalg.index", "builtin.unrealized_conversion_cast")

_Key = tuple[str, Attribute]
"""An op's name and location, which is as much of its identity as survives a pass."""


@dataclass(frozen=True)
class _Left:
    op: str
    line: int | None
    source: str | None
    maker: PipelineStep | None


class LoweringTracker:
    """Runs steps, and keeps track of where ops come from and where they go."""

    def __init__(self, module: Module) -> None:
        self._origins = origins_of(module)
        self._makers: dict[_Key, PipelineStep | None] = dict.fromkeys(_keys(OpIndex(module)))
        self._users: list[str] = []
        self._explained: list[str] = []
        self._unremarkable: list[str] = []
        self._first_gap = True

    def run(
        self, module: Module, steps: Sequence[PipelineStep], run: StepRunner = run_step
    ) -> None:
        index = OpIndex(module)
        for at, step in enumerate(steps):
            if step.when and not index.has(step.when):
                continue
            suspects = self._suspects(index, step) if step.added else []
            run(module, step)
            index = OpIndex(module)
            self._makers = {key: self._makers.get(key, step) for key in _keys(index)}
            if not step.added:
                self._users.append(step.name)
            elif step.name == "one-shot-bufferize" and suspects:
                self._explained.append(
                    "the pipeline does not bufferize, so costlab ran one-shot-bufferize as in plain"
                )
                self._first_gap = False
            elif gone := [left for key, left in suspects if key not in self._makers]:
                following = (each for each in steps[at:] if not each.added)
                self._account_for(gone, step, next(following, None))

    def notes(self) -> tuple[str, ...]:
        rest = ", ".join(dict.fromkeys(self._unremarkable))
        finished = [f"costlab finished the lowering with {rest}"] if rest else []
        return (*self._explained, *finished)

    def _suspects(self, index: OpIndex, step: PipelineStep) -> list[tuple[_Key, _Left]]:
        """The ops that an added step may be about to lower, described while they exist."""
        when = (TENSORS,) if step.name == "one-shot-bufferize" else step.when
        ops = index.matching(when or [name for name in index.by_name if name[:5] != "llvm."])
        return [(_key(op), self._describe(op)) for op in ops if not op.name.endswith(_PLUMBING)]

    def _describe(self, op: Operation) -> _Left:
        source = next(iter(source_ops(op, self._origins)), None)
        return _Left(op.name, line_of(op), source, self._makers.get(_key(op)))

    def _account_for(
        self, gone: list[_Left], step: PipelineStep, next_step: PipelineStep | None
    ) -> None:
        """In full if it is a likely mistake. A pipeline that simply stops early gets one line."""
        misplaced = step.name in self._users
        meant_to_finish = any(name.endswith("-to-llvm") for name in self._users)
        # What costlab's own steps made is nothing that the user left.
        gone = [left for left in gone if misplaced or not (left.maker and left.maker.added)]
        if not gone or not (misplaced or meant_to_finish or next_step or self._first_gap):
            self._unremarkable.append(step.name)
            return
        self._first_gap &= next_step is not None
        groups: dict[tuple[PipelineStep | None, str], dict[str, _Left]] = {}
        for left in gone:
            lowering = step.name
            if lowering == "convert-to-llvm":
                lowering = f"convert-{left.op.partition('.')[0]}-to-llvm"
            # Where order is the mistake, each pass that came too late deserves its own note.
            maker = left.maker if misplaced else None
            groups.setdefault((maker, lowering), {}).setdefault(left.op, left)
        then = f" before {next_step.name}" if next_step else ""
        for (_, lowering), kinds in groups.items():
            sentence = self._sentence(list(kinds.values()), lowering)
            self._explained.append(f"{sentence}, so costlab ran that{then}")

    def _sentence(self, kinds: list[_Left], lowering: str) -> str:
        left, *others = kinds
        where = place(left.line)
        also = ", ".join(f"{each.op} at line {each.line or '?'}" for each in others[:_MOST_OTHERS])
        more = " and more" if len(others) > _MOST_OTHERS else ""
        start = f"{where}: the pipeline left {left.op}{also and f' (and {also}{more})'}"
        if left.maker is None:
            return f"{start}; {lowering} lowers it"
        source = f" from {left.source}" if left.source and left.source != left.op else ""
        return f"{start}: {left.maker.name} created it{source}, and {lowering} must come after it"


def _key(op: Operation) -> _Key:
    return op.name, op.location.attr


def _keys(index: OpIndex) -> list[_Key]:
    return [_key(op) for ops in index.by_name.values() for op in ops]

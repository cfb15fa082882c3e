"""Explaining what a user's pipeline leaves unlowered.

Nothing here is looked up. The steps run one at a time: an op's maker is the step after which
it first appears, and what lowers it is the step after which it is gone.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from costlab.ir.bindings import Attribute, Module, Operation, position
from costlab.pipeline.contents import Contents
from costlab.pipeline.model import Step
from costlab.pipeline.origins import origins_of, source_ops
from costlab.pipeline.stages import TENSORS
from costlab.pipeline.steps import run_step

_MOST_OPS_IN_A_NOTE = 3
_PLUMBING = (".yield", ".return", "builtin.unrealized_conversion_cast")

_Key = tuple[str, Attribute]
"""An op's name and location, which is as much of its identity as survives a pass."""


@dataclass(frozen=True)
class _Left:
    op: str
    line: int | None
    source: str | None
    maker: Step | None


class Witness:
    """Runs steps, and keeps track of where ops come from and where they go."""

    def __init__(self, module: Module, file: str) -> None:
        self._file = file
        self._origins = origins_of(module)
        self._makers: dict[_Key, Step | None] = dict.fromkeys(_keys(Contents(module)))
        self._users: list[str] = []
        self._explained: list[str] = []
        self._unremarkable: list[str] = []
        self._has_lowered = False

    def run(self, module: Module, steps: Iterable[Step]) -> tuple[str, ...]:
        notes: tuple[str, ...] = ()
        contents = Contents(module)
        for step in steps:
            if step.when and not contents.has(step.when):
                continue
            suspects = self._suspects(contents, step) if step.added else []
            notes += run_step(module, step, self._file)
            contents = Contents(module)
            self._makers = {key: self._makers.get(key, step) for key in _keys(contents)}
            if not step.added:
                self._users.append(step.name)
            elif step.name == "one-shot-bufferize" and suspects:
                self._explained.append(f"the pipeline does not bufferize, so costlab ran {step}")
            elif gone := [left for key, left in suspects if key not in self._makers]:
                self._account_for(gone, step)
        return notes

    def notes(self) -> tuple[str, ...]:
        rest = ", ".join(dict.fromkeys(self._unremarkable))
        finished = [f"costlab finished the lowering with {rest}"] if rest else []
        return (*self._explained, *finished)

    def _suspects(self, contents: Contents, step: Step) -> list[tuple[_Key, _Left]]:
        """The ops that an added step may be about to lower, described while they exist."""
        when = (TENSORS,) if step.name == "one-shot-bufferize" else step.when
        ops = contents.matching(when or [name for name in contents.by_name if name[:5] != "llvm."])
        return [(_key(op), self._describe(op)) for op in ops if not op.name.endswith(_PLUMBING)]

    def _describe(self, op: Operation) -> _Left:
        where, sources = position(op.location), source_ops(op, self._origins)
        line = where[0] if where else None
        return _Left(op.name, line, next(iter(sources), None), self._makers.get(_key(op)))

    def _account_for(self, gone: list[_Left], step: Step) -> None:
        """In full if it is a likely mistake. A pipeline that simply stops early gets one line."""
        # What costlab's own steps made is nothing that the user left.
        gone = [left for left in gone if not (left.maker and left.maker.added)] or (
            gone if step.name in self._users else []
        )
        meant_to_finish = any(name.endswith("-to-llvm") for name in self._users)
        if not gone or (self._has_lowered and not meant_to_finish and step.name not in self._users):
            self._unremarkable.append(step.name)
            return
        self._has_lowered = True
        kinds = {left.op: left for left in reversed(gone)}
        for left in list(reversed(kinds.values()))[:_MOST_OPS_IN_A_NOTE]:
            self._explained.append(self._sentence(left, step))

    def _sentence(self, left: _Left, step: Step) -> str:
        lowering = step.name
        if lowering == "convert-to-llvm":
            lowering = f"convert-{left.op.partition('.')[0]}-to-llvm"
        where = f"{self._file}:{left.line}" if left.line else self._file
        start = f"{where}: the pipeline left {left.op}"
        if left.maker is None:
            return f"{start}; {lowering} lowers it, so costlab ran that"
        source = f" from {left.source}" if left.source and left.source != left.op else ""
        return (
            f"{start}: {left.maker.name} created it{source}, and {lowering} must come after it, "
            "so costlab ran that"
        )


def _key(op: Operation) -> _Key:
    return op.name, op.location.attr


def _keys(contents: Contents) -> list[_Key]:
    return [_key(op) for ops in contents.by_name.values() for op in ops]

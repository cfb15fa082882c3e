"""Trying a pass in a child process first, and finding the op on which it aborts."""

import os
import signal
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, line_of, load_dialects
from costlab.ir.walk import children, is_constant
from costlab.mlir import ir
from costlab.support.errors import Failure
from costlab.support.positions import place
from costlab.support.steps import announce, current_step

_is_rehearsing = ContextVar("is_rehearsing", default=False)


@contextmanager
def rehearsing() -> Iterator[None]:
    """Inside, every pass runs twice. So this is for a task that has already died once."""
    token = _is_rehearsing.set(True)
    try:
        yield
    finally:
        _is_rehearsing.reset(token)


def rehearse(module: Module, name: str, run: Callable[[], object]) -> None:
    """Raises `Failure` if `run` would end the process."""
    if not _is_rehearsing.get() or not (cause := _death_of(run)):
        return

    def aborts_without(ops: Sequence[Operation]) -> bool:
        def work() -> None:
            _hide(module, ops)
            run()

        return bool(_death_of(work))

    functions = list(children(module.operation))
    culprit = _culprit([op for each in functions for op in _statements(each)], [], aborts_without)
    at = place(line_of(culprit or functions[0]))
    what = "the types in a signature or global"
    if culprit:
        types = dict.fromkeys(str(value.type) for value in (*culprit.operands, *culprit.results))
        what = f"{culprit.name} of {', '.join(types)}" if types else culprit.name
    raise Failure(
        "unsupported",
        f"{at}: {name} aborts on {what} ({cause}); that is a bug in MLIR, so write it another way",
    )


def _culprit(
    ops: list[Operation],
    hidden: list[Operation],
    aborts_without: Callable[[Sequence[Operation]], bool],
) -> Operation | None:
    """The last of the fewest leading ops that it takes, or the one inside that op."""
    needed = bisect_left(range(len(ops)), True, key=lambda n: aborts_without(hidden + ops[n:]))
    if needed == 0:
        return None
    last = ops[needed - 1]
    inside = [] if last.name.startswith("linalg.") else _statements(last)
    return _culprit(inside, hidden + ops[needed:], aborts_without) or last


def _statements(op: Operation) -> list[Operation]:
    """Not the terminators, nor the constants that other ops need to see."""
    blocks = (list(block.operations) for region in op.regions for block in region.blocks)
    return [
        each.operation for ops in blocks for each in ops[:-1] if not is_constant(each.operation)
    ]


def _hide(module: Module, ops: Sequence[Operation]) -> None:
    """Each becomes a call, which no pass sees into and which keeps its operands alive."""
    load_dialects("func")
    for number, op in enumerate(ops):
        name, results = f"costlab_hidden_{number}", [value.type for value in op.results]
        type = ir.FunctionType.get([value.type for value in op.operands], results)
        build.append_text(module, f"func.func private @{name}{type}")
        with build.before(op):
            callee = ir.FlatSymbolRefAttr.get(name)
            call = build.create("func.call", op.operands, results, callee=callee)
        for old, new in zip(op.results, call.results, strict=True):
            old.replace_all_uses_with(new)
        op.erase()


def _death_of(work: Callable[[], object]) -> str | None:
    step = current_step()
    announce(step.phase, step.subject, step.timeout_factor)
    if (child := os.fork()) == 0:
        with suppress(BaseException):
            work()
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status < 0:
        return (signal.strsignal(-status) or "a signal").lower()
    return f"exit status {status}" if status else None

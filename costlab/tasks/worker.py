"""The process in which all MLIR and native work is done. `workers.process` starts it."""

import ctypes
import fcntl
import gc
import os
import pickle
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from costlab.support import steps
from costlab.support.errors import Failure, UsageError
from costlab.tasks.startup import load_mlir

# Room for Python, MLIR and LLVM themselves, on top of what a program may use.
_OWN_MEMORY = 1 << 30
# A context never forgets a type or an attribute, so it is replaced now and then.
_TASKS_PER_CONTEXT = 200


def main(channel: int, lifeline: int, terminal: int, board: int) -> None:
    _die_with_parent(lifeline)
    sys.setrecursionlimit(20_000)
    # What a user's pattern prints reaches them. Native output goes to a log, for crashes.
    sys.stdout = sys.stderr = os.fdopen(terminal, "w", buffering=1)

    gc.disable()  # Loading makes nothing to collect.
    load_mlir()
    gc.freeze()
    gc.enable()
    with os.fdopen(channel, "rb") as inbox, os.fdopen(os.dup(channel), "wb") as outbox:
        _limit_resources(pickle.load(inbox))
        steps.listeners.append(steps.StepBoard(board).post)
        contexts = _Contexts()
        while inbox.peek(1):
            outbox.write(pickle.dumps(_outcome(partial(contexts.run, pickle.load(inbox)))))
            outbox.flush()


class _Contexts:
    def __init__(self) -> None:
        self._context: Any = None
        self._uses = 0

    def run(self, task: Callable[[], object]) -> object:
        from costlab.ir.bindings import new_context
        from costlab.ir.passes import has_library
        from costlab.mlir import ir

        is_due = self._uses % _TASKS_PER_CONTEXT == 0
        if is_due or self._context.allow_unregistered_dialects or has_library(self._context):
            self._context = new_context()
        self._uses += 1
        steps.announce(steps.Phase.START)
        with self._context, ir.Location.unknown():
            return task()


def _outcome(task: Callable[[], object]) -> tuple[str, object]:
    try:
        return "returned", task()
    except (Failure, UsageError) as error:
        return "raised", error
    except MemoryError:
        return "memory", ""
    except Exception as error:
        if os.environ.get("COSTLAB_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        first_line = str(error).strip().partition("\n")[0]
        return "bug", f"{type(error).__name__}: {first_line}"


def _limit_resources(memory: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    if ceiling == resource.RLIM_INFINITY or memory + _OWN_MEMORY < ceiling:
        with suppress(ValueError, OSError):  # macOS refuses. A program's own heap is still limited.
            resource.setrlimit(resource.RLIMIT_DATA, (memory + _OWN_MEMORY, ceiling))


def _die_with_parent(lifeline: int) -> None:
    """When the parent's end of this pipe closes, SIGIO ends the whole process group.

    A pass that never returns holds the GIL, so neither a thread nor a handler in Python would do.
    Nor would the signal's default action, which on macOS is to ignore it.
    """
    libc = ctypes.CDLL(None)
    libc.signal(signal.SIGIO, libc._exit)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGIO])
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpgrp())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

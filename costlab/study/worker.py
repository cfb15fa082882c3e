"""The process in which all MLIR and native work is done. `workers` starts it."""

import fcntl
import os
import resource
import sys
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from costlab import breadcrumbs
from costlab.errors import Failure, UsageError

# Room for Python, MLIR and LLVM themselves, on top of what a program may use.
_OWN_MEMORY = 1 << 30
# A context never forgets a type or an attribute, so it is replaced now and then.
_TASKS_PER_CONTEXT = 200


def main(channel: int, lifeline: int, terminal: int, memory_limit: int) -> None:
    _die_with_parent(lifeline)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    if ceiling == resource.RLIM_INFINITY or memory_limit + _OWN_MEMORY < ceiling:
        resource.setrlimit(resource.RLIMIT_DATA, (memory_limit + _OWN_MEMORY, ceiling))
    sys.setrecursionlimit(20_000)
    # What a user's pattern prints reaches them. Native output goes to a log, for crashes.
    sys.stdout = sys.stderr = os.fdopen(terminal, "w", buffering=1)

    connection = Connection(channel)
    breadcrumbs.listen(lambda *step: connection.send(("doing", step)))
    contexts = _Contexts()
    while True:
        try:
            function, arguments = connection.recv()
        except EOFError:
            return
        connection.send(_outcome(contexts.run, function, arguments))


class _Contexts:
    def __init__(self) -> None:
        self._context: Any = None
        self._uses = 0

    def run(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        from costlab.ir.bindings import new_context
        from costlab.mlir import ir

        if self._uses % _TASKS_PER_CONTEXT == 0 or self._context.allow_unregistered_dialects:
            self._context = new_context()
        self._uses += 1
        breadcrumbs.doing("working")
        with self._context, ir.Location.unknown():
            return function(*arguments)


def _outcome(function: Callable[..., object], *arguments: object) -> tuple[str, object]:
    try:
        return "returned", function(*arguments)
    except (Failure, UsageError) as error:
        return "raised", error
    except MemoryError:
        return "out of memory", None
    except Exception as error:
        if os.environ.get("COSTLAB_DEBUG"):
            traceback.print_exc()
        first_line = str(error).strip().partition("\n")[0]
        return "bug", f"{type(error).__name__}: {first_line}"


def _die_with_parent(lifeline: int) -> None:
    """When the parent's end of this pipe closes, SIGIO ends the whole process group.

    A watching thread would not do: a pass that never returns holds the GIL.
    """
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpgrp())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

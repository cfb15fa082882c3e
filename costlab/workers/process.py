"""Starting a worker process. Imports little, as the first is started before anything else."""

import importlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress

from costlab.support.streams import open_closed_streams


class Process:
    """A worker that is loading MLIR, or waiting for what comes down its channel."""

    def __init__(self, mlir: str | None) -> None:
        open_closed_streams()
        self.channel, theirs = socket.socketpair()
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `release`)
        self.steps = tempfile.TemporaryFile()  # noqa: SIM115
        lifeline, self._lifeline = os.pipe()
        descriptors = (theirs.detach(), lifeline, os.dup(2), os.dup(self.steps.fileno()))
        self._popen = subprocess.Popen(
            [sys.executable, "-Pm", "costlab.tasks.worker", *map(str, descriptors)],
            stdin=subprocess.DEVNULL,
            stdout=self.log,
            stderr=self.log,
            pass_fds=descriptors,
            env={
                **os.environ,
                **({"COSTLAB_MLIR": mlir} if mlir else {}),
                "PYTHONPATH": os.pathsep.join(sys.path),
                # NumPy's idle threads would slow start-up and disturb timing.
                "OPENBLAS_NUM_THREADS": "1",
            },
            # Ctrl-C then reaches only the parent, and one signal ends all that a worker started.
            start_new_session=True,
        )
        for descriptor in descriptors:
            os.close(descriptor)

    def wait(self) -> int:
        return self._popen.wait()

    def kill(self) -> None:
        if self._popen.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._popen.pid, signal.SIGKILL)

    def release(self) -> None:
        self.kill()
        self.wait()
        self.channel.close()
        self.log.close()
        self.steps.close()
        os.close(self._lifeline)


_spares: list[Process] = []


def start_early() -> None:
    """Lets a worker with the default bindings load them while the command itself loads."""
    _spares.append(Process(mlir=None))


def start(mlir: str | None) -> Process:
    if _spares and not mlir:
        return _spares.pop()
    release_spares()
    return Process(mlir)


def release_spares() -> None:
    while _spares:
        _spares.pop().release()


def call_by_name(module: str, function: str, *arguments: object) -> object:
    return getattr(importlib.import_module(module), function)(*arguments)

"""Tasks on a Dask cluster. Each Dask worker hands them to worker processes of its own.

So a crash in MLIR costs a row its figures, as it does locally, and never takes down a Dask
worker; and Dask runs the tasks of a lost worker again elsewhere.
"""

import fcntl
import importlib
import logging
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from costlab.model.options import WorkerLimits
from costlab.support.errors import Failure, UsageError
from costlab.workers.pool import Executor, LocalWorkers

T = TypeVar("T")

_CONNECT_SECONDS, _GLANCE_SECONDS = 10, 2
_LOGS = ("distributed", "distributed.client")
_threads = threading.local()


class ClusterWorkers(Executor):
    def __init__(self, scheduler: str, limits: WorkerLimits, slots: int | None) -> None:
        try:
            dask: Any = importlib.import_module("distributed")
        except ImportError:
            raise UsageError("--scheduler needs Dask: install costlab's `dask` extra") from None
        self._killed_worker = dask.KilledWorker
        closed = dask.client.ClosedClientError, dask.comm.CommClosedError
        self._disconnected = (CancelledError, *closed)
        self._scheduler, self._limits = scheduler, limits
        try:
            self._client = dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
            self._client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except (OSError, ValueError, TimeoutError) as error:
            raise UsageError(f"no Dask cluster with workers at {scheduler}: {error}") from None
        # Dask would log a traceback for each thing that a lost scheduler breaks.
        self._levels = {log: log.level for log in map(logging.getLogger, _LOGS)}
        for log in self._levels:
            log.setLevel(logging.CRITICAL)
        self.slots = slots or sum(self._client.nthreads().values())

    def run(self, task: Callable[[], T], alone: bool = False) -> T:
        try:
            # Wrapped, or Dask would look through the arguments for tasks of its own.
            future = self._client.submit(_DaskTask(task, alone, self._limits), pure=False)
            outcome: T | Failure | UsageError = self._outcome_of(future)
        except self._killed_worker:
            raise Failure("crashed", "every Dask worker that took it was lost") from None
        except self._disconnected:
            raise ConnectionError(f"lost the Dask scheduler at {self._scheduler}") from None
        if isinstance(outcome, Failure | UsageError):
            raise outcome
        return outcome

    def close(self) -> None:
        self._client.close()
        for log, level in self._levels.items():
            log.setLevel(level)

    def _outcome_of(self, future: Any) -> Any:
        """Dask would wait for ever for a new worker."""
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=_GLANCE_SECONDS)
            try:
                self._client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
            except TimeoutError:
                problem = f"the Dask cluster at {self._scheduler} has lost its last worker"
                raise ConnectionError(problem) from None


@dataclass(frozen=True)
class _DaskTask:
    task: Callable[[], object]
    alone: bool
    limits: WorkerLimits

    def __call__(self) -> object:
        with _host_turn(self.alone):
            try:
                return self._workers().run(self.task)
            except (Failure, UsageError) as error:
                return error  # An outcome, not something for Dask to log.

    def _workers(self) -> LocalWorkers:
        """One process for each of Dask's threads, kept for as long as the limits stay."""
        local = _threads
        if getattr(local, "limits", None) != self.limits:
            if hasattr(local, "workers"):
                local.workers.close()
            local.limits, local.workers = self.limits, LocalWorkers(self.limits, slots=1)
        workers: LocalWorkers = local.workers
        return workers


@contextmanager
def _host_turn(alone: bool) -> Iterator[None]:
    """A readers-writer lock across all Dask workers on this host."""
    stem = Path(tempfile.gettempdir(), f"costlab-{os.getuid()}")
    with stem.with_suffix(".queue").open("a") as queue, stem.with_suffix(".turn").open("a") as turn:
        # Holding the queue while waiting keeps a stream of other tasks from starving a timing.
        fcntl.flock(queue, fcntl.LOCK_EX)
        fcntl.flock(turn, fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
        fcntl.flock(queue, fcntl.LOCK_UN)
        yield

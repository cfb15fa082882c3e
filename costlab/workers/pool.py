"""Long-lived worker processes on this machine, each replaced when it crashes or hangs."""

import os
import pickle
import select
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

from costlab.model.options import WorkerLimits
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase
from costlab.support.steps import Phase, Step, StepBoard
from costlab.workers import process

T = TypeVar("T")
P = ParamSpec("P")
OnStep = Callable[[Step], None]

_STARTUP_SECONDS = 120.0
_GLANCE_SECONDS = 0.25
# No fault in a program or in MLIR raises these.
_SENT_FROM_OUTSIDE: dict[int, str] = {
    signal.SIGKILL: "killed",
    signal.SIGTERM: "terminated",
    signal.SIGINT: "interrupted",
    signal.SIGHUP: "hung up on",
}


class Executor(ABC):
    """Where tasks run. A task is a module-level function with picklable arguments."""

    slots: int
    """How many tasks it can run at once."""

    def call(self, task: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        """Blocks, and raises `Failure` if the task does, crashes or runs out of time."""
        return self.run(partial(task, *arguments, **keywords))

    @abstractmethod
    def run(self, task: Callable[[], T], alone: bool = False) -> T:
        """With `alone`, no other task runs on that host meanwhile."""

    @abstractmethod
    def close(self) -> None: ...


class Closed(Exception):
    """The job ended, as by Ctrl-C, while a task was under way."""


class LocalWorkers(Executor):
    def __init__(self, limits: WorkerLimits, slots: int, on_step: OnStep = lambda _: None) -> None:
        self.slots, self._limits, self._on_step = slots, limits, on_step
        self._changed = threading.Condition()
        self._idle = [_Worker(limits)]  # It loads MLIR while the caller reads its files.
        self._all = set(self._idle)
        self._running = self._waiting_for_quiet = 0
        self._is_quiet = self._is_closed = False

    def run(self, task: Callable[[], T], alone: bool = False) -> T:
        try:
            return self._attempt(task, alone)
        except Failure as failure:
            if failure.kind != "killed":
                raise
        return self._attempt(task, alone)

    def _attempt(self, task: Callable[[], T], alone: bool) -> T:
        with self._turn(alone) as worker:
            result: T = worker.run(task, self._on_step)
            return result

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for worker in self._all:
                worker.kill()
            for worker in self._idle:
                worker.release()
            self._idle.clear()
            self._changed.notify_all()

    @contextmanager
    def _turn(self, alone: bool) -> Iterator["_Worker"]:
        def is_my_turn() -> bool:
            if alone:
                return self._running == 0
            return self._running < self.slots and not (self._is_quiet or self._waiting_for_quiet)

        with self._changed:
            self._waiting_for_quiet += alone
            self._changed.wait_for(lambda: self._is_closed or is_my_turn())
            self._waiting_for_quiet -= alone
            if self._is_closed:
                raise Closed
            worker = self._idle.pop() if self._idle else _Worker(self._limits)
            self._all.add(worker)
            self._running += 1
            self._is_quiet = alone
        try:
            yield worker
        finally:
            with self._changed:
                self._running -= 1
                self._is_quiet = False
                if worker.is_ready and not self._is_closed:
                    self._idle.append(worker)
                else:
                    self._all.remove(worker)
                    worker.release()
                self._changed.notify_all()


class _Worker:
    def __init__(self, limits: WorkerLimits) -> None:
        self._timeout = limits.timeout
        self.is_ready = True
        self._process = process.start(limits.mlir)
        self._inbox = self._process.channel.makefile("rb")
        self._process.channel.settimeout(_STARTUP_SECONDS)
        self._answers = select.poll()
        self._answers.register(self._process.channel, select.POLLIN)
        self._board = StepBoard(self._process.steps.fileno())
        self._starting = Step(Phase.START, timeout_factor=_STARTUP_SECONDS / self._timeout)
        self._board.post(self._starting)
        self._asked_at = time.monotonic()
        with suppress(ConnectionError):  # It died at once, which the first call will report.
            self._process.channel.sendall(pickle.dumps(limits.memory))

    def run(self, task: Callable[[], object], on_step: OnStep) -> Any:
        self.is_ready, channel = False, self._process.channel
        log_start = os.fstat(self._process.log.fileno()).st_size
        self._asked_at = time.monotonic()
        try:
            channel.sendall(pickle.dumps(task))
            self._await_answer(on_step)
            kind, content = pickle.load(self._inbox)
        except TimeoutError:
            step, _ = self._step()
            limit = f"{step.timeout_factor * self._timeout:g} s"
            raise Failure("timeout", limit, kind="hang", step=step) from None
        except (EOFError, ConnectionError, pickle.UnpicklingError):
            raise self._death(log_start) from None

        self.is_ready = kind in ("returned", "raised")
        if kind == "returned":
            return content
        step, _ = self._step()
        raise content if kind == "raised" else Failure("crashed", content, kind=kind, step=step)

    def _await_answer(self, on_step: OnStep) -> None:
        """Raises `TimeoutError` once a single step has taken too long."""
        while not self._answers.poll(1000 * min(self._timeout, _GLANCE_SECONDS)):
            step, seconds = self._step()
            if seconds > step.timeout_factor * self._timeout:
                raise TimeoutError
            on_step(step)

    def _step(self) -> tuple[Step, float]:
        """Of the present task, with the seconds since it began. The board may show the last's."""
        step, seconds = self._board.read()
        waited = time.monotonic() - self._asked_at
        return (step, seconds) if seconds <= waited else (self._starting, waited)

    def kill(self) -> None:
        self._process.kill()

    def release(self) -> None:
        self._inbox.close()
        self._process.release()

    def _death(self, log_start: int) -> Failure:
        status = self._process.wait()
        step, _ = self._step()
        if how := _SENT_FROM_OUTSIDE.get(-status):
            return Failure("crashed", how, kind="killed", step=step)
        self._process.log.seek(log_start)
        log = self._process.log.read().decode(errors="replace")
        if Phrase.NO_MEMORY.search(log):
            return Failure("crashed", kind="memory", step=step)
        cause = (signal.strsignal(-status) or "").lower() if status < 0 else f"exit status {status}"
        if last_words := Phrase.LAST_WORDS.search(log):
            cause += f": {last_words[0][:300]}"
        return Failure("crashed", cause, kind="death", step=step)

"""Long-lived worker processes on this machine, each replaced when it crashes or hangs."""

import os
import pickle
import re
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol, TypeVar

from costlab.model.options import Settings
from costlab.results.host import cores
from costlab.support.errors import Failure
from costlab.workers import process

T = TypeVar("T")
OnActivity = Callable[[str], None]

_STARTUP_SECONDS = 120.0
_LONGEST_WAIT = 1e6
_LAST_WORDS = re.compile(r"Assertion .* failed|LLVM ERROR.*|UNREACHABLE.*|.*Error: .*|free\(\).*")
_NO_MEMORY = re.compile(r"bad_alloc|out of memory|Cannot allocate memory")


class Executor(Protocol):
    """Where tasks run. A task is a module-level function with picklable arguments."""

    slots: int
    """How many tasks it can run at once."""

    def call(self, task: Callable[..., T], *arguments: object, alone: bool = False) -> T:
        """Blocks, and raises `Failure` if the task does, crashes or runs out of time.

        With `alone`, no other task runs on that host meanwhile.
        """

    def close(self) -> None: ...


class Closed(Exception):
    """The job ended, as by Ctrl-C, while a task was under way."""


class LocalWorkers:
    def __init__(self, settings: Settings, on_activity: OnActivity = lambda _: None) -> None:
        self.slots = settings.jobs or cores()
        self._settings, self._on_activity = settings, on_activity
        self._changed = threading.Condition()
        self._idle = [_Worker(settings)]  # It loads MLIR while the caller reads its files.
        self._all = set(self._idle)
        self._running = self._waiting_for_quiet = 0
        self._is_quiet = self._is_closed = False

    def call(self, task: Callable[..., T], *arguments: object, alone: bool = False) -> T:
        with self._turn(alone) as worker:
            result: T = worker.call(task, arguments, self._on_activity)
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
            worker = self._idle.pop() if self._idle else _Worker(self._settings)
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
    def __init__(self, settings: Settings) -> None:
        self._timeout = settings.timeout
        self.is_ready = True
        self._process = process.start(settings.mlir)
        self._inbox = self._process.channel.makefile("rb")
        with suppress(ConnectionError):  # It died at once, which the first call will report.
            self._process.channel.sendall(pickle.dumps(settings.memory_limit))

    def call(
        self, task: Callable[..., object], arguments: tuple[object, ...], on_activity: OnActivity
    ) -> Any:
        self.is_ready, activity, limit = False, "starting", _STARTUP_SECONDS
        log_start = os.fstat(self._process.log.fileno()).st_size
        channel = self._process.channel
        try:
            channel.settimeout(limit)
            channel.sendall(pickle.dumps((task, arguments)))
            while True:
                kind, content = pickle.load(self._inbox)
                if kind != "doing":
                    break
                activity, limit = content[0], min(content[1] * self._timeout, _LONGEST_WAIT)
                channel.settimeout(limit)
                on_activity(activity)
        except TimeoutError:
            remedy = "if that is not an endless loop, raise --timeout"
            raise Failure("timeout", f"no end after {limit:g} s of {activity}; {remedy}") from None
        except (EOFError, ConnectionError, pickle.UnpicklingError):
            raise self._death(activity, log_start) from None

        self.is_ready = kind in ("returned", "raised")
        if kind == "returned":
            return content
        if kind == "raised":
            raise content
        if kind == "out of memory":
            raise _out_of_memory(activity)
        raise Failure("crashed", f"costlab failed while {activity} ({content}); please report it")

    def kill(self) -> None:
        self._process.kill()

    def release(self) -> None:
        self._inbox.close()
        self._process.release()

    def _death(self, activity: str, log_start: int) -> Failure:
        status = self._process.wait()
        self._process.log.seek(log_start)
        log = self._process.log.read().decode(errors="replace")
        if _NO_MEMORY.search(log):
            return _out_of_memory(activity)
        cause = (signal.strsignal(-status) or "").lower() if status < 0 else f"exit status {status}"
        if last_words := _LAST_WORDS.search(log):
            cause += f": {last_words[0][:300]}"
        remedy = (
            "look for an access out of bounds or a stack overflow, or use --no-run"
            if activity.startswith(("calling", "timing"))
            else "that is a bug in MLIR, or in a pattern if one ran; reduce the input and report it"
        )
        return Failure("crashed", f"crashed while {activity} ({cause}); {remedy}")


def _out_of_memory(activity: str) -> Failure:
    return Failure("crashed", f"ran out of memory while {activity}; raise --max-memory")

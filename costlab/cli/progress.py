"""Shows on standard error how a job is going, once it has taken long enough to need that."""

import sys
import threading
import time
from typing import Self

from costlab.jobs.job import Listener
from costlab.report.content.document import printable
from costlab.support.steps import Phase, Step

_QUIET_SECONDS = 0.7
# Slow, as drawing competes with timing for the CPU.
_REDRAW_SECONDS = 0.25
_LOG_SECONDS = 15


class Progress(Listener):
    """A bar on a terminal, and otherwise a line now and then."""

    def __init__(self) -> None:
        self._total: int | None = None
        self._done = 0
        self._step = Step(Phase.START)
        self._finished = threading.Event()
        self._painter = threading.Thread(target=self._paint if sys.stderr.isatty() else self._log)

    def __enter__(self) -> Self:
        self._painter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._painter.join()

    def expect(self, items: int) -> None:
        self._total, self._done = items, 0

    def advance(self) -> None:
        self._done += 1

    def step(self, step: Step) -> None:
        self._step = step

    def printed(self, text: str) -> None:
        if text:
            sys.stderr.write("\n".join(map(printable, text.removesuffix("\n").split("\n"))) + "\n")

    def _status(self) -> str:
        count = f"{self._done}/{self._total} " if (self._total or 0) > 1 else ""
        return count + printable(str(self._step))[:48]

    def _log(self) -> None:
        start = time.monotonic()
        while not self._finished.wait(_LOG_SECONDS):
            print(f"costlab: {time.monotonic() - start:.0f} s, {self._status()}", file=sys.stderr)

    def _paint(self) -> None:
        if self._finished.wait(_QUIET_SECONDS):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
        console = Console(stderr=True)
        with Progress(
            *columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False
        ) as bar:
            task = bar.add_task("", total=None)
            while not self._finished.is_set():
                total = self._total if self._total != 1 else None
                bar.update(
                    task,
                    total=total,
                    completed=self._done,
                    description=self._status(),
                    refresh=True,
                )
                self._finished.wait(_REDRAW_SECONDS)

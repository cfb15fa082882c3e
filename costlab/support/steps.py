"""What a worker is doing, and for which variant, so that a crash or a hang has a cause."""

import fcntl
import os
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple

BASELINE = 0
"""Variants count from 1. Work that they all need counts as the baseline's."""


class Phase(Enum):
    START = "starting"
    PARSE = "parsing"
    REWRITE = "applying"
    PASS = "running"
    COUNT = "counting"
    COMPILE = "compiling"
    CALL = "calling"
    SOLVE = "solving"
    TIME = "timing"
    MUTATE = "mutating"
    DOWNLOAD = "downloading"
    EXPORT = "exporting"


class Step(NamedTuple):
    phase: Phase
    subject: str = ""
    variant: int = BASELINE
    timeout_factor: float = 1
    """It may take this many times `--timeout`."""

    def __str__(self) -> str:
        """Words that follow "while", as in `running cse`."""
        return f"{self.phase.value} {self.subject}".rstrip()


class StepBoard:
    """A file that holds a worker's latest step.

    The parent looks only when an answer is late. Waking it for each step would cost more than
    many of the steps do.
    """

    def __init__(self, descriptor: int) -> None:
        self._file = descriptor

    def post(self, step: Step) -> None:
        with self._locked():
            os.pwrite(self._file, pickle.dumps((step, time.monotonic())), 0)

    def read(self) -> tuple[Step, float]:
        """With the seconds since it began."""
        with self._locked():
            step, began = pickle.loads(os.pread(self._file, os.fstat(self._file).st_size, 0))
        return step, time.monotonic() - began

    @contextmanager
    def _locked(self) -> Iterator[None]:
        fcntl.lockf(self._file, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.lockf(self._file, fcntl.LOCK_UN)


_step = Step(Phase.START)
listeners: list[Callable[[Step], None]] = []


def current_step() -> Step:
    return _step


def announce(phase: Phase, subject: str = "", timeout_factor: float = 1) -> None:
    """Begin a step. That renews the time limit."""
    global _step
    _step = Step(phase, subject, _step.variant, timeout_factor)
    for listener in listeners:
        listener(_step)


@contextmanager
def working_on(variant: int) -> Iterator[None]:
    """The steps, notes and failures inside are this variant's."""
    global _step
    outer, _step = _step.variant, _step._replace(variant=variant)
    try:
        yield
    finally:
        _step = _step._replace(variant=outer)

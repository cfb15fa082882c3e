"""What a worker is doing, and for which variant, so that a crash or a hang has a cause."""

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
    TIME = "timing"
    MUTATE = "mutating"


class Step(NamedTuple):
    phase: Phase
    subject: str = ""
    variant: int = BASELINE
    timeout_factor: float = 1
    """It may take this many times `--timeout`."""

    def __str__(self) -> str:
        """Words that follow "while", as in `running cse`."""
        return f"{self.phase.value} {self.subject}".rstrip()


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

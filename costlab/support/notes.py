"""What a user should know about a row. Stages emit notes as MLIR's passes emit diagnostics."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from costlab.support.steps import BASELINE, current_step

NoteCode = Literal[
    "input",
    "rewrite",
    "pipeline",
    "vscale",
    "arguments",
    "weights",
    "undefined",
    "unchecked",
    "untimed",
    "check",
    "miscompiled",
]


class Note(NamedTuple):
    code: NoteCode
    """What code may act on. The text is for people alone."""
    text: str
    variant: int = BASELINE
    """Whose file `FILE` is in the text."""


_sinks: list[list[Note]] = []


def note(code: NoteCode, *texts: str) -> None:
    if _sinks:
        _sinks[-1].extend(Note(code, text, current_step().variant) for text in texts)


@contextmanager
def collect_notes() -> Iterator[list[Note]]:
    """Takes the notes that are emitted inside, so that no outer collector gets them."""
    _sinks.append([])
    try:
        yield _sinks[-1]
    finally:
        _sinks.pop()

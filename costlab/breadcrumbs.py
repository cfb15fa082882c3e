"""Lets a worker say what it is doing, so that a crash or a hang can be given a cause."""

from collections.abc import Callable

_listener: Callable[[str], None] | None = None


def listen(listener: Callable[[str], None]) -> None:
    global _listener
    _listener = listener


def doing(activity: str) -> None:
    """Announce the next step, in words that follow "while": `running pass cse`."""
    if _listener:
        _listener(activity)

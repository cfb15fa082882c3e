"""Lets a worker say what it is doing, so that a crash or a hang can be given a cause."""

from collections.abc import Callable

_listener: Callable[[str, int], None] | None = None


def listen(listener: Callable[[str, int], None]) -> None:
    global _listener
    _listener = listener


def doing(activity: str, patience: int = 1) -> None:
    """Announce the next step, in words that follow "while": `running cse`.

    The step may take `patience` times the time limit.
    """
    if _listener:
        _listener(activity, patience)

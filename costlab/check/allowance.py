"""The time that one pair may spend on runs with noise, which are slow for a model."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

# A difference up to this many times one that was shown to be rounding is no surprise.
_FAMILIAR = 4
# The rest of the time is kept for the differences that are a surprise.
_SHARE_FOR_FAMILIAR = 1 / 3


class Allowance:
    """The size of a difference is its largest error, over the largest value in its output."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._spent, self._largest_explained = seconds, 0.0, 0.0

    def permits(self, size: float) -> bool:
        return self._spent < self._seconds * (_SHARE_FOR_FAMILIAR if self.is_familiar(size) else 1)

    def is_familiar(self, size: float) -> bool:
        return size < _FAMILIAR * self._largest_explained

    def record_explained(self, size: float) -> None:
        self._largest_explained = max(self._largest_explained, size)

    @contextmanager
    def spending(self) -> Iterator[None]:
        start = time.process_time()  # A busy machine must not change a verdict.
        yield
        self._spent += time.process_time() - start

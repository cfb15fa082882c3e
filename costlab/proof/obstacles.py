"""Why a question to the solver has no answer."""

import math
import time

OUT_OF_TIME = "the solver ran out of time"
TOO_LARGE = "the code is too large for the solver"
TOO_DEEP = "the code is nested too deeply"


class Obstacle(Exception):
    """Its message follows "because"."""


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def has_passed(self) -> bool:
        return time.monotonic() >= self._end

    def check(self) -> None:
        if self.has_passed():
            raise Obstacle(OUT_OF_TIME)

    def share(self, fraction: float, most_seconds: float = math.inf) -> "Deadline":
        """An earlier deadline, for a step that must leave time for others."""
        return Deadline(min((self._end - time.monotonic()) * fraction, most_seconds))

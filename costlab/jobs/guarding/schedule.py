"""When each stage of `guard` must end, on the monotonic clock."""

import time
from typing import NamedTuple, Self

_SHARES = (0.1, 0.3, 0.75, 0.88, 0.92, 0.96)
# Harm that is found late changes the condition, which then needs a hunt of its own.
_SHORTEST_HUNT = 0.1


class Schedule(NamedTuple):
    budget: float
    seeding: float
    reading: float
    hunting: float
    last_hunt: float
    learning: float
    shrinking: float

    @classmethod
    def from_now(cls, budget: float) -> Self:
        now = time.monotonic()
        return cls(budget, *(now + share * budget for share in _SHARES))

    def end_of_hunt(self) -> float:
        """Of one that begins now."""
        soonest = time.monotonic() + _SHORTEST_HUNT * self.budget
        return min(max(self.hunting, soonest), self.last_hunt)

    def is_too_late(self) -> bool:
        return time.monotonic() >= self.last_hunt

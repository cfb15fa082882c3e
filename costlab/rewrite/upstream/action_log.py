"""Where a pattern fires in the user's own mlir-opt, from its log of the attempts that it makes.

A pattern that fails is followed by the next one for the same op. So the log shows every firing, but
for those of an op's last pattern, and for these the debug counter stops the run on either side.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from costlab.rewrite.upstream.names import name_of
from costlab.support.mlir_wording import Phrase

FLAGS = ("--mlir-print-op-generic",)
_MOST_DOUBTS = 6
_LINE = re.compile(r' loc\(.*?":(\d+):\d+')


class Attempt(NamedTuple):
    pattern: str
    op: str
    text: str
    """The op as it was printed."""

    @property
    def line(self) -> int | None:
        found = _LINE.search(self.text)
        return int(found[1]) or None if found else None


def attempts_in(log: str) -> list[Attempt]:
    found = re.findall(Phrase.LOGGED_PATTERN.value, log)
    return [Attempt(name_of(label), op, text) for label, text, op in found]


def successes(name: str, log: str, output_after: Callable[[int], str]) -> Sequence[Attempt] | None:
    """Of a pattern that is known to fire. None if too many runs would be needed to tell.

    `output_after` gives what the tool prints when it makes only that many attempts.
    """
    attempts = attempts_in(log)
    # The last sweep is the one that finds nothing left to do.
    idle = len(attempts_in(re.split(Phrase.LOGGED_SWEEP.value, log)[-1]))
    went_on = _failures(attempts)
    not_last = {attempts[n].op for n in went_on if attempts[n].pattern == name}
    ends = [
        number
        for number, each in enumerate(attempts[: len(attempts) - idle])
        if each.pattern == name and number not in went_on
    ]
    doubts = [number for number in ends if attempts[number].op not in not_last] if ends[1:] else []
    if len(doubts) > _MOST_DOUBTS:
        return None
    output_after = cache(output_after)
    failed = {number for number in doubts if output_after(number) == output_after(number + 1)}
    return [attempts[number] for number in ends if number not in failed] or None


def _failures(attempts: Sequence[Attempt]) -> set[int]:
    """Those after which another pattern is tried on the same op, in the same visit to it."""
    went_on, visit = set(), set[str]()
    for number, each in enumerate(attempts):
        if number and each.text == attempts[number - 1].text and each.pattern not in visit:
            went_on.add(number - 1)
        else:
            visit = set()
        visit.add(each.pattern)
    return went_on

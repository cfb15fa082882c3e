"""What a firing changes in the exact costs, so that parts can be held against a whole."""

from collections.abc import Mapping, Sequence

from costlab.results.metrics import STAND_INS, VOTING
from costlab.results.records import Costs, Row

# Each is the most that is held at once, so two changes in it need not add up.
MAXIMA = ("peak_bytes", "stack_bytes")


def changes_between(before: Costs | None, after: Costs | None) -> dict[str, int]:
    """After less before, for each cost with a vote that both sides know, or else its stand-in."""
    changes = {}
    for metric in VOTING:
        if None in (metric.of(before), metric.of(after)):
            metric = STAND_INS.get(metric.key, metric)
        old, new = metric.of(before), metric.of(after)
        if old is not None and new is not None:
            changes[metric.key] = new - old
    return changes


def unexplained(rows: Sequence[Row]) -> dict[str, tuple[int, int]]:
    """Of one program's firings: each cost whose sum over them is not the whole's, with both."""
    parts = [row.part for row in rows if row.part]
    found = {}
    for key, whole in parts[0].whole.changes.items():
        if key not in MAXIMA and all(key in part.in_program for part in parts):
            total = sum(part.in_program[key] * len(part.firings) for part in parts)
            if total != whole:
                found[key] = total, whole
    return found


def rising(changes: Mapping[str, int]) -> set[str]:
    return {key for key, change in changes.items() if change > 0}

"""A pair's changes in plain words: as what the program does, or in brief for a table."""

from collections.abc import Sequence

from costlab.results.keys import grouped
from costlab.results.records import Row
from costlab.results.severity import regression, weight
from costlab.results.verdict import (
    Change,
    changes_in,
    has_same_buffers,
    significant_ratio,
    unknown_costs,
    votes,
)
from costlab.support import units
from costlab.support.units import series

_COSTS_NAMED = 3


def what_it_does(row: Row, rising: bool) -> str:
    """Its rises or its falls, as in "takes 24% more time and makes 1 more copy"."""
    changes = _largest_first([change for change in changes_in(row) if change.rises == rising], row)
    clauses = [_clause(change) for change in changes if not _is_implied(change, changes)]
    if (others := len(clauses) - _COSTS_NAMED) > 1:
        clauses[_COSTS_NAMED:] = [f"{'raises' if rising else 'lowers'} {others} other costs"]
    if (time := significant_ratio(row)) and (time > 1) == rising:
        clauses.insert(0, _time_clause(time))
    return series(clauses)


def _is_implied(change: Change, changes: Sequence[Change]) -> bool:
    """By another of these, which all go one way, the largest first."""
    if change.metric.key == "executed_ops":
        larger = changes[: changes.index(change)]
        return any(each.metric.stands_in_for_time for each in larger)
    moves = {each.metric.key: each.after - each.before for each in changes}
    return change.metric.key == "peak_bytes" and moves["peak_bytes"] == moves.get("alloc_bytes")


def worst_rise(row: Row) -> str:
    """The one that gives a regression its severity."""
    rises = [change for change in votes(row) if change.rises]
    time = significant_ratio(row)
    if time and (time == regression(row) or not rises):
        return _time_clause(time)
    worst = max(rises, key=lambda change: _importance(change, row), default=None)
    return _clause(worst) if worst else "costs more"


def in_brief(row: Row) -> list[str]:
    """Every change with a vote, the rises first. Bytes that move alike share a phrase."""
    changes = sorted(changes_in(row), key=lambda change: not change.rises)
    alike = grouped(changes, lambda change: _template(change) if change.metric.is_bytes else change)
    return [
        _template(group[0]).format(series([_noun(change) for change in group]))
        for group in alike.values()
    ]


def what_is_unknown(row: Row) -> str:
    labels = [] if has_same_buffers(row) else [metric.label for metric in unknown_costs(row)]
    if not labels:
        return ""
    return f"{series(labels) if len(labels) <= 3 else f'{len(labels)} costs'} are unknown"


def _largest_first(changes: Sequence[Change], row: Row) -> Sequence[Change]:
    return sorted(changes, key=lambda change: _importance(change, row), reverse=True)


def _importance(change: Change, row: Row) -> tuple[float, bool, int]:
    """A count weighs as much as its bytes, which say more."""
    return weight(change, row), change.metric.is_bytes, abs(change.after - change.before)


def _time_clause(ratio: float) -> str:
    if ratio >= 2:
        return f"takes {units.significant(ratio, 2)}x the time"
    return f"takes {units.percent(ratio - 1)} {'more' if ratio > 1 else 'less'} time"


def _clause(change: Change) -> str:
    metric, difference = change.metric, abs(change.after - change.before)
    if not metric.is_bytes:
        return (metric.clause or "has {}").format(_template(change).format(_noun(change)))
    amount = f"{units.size(difference)} {'more' if change.rises else 'less'}"
    return metric.clause.format(amount) if metric.clause else f"has {amount} {_noun(change)}"


def _noun(change: Change) -> str:
    metric = change.metric
    is_singular = metric.is_bytes or abs(change.after - change.before) == 1
    return metric.unit if is_singular and metric.unit else metric.label


def _template(change: Change) -> str:
    """As in "97% more bytes {}" or "2 fewer {}", for what `_noun` gives."""
    metric, before, after = change
    if metric.is_bytes and not after:
        return "bytes {} fall to 0"
    figure = units.change(before, after, is_bytes=metric.is_bytes).lstrip("+-")
    if figure.endswith("B"):
        return f"{figure} {'more' if change.rises else 'less'} {{}}"
    if not after:
        figure = units.count(before)
    way = "the" if figure.endswith("x") else "more" if change.rises else "fewer"
    return f"{figure} {way} {'bytes ' if metric.is_bytes else ''}{{}}"

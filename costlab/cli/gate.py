"""From a result to an exit status."""

import re
from collections.abc import Iterator, Mapping, Set
from fractions import Fraction
from functools import partial

from msgspec import Struct, field
from msgspec.structs import replace

from costlab.report.content.document import printable
from costlab.report.content.names import Names
from costlab.results.metrics import METRICS
from costlab.results.records import Result, Row
from costlab.results.severity import judged
from costlab.results.summary import (
    FAILURES,
    has_only_failures,
    is_pair,
    is_unchecked,
    outcome,
    time_ratio,
    worst_first,
)
from costlab.results.verdict import has_same_buffers, significant_ratio
from costlab.support import units
from costlab.support.errors import UsageError

FAIL_ON = (
    *("better", "worse", "tradeoff", "same", "wrong", "undecided"),
    *("major", "severe", "unchecked"),
    *("faster", "slower", "inconclusive"),
    *("no-match", "diverged", "failed", *FAILURES),
)
_ALWAYS = frozenset({"wrong", "diverged"})
_AT_LEAST: dict[str | None, list[str]] = {"major": ["major"], "severe": ["major", "severe"]}
_LIMIT = re.compile(r"([\w-]+)\s*=\s*\+?(\d{1,30}\.?\d{0,30}|\.\d{1,30})\s*%?")


class Gate(Struct, frozen=True):
    fail_on: frozenset[str] = frozenset()
    limits: Mapping[str, Fraction] = field(default_factory=dict)
    """The largest rise that passes, for `time` or a metric's key: 1/10 is 10%."""

    @property
    def is_set(self) -> bool:
        return bool(self.fail_on or self.limits)

    def exit_status(self, result: Result) -> int:
        """2 if every row failed; 1 if one is wrong or diverged, or the gate trips; else 0."""
        if has_only_failures(result):
            return 2
        is_refused = any(outcome(row) in _ALWAYS for row in result.results)
        return int(is_refused or any(self.objections(result)))

    def objections(self, result: Result) -> Iterator[str]:
        """Why it trips, for the log of a build that it turns red."""
        unmet = [row for row in result.results if row.expectation and is_unchecked(row)]
        if unmet and not has_only_failures(result):
            listed = units.series(list(map(Names(result.results).row, unmet)), limit=3)
            yield printable(f"--expect is not met, as the outputs of {listed} were not checked")
        if not self.is_set:
            return
        if not result.provenance.complete:
            yield "the gate is tripped, as the run did not finish; go on with eval --resume"
        names, rows = Names(result.results), worst_first(result.results)
        excesses = partial(self._excesses, backends={row.backend for row in rows})
        for option, reasons in (("--fail-on", self._words), ("--limit", excesses)):
            tripped = [f"{names.row(r)} ({', '.join(why)})" for r in rows if (why := reasons(r))]
            if tripped:
                yield printable(f"{option} is tripped by {units.series(tripped, limit=3)}")

    def _words(self, row: Row) -> list[str]:
        if _slight_time_change(row):
            row = judged(replace(row, time=None))
        words = {
            outcome(row),
            *_AT_LEAST.get(row.severity, ()),
            row.time.verdict if row.time and row.time.verdict != "same" else None,
            "failed" if row.status in FAILURES else None,
            "unchecked" if is_unchecked(row) else None,
        }
        return [word for word in FAIL_ON if word in words and word in self.fail_on]

    def _excesses(self, row: Row, backends: Set[str]) -> list[str]:
        limits = (each for each in self.limits.items() if _applies(each[0], row, backends))
        found = (_excess(row, *limit) for limit in limits if is_pair(row))
        return list(filter(None, found))


def parse_fail_on(text: str) -> frozenset[str]:
    """The words of a `--fail-on` value. A misspelt one must not leave the gate open."""
    words = frozenset(filter(None, (word.strip().lower() for word in text.split(","))))
    if unknown := sorted(words - set(FAIL_ON)):
        raise UsageError(f"--fail-on does not know {unknown[0]!r}. Use: {', '.join(FAIL_ON)}.")
    return words


def parse_limits(text: str) -> dict[str, Fraction]:
    """Of two limits on one metric, the stricter holds."""
    limits: dict[str, Fraction] = {}
    for entry in filter(None, map(str.strip, text.split(","))):
        if not (parts := _LIMIT.fullmatch(entry)):
            raise UsageError(f"--limit cannot read {entry!r}. Write it as time=5%,peak_bytes=0%.")
        key, rise = parts[1].lower().replace("-", "_"), Fraction(parts[2]) / 100
        if key != "time" and key not in METRICS:
            raise UsageError(
                f"--limit does not know {parts[1]!r}. Use: time, {', '.join(METRICS)}."
            )
        limits[key] = min(rise, limits.get(key, rise))
    return limits


def _applies(key: str, row: Row, backends: Set[str]) -> bool:
    """A cost that the row's back end never gives is left to another's rows, if there are any."""
    givers = METRICS[key].backends if key in METRICS else ()
    return row.backend in givers or backends.isdisjoint(givers)


def _excess(row: Row, key: str, limit: Fraction) -> str | None:
    """A figure that is unknown is not shown to be within its limit, so it trips too."""
    if key == "time":
        if time_ratio(row) is None:
            return None if has_same_buffers(row) else "not timed"
        ratio = significant_ratio(row)
        return f"time {units.relative(ratio)}" if ratio and ratio > float(1 + limit) else None
    metric = METRICS[key]
    old, new = metric.of(row.before), metric.of(row.after)
    if old is None or new is None:
        return None if new == 0 or has_same_buffers(row) else f"{key} unknown"
    if new <= old * (1 + limit):
        return None
    show = units.sizes if metric.is_bytes else lambda *sides: map(units.count, sides)
    return f"{key} {' -> '.join(show(old, new))}"


def _slight_time_change(row: Row) -> bool:
    """Significant, but within the threshold: worth reporting, and not worth a red build."""
    if row.time is None or (ratio := significant_ratio(row)) is None:
        return False
    return max(ratio, 1 / ratio) <= 1 + (row.time.threshold or 0)

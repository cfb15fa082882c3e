"""From a result to an exit status."""

from collections.abc import Collection

from msgspec.structs import replace

from costlab.errors import UsageError
from costlab.records import Row
from costlab.report.summary import FAILURES, outcome
from costlab.result import Result
from costlab.verdict import judge

FAIL_ON = (
    *("better", "worse", "tradeoff", "same", "wrong", "undecided"),
    *("faster", "slower", "inconclusive"),
    *("no-match", "diverged", "failed", *FAILURES),
)
_ALWAYS = ("wrong", "diverged")


def parse_fail_on(text: str) -> frozenset[str]:
    """The words of a `--fail-on` value. A misspelt one must not leave the gate open."""
    words = frozenset(filter(None, (word.strip().lower() for word in text.split(","))))
    if unknown := sorted(words - set(FAIL_ON)):
        raise UsageError(f"--fail-on does not know {unknown[0]!r}. Use: {', '.join(FAIL_ON)}.")
    return words


def exit_status(result: Result, fail_on: Collection[str] = ()) -> int:
    """1 if a row is wrong, diverged or trips `fail_on`; 2 if every row failed; else 0."""
    if all(row.status in FAILURES for row in result.results):
        return 2
    return 1 if tripped(result, fail_on) else 0


def tripped(result: Result, fail_on: Collection[str]) -> list[Row]:
    """The rows that fail the gate."""
    refused = {*fail_on, *_ALWAYS}
    return [row for row in result.results if refused & _words(row)]


def _words(row: Row) -> set[str | None]:
    if _slight_time_change(row):
        row = replace(row, time=None)
        row = replace(row, verdict=judge(row))
    speed = row.time.verdict if row.time and row.time.verdict != "same" else None
    return {outcome(row), speed, "failed" if row.status in FAILURES else None}


def _slight_time_change(row: Row) -> bool:
    """Significant, but within the threshold: worth reporting, and not worth a red build."""
    time = row.time
    if time is None or time.verdict not in ("faster", "slower") or time.ratio is None:
        return False
    return max(time.ratio, 1 / time.ratio) <= 1 + (time.threshold or 0)

"""From a result to an exit status."""

from collections.abc import Collection

from msgspec.structs import replace

from costlab.report.content.document import printable
from costlab.report.content.names import Names
from costlab.results.records import Result, Row
from costlab.results.summary import FAILURES, outcome
from costlab.results.verdict import judge
from costlab.support.errors import UsageError
from costlab.support.units import series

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
    # What a hunt finds is evidence, even if it is nothing, or nothing but crashes.
    if result.provenance.job != "hunt" and all(row.status in FAILURES for row in result.results):
        return 2
    refused = {*fail_on, *_ALWAYS}
    return int(any(refused & _words(row) for row in result.results))


def explain(result: Result, fail_on: Collection[str]) -> str | None:
    """Which rows trip `fail_on`, for the log of a build that they turn red."""
    tripped = [(row, words) for row in result.results if (words := _words(row) & set(fail_on))]
    if not tripped:
        return None
    names = Names(result.results)
    rows = [f"{names.row(row)} ({min(words)})" for row, words in tripped]
    return printable(f"--fail-on is tripped by {series(rows, limit=3)}")


def _words(row: Row) -> set[str]:
    if _slight_time_change(row):
        row = replace(row, time=None)
        row = replace(row, verdict=judge(row))
    speed = row.time.verdict if row.time and row.time.verdict != "same" else None
    return set(filter(None, [outcome(row), speed, "failed" if row.status in FAILURES else None]))


def _slight_time_change(row: Row) -> bool:
    """Significant, but within the threshold: worth reporting, and not worth a red build."""
    time = row.time
    if time is None or time.verdict not in ("faster", "slower") or time.ratio is None:
        return False
    return max(time.ratio, 1 / time.ratio) <= 1 + (time.threshold or 0)

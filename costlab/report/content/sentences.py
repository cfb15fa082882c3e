"""Findings in plain words: about one row, about many, and across pipelines and sizes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from costlab.report.content import basis
from costlab.report.content.changes import what_is_unknown, what_it_does, worst_rise
from costlab.report.content.names import Names
from costlab.report.content.optimizations import how_sides_meet
from costlab.report.content.outputs import (
    about_reference,
    how_it_is_wrong,
    output_check,
    reservation,
)
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.summary import FAILURES, is_regression, outcome, tally, urgency
from costlab.support.units import UNKNOWN, plural, series

_NOT_MEASURED = {
    "no-match": "No match: the rewrite leaves this program as it is.",
    "diverged": "Diverged: the rewrite does not converge.",
    "invalid": "Invalid: nothing could be measured.",
    "unsupported": "Unsupported: nothing could be measured.",
    "crashed": "Crashed: nothing could be measured.",
    "timeout": "Timeout: nothing could be measured.",
}
_PLURAL = {"erases": "erase", "applies": "apply", "undoes": "undo"}
_VERDICTS = ("better", "worse", "tradeoff", "same", "wrong")


def about_row(row: Row, with_caveat: bool = True) -> str:
    """The verdict, with what is gained and what is paid, and what that rests on."""
    if row.status == "no-match" and row.matches:
        return 'No match: the rewrite fires, but the program ends up the same as "before".'
    if row.status != "measured":
        return _NOT_MEASURED[row.status]
    caveat = f" ({limits})" if with_caveat and (limits := basis.of_row(row)) else ""
    if row.expectation and row.verdict == "wrong":
        return f"Wrong: {how_it_is_wrong(row)}."
    if row.expectation:
        return f"Measured {row.name}: {about_reference(row)}{caveat}."
    if row.before is None or row.after is None:
        return f"Measured {row.name}{caveat}."
    if row.verdict == "wrong":
        return f"Wrong: {how_it_is_wrong(row)}, so no gain counts."
    clauses = filter(None, [_finding(row), what_is_unknown(row), reservation(row)])
    grade = f" Severity: {row.severity or UNKNOWN}." if is_regression(row) else ""
    return f"{outcome(row).capitalize()}: {'; '.join(clauses)}{caveat}.{grade}"


def _finding(row: Row) -> str:
    gains, costs = (what_it_does(row, rising) for rising in (False, True))
    if gains and costs and row.verdict == "tradeoff":
        return f"it {costs}, but it {gains}"
    if gains and costs:
        winner, loser = (costs, gains) if row.verdict == "worse" else (gains, costs)
        return f"it {winner}; the time outranks that it {loser}"
    if gains or costs:
        return f"it {gains or costs}; no measured cost {'rises' if gains else 'falls'}"
    if row.meeting and (how := how_sides_meet(row)):
        return f"no measured cost changes, as {row.meeting.step} in the pipeline {how}"
    old, new = (METRICS["ops"].of(side) for side in (row.before, row.after))
    if row.verdict == "same" and old is not None and new is not None and old != new:
        return f"no measured cost changes, though ops go from {old:,} to {new:,}"
    return "no measured cost changes"


def about_finding(row: Row) -> str:
    """For the first line of its file. A hunt never times, so that goes without saying."""
    if row.status != "measured":
        return f"{row.status.capitalize()}: {row.notes[0]}"
    if row.verdict == "wrong":
        return f"Wrong. {output_check(row)}"
    return about_row(row, with_caveat=row.outputs == "unchecked")


def about_worst(rows: Sequence[Row], names: Names) -> str:
    """The worst regression among many rows, which a tally hides. Empty if there is none."""
    worst = min(filter(is_regression, rows), key=urgency, default=None)
    if worst is None:
        return ""
    harm = how_it_is_wrong(worst) if worst.verdict == "wrong" else f"it {worst_rise(worst)}"
    grade = worst.severity or "of unknown severity"
    return f"The worst regression is {grade} ({names.row(worst)}): {harm}."


def about_rows(rows: Sequence[Row]) -> str:
    """How many rows came out each way."""
    counts = tally(rows)
    counts["unmatched"] = counts.pop("no-match", 0)
    words = ["better", "tradeoff", "worse", "wrong", "diverged", "same", "undecided", "measured"]
    found = [f"{counts[w]:,} {w}" for w in (*words, "unmatched", "failed") if counts[w]]
    return f"{plural(len(rows), 'row')}: {', '.join(found)}." if rows else "No rows."


def is_erased(row: Row) -> bool:
    """Whether the sides are shown to cost the same, which an unsettled time does not show."""
    return row.verdict == "same" and (
        row.time is None or row.time.identical_code or row.time.verdict != "inconclusive"
    )


def _erasure(row: Row) -> str:
    return how_sides_meet(row) or "erases the difference"


def flips(rows: Sequence[Row]) -> bool:
    return len({row.verdict for row in rows if row.verdict}) > 1


def about_pipelines(rows: Sequence[Row]) -> str:
    """One program under several pipelines: the verdict holds, or it flips, and where."""
    groups: dict[str, list[str]] = defaultdict(list)
    erasers: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        if flips(rows) and is_erased(row):
            erasers[_erasure(row)].append(row.pipeline)
        else:
            groups[outcome(row)].append(row.pipeline)
    if len(groups) == 1 and not erasers and rows[0].verdict:
        return f"The verdict holds under every pipeline: {rows[0].verdict}."

    clauses = [f"{word} under {series(groups[word])}" for word in groups if word in _VERDICTS]
    for how, pipelines in erasers.items():
        verb, _, rest = how.partition(" ")
        clauses.append(f"{series(pipelines)} {_PLURAL[verb] if pipelines[1:] else verb} {rest}")
    if flips(rows):
        opening = "The verdict flips with the pipeline"
    else:
        opening = "The verdict holds wherever there is one" if clauses else "There is no verdict"
    clauses += [f"{word} under {series(groups[word])}" for word in groups if word not in _VERDICTS]
    return f"{opening}: {'; '.join(clauses)}."


def about_matrix(lines: dict[str, list[Row]], names: Names) -> str:
    """Several programs under several pipelines."""
    judged = {label: rows for label, rows in lines.items() if any(row.verdict for row in rows)}
    flipped = [label for label, rows in judged.items() if flips(rows)]
    if not judged:
        return "There is no verdict under any pipeline."
    if not flipped:
        gaps = any(row.verdict is None for rows in judged.values() for row in rows)
        return f"Each verdict holds under every pipeline{' that gives one' if gaps else ''}."
    sentence = f"The verdict flips with the pipeline for {len(flipped):,} of {len(judged):,}"
    sentence += f" ({series(flipped, limit=3)})"
    for pipeline in names.pipelines:
        rows = [row for label in flipped for row in lines[label] if row.pipeline == pipeline]
        if ways := Counter(map(_erasure, filter(is_erased, rows))):
            sentence += f"; {pipeline} {series([f'{how} for {n:,}' for how, n in ways.items()])}"
    return sentence + "."


def about_sweep(rows: Sequence[Row]) -> str:
    """One program at several sizes: where the verdict crosses over, and where time does."""
    rows = sorted(rows, key=lambda row: row.size or 0)
    verdicts = [(row.size, row.verdict) for row in rows if row.verdict]
    if not verdicts:
        return "There is no verdict at any size."
    if crossings := _crossings(verdicts):
        sentence = f"The verdict crosses over {series(crossings)}"
    else:
        every = "every size" if len(verdicts) == len(rows) else "every size that has one"
        sentence = f"The verdict holds at {every}: {verdicts[0][1]}"
    speeds = [
        (row.size, row.time.verdict)
        for row in rows
        if row.time and row.time.verdict in ("faster", "slower")
    ]
    if crossings := _crossings(speeds):
        sentence += f"; time crosses over {series(crossings)}"
    if failed := [str(row.size) for row in rows if row.status in FAILURES]:
        sentence += f"; it failed at size {series(failed)}"
    return sentence + "."


def _crossings(points: Sequence[tuple[int | None, str]]) -> list[str]:
    return [
        f"from {old} to {new} between sizes {small} and {large}"
        for (small, old), (large, new) in pairwise(points)
        if old != new
    ]

"""What `--each-firing` found: which firings do harm, and whether they add up to the whole."""

from collections.abc import Iterator, Mapping, Sequence

from costlab.report.content import rewrites, sentences
from costlab.report.content.changes import worst_rise
from costlab.report.content.names import Names
from costlab.report.content.outputs import how_it_is_wrong
from costlab.results.changes import MAXIMA, changes_between, unexplained
from costlab.results.keys import across, program_key, row_key
from costlab.results.metrics import METRICS, voting_on
from costlab.results.records import Part, Row, Whole
from costlab.results.summary import is_pair, is_regression, is_unchecked, worst_first
from costlab.support import units
from costlab.support.units import plural, series


def headline(rows: Sequence[Row], names: Names) -> str:
    """As in "36 firings of 4 kinds; the kind of firing 7 does the harm"."""
    parts = {(program_key(r), r.variant, r.firing): r.part for r in rows if r.part}.values()
    nouns = set(map(_noun, parts))
    noun = nouns.pop() if len(nouns) == 1 else "firing"
    total = len({(program_key(r), r.variant, n) for r in rows if r.part for n in r.part.firings})
    count = plural(total, noun)
    if total > len(parts) or any(part.is_cut_out for part in parts):
        count += f" of {plural(len(parts), 'kind')}"
    return f"{count}; {_finding(rows, names)}. {sentences.about_rows(rows)}"


def _noun(part: Part) -> str:
    return "changed place" if part.is_changed_place else "firing"


def _finding(rows: Sequence[Row], names: Names) -> str:
    if not (harmful := worst_first(filter(is_regression, rows))):
        is_settled = all(row.verdict or row.status == "no-match" for row in rows)
        if not is_settled:
            return "no harm is shown where there is a verdict"
        if any(_is_only_cut_out_run(row) for row in rows):
            return "none does harm in its cut-out, but the whole program was not run"
        return "none does harm alone"
    worst = harmful[0]
    grade: str = worst.severity or "of unknown severity"
    harm = how_it_is_wrong(worst) if worst.verdict == "wrong" else f"it {worst_rise(worst)}"
    if not worst.part:
        return f"harm comes only of the whole rewrite ({names.row(worst)}): {harm} ({grade})"
    grade += ", in its cut-out" if worst.part.is_cut_out else ""
    who = names.row(worst)
    who = f"the kind of {who}" if worst.part.firings[1:] else who
    who += f", at {where}," if (where := rewrites.places(worst)) else ""
    others = len({(program_key(r), r.variant, r.firing) for r in harmful if r.part}) - 1
    also = f". So {'does' if others == 1 else 'do'} {plural(others, 'other')}" if others else ""
    return f"{who} does {'harm' if others else 'the harm'}: {harm} ({grade}){also}"


def _is_only_cut_out_run(row: Row) -> bool:
    is_run = row.part and row.part.is_cut_out and not is_unchecked(row)
    return bool(is_run and row.part and row.part.whole.outputs == "unchecked")


def key(rows: Sequence[Row]) -> str:
    """How to read the rows."""
    parts = [row.part for row in rows if row.part]
    nouns = dict.fromkeys(map(_noun, parts))
    said = [f'"After" has one {" or ".join(nouns)} alone.']
    if any(part.is_changed_place for part in parts):
        said.append("Changes that share a new op or a buffer are one place.")
    if any(part.is_cut_out for part in parts):
        said.append(
            "In a large program a row is a cut-out that stands for all firings of its kind, so its "
            "time, percentages and severity are not the program's. Each firing was also counted "
            "in the whole program, but not timed there."
        )
    return " ".join(said)


def where(rows: Sequence[Row], names: Names) -> list[str]:
    placed = (row for row in rows if row.part and row.rewrite and row.rewrite.fired_at)
    once = {(program_key(row), row.variant, row.firing): row for row in placed}
    return [
        f"{names.key(row_key(row)._replace(pipeline=None, size=None))}: "
        f"{row.rewrite.fired_at[0].op} at {rewrites.places(row)}"
        for row in once.values()
        if row.rewrite
    ]


def against_the_whole(rows: Sequence[Row], names: Names) -> Iterator[tuple[bool, str]]:
    """For each program: whether its parts fail to add up, and a sentence about that."""
    for key, some in across(rows, "firing").items():
        parts = [row.part for row in some if row.part]
        # One row of a result may have been measured again on its own.
        if not parts or sum(len(part.firings) for part in parts) != parts[0].whole.firings:
            continue
        label, differences, whole = names.key(key), unexplained(some), parts[0].whole
        said = [_sum(parts, differences), _verdict(whole), _later(parts[0])]
        if whole.firings > 1 or differences or said[-1] or parts[0].is_cut_out:
            text = " ".join(filter(None, said))
            yield bool(differences), f"{label}: {text}" if label else text


def _sum(parts: Sequence[Part], differences: Mapping[str, tuple[int, int]]) -> str:
    if gaps := [
        f"{METRICS[key].label} {_signed(key, total)} in sum against {_signed(key, together)}"
        for key, (total, together) in differences.items()
    ]:
        return f"The parts do not add up to the whole: {series(gaps, limit=3)}."
    counts = [parts[0].whole.changes, *(part.in_program for part in parts)]
    if all(metric.key in each for each in counts for metric in voting_on("native")):
        return "The counts of the parts add up to those of the whole."
    return "Some counts are unknown, so the parts may not add up to the whole."


def _verdict(whole: Whole) -> str:
    unchecked = ", with outputs unchecked" if whole.outputs == "unchecked" else ""
    return f"All together: {whole.outcome}{unchecked}."


def _later(part: Part) -> str:
    fired, alone = part.whole.matches, part.whole.firings
    if part.is_changed_place or not fired or fired == alone:
        return ""
    if fired < alone:
        return f"It fires only {plural(fired, 'time')}, as some firings rule others out."
    return f"It has {plural(fired - alone, 'more firing')}, which could not be applied alone."


def unlike_the_program(row: Row) -> list[str]:
    """Where a cut-out's counts change by other amounts than the program's."""
    if not (row.part and row.part.is_cut_out and is_pair(row)):
        return []
    own = changes_between(row.before, row.after)
    gaps = [
        f"{METRICS[key].label} {_signed(key, change)}, not {_signed(key, own[key])}"
        for key, change in row.part.in_program.items()
        if own.get(key, change) != change and (key not in MAXIMA or own[key] > 0)
    ]
    if unknown := [METRICS[key].label for key in own if key not in row.part.in_program]:
        gaps.append(f"{series(unknown, limit=2)} unknown")
    return ["; ".join(gaps)] if gaps else []


def _signed(key: str, change: int) -> str:
    amount = (units.size if METRICS[key].is_bytes else units.count)(abs(change))
    return f"{'+' if change > 0 else '-'}{amount}" if change else "0"

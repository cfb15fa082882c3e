"""An audit's findings: which patterns do harm, in the order of that harm."""

from collections import Counter
from collections.abc import Sequence

from costlab.model.audits import FOLDING, is_combination
from costlab.report.content import sentences
from costlab.report.content.changes import worst_rise
from costlab.report.content.document import Cell, Column, Table, tone_of_row
from costlab.report.content.names import Names
from costlab.report.content.outputs import how_it_is_wrong
from costlab.results.keys import grouped, program_key
from costlab.results.records import Row
from costlab.results.summary import is_regression, outcome, rank, urgency, worst_first
from costlab.support.units import UNKNOWN, plural, series


def key(rows: Sequence[Row]) -> str:
    """How to read the rows."""
    said = ['"Before" is canonicalize without the pattern, and "after" is all of it.']
    if any(row.variant == FOLDING for row in rows):
        said.append("For folding, they are the program as given and folded.")
    if any(is_combination(row.variant) for row in rows):
        said.append("Patterns joined by + do their harm unless all of them are off.")
    return " ".join(said)


def by_harm(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Each pattern's rows, the worst first. Of two as grave, the one that harms more leads.

    One that opens the way for another comes after it, as the harm may be all the other's.
    """

    def gravity(some: Sequence[Row]) -> tuple[int, int, int, float]:
        worst = some[0]
        return rank(worst), len(_opened(worst)), -sum(map(is_regression, some)), urgency(worst)[1]

    found = grouped(worst_first(row for row in rows if row.variant), lambda row: row.variant or "")
    return dict(sorted(found.items(), key=lambda item: gravity(item[1])))


def headline(rows: Sequence[Row], names: Names) -> str:
    if not rows:
        return "Neither folding nor the absence of any one pattern changes the IR."
    ranked = by_harm(rows)
    harmful = {variant: some[0] for variant, some in ranked.items() if is_regression(some[0])}
    if not harmful:
        is_settled = all(row.verdict for row in rows)
        finding = (
            "No pattern does harm" if is_settled else "No harm is shown where there is a verdict"
        )
        return f"{finding}. {sentences.about_rows(rows)}"
    (variant, worst), *others = harmful.items()
    harm = f"{_harm(worst)} ({worst.severity or 'of unknown severity'})"
    if len(names.programs) == 1:
        said = [f"{_who(variant)} does harm: {harm}."]
        openers = [other for other, row in others if variant in _opened(row)]
        if rest := [other for other, _ in others if other not in openers]:
            said.append(f"So {'do' if rest[1:] else 'does'} {series(rest, limit=3)}.")
        if openers:
            verb = "open" if openers[1:] else "opens"
            said.append(
                f"{series(openers, limit=3)} {verb} the way for {variant if rest else 'it'}."
            )
        return " ".join([*said, sentences.about_rows(rows)])
    return (
        f"Harm is done by {_culprits(list(harmful))}. The worst is that of {variant}, "
        f"in {names.program(worst)}: {harm}. {sentences.about_rows(rows)}"
    )


def _culprits(variants: Sequence[str]) -> str:
    """As in "3 patterns, 1 combination and folding"."""
    named = [each for each in variants if each != FOLDING]
    kinds = Counter("combination" if is_combination(each) else "pattern" for each in named)
    counts = [plural(kinds[kind], kind) for kind in ("pattern", "combination") if kinds[kind]]
    return series(counts + [FOLDING] * (FOLDING in variants))


def ranking(ranked: dict[str, list[Row]]) -> Table:
    counts = {variant: Counter(map(_kind, rows)) for variant, rows in ranked.items()}
    kinds = ("harms", "better", "same", "other")
    used = [kind for kind in kinds if any(each[kind] for each in counts.values())]
    columns = [Column("pattern", "name"), Column("fired"), *map(Column, used)]
    lines = [
        [
            Cell(variant, row=rows[0]),
            Cell(_firings(rows)),
            *(Cell(f"{counts[variant][kind] or ''}") for kind in used),
        ]
        for variant, rows in ranked.items()
    ]
    if "harms" in used:
        columns.append(Column("worst", "severity"))
        for line, (worst, *_) in zip(lines, ranked.values(), strict=True):
            grade = "wrong" if worst.verdict == "wrong" else worst.severity or UNKNOWN
            line.append(Cell(grade if is_regression(worst) else "", tone_of_row(worst)))
    return Table(columns, lines)


def worst_cases(ranked: dict[str, list[Row]], names: Names) -> list[str]:
    worst = (rows[0] for rows in ranked.values() if is_regression(rows[0]))
    return [
        f"{names.row(row)}: {_harm(row)}"
        + (f"; it opens the way for {series(_opened(row), limit=3)}" if _opened(row) else "")
        for row in worst
    ]


def _opened(row: Row) -> tuple[str, ...]:
    return row.rewrite.opens_way_for if row.rewrite else ()


def _who(variant: str) -> str:
    if is_combination(variant):
        return f"The combination {variant}"
    return variant.capitalize() if variant == FOLDING else variant


def _harm(row: Row) -> str:
    return how_it_is_wrong(row) if row.verdict == "wrong" else f"it {worst_rise(row)}"


def _kind(row: Row) -> str:
    if is_regression(row):
        return "harms"
    return outcome(row) if row.verdict in ("better", "same") else "other"


def _firings(rows: Sequence[Row]) -> str:
    """Pipelines and sizes repeat a program's firings. Folds cannot be counted."""
    total = sum({program_key(row): row.matches or 0 for row in rows}.values())
    return f"{total:,}" if total else ""

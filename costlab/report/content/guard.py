"""What `guard` found, as a document."""

import math
import shlex
from collections.abc import Iterator, Sequence

from costlab.report.content import sentences
from costlab.report.content.document import (
    Block,
    Cell,
    Code,
    Column,
    Headline,
    Items,
    Paragraph,
    Table,
    Tone,
)
from costlab.results.guard import ENOUGH_FIRED, Example, Guard, Tally
from costlab.results.records import Result, Row
from costlab.support.units import plural, series

_LABELS = {
    "good": "good",
    "not run": "good by its costs, but not run",
    "tradeoff": "tradeoff",
    "harmful": "worse, wrong or failed",
    "undecided": "undecided",
}


def compose(result: Result, guard: Guard) -> Iterator[Block]:
    pattern = result.provenance.pattern.name if result.provenance.pattern else "the pattern"
    yield _headline(guard, pattern)
    if guard.clauses:
        yield Code(f"--when {shlex.quote(guard.condition or guard.tentative or '')}", "sh")
    for number, clause in enumerate(guard.clauses, 1):
        stops = plural(clause.stops, "harmful firing")
        text = f"Clause {number}: {clause.words}. Without it, {stops} would get through"
        if example := clause.counterexample:
            yield from _example(f"{text}, such as", example, result.results)
        else:
            yield Paragraph(f"{text}. The budget ended before a run confirmed one of them.")
    yield from _lookalikes(guard, result.results)
    if guard.cpp:
        yield Paragraph("In C++, for matchAndRewrite(op, rewriter), before it changes anything:")
        yield Code(guard.cpp, "cpp")
    if guard.outcome != "untested":
        yield _tallies(guard)
    yield Items("What was searched", [*_searched(guard, result), *result.provenance.notes])


def _headline(guard: Guard, pattern: str) -> Headline:
    proposal = f"{pattern} fire only where {guard.words}. {_kept(guard)}"
    tone: Tone = "good" if guard.hunts and guard.hunts[-1].fired >= ENOUGH_FIRED else "mixed"
    match guard.outcome:
        case "found":
            return Headline(f"Let {proposal} Under it, {_clean(guard)}", tone)
        case "not-needed":
            tradeoffs = guard.firings.get("tradeoff", Tally(seen=0)).seen
            but = f", though it is a tradeoff in {plural(tradeoffs, 'firing')}" if tradeoffs else ""
            return Headline(
                f"No need for a guard was found for {pattern}{but}: {_clean(guard)}", tone
            )
        case "unsettled":
            so_far = f" The best so far, not to be relied on: let {proposal}" * bool(guard.clauses)
            return Headline(f"Not settled: {_why_unsettled(guard)}.{so_far}", "mixed")
        case "inseparable" if not guard.firings.get("good", Tally(seen=0)).seen:
            return Headline(f"No condition helps {pattern}: no firing was found to be good.", "bad")
        case "inseparable":
            return Headline(
                f"No short condition separates the good firings of {pattern} from the harmful.",
                "bad",
            )
    if any(hunt.fired for hunt in guard.hunts):
        advice = "eval says why, and --no-run goes by static costs alone"
        return Headline(f"Nothing was tested: no program could be run; {advice}.", "mixed")
    advice = "or try --prepare: eval names the stage at which it would"
    return Headline(
        f"Nothing was tested. Give a program in which {pattern} fires, {advice}.", "mixed"
    )


def _clean(guard: Guard) -> str:
    fired, run = next(((hunt.fired, hunt.run) for hunt in reversed(guard.hunts)), (0, 0))
    worse = f"a hunt found nothing worse in {plural(fired, 'program')} where the pattern fires"
    wrong = f", and nothing wrong in the {run:,} that it ran" if run else ". It compared no outputs"
    if fired < ENOUGH_FIRED:
        return f"{worse}{wrong}. So few are weak evidence; raise --mutants before relying on it."
    return f"{worse}{wrong}. That is evidence, not proof."


def _why_unsettled(guard: Guard) -> str:
    last = guard.hunts[-1] if guard.hunts else None
    if last and last.condition != (guard.tentative or "true"):
        return "the budget ended before a hunt under the latest condition; raise --budget"
    if last and last.found:
        return (
            f"the last hunt found {series(last.found)}, which could not be traced to a firing; "
            "run hunt to see it"
        )
    if last and last.complete and not last.fired:
        return "the pattern never fired under the latest condition"
    if (harmful := guard.firings.get("harmful")) and harmful.seen and harmful.admitted != 0:
        return "some firings cost more by their IR, but no run confirmed that; try --no-run"
    return "the last hunt ended too soon to count as clean; raise --budget"


def _kept(guard: Guard) -> str:
    if guard.kept_share is None or not guard.kept:
        return "No firing was confirmed to be good."
    share = math.floor(100 * guard.kept_share)
    tradeoffs = guard.firings.get("tradeoff", Tally(seen=0)).admitted
    also = f", and lets {plural(tradeoffs, 'tradeoff')} through" if tradeoffs else ""
    if guard.given and guard.given.seen and not guard.given.admitted:
        also += ", but it stops all those in the programs given"
    return f"That keeps {share}% of the {plural(guard.kept.seen, 'good firing')} seen{also}."


def _lookalikes(guard: Guard, rows: Sequence[Row]) -> Iterator[Block]:
    if guard.harmful:
        yield from _example("One that harms is", guard.harmful, rows)
    if guard.good:
        yield from _example("The good one that is most like it is", guard.good, rows)
        yield Paragraph(
            f"They differ in {series(guard.differences, limit=6)}, but no short condition made of "
            "such facts fits the other firings too."
            if guard.differences
            else "They agree in every fact that guard looks at."
        )


def _example(opening: str, example: Example, rows: Sequence[Row]) -> Iterator[Block]:
    """Its first line is a comment, which the paragraph takes the place of."""
    text = f"{opening} the {example.op}" + (f" on line {example.line - 1}" if example.line else "")
    text += " below, applied alone" if example.alone else " below"
    row = rows[example.row] if example.row is not None and 0 <= example.row < len(rows) else None
    yield Paragraph(f"{text}. {sentences.about_finding(row)}" if row else f"{text}.")
    yield Code(example.program.partition("\n")[2], "mlir")
    if row and row.reproduce:
        yield Code(row.reproduce, "sh")


def _tallies(guard: Guard) -> Table:
    tallies = {words: guard.firings.get(label) for label, words in _LABELS.items()}
    tallies["good, in the programs given"] = guard.given
    columns = [Column("firings, each applied alone", "name"), Column("seen"), Column("let through")]
    width = len(columns) - (not (guard.condition or guard.tentative))
    lines = [
        [Cell(words), Cell(f"{tally.seen:,}"), Cell(f"{tally.admitted or 0:,}")][:width]
        for words, tally in tallies.items()
        if tally and (tally.seen or words == _LABELS["harmful"])
    ]
    return Table(columns[:width], lines)


def _searched(guard: Guard, result: Result) -> Iterator[str]:
    if guard.fires_in:
        yield f"it started from {series(guard.fires_in, limit=4)}"
    total = plural(sum(hunt.candidates for hunt in guard.hunts), "candidate")
    pipeline = series(list(result.provenance.pipelines))
    yield f"{total} in {plural(len(guard.hunts), 'hunt')}, under the pipeline {pipeline}"
    for hunt in guard.hunts[-1:]:
        found = f"found {series(hunt.found)}" if hunt.found else "found no harm"
        yield (
            f"the last hunt {found} in {plural(hunt.candidates, 'candidate')}"
            f"{'' if hunt.complete else ', when the budget ended it'}; the pattern fired in "
            f"{hunt.fired:,}"
        )
    if (undecided := guard.firings.get("undecided")) and undecided.admitted:
        yield (
            f"it lets through {plural(undecided.admitted, 'firing')} that could not be judged, as "
            "a cost is unknown or the program cannot be run or has undefined results"
        )
    yield (
        "mutants are mostly small, keep the ranks of the programs that they come from, and gain "
        "no call, global or select between buffers"
    )
    yield "nothing was timed, so a firing that is slower at equal counts passes as good"

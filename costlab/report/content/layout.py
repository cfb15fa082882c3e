"""A whole result as a document: what is said, and in which order."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from costlab.report.content import (
    audits,
    backends,
    basis,
    causes,
    detail,
    firings,
    guard,
    instructions,
    means,
    rewrites,
    sentences,
    tables,
    zoo,
)
from costlab.report.content.document import (
    Block,
    Headline,
    Items,
    Paragraph,
    Tone,
    Warnings,
    tone_of_row,
)
from costlab.report.content.names import Names, subject
from costlab.report.content.optimizations import enabled_or_blocked
from costlab.report.content.outputs import output_check, reservation
from costlab.results.keys import across, grouped, program_key, title, variant_lines
from costlab.results.records import Result, Row
from costlab.results.summary import (
    is_failure,
    is_pair,
    is_program,
    is_regression,
    regressions_first,
    worst_first,
)
from costlab.support.units import plural, series


class Space(NamedTuple):
    """How much a medium can show."""

    items: int
    """In each list of reasons."""
    rows: int = sys.maxsize
    """In each table."""
    wide: bool = True


def compose(result: Result, space: Space) -> list[Block]:
    if result.guard:
        return list(guard.compose(result, result.guard))
    rows, provenance, room = result.results, result.provenance, space.items
    names = Names(rows)
    if provenance.job == "audit":
        blocks = list(_audit(result, names, space))
    elif names.has_firings:
        blocks = list(_firings(result, names, space))
    else:
        blocks = list(_one(result, room) if len(rows) == 1 else _many(result, names, space))
    if not provenance.complete:
        assert isinstance(blocks[0], Headline)
        warning = "This run did not finish, so rows are missing."
        blocks[0] = Headline(f"{warning} {blocks[0].text}", "bad")
    notes = list(provenance.notes)
    notes += _gathered(rows, names, lambda row: row.notes[1:] if is_failure(row) else row.notes)
    if notes:
        blocks.append(Items("Notes", detail.first(notes, max(4 * room, 10))))
    if warnings := _gathered(rows, names, lambda row: row.time.warnings if row.time else ()):
        blocks.append(Warnings(detail.first(warnings, max(4 * room, 10))))
    return blocks


def _one(result: Result, room: int) -> Iterator[Block]:
    (row,) = result.results
    yield Headline(sentences.about_row(row), tone_of_row(row))
    if is_failure(row) and row.notes:
        yield Paragraph(row.notes[0])
    if recomputed := causes.recomputation(row):
        yield Items("Most of the extra arithmetic is recomputation", recomputed)
    yield Paragraph(setting(result), "quiet")
    yield from detail.describe(row, room=room)
    if builds := rewrites.about_builds(row):
        yield Items("Patterns that fired in only one build", builds)


def setting(result: Result) -> str:
    """The pattern and programs, with the pipeline and inputs where all rows share them."""
    rows = result.results
    programs = len(set(map(program_key, rows)))
    what = title(rows[0]) if programs == 1 else plural(programs, "program")
    parts = [f"{subject(result)} on {what}" if result.provenance.pattern else what]
    parts += backends.how_it_ran(rows)
    if len({row.inputs for row in rows}) == 1 and rows[0].inputs:
        parts.append(f"inputs {series(rows[0].inputs, limit=4)}")
    return "; ".join(parts)


def _many(result: Result, names: Names, space: Space) -> Iterator[Block]:
    rows, room, max_rows = result.results, space.items, space.rows
    ranked = worst_first(rows)
    one_program = len(names.programs) == 1
    compared = list(filter(is_pair, rows))
    findings = list(_across(rows, names)) if compared else []
    if names.variants or not (one_program and len(findings) == 1):
        found_nothing = not rows and result.provenance.job == "hunt"
        findings.insert(
            0,
            "Nothing found, which proves nothing." if found_nothing else sentences.about_rows(rows),
        )
    tone: Tone = tone_of_row(ranked[0]) if rows else "plain"
    headline = [findings[0], sentences.about_worst(rows, names), basis.of_rows(rows)]
    yield Headline(" ".join(filter(None, headline)), tone)
    if not rows:
        return
    yield Paragraph(setting(result), "quiet")
    yield from map(Paragraph, detail.first(findings[1:], 2 * room))

    if measured := list(filter(is_program, rows)):
        yield tables.programs(measured[:max_rows], names)
        yield from _left_out(len(measured) - max_rows)
        wrong = [row for row in measured if row.verdict == "wrong"]
        if checks := _gathered(wrong, names, lambda row: [output_check(row)]):
            yield Items("Wrong results", detail.first(checks, room))
    if result.provenance.job == "eval":
        yield from zoo.firings(rows, names)
    if compared:
        listed: Sequence[Row] = [r for r in ranked if is_pair(r) or r.status == "diverged"]
        if one_program:  # A sweep reads best in the order of its sizes.
            listed = rows if sweeps_in(rows, names) else regressions_first(rows)
        yield from backends.differences(rows, names, max_rows)
        yield from _matrices(listed, rows, names, max_rows)
        yield from _comparisons(listed, names, space)
        if names.variants:
            yield from means.of_variants(rows, names)
        elif not one_program and len(compared) > 1:
            yield from means.of_pairs(compared)
        yield from _reasons(ranked, names, room)
        yield from _behaviour(ranked, names, room)
    yield from _failures(rows, names, max_rows)


def _audit(result: Result, names: Names, space: Space) -> Iterator[Block]:
    rows, ranked = result.results, worst_first(result.results)
    headline = " ".join(filter(None, [audits.headline(rows, names), basis.of_rows(rows)]))
    yield Headline(headline, tone_of_row(ranked[0]) if rows else "plain")
    if patterns := audits.by_harm(rows):
        yield Paragraph(f"{setting(result)}. {audits.key(rows)}", "quiet")
    if len(names.programs) > 1 and patterns:
        yield audits.ranking(dict(list(patterns.items())[: space.rows]))
        yield from _left_out(len(patterns) - space.rows)
        if worst := audits.worst_cases(patterns, names):
            yield Items("The worst of each", detail.first(worst, max(4 * space.items, 10)))
    elif compared := list(filter(is_pair, ranked)):
        yield from _comparisons(compared, names, space)
        harmful = {row.variant: row for row in compared if is_regression(row) and row.matches}
        if places := [f"{name}: {rewrites.places(row)}" for name, row in harmful.items()]:
            yield Items("Where they fired", detail.first(places, space.items))
    yield from backends.differences(rows, names, space.rows)
    yield from _reasons(ranked, names, space.items)
    yield from _failures(rows, names, space.rows)


def _firings(result: Result, names: Names, space: Space) -> Iterator[Block]:
    rows, ranked, room = result.results, worst_first(result.results), max(4 * space.items, 10)
    sums = sorted(firings.against_the_whole(rows, names), key=lambda each: not each[0])
    warning = "The parts do not add up to the whole." if sums and sums[0][0] else ""
    headline = [firings.headline(rows, names), warning, basis.of_rows(rows)]
    yield Headline(" ".join(filter(None, headline)), tone_of_row(ranked[0]))
    yield Paragraph(f"{setting(result)}. {firings.key(rows)}", "quiet")
    if listed := [row for row in regressions_first(rows) if row.part or is_pair(row)]:
        yield tables.pairs(listed[: space.rows], names, intervals=space.wide)
        yield from _left_out(len(listed) - space.rows)
    for title_, items in (
        ("Where they fired", firings.where(listed, names)),
        ("Against the whole", [text for _, text in sums]),
        ("In the whole program", _gathered(listed, names, firings.unlike_the_program)),
    ):
        if items:
            yield Items(title_, detail.first(items, room))
    yield from _reasons(ranked, names, space.items)
    yield from _failures(rows, names, space.rows)


def _failures(rows: Sequence[Row], names: Names, max_rows: int) -> Iterator[Block]:
    if failures := _gathered(rows, names, _cause):
        yield Items("Failed", detail.first(failures, max_rows))


def _cause(row: Row) -> list[str]:
    if not is_failure(row):
        return []
    cycle = [rewrites.about_rewrite(row)] if row.rewrite and row.rewrite.cycle else []
    return [f"{row.status}: {'. '.join([*row.notes[:1], *cycle]) or 'no cause was recorded'}"]


def _across(rows: Sequence[Row], names: Names) -> Iterator[str]:
    """What the variant, the pipeline and the size do to the verdict."""
    for variant, label in names.variants.items() if len(names.programs) > 1 else ():
        yield f"{label}, {sentences.about_rows([row for row in rows if row.variant == variant])}"
    yield from filter(None, [backends.finding(rows, names)])
    if len(names.pipelines) > 1 and not names.are_backends:
        lines = tables.labelled(across(backends.natives(rows), "pipeline"), names)
        if len(lines) == 1:
            yield sentences.about_pipelines(backends.natives(rows))
        else:
            yield sentences.about_matrix(lines, names)
    sweeps = sweeps_in(rows, names)
    for label, sweep in sorted(sweeps.items(), key=lambda item: not sentences.flips(item[1])):
        yield (f"{label}: " if label else "") + sentences.about_sweep(sweep)


def sweeps_in(rows: Sequence[Row], names: Names) -> dict[str, list[Row]]:
    """The rows of whatever was measured at several sizes."""
    swept = [row for row in rows if row.size is not None and row.status != "no-match"]
    sweeps = across(swept, "size").items()
    return {
        names.key(key): sorted(some, key=lambda row: row.size or 0)
        for key, some in sweeps
        if some[1:]
    }


def _matrices(
    listed: Sequence[Row], rows: Sequence[Row], names: Names, max_rows: int
) -> Iterator[Block]:
    """Programs against variants, or else against pipelines, in the order of the listed rows."""
    if not names.variants and (len(names.pipelines) == 1 or names.are_backends):
        return
    part = "variant" if names.variants else "pipeline"
    every = variant_lines(rows) if names.variants else across(rows, part)
    keys = [key for key in across(listed, part) if key in every]
    if len(keys) > 1:
        lines = tables.labelled({key: every[key] for key in keys[:max_rows]}, names)
        if names.variants:
            yield from tables.variant_matrix(lines, names)
        else:
            yield tables.pipeline_matrix(lines, names)
        yield from _left_out(len(keys) - max_rows)


def _comparisons(listed: Sequence[Row], names: Names, space: Space) -> Iterator[Block]:
    one_program, max_rows = len(names.programs) == 1, space.rows
    shown = {"": list(listed[:max_rows])}
    if names.variants and not one_program:  # A table for each, which need not repeat its name.
        shown = grouped(shown[""], lambda row: names.variants.get(row.variant or "", ""))
        names = copy(names)
        names.variants = {}
    shows_intervals = space.wide and any(row.time for row in listed)
    table = tables.pairs if one_program or shows_intervals else tables.folded_pairs
    yield from (replace(table(rows, names), title=label) for label, rows in shown.items() if rows)
    yield from _left_out(len(listed) - max_rows)
    if unsettled := [r.time for r in listed if r.time and r.time.verdict == "inconclusive"]:
        advice = detail.what_would_settle(unsettled)
        yield Paragraph(f"~ Time is inconclusive in {plural(len(unsettled), 'row')}; {advice}")
    if all(row.outputs == "equal" for row in listed if is_pair(row)):
        yield Paragraph("Outputs are equal in every row, bit for bit.")


def _left_out(number: int) -> Iterator[Block]:
    if number > 0:
        yield Paragraph(f"Left out: {plural(number, 'more row')}, which --format csv lists.")


def _reasons(ranked: Sequence[Row], names: Names, room: int) -> Iterator[Block]:
    wrong = [row for row in ranked if row.verdict == "wrong"]
    if checks := _gathered(wrong, names, lambda row: [output_check(row)]):
        yield Items("Wrong results", detail.first(checks, room))
    doubtful = [row for row in ranked if row.verdict != "wrong" and reservation(row)]
    if checks := _gathered(doubtful, names, lambda row: [output_check(row)]):
        yield Items("Only partly checked", detail.first(checks, room))

    def extra(row: Row) -> list[str]:
        return [causes.explain(site) for site in row.attribution if site.side == "after"]

    # Each regression's largest comes before any regression's second.
    paying = [row for row in ranked if row.verdict in ("worse", "tradeoff")]
    extras = _gathered(paying, names, lambda row: extra(row)[:1])
    extras += _gathered(paying, names, lambda row: extra(row)[1:])
    if extras:
        yield Items("Extra allocations and copies", detail.first(extras, room))
    if work := _gathered(paying, names, causes.extra_work):
        yield Items("Extra work", detail.first(work, room))
    if optimized := _gathered(ranked, names, enabled_or_blocked):
        yield Items("Ops that the pipeline optimized", detail.first(optimized, room))
    if machine := _gathered(ranked, names, instructions.net_changes):
        yield Items(instructions.TITLE, detail.first(machine, room))


def _behaviour(ranked: Sequence[Row], names: Names, room: int) -> Iterator[Block]:
    if builds := _gathered(ranked, names, rewrites.about_builds):
        yield Items("Patterns that fired in only one build", detail.first(builds, room))
    # Pipelines and sizes repeat a program's rewrite, so each program counts once.
    fired = {(program_key(row), row.variant): row for row in ranked if row.matches}.values()
    for rows in grouped(fired, lambda row: row.variant).values():
        yield Paragraph(rewrites.about_rewrites(rows, names))
    for variant, rows in grouped(ranked, lambda row: row.variant).items():
        if compiling := rewrites.about_compiling(rows):
            yield Paragraph(f"{names.variants[variant]}: {compiling}" if variant else compiling)


def _gathered(
    rows: Sequence[Row], names: Names, texts: Callable[[Row], Iterable[str]]
) -> list[str]:
    """Each distinct text once, after the rows that it concerns unless that is all of them."""
    concerned = defaultdict(list)
    for row in rows:
        for text in dict.fromkeys(texts(row)):
            concerned[text].append(names.row(row))
    return [
        text
        if len(labels) == names.rows or text.startswith(f"{_which(labels)}:")
        else f"{_which(labels)}: {text}"
        for text, labels in concerned.items()
    ]


def _which(labels: Sequence[str]) -> str:
    if len(labels) == 1 or (sum(map(len, labels)) <= 40 and "," not in labels[0]):
        return series(labels)
    return f"{labels[0]} and {len(labels) - 1:,} more"

"""How a rewrite behaved: where it fired, its compile time, and what canonicalize makes of it."""

from collections.abc import Sequence

from costlab.report.content.names import Names, where
from costlab.results.records import RewriteFacts, Row, SideTime
from costlab.support import units
from costlab.support.units import plural, series

_CANONICALIZE = {
    "keeps": "canonicalize keeps the result",
    "undoes": "canonicalize undoes it",
    "does-already": "canonicalize does it already",
    "cycles": "in turn with canonicalize it never settles",
}


def about_rewrite(row: Row) -> str:
    """How often and where the pattern fired, its compile time, and what canonicalize does."""
    facts, clauses = row.rewrite, []
    if row.matches:
        fired = "The rewrite fired " + ("once" if row.matches == 1 else f"{row.matches:,} times")
        if facts and facts.fired_at:
            fired += f", at {places(row)}"
        if facts:
            fired += _compile_time([facts])
        clauses.append(fired)
    if facts and facts.canonicalize:
        clauses.append(_CANONICALIZE[facts.canonicalize])
    if facts and facts.cycle:
        clauses.append(f"{'the' if clauses else 'The'} cycle is: {' -> '.join(facts.cycle)}")
    return "; ".join(clauses) + "." if clauses else ""


def places(row: Row) -> str:
    fired_at = row.rewrite.fired_at if row.rewrite else ()
    distinct = list(dict.fromkeys(map(where, fired_at)))
    if len(fired_at) < (row.matches or 0):  # A brief row has only the first few.
        return f"{', '.join(distinct[:4])}, among {row.matches:,} firings"
    return series(distinct, limit=4)


def about_builds(row: Row) -> list[str]:
    facts = row.rewrite or RewriteFacts()
    sides = {"--base-opt": facts.only_before, "--opt": facts.only_after}
    if all(names == () for names in sides.values()):
        return ["none, so the builds differ in a fold, in another pass, or in what a pattern does"]
    return [f"in {build}, {series(names)}" for build, names in sides.items() if names]


def about_rewrites(rows: Sequence[Row], names: Names) -> str:
    """The same over several programs."""
    if len(rows) == 1 and not rows[0].variant:
        return about_rewrite(rows[0])
    who = names.variants.get(rows[0].variant or "", "The rewrite")
    text = f"{who} fired {plural(sum(row.matches or 0 for row in rows), 'time')}"
    text += f" in {plural(len(rows), 'program')}"
    text += _compile_time([row.rewrite or RewriteFacts() for row in rows])
    for fate, clause in _CANONICALIZE.items():
        labels = [names.program(r) for r in rows if r.rewrite and r.rewrite.canonicalize == fate]
        if len(labels) == len(rows):
            text += f"; {clause}"
        elif labels and fate != "keeps":
            text += f"; {clause} in {series(labels, limit=3)}"
    return text + "."


def about_compiling(rows: Sequence[Row]) -> str:
    """All that follows the rewrite, over the rows that were timed."""
    pairs = [(_seconds(row.time.before), _seconds(row.time.after)) for row in rows if row.time]
    if not (known := [(old, new) for old, new in pairs if old and new]):
        return ""
    before, after = (units.seconds(sum(side)) for side in zip(*known, strict=True))
    over = plural(len(known), "row")
    return f"The pipeline and LLVM took {before} before and {after} after, over {over}."


def _seconds(side: SideTime | None) -> float | None:
    if side is None or side.pipeline_seconds is None or side.compile_seconds is None:
        return None
    return side.pipeline_seconds + side.compile_seconds


def _compile_time(facts: Sequence[RewriteFacts]) -> str:
    def total(times: list[float | None]) -> str | None:
        return None if None in times else units.seconds(sum(filter(None, times)))

    after, before = total([f.seconds for f in facts]), total([f.base_seconds for f in facts])
    if not after:
        return ""
    return f", in {after} of compile time" + (f' against {before} for "before"' if before else "")

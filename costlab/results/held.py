"""What a result holds of the things that it was made from."""

from costlab.results.records import HeldSource, PatternRecord, Result, Row, Snapshot

_SUFFIXES = {"python": ".py", "pdll": ".pdll", "passes": ".passes"}

Place = tuple[str | None, int | None]
"""A file and a chunk."""


def sources_of(result: Result) -> dict[Place, HeldSource]:
    return {(source.file, source.chunk): source for source in result.held.sources}


def places_of(row: Row) -> tuple[Place, Place]:
    """Where its baseline and its variant came from."""
    return (row.file, row.chunk), (row.after_file or row.file, row.after_chunk)


def snapshots_of(row: Row) -> tuple[str | None, str | None]:
    """The text of each side, where that is a whole program. One on its own is the first."""
    if row.ir is None:
        return None, None
    return _whole(row.ir.before or row.ir.program), _whole(row.ir.after)


def _whole(snapshot: Snapshot | None) -> str | None:
    text = snapshot.tensor if snapshot else None
    return None if text is None or '<"sha256:' in text or "<sha256:" in text else text


def patterns_of(result: Result) -> list[PatternRecord]:
    """All the rewrites, if each has its whole source. A function that was handed over has not."""
    provenance = result.provenance
    patterns = [provenance.pattern, *provenance.also] if provenance.pattern else []
    is_whole = all(
        each.source is not None and (provenance.command or each.kind != "python")
        for each in patterns
    )
    return patterns if is_whole else []


def suffix_of(pattern: PatternRecord) -> str:
    return _SUFFIXES.get(pattern.kind, ".mlir")


def tool_of(result: Result, role: str) -> str | None:
    return next((tool.path for tool in result.environment.tools if tool.role == role), None)


def starts_from_before(result: Result) -> bool:
    """Whether rewriting "before" gives "after". It does not if passes made both of a third."""
    if any(each.kind == "upstream" for each in patterns_of(result)):
        return False
    return result.provenance.base_passes is None and not tool_of(result, "base-opt")


def given_inputs(row: Row) -> tuple[str, ...] | None:
    """The specs that stand for its directives. The first release has only those that it ran on."""
    return row.inputs if row.given is None else tuple(each.spec for each in row.given)

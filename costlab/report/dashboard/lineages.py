"""Sorting runs into histories."""

from collections.abc import Sequence

from msgspec.structs import replace

from costlab.report.content import provenance
from costlab.report.dashboard.paths import Files, likeness
from costlab.report.dashboard.runs import Run
from costlab.results.keys import grouped
from costlab.results.records import Row
from costlab.support.units import distinct, series


def lineages(runs: Sequence[Run]) -> dict[str, dict[str, list[Run]]]:
    """For each name, the things that go by it, each with a label and its runs from old to new."""
    runs = sorted(runs, key=lambda run: provenance.age_order(run.result))
    files = Files()
    for run in runs:
        _respell(run, files)
    by_name = grouped(runs, lambda run: run.identity.name)
    return {name: _labelled(name, _told_apart(some)) for name, some in by_name.items()}


def _respell(run: Run, files: Files) -> None:
    rows = run.result.results
    variants = [row.variant for row in rows] if run.result.provenance.job == "compare" else []
    paths = dict.fromkeys([*(row.file for row in rows), *variants])
    first = files.first_paths(list(filter(None, paths)))

    def respelt(row: Row) -> Row:
        variant = first.get(row.variant or "") if variants else row.variant
        return replace(row, file=first.get(row.file or ""), variant=variant)

    if any(path != spelling for path, spelling in first.items()):
        run.result = replace(run.result, results=tuple(map(respelt, rows)))


def _told_apart(runs: Sequence[Run]) -> list[list[Run]]:
    found: list[list[Run]] = []
    for run in runs:
        best = max(reversed(found), key=lambda earlier: _kinship(earlier, run), default=[])
        if best and any(_kinship(best, run)):
            best.append(run)
        else:
            found.append([run])
    return list(map(_by_revision, found))


def _kinship(earlier: Sequence[Run], run: Run) -> tuple[bool, bool, bool]:
    """The same text is the same thing, and so is the same file once it has been edited."""
    new, last = run.identity, earlier[-1]
    alongside = (each.identity.digest for each in earlier if each.revision == run.revision)
    if run.revision and new.digest and set(alongside) - {None, new.digest}:
        return False, False, False  # One revision cannot hold two texts of one thing.
    has_same_text = new.digest is not None and new.digest == last.identity.digest
    has_same_paths = len(new.paths) == len(last.identity.paths) and all(
        likeness(*pair, may_have_moved=run.revision != last.revision)
        for pair in zip(new.paths, last.identity.paths, strict=True)
    )
    is_same_file = has_same_paths and not new.is_nameless
    return is_same_file and new.paths == last.identity.paths, has_same_text, is_same_file


def _by_revision(runs: Sequence[Run]) -> list[Run]:
    """A revision that is measured again keeps its place."""
    revisions = grouped(runs, lambda run: run.revision or id(run))
    return [run for some in revisions.values() for run in some]


def _labelled(name: str, found: Sequence[list[Run]]) -> dict[str, list[Run]]:
    if len(found) == 1:
        return {name: found[0]}
    firsts = [runs[0].identity for runs in found]
    places = [series(first.paths) or "by name" for first in firsts]
    labels = [
        f"{name} ({place if places.count(place) == 1 else (first.digest or place)[:8]})"
        for first, place in zip(firsts, places, strict=True)
    ]
    return dict(zip(distinct(labels), found, strict=True))

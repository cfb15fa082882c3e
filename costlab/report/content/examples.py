"""What a reader needs in order to repeat a finding: a few small files, and a command."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from costlab.model.options import Options, RewriteOptions
from costlab.model.recorded import recorded_options
from costlab.model.request import Request
from costlab.results import held
from costlab.results.keys import grouped, program_key
from costlab.results.records import PatternRecord, Result, Row
from costlab.results.summary import outcome, rank, worst_first
from costlab.support.errors import UsageError

_MOST_EXAMPLES = 3
# The user's own text has the line numbers that a report cites, so it is preferred up to this size.
_SHORT_ENOUGH = 4_000


class File(NamedTuple):
    name: str
    text: str


class Example(NamedTuple):
    row: Row
    files: Sequence[File]
    command: Sequence[str]
    arrays: Sequence[str]
    """The files that it needs and that are no text."""

    @property
    def size(self) -> int:
        return sum(len(file.text) for file in self.files)


def pattern_files(result: Result) -> dict[PatternRecord, File]:
    """Those whose name is not all there is to them."""
    first, also = result.provenance.pattern, result.provenance.also
    return {
        each: File(f"pattern{f'-{n}' if n > 1 else ''}{held.suffix_of(each)}", each.source)
        for n, each in enumerate([first, *also] if first else [], 1)
        if each.source and each.name != f"{each.kind}:{each.source}"
    }


def smallest(result: Result) -> list[Example]:
    """For each outcome, worst first: the smallest program among its gravest rows."""
    try:
        maker = _Maker(result, recorded_options(result.provenance))
    except UsageError:
        return []
    rows = worst_first(row for row in result.results if row.status != "no-match")
    telling = [row for row in rows if outcome(row) != "same"] or rows
    found: dict[object, Example] = {}
    for alike in grouped(telling, outcome).values():
        if len(found) < _MOST_EXAMPLES and (examples := list(maker.examples(alike))):
            best = min(examples, key=lambda each: (rank(each.row), each.size))
            found.setdefault((program_key(best.row), best.row.variant), best)
    return list(found.values())


class _Maker:
    def __init__(self, result: Result, options: Options) -> None:
        self._result, self._options = result, options
        self._texts = {place: each.text for place, each in held.sources_of(result).items()}
        # A reader has neither the author's own build nor a function that was handed over.
        self._patterns = [] if held.tool_of(result, "opt") else held.patterns_of(result)
        self._pattern_files = pattern_files(result)

    def examples(self, rows: Sequence[Row]) -> Iterator[Example]:
        return filter(None, map(self._example, rows))

    def _example(self, row: Row) -> Example | None:
        job, snapshots = self._result.provenance.job, held.snapshots_of(row)
        own = [self._texts.get(place) for place in held.places_of(row)]
        stem = re.sub(r"[^\w-]+|^-|^pattern", "_", PurePath(row.file or "program").stem)[:60]
        if row.costs:
            text = _shortest(own[0], snapshots[0])
            return self._with(row, ["measure"], {f"{stem}.mlir": text}, [row.name])
        start = snapshots[0] if held.starts_from_before(self._result) else None
        if self._patterns and not row.part and (text := _shortest(own[0], start)):
            return self._with(
                row, ["eval", *self._rewrite(row)], {f"{stem}.mlir": text}, [row.name]
            )
        if row.before is None or row.before.ops is None:
            return None
        before, after = map(_shortest, own, snapshots) if job == "compare" else snapshots
        files = {"before.mlir": before, "after.mlir": after}
        entries = [row.name, row.after_name or row.name]
        if before == after and row.after_name:
            files = {"pair.mlir": before}
        return self._with(row, ["compare"], files, entries)

    def _rewrite(self, row: Row) -> list[str]:
        pattern = next((p for p in self._patterns if p.name == row.variant), self._patterns[0])
        file = self._pattern_files.get(pattern)
        provenance = self._result.provenance
        base = RewriteOptions(base_passes=provenance.base_passes, when=provenance.when)
        return [file.name if file else pattern.name, *base.flags()]

    def _with(
        self, row: Row, job: list[str], texts: dict[str, str | None], entries: list[str]
    ) -> Example | None:
        files = [File(name, text) for name, text in texts.items() if text]
        if len(files) < len(texts):
            return None
        inputs = held.given_inputs(row) or self._options.inputs
        specs = [
            *inputs,
            *(each.spec for each in (row.expectation.files if row.expectation else ())),
        ]
        arrays = list(dict.fromkeys(filter(None, (Request.of(spec).file for spec in specs))))
        has_directives = "costlab:" in files[0].text and not (self._options.inputs or arrays)
        # The first release lists every input, though static types alone say nothing new.
        is_implied = row.given is None and "?" not in files[0].text
        is_implied = is_implied and not any("=" in spec or "@" in spec for spec in inputs)
        has_several = any(file.text.count("func.func") > 1 for file in files)
        options = replace(
            self._options,
            inputs=() if has_directives or is_implied else inputs,
            entry=":".join(entries) if has_several else None,
            backend=(row.backend,),
            pipeline=self._pipeline(row),
            sweep=() if row.size is None else (row.size,),
        )
        command = ["costlab", *job, *(file.name for file in files), *options.flags()]
        return Example(row, files, command, arrays)

    def _pipeline(self, row: Row) -> tuple[str, ...]:
        """A long one goes by a label in its rows, and only the options have its text."""
        if row.backend == "iree":
            return Options.pipeline
        return self._options.pipeline if row.pipeline.startswith("custom") else (row.pipeline,)


def _shortest(own: str | None, snapshot: str | None) -> str | None:
    if own and len(own) <= _SHORT_ENOUGH:
        return own
    return min(filter(None, [own, snapshot]), key=len, default=None)

"""What rows, variants and places in a file are called in a report."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import PurePath

from costlab.model import iree
from costlab.model.zoo import ZooPath
from costlab.results.keys import ProgramKey, RowKey, program_key, row_key
from costlab.results.records import OpPosition, Result, Row
from costlab.support.units import series

_LONGEST_PATH = 40


class Names:
    """The shortest labels that tell these rows apart. A pipeline goes by the name in its rows."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = len(rows)
        self.programs = _program_labels(dict.fromkeys(map(program_key, rows)))
        self.pipelines = list(dict.fromkeys(row.pipeline for row in rows))
        self.has_firings = any(row.part for row in rows)
        self.are_backends = len(self.pipelines) == len({row.backend for row in rows}) == 2
        """Whether the pipelines are IREE's and one other, which then goes by `native`."""
        self.variants = _variant_labels(dict.fromkeys(row.variant for row in rows if row.variant))

    def program(self, row: Row) -> str:
        return self.programs[program_key(row)]

    def row(self, row: Row) -> str:
        label = self.key(row_key(row))
        if self.has_firings and row.firing is None and row.status != "no-match":
            return ", ".join(filter(None, [label, "all firings"]))
        return label or self.program(row)

    def key(self, key: RowKey) -> str:
        """Those of its parts that vary among the rows."""
        parts = [
            self.programs[key.program] if len(self.programs) > 1 else "",
            self.variants.get(key.variant or ""),
            f"firing {key.firing}" if key.firing is not None else "",
            self._way(key.pipeline) if len(self.pipelines) > 1 else "",
            f"size {key.size}" if key.size is not None else "",
        ]
        return ", ".join(filter(None, parts))

    def _way(self, pipeline: str | None) -> str | None:
        is_native = pipeline in self.pipelines and pipeline != iree.PIPELINE
        return "native" if self.are_backends and is_native else pipeline

    def rows_alike(self, rows: Sequence[Row]) -> str:
        """For rows that differ only in their pipeline."""
        pipelines = dict.fromkeys(row.pipeline for row in rows)
        which = "all" if len(pipelines) == len(self.pipelines) else "/".join(pipelines)
        return self.key(row_key(rows[0])._replace(pipeline=which)) or self.program(rows[0])


def _variant_labels(variants: Collection[str]) -> dict[str, str]:
    """Files lose the folders that they all share."""
    first = next(iter(variants), "")
    folders = (first[: at + 1] for at in reversed(range(len(first))) if first[at] == "/")
    folder = next((each for each in folders if all(v.startswith(each) for v in variants)), "")
    return {each: each.removeprefix(folder) for each in variants}


def _program_labels(keys: Iterable[ProgramKey]) -> dict[ProgramKey, str]:
    keys = list(keys)
    several_files = len({file for file, _, _ in keys}) > 1
    short = {key: _short_label(key) if several_files else _label(key, "") for key in keys}
    uses = Counter(short.values())
    return {
        key: label if uses[label] == 1 else _label(key, key[0] or "")
        for key, label in short.items()
    }


@lru_cache(maxsize=4096)
def _short_label(key: ProgramKey) -> str:
    """Paths are slow to take apart, and a dashboard names the same ones for every run."""
    return _label(key, PurePath(key.file or "").stem)


def _label(key: ProgramKey, place: str) -> str:
    file, chunk, name = key
    if (in_zoo := ZooPath.of(file)) and in_zoo.stage:
        return f"{in_zoo.model}:{in_zoo.stage}"
    if place.replace("-", "_") not in name.replace("-", "_"):
        name = f"{place}:{name}"
    return name if chunk is None else f"{name}#{chunk}"


def lasting_files(rows: Sequence[Row]) -> dict[str | None, str | None]:
    """Each file by its folder and name, which stay the same from one checkout to the next."""
    files = dict.fromkeys(row.file for row in rows if row.file)
    short = {file: _folder_and_name(file) for file in files}
    uses = Counter(short.values())
    return {None: None, **{file: end if uses[end] == 1 else file for file, end in short.items()}}


@lru_cache(maxsize=4096)
def _folder_and_name(file: str) -> str:
    return "/".join(PurePath(file).parts[-2:])


def subject(result: Result) -> str:
    """What a result is about: its patterns, or else its job."""
    provenance = result.provenance
    if not provenance.pattern:
        return provenance.job or "result"
    patterns = series([each.name for each in (provenance.pattern, *provenance.also)], limit=3)
    patterns += f" when {provenance.when}" if provenance.when else ""
    return f"{patterns} against {provenance.base_passes}" if provenance.base_passes else patterns


def where(position: OpPosition) -> str:
    """As in "file.mlir:12", or "file.mlir:12 (model.py:40)" for an op with a `loc(...)`."""
    here, source = _place(position.file, position.line), position.source
    if source is None:
        return here
    if source.file is None:
        return f"{here} ({source.name})"
    # Bytecode has no lines but those of its source.
    if source.line == position.line and not position.file.endswith(".mlir"):
        here = _place(position.file, None)
    return f"{here} ({_place(source.file, source.line)})"


def _place(file: str, line: int | None) -> str:
    """A long path loses its folders."""
    file = file if len(file) <= _LONGEST_PATH else PurePath(file).name
    return file if line is None else f"{file}:{line}"

"""What rows, pipelines and places in a file are called in a report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from costlab.results.records import OpPosition, Row
from costlab.results.result import Result

ProgramKey = tuple[str | None, int | None, str]
_LONGEST_PIPELINE_NAME = 12
_LONGEST_PATH = 40


def title(row: Row) -> str:
    """The function, or both when the sides have different names."""
    return f"{row.name} -> {row.after_name}" if row.after_name else row.name


def program_key(row: Row) -> ProgramKey:
    """What the rows of one program share, whatever the pipeline and size."""
    return row.file, row.chunk, title(row)


class Names:
    """The shortest labels that tell these rows apart."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = len(rows)
        self.programs = _program_labels(dict.fromkeys(map(program_key, rows)))
        self.pipelines = {
            pipeline: pipeline if len(pipeline) <= _LONGEST_PIPELINE_NAME else f"custom-{number}"
            for number, pipeline in enumerate(dict.fromkeys(row.pipeline for row in rows), 1)
        }

    def program(self, row: Row) -> str:
        return self.programs[program_key(row)]

    def row(self, row: Row) -> str:
        """The program, pipeline and size, as far as they vary."""
        return self.rows_alike([row])

    def rows_alike(self, rows: Sequence[Row]) -> str:
        """The same for rows that differ only in their pipeline."""
        row, pipelines = rows[0], dict.fromkeys(self.pipelines[row.pipeline] for row in rows)
        which = "all" if len(pipelines) == len(self.pipelines) else "/".join(pipelines)
        parts = [
            self.program(row) if len(self.programs) > 1 else "",
            which if len(self.pipelines) > 1 else "",
            f"size {row.size}" if row.size is not None else "",
        ]
        return ", ".join(filter(None, parts)) or self.program(row)


def _program_labels(keys: Iterable[ProgramKey]) -> dict[ProgramKey, str]:
    keys = list(keys)
    several_files = len({file for file, _, _ in keys}) > 1
    short = {key: _label(key, PurePath(key[0] or "").stem if several_files else "") for key in keys}
    uses = Counter(short.values())
    return {
        key: label if uses[label] == 1 else _label(key, key[0] or "")
        for key, label in short.items()
    }


def _label(key: ProgramKey, place: str) -> str:
    _, chunk, name = key
    if place.replace("-", "_") not in name.replace("-", "_"):
        name = f"{place}:{name}"
    return name if chunk is None else f"{name}#{chunk}"


def lasting_files(rows: Sequence[Row]) -> dict[str | None, str | None]:
    """Each file by its folder and name, which stay the same from one checkout to the next."""
    files = dict.fromkeys(row.file for row in rows if row.file)
    short = {file: "/".join(PurePath(file).parts[-2:]) for file in files}
    uses = Counter(short.values())
    return {None: None, **{file: end if uses[end] == 1 else file for file, end in short.items()}}


def subject(result: Result) -> str:
    """What a result is about: its pattern, or else its job."""
    pattern = result.provenance.pattern
    return pattern.name if pattern else result.provenance.job or "result"


def place(position: OpPosition) -> str:
    """As in "file.mlir:12". A long path loses its folders."""
    file = position.file if len(position.file) <= _LONGEST_PATH else PurePath(position.file).name
    return file if position.line is None else f"{file}:{position.line}"

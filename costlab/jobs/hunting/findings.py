"""Findings as files, and the commands that reproduce them."""

import shlex
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from msgspec import structs

from costlab.jobs.hunting.search import Finding
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study
from costlab.model.candidate import Candidate
from costlab.model.finding_kinds import FindingKind
from costlab.model.options import Options
from costlab.model.rewrites import Rewrites
from costlab.report.content import sentences
from costlab.results.records import Row
from costlab.support.files import write_atomically

_OPENING = "Under "
_MOST_EARLIER = 24


def deliver(finding: Finding, folder: Path, rewrites: Rewrites, options: Options) -> Row:
    """Writes the program, and returns the row that `eval` gives for that file."""
    file = _file_for(folder, finding.kind, finding.candidate)
    row, text = written_as(finding, str(file), rewrites, options)
    write_atomically(file, text.encode())
    notes = [] if finding.is_shrunk else ["the budget ended before it was fully shrunk"]
    if command := _command_for(row, rewrites, options):
        notes.append(f"reproduce it with: {command}")
    return structs.replace(row, notes=(*row.notes, *notes), reproduce=command)


def written_as(
    finding: Finding, file: str, rewrites: Rewrites, options: Options
) -> tuple[Row, str]:
    """Its row and its text, for a file of that name."""
    row = row_of(_moved(finding.study, file))
    comment = f"{_OPENING}{_conditions(rewrites, options)}. {sentences.about_finding(row)}"
    return row, finding.candidate.as_file(comment)


def earlier_findings(folder: Path) -> list[Path]:
    """The newest of the files that hunts have left there."""
    found = []
    for file in filter(Path.is_file, sorted(folder.glob("*.mlir"))):
        with suppress(OSError), file.open("rb") as stream:
            found += [file] if stream.readline(80).startswith(f"// {_OPENING}".encode()) else []
    return sorted(sorted(found, key=lambda file: file.stat().st_mtime)[-_MOST_EARLIER:])


def _conditions(rewrites: Rewrites, options: Options) -> str:
    """All that it takes to see the finding again, since the file may travel without the report."""
    deciding = Options(pipeline=options.pipeline, seed=options.seed, mlir=options.mlir)
    flags = shlex.join([*rewrites.options.flags(), *deciding.flags()])
    return f"{rewrites.variants[0].name} {flags}".rstrip()


def _file_for(folder: Path, kind: FindingKind, candidate: Candidate) -> Path:
    """Named for the kind. A file that holds another program is never overwritten."""
    files = (folder / f"{kind.name}{f'-{n}' if n > 1 else ''}.mlir" for n in count(1))
    program = candidate.as_file("").encode().partition(b"\n")[2]
    return next(
        file
        for file in files
        if not file.exists()
        or (file.is_file() and file.read_bytes().partition(b"\n")[2] == program)
    )


def _moved(study: Study, file: str) -> Study:
    return replace(study, file=file, programs=tuple(replace(p, file=file) for p in study.programs))


def _command_for(row: Row, rewrites: Rewrites, options: Options) -> str | None:
    """The file carries its own inputs, and has only the one entry."""
    timeout = options.timeout if row.status == "timeout" else None
    is_timed = row.time is not None
    flags = replace(options, entry=None, inputs=(), timeout=timeout, time=is_timed).flags()
    file = f"./{row.file}" if f"{row.file}".startswith("-") else f"{row.file}"
    arguments = rewrites.arguments(file)
    return shlex.join(["costlab", "eval", *arguments, *flags]) if arguments else None

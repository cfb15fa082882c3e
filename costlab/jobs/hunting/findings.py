"""Findings as files, and the commands that reproduce them."""

import shlex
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


def deliver(finding: Finding, folder: Path, rewrites: Rewrites, options: Options) -> Row:
    """Writes the program, and returns the row that `eval` gives for that file."""
    file = _file_for(folder, finding.kind, finding.candidate)
    row = row_of(_moved(finding.study, str(file)))
    comment = f"Under {_conditions(rewrites, options)}. {sentences.about_finding(row)}"
    file.write_text(finding.candidate.as_file(comment), encoding="utf-8")
    notes = [] if finding.is_shrunk else ["the budget ended before it was fully shrunk"]
    if command := _command_for(row, rewrites, options):
        notes.append(f"reproduce it with: {command}")
    return structs.replace(row, notes=(*row.notes, *notes), reproduce=command)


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
    flags = replace(options, entry=None, inputs=(), timeout=timeout).flags()
    file = f"./{row.file}" if f"{row.file}".startswith("-") else f"{row.file}"
    arguments = rewrites.arguments(file)
    return shlex.join(["costlab", "eval", *arguments, *flags]) if arguments else None

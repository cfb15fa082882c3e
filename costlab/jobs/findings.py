"""Findings as files, and the commands that reproduce them."""

import json
import shlex
from dataclasses import replace
from itertools import count
from pathlib import Path

import msgspec

from costlab.hunting.search.candidate import Candidate
from costlab.hunting.search.kinds import Kind
from costlab.jobs.probe import UNWRITTEN
from costlab.model.options import Settings
from costlab.report.content import detail, sentences
from costlab.results.records import Row
from costlab.rewrite.spec.resolve import PatternSpec


def file_for(folder: Path, kind: Kind, candidate: Candidate) -> Path:
    """Named for the kind. A file that holds another program is never overwritten."""
    files = (folder / f"{kind.name}{f'-{n}' * (n > 1)}.mlir" for n in count(1))
    program = candidate.as_file("").encode().partition(b"\n")[2]
    return next(
        file
        for file in files
        if not file.exists()
        or (file.is_file() and file.read_bytes().partition(b"\n")[2] == program)
    )


def in_file(row: Row, file: Path) -> Row:
    """The candidate's row, with its file's name wherever it mentions a place."""
    old, new = (json.dumps(name)[1:-1].encode() for name in (UNWRITTEN, str(file)))
    return msgspec.json.decode(msgspec.json.encode(row).replace(old, new), type=Row)


def write(file: Path, candidate: Candidate, row: Row, pattern: str) -> None:
    if row.status != "measured":
        shown = f"{row.status.capitalize()}: {row.notes[0].removeprefix('crashed ')}"
    elif row.verdict == "wrong":
        shown = f"Wrong. {detail.output_check(row)}"
    else:
        shown = sentences.about_row(row).replace(" (not timed)", "")
    file.write_text(candidate.as_file(f"Under {pattern}. {shown}"), encoding="utf-8")


def pattern_arguments(spec: PatternSpec) -> list[str]:
    tools = filter(None, map(spec.tool, ("base-opt", "opt")))
    return [spec.argument or spec.name, *(w for t in tools for w in (f"--{t.role}", t.path))]


def command_for(row: Row, spec: PatternSpec, settings: Settings) -> str:
    """The file carries its own inputs, and has only the one entry."""
    timeout = settings.timeout if row.status == "timeout" else Settings().timeout
    flags = replace(settings, entry=None, inputs=(), time=False, timeout=timeout).flags()
    pattern, *tools = pattern_arguments(spec)
    file = f"./{row.file}" if f"{row.file}".startswith("-") else f"{row.file}"
    return shlex.join(["costlab", "eval", pattern, file, *tools, *flags])

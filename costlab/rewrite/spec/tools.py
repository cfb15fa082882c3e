"""Finding and identifying the user's own MLIR programs."""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from costlab.model.rewrites import RewriteSpec
from costlab.results.records import Tool
from costlab.support.errors import UsageError

_SECONDS = 30


def describe(role: str, program: str | os.PathLike[str]) -> Tool:
    path = _find(role, program)
    printed = _run([str(path), "--version"]).stdout
    version = re.search(r"^.*\bversion\b.*$", printed, re.MULTILINE | re.IGNORECASE)
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return Tool(
        role=role, path=str(path), version=version[0].strip() if version else None, sha256=digest
    )


def _find(role: str, program: str | os.PathLike[str]) -> Path:
    """As a shell would: only a bare name is looked up on PATH."""
    file = Path(program).expanduser().absolute()
    # A `Path` forgets its leading `./`.
    is_file = os.sep in str(program) or (not isinstance(program, str) and file.exists())
    if found := shutil.which(file if is_file else program):
        return Path(found).absolute()
    hint = f"; for the one in this folder, write ./{program}" if shutil.which(file) else ""
    raise UsageError(
        f"--{role}: {program} is not an executable file{'' if is_file else ' on PATH'}{hint}"
    )


def compile_pdll(file: Path, text: str) -> tuple[Tool, str]:
    """The compiler that was used, and the PDL that it made."""
    compiler = describe("mlir-pdll", _find_pdll(file))
    headers = Path(compiler.path).resolve().parent.parent / "include"
    done = _run([compiler.path, "-x=mlir", f"-I={file.parent}", f"-I={headers}", "-"], text)
    if done.returncode:
        message = done.stderr.strip().replace("<stdin>", str(file))
        raise UsageError(f"mlir-pdll cannot compile {file}:\n{message}")
    return compiler, done.stdout


def _find_pdll(file: Path) -> str:
    """`mlir-pdll`, or else the newest of the numbered names that distributions give it."""
    for name in ("mlir-pdll", *(f"mlir-pdll-{version}" for version in range(40, 14, -1))):
        if found := shutil.which(name):
            return found
    raise UsageError(
        f"{file} needs mlir-pdll, which is not on PATH; install MLIR's tools, "
        "or give the PDL that `mlir-pdll -x=mlir` prints as a .mlir file"
    )


def _run(command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UsageError(f"cannot run {command[0]}: {error}") from None


def round_trip(tool: Tool, flags: tuple[str, ...] = ()) -> RewriteSpec:
    """Parsing and printing alone, in which builds differ too."""
    return RewriteSpec(name="no passes", kind="passes", text="", tool=tool, flags=flags)

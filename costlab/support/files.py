"""Reading text, and writing files whole."""

import json
import os
from pathlib import Path

from costlab.support.errors import UsageError

PathName = str | os.PathLike[str]


def as_argument(path: PathName) -> str:
    """For a command line, where a name that starts with a dash would be taken for an option."""
    name = os.fsdecode(path)
    return f"./{name}" if name.startswith("-") and name != "-" else name


def decode(data: bytes) -> str:
    """As the form of Unicode that its first bytes show, or else as Windows-1252 or Latin-1."""
    from charset_normalizer import from_bytes  # Workers do without it.

    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    # With no sample to judge, only validity counts. The library's statistics are for prose: they
    # take UTF-8 with colour codes or zero-width spaces for something else.
    readings = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
    )
    return str(readings.best())


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the folder {folder}: {error.strerror}") from None
    return folder


def write_atomically(path: PathName, data: bytes) -> None:
    """Replace the file in one step, whoever else writes it and whenever this process dies."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device must not be replaced.
            return
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".costlab-{os.urandom(8).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error

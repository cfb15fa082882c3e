"""Reading text, and writing files whole."""

import os
from pathlib import Path

from costlab.support.errors import UsageError

PathName = str | os.PathLike[str]

_ENCODINGS = [
    *("ascii", "utf_8", "cp1252", "latin_1"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
# Colour codes on every word make less mess than this.
_MOST_MESS = 3.0


def decode(data: bytes) -> str:
    """Empty for what is not text."""
    from charset_normalizer import from_bytes  # Workers do without it.

    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False
    )
    return max(map(str, readings), key=_likeness_to_code, default="")


def _likeness_to_code(text: str) -> float:
    """The library's own ranking is for prose: it takes UTF-8 with colour codes for Chinese."""
    return -1 if "\0" in text else len(text.encode("ascii", "ignore")) / max(len(text), 1)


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

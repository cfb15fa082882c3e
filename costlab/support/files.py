"""Reading text, and writing files whole."""

import os
from pathlib import Path

from costlab.support.errors import UsageError

PathName = str | os.PathLike[str]

# Where several readings are plausible, the lowest number wins. The library's own ranking is for
# prose, and takes UTF-8 with colour codes or zero-width spaces for Chinese in UTF-16.
_ENCODINGS = {
    **dict.fromkeys(("ascii", "utf_8", "utf_16", "utf_32"), 0),
    **dict.fromkeys(("cp1252", "latin_1"), 1),
    **dict.fromkeys(("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"), 2),
}
# Colour codes on every word make less mess than this, and a NUL in every other byte makes more.
_MOST_MESS = 3.0


def decode(data: bytes) -> str:
    """Empty for what is not text."""
    from charset_normalizer import from_bytes  # Workers do without it.

    readings = from_bytes(
        data, cp_isolation=list(_ENCODINGS), threshold=_MOST_MESS, preemptive_behaviour=False
    )
    return str(min(readings, key=lambda reading: _ENCODINGS[reading.encoding], default=""))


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

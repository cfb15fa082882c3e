"""Files of arrays, of whichever format. NumPy is loaded only once there is one to read."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ARCHIVES = (".npz", ".safetensors")
_NPY, _ZIP = b"\x93NUMPY", b"PK"
_LFS_POINTER = b"version https://git-lfs"


class ArrayFile(NamedTuple):
    content: bytes
    members: dict[str, bytes] | None
    """Of an archive, each as a `.npy` file."""


class ArrayFiles:
    """Reads each once. Raises ValueError or OSError."""

    def __init__(self, find: Callable[[str], Path] = Path) -> None:
        self._find = find
        self._read: dict[str, ArrayFile] = {}

    def __getitem__(self, name: str) -> ArrayFile:
        if name not in self._read:
            self._read[name] = _read(self._find(name), name)
        return self._read[name]


def _read(path: Path, name: str) -> ArrayFile:
    from costlab.runtime import archives

    if not path.is_file():
        raise ValueError(f"there is no file {name}")
    with path.open("rb") as file:
        start = file.read(len(_LFS_POINTER))
    if start == _LFS_POINTER:
        raise ValueError("that is a Git LFS pointer; fetch the data with git lfs pull")
    # Safetensors begins with the length of a JSON header, and so may begin like anything.
    is_safetensors = start[4:9] == b"\0\0\0\0{"
    is_zip = start.startswith(_ZIP) and not is_safetensors
    if start.startswith(_NPY) or not (is_zip or is_safetensors or name.endswith(ARCHIVES)):
        return ArrayFile(path.read_bytes(), None)
    if not name.endswith(ARCHIVES):
        raise ValueError("that is an archive of arrays; end its name in .npz or .safetensors")
    archives.refuse_if_too_large(path.stat().st_size, "it takes")
    is_npz = is_zip or (name.endswith(".npz") and not is_safetensors)
    content = path.read_bytes()
    members = (archives.from_npz if is_npz else archives.from_safetensors)(content)
    return ArrayFile(content, members)

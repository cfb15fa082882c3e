"""The arrays in an `.npz` or safetensors file. Nothing in either is ever unpickled."""

import io
import lzma
import re
import zipfile
import zlib

import numpy as np

from costlab.runtime.arrays import to_npy
from costlab.support import units

MOST_BYTES = 4 << 30
"""Of the file, and of its arrays once they are unpacked."""
_MOST_ARRAYS = 1 << 16
_TORN = "it is cut short or damaged ({}); write it again"
_NUMPY_TYPES = {
    "BOOL": "?",
    "C64": "<c8",
    **{f"F{8 * size}": f"<f{size}" for size in (2, 4, 8)},
    **{f"{kind}{8 * size}": f"<{kind.lower()}{size}" for kind in "IU" for size in (1, 2, 4, 8)},
}
_NARROW_FLOATS = {
    "BF16": "bfloat16",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E4M3FNUZ": "float8_e4m3fnuz",
    "F8_E5M2": "float8_e5m2",
    "F8_E5M2FNUZ": "float8_e5m2fnuz",
    "F8_E8M0": "float8_e8m0fnu",
}


def refuse_if_too_large(size: int, what: str) -> None:
    if size > MOST_BYTES:
        raise ValueError(
            f"{what} {units.size(size)}, and the limit is {units.size(MOST_BYTES)}; "
            "split it into several files"
        )


def from_npz(content: bytes) -> dict[str, bytes]:
    """Each as a `.npy` file, in the order in which they were saved."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            # A member that holds more than it declares fails its checksum.
            refuse_if_too_large(sum(member.file_size for member in members), "it unpacks to")
            _refuse_if_too_many(len(members))
            if others := [m.filename for m in members if not m.filename.endswith(".npy")]:
                raise ValueError(
                    f"it holds {others[0]}, which is not an array; "
                    "write it with numpy.savez, or as safetensors"
                )
            return {m.filename.removesuffix(".npy"): _unpacked(archive, m) for m in members}
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError) as error:
        raise ValueError(_TORN.format(error)) from None
    except RuntimeError as error:  # Encryption, or an unknown way of packing.
        raise ValueError(f"it cannot be unpacked ({error}); write it with numpy.savez") from None


def from_safetensors(content: bytes) -> dict[str, bytes]:
    """Each as a `.npy` file. The format keeps no order, so they come in that of their names."""
    import ml_dtypes
    from safetensors import SafetensorError, deserialize

    try:
        tensors = dict(deserialize(content))  # type: ignore[no-untyped-call]
    except SafetensorError as error:
        raise ValueError(_TORN.format(error)) from None
    _refuse_if_too_many(len(tensors))
    arrays = {}
    for key in sorted(tensors, key=_with_numbers):
        tensor = tensors.pop(key)
        if (type := tensor["dtype"]) in _NARROW_FLOATS:
            dtype = getattr(ml_dtypes, _NARROW_FLOATS[type])
        elif not (dtype := _NUMPY_TYPES.get(type)):
            raise ValueError(f"{key} is of type {type}, which costlab cannot read")
        arrays[key] = to_npy(np.frombuffer(tensor["data"], dtype).reshape(tensor["shape"]))
    return arrays


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _refuse_if_too_many(count: int) -> None:
    if count > _MOST_ARRAYS:
        raise ValueError(f"it holds {count:,} arrays, and the limit is {_MOST_ARRAYS:,}")


def _with_numbers(key: str) -> list[tuple[int, str]]:
    """So that `x2` comes before `x10`."""
    return [(len(part) * (n % 2), part) for n, part in enumerate(re.split(r"([0-9]+)", key))]

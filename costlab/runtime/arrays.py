"""Arguments and results as `.npy` files."""

import io
from tokenize import TokenError

import numpy as np

from costlab.runtime.elements import Array, element, is_from_ml_dtypes


def stored_in(content: bytes) -> Array:
    try:
        return np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)
    except (ValueError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError):
        raise ValueError(
            "that is not a .npy file of numbers, or it is cut short; write it with numpy.save"
        ) from None


def from_npy(content: bytes, element_name: str) -> Array:
    """The file's values in the argument's type. Floats may be rounded; nothing else may change."""
    stored, wanted = stored_in(content), element(element_name)
    if stored.dtype.kind == "V" and stored.dtype.itemsize == wanted.dtype.itemsize:
        stored = stored.view(wanted.dtype)  # NumPy saves bfloat16 as plain bytes.
    elif stored.dtype.kind not in ("iubfc" if wanted.kind == "complex" else "iubf"):
        raise ValueError(f"its {stored.dtype} values cannot be {element_name}")
    with np.errstate(all="ignore"):
        values: Array = stored.astype(wanted.dtype)
    if wanted.kind in ("integer", "bool"):
        same_width = stored.dtype.kind in "iu" and 8 * stored.dtype.itemsize == wanted.bits
        if not same_width and not np.array_equal(wanted.from_memory(values), stored):
            raise ValueError(f"some of its {stored.dtype} values do not fit in {element_name}")
    return values


def to_npy(values: Array) -> bytes:
    content = io.BytesIO()
    # The format has no bfloat16 or float8, and every such value is a float32.
    np.save(content, values.astype(np.float32) if is_from_ml_dtypes(values.dtype) else values)
    return content.getvalue()

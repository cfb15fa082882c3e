"""MLIR's `verifyMemRef*` helpers, which count the elements in which two buffers differ."""

import ctypes
from functools import cache, partial
from typing import Any

import numpy as np

from costlab.ir.externals import VERIFY_MEMREF
from costlab.native import prints
from costlab.native.abi import descriptor_of, view_of
from costlab.runtime.elements import Array, element

# Relative, as upstream has them. Other types must be equal.
_TOLERANCES = {"f32": 1e-6, "f64": 1e-12}
_MOST_SHOWN = 10
_OTHER_LAYOUT = -1

_Unranked = tuple[int, int]
"""A descriptor's address, and its rank."""


def verifier_address(name: str, is_silent: bool) -> int:
    return ctypes.cast(_verifier(name, is_silent), ctypes.c_void_p).value or 0


@cache
def _verifier(name: str, is_silent: bool) -> Any:
    parts, word = VERIFY_MEMREF.fullmatch(name), ctypes.c_int64
    assert parts is not None
    count = partial(_count, prints.element_called(parts["element"]), is_silent)
    if parts["c_interface"]:
        return ctypes.CFUNCTYPE(word, word, word)(lambda *both: count(*map(descriptor_of, both)))
    return ctypes.CFUNCTYPE(word, word, word, word)(
        lambda rank, actual, expected: count((actual, rank), (expected, rank))
    )


def _count(type: str, is_silent: bool, actual: _Unranked, expected: _Unranked) -> int:
    offset, _, strides = layout = prints.layout_of(*actual)
    if layout != prints.layout_of(*expected):
        if not is_silent:
            prints.write(prints.metadata(*actual) + prints.metadata(*expected))
        return _OTHER_LAYOUT
    one, other = (view_of(*each, element(type).dtype) for each in (actual, expected))
    places = np.argwhere(~_agree(one, other, type))
    for place in () if is_silent else map(tuple, places[:_MOST_SHOWN]):
        position = offset + int(np.dot(place, strides))
        shown = f"{prints.element_text(one[place])} != {prints.element_text(other[place])}"
        prints.write(f"{shown} offset = {position}\n")
    return len(places)


def _agree(actual: Array, expected: Array, type: str) -> Array:
    if type not in _TOLERANCES:
        return np.asarray(actual == expected)
    with np.errstate(all="ignore"):
        is_close = abs(actual - expected) <= _TOLERANCES[type] * abs(expected)
    return np.asarray(is_close & np.isfinite(actual) & np.isfinite(expected))

"""Types, by their printed form, and which of them the solver has a sort for."""

import re
from functools import lru_cache
from typing import NamedTuple

BOOL = "i1"
INDEX = "i64"

_WIDEST_INTEGER = 128
_SHAPED = re.compile(r"(tensor|vector|memref)<((?:(?:\d+|\?)x)*)(?![*\[])(.*)>")


class Format(NamedTuple):
    """The widths of a float's fields."""

    exponent: int
    fraction: int


FLOATS = {"f16": Format(5, 10), "bf16": Format(8, 7), "f32": Format(8, 23), "f64": Format(11, 52)}


class Type(NamedTuple):
    text: str
    element: str
    """A scalar type for scalars, and for tensors and vectors of them. Otherwise `text`."""
    shape: tuple[int | None, ...] = ()

    @property
    def is_modelled(self) -> bool:
        return is_number(self.element)

    @property
    def is_scalar(self) -> bool:
        return self.text == "index" or is_number(self.text)


@lru_cache(maxsize=4096)
def parse_type(text: str) -> Type:
    shaped = _SHAPED.fullmatch(text)
    if shaped is None:
        return Type(text, INDEX if text == "index" else text)
    container, sizes, rest = shaped.groups()
    shape = tuple(None if size == "?" else int(size) for size in sizes.split("x")[:-1])
    element = parse_type(rest)
    is_value = container != "memref" and element.is_scalar
    return Type(text, element.element if is_value else text, shape)


@lru_cache(maxsize=4096)
def is_number(type: str) -> bool:
    integer = re.fullmatch(r"i(\d+)", type)
    return 0 < int(integer[1]) <= _WIDEST_INTEGER if integer else type in FLOATS


def width(type: str) -> int:
    return 1 + sum(FLOATS[type]) if type in FLOATS else int(type[1:])


def signed(bits: int, type: str) -> int:
    return bits - (1 << width(type)) if bits >> (width(type) - 1) else bits

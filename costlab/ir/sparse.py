"""Reading a `#sparse_tensor.encoding`, from its printed form: not all bindings have its class."""

import re

from costlab.model.sparse import Encoding, Level

ENCODING = "#sparse_tensor.encoding<"

_LEVEL = re.compile(r"(?:^|, )([^:]+) : (\w+)(?:\[[^]]*\])?(?:\(([^)]*)\))?")
_COORDINATE = re.compile(r"d(\d+)(?: floordiv (\d+)| mod (\d+))?")


def encoding_in(type: str) -> Encoding | None:
    """Of a tensor or a storage specifier."""
    if ENCODING not in type:
        return None
    levels = type.partition(") -> (")[2]
    return Encoding(
        levels=tuple(_level(*found.groups()) for found in _LEVEL.finditer(_balanced(levels))),
        position_type=_integer_type("posWidth", type),
        coordinate_type=_integer_type("crdWidth", type),
        is_slice="slice(" in type,
        fixes_values="plicitVal" in type,
    )


def _balanced(text: str) -> str:
    """Up to the parenthesis that closes one already open."""
    depth = 1
    for at, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return text[:at]
    return text


def _level(coordinate: str, format: str, properties: str | None) -> Level:
    listed = frozenset(re.findall(r"\w+", properties or ""))
    if (found := _COORDINATE.fullmatch(coordinate)) is None:
        return Level(format, None, properties=listed)
    dimension, floordiv, mod = found.groups()
    return Level(format, int(dimension), int(floordiv or 1), int(mod) if mod else None, listed)


def _integer_type(key: str, type: str) -> str:
    found = re.search(rf"{key} = (\d+)", type)
    return f"i{found[1]}" if found else "index"

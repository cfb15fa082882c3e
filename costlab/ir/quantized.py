"""The storage of `!quant` types, from their printed form: not all bindings have their classes."""

import re
from typing import NamedTuple

from costlab.ir.bindings import Operation
from costlab.ir.retype import mentions

QUANTIZED_TYPE = "!quant."

_TYPE = re.compile(r"!quant\.(?!calibrated)\w+<(\w+)(?:<(-?\d+):(-?\d+)>)?[^<>]*>")
_INTEGER = re.compile(r"(si|ui|i|u)(\d+)")


class Storage(NamedTuple):
    type: str
    """With its sign, as in `ui8`."""
    limits: tuple[int, int] | None
    """If they are narrower than the type's."""


def storage_in(type: str) -> Storage | None:
    """Of a quantized type, or a container of one."""
    if (found := _TYPE.search(type)) is None:
        return None
    stored, least, greatest = found.groups()
    if integer := _INTEGER.fullmatch(stored):
        stored = f"{'ui' if stored[0] == 'u' else 'i'}{integer[2]}"
    return Storage(stored, (int(least), int(greatest)) if least else None)


def is_unsigned(type: str) -> bool:
    storage = storage_in(type)
    return storage.type.startswith("u") if storage else re.search(r"[x<]ui\d", type) is not None


def is_quantized(op: Operation) -> bool:
    """Whether it has a quantized type, or is TOSA on unsigned storage."""
    return mentions(op, QUANTIZED_TYPE) or (op.name.startswith("tosa.") and mentions(op, "ui"))


def as_stored(type: str) -> str:
    """With a signless integer in place of each quantized type."""
    return _TYPE.sub(lambda found: _INTEGER.sub(r"i\2", found[1]), type)

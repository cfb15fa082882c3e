"""The constants behind the names that MLIR's printer gives them, such as `%c24` and `%c8_i32`."""

import re

# A name that is taken gets a further `_N`.
_NAME = re.compile(
    r"%(?:(?P<truth>true|false)|(?P<op>c|idx)(?P<number>0|-?[1-9]\d{0,38})(?:_(?P<type>i\d{1,3}))?)"
    r"(?:_\d+)?"
)


def definition(name: str, type: str) -> str | None:
    """The op that would be printed with this name, if it gives the type that the uses state."""
    if not (found := _NAME.fullmatch(name)):
        return None
    if found["truth"]:
        return f"arith.constant {found['truth']}" if type == "i1" else None
    number, bits = int(found["number"]), int(found["type"][1:]) if found["type"] else 64
    fits = bits and -(1 << bits >> 1) <= number < 1 << (bits if found["type"] else bits - 1)
    if type != (found["type"] or "index") or not fits:
        return None
    if found["op"] == "idx":
        return None if found["type"] else f"index.constant {number}"
    return f"arith.constant {number} : {type}"

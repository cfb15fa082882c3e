"""How large and how deep an input may be. MLIR's parser recurses, so depth would crash it."""

import re
from collections.abc import Iterator
from itertools import accumulate

MAX_BYTES = 2 * 1024**3
MAX_DEPTH = 500
MAX_CHUNKS = 10_000

# `[^"]` alone, without escapes, is what lets `re` pass a large hex blob at memory speed.
_NOT_BRACKETS = re.compile(r'"[^"]*"|//[^\n]*|->| >= |<=')
_STEP = dict.fromkeys(b"{([<", 1) | dict.fromkeys(b"})]>", -1)
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in _STEP)


def _steps(text: str) -> Iterator[int]:
    if "\\" in text:
        text = text.replace("\\\\", "").replace('\\"', "")
    brackets = _NOT_BRACKETS.sub("", text).encode(errors="replace").translate(None, _OTHER_BYTES)
    return map(_STEP.__getitem__, brackets)


def net_depth(text: str) -> int:
    """How many more brackets `text` opens than it closes, strings and comments aside."""
    return sum(_steps(text))


def is_too_deep(text: str) -> bool:
    if len(text) < 50_000 and sum(map(text.count, "{([<")) <= MAX_DEPTH:
        return False
    return max(accumulate(_steps(text)), default=0) > MAX_DEPTH

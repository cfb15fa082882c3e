"""A post may show the new program first, and say so."""

import re

from costlab.frontend.text.pasted import characters
from costlab.frontend.text.pasted.block import Passage, is_code

# "After tiling" and then "Before fusion" are in order, so the captions must speak of the change.
_CHANGE = r"(?:this|the|my) (?:patch|pr|mr|pull request|change|fix|commit|diff|revision)\b"
_AFTER = re.compile(rf"(?i)^\W*+(?:after|new|now)\W*+$|\b(?:after|with) {_CHANGE}")
_BEFORE = re.compile(
    rf"(?i)^\W*+(?:before|old|original|previously)\W*+$|\b(?:before|without) {_CHANGE}"
    r"|\b(?:instead of|rather than)\W*+$"
)
_MARKUP = re.compile(r"\s*+(?:$|```|~~~|// -----)")
_TAG = re.compile(r"</?\w++>")


def is_reversed(first: Passage, second: Passage, text: str) -> bool:
    """Whether the file's `text` calls the first "after" and the second "before"."""
    lines = characters.lines(text)
    one, other = _code_lines(first), _code_lines(second)
    new, old = (_caption(lines, own, one & other) for own in (one, other))
    return bool(
        _AFTER.search(new)
        and _BEFORE.search(old)
        and not (_BEFORE.search(new) or _AFTER.search(old))
    )


def _code_lines(program: Passage) -> set[int]:
    return {n for n, line in enumerate(program.lines, program.start) if is_code(line)}


def _caption(lines: list[str], own: set[int], shared: set[int]) -> str:
    above = (n for n in reversed(range(min(own - shared, default=0))) if n not in shared)
    texts = (_TAG.sub("", lines[n][-2000:]) for n in above)
    return next((text for text in texts if not _MARKUP.match(text)), "")

"""A post may show the new program first, and say so."""

import re
from typing import Literal

from costlab.frontend.text.pasted import characters
from costlab.frontend.text.pasted.block import Passage, is_code

# "After tiling" and then "Before fusion" are in order, so the captions must speak of the change.
_CHANGE = r"(?:this|the|my) (?:patch|pr|mr|pull request|change|fix|commit|diff|revision|branch)\b"
_TRUNK = r"(?:main|master|trunk|upstream)\b"


def _heading(words: str) -> str:
    """As in "After", "New IR:" or "Before (main)"."""
    noun = r"(?:ir|mlir|code|program|output|result|version|lowering|form|behaviou?r)"
    return rf"^\W*+(?:{words})(?: {noun})?(?: \([^)]{{0,40}}\))?\W*+$"


_NEW = _heading(f"after|new|now|proposed|patched|{_CHANGE}")
_OLD = _heading("before|old|original|previous(?:ly)?|current(?:ly)?|baseline|unpatched")
_REPLACED = r"\b(?:instead of|rather than)\W*+$"
_AFTER = re.compile(
    rf"(?i){_NEW}|\b(?:after|with) {_CHANGE}|\b(?:(?:we|it|i) now|now (?:we|it|i))\b"
    rf"|\b{_CHANGE} (?:produces|generates|gives|emits|yields)\b"
)
_BEFORE = re.compile(
    rf"(?i){_OLD}|{_REPLACED}|{_heading(f'from|{_TRUNK}')}|\b(?:before|without) {_CHANGE}"
    rf"|\b(?:on {_TRUNK}|previously\b|used to (?:be|get|give|produce|generate|emit)\b)"
)
# What follows these is made from what came first, whatever else the caption says.
_OUTCOME = re.compile(
    r"(?i)\b(?:becomes?|into|(?:fold|rewrit|simplif|canonicali|lower|convert)\w*+ to)\b"
)
_SURELY_AFTER = re.compile(f"(?i){_NEW}")
_SURELY_BEFORE = re.compile(f"(?i){_OLD}|{_REPLACED}")
_MARKUP = re.compile(r"\s*+(?:$|```|~~~|// -----)")
_TAG = re.compile(r"</?\w++(?: [^<>]{0,80})?>")


def order(first: Passage, second: Passage, text: str) -> Literal["kept", "reversed", "doubtful"]:
    """Reversed if the file's `text` calls the first "after" and the second "before".

    One caption alone is not enough: "we emit X instead of Y" may praise X, or ask for Y.
    """
    lines = characters.lines(text)
    one, other = _code_lines(first), _code_lines(second)
    upper, lower = (_caption(lines, own, one & other) for own in (one, other))
    if _BEFORE.search(upper) or _AFTER.search(lower) or _OUTCOME.search(lower):
        return "kept"
    if _AFTER.search(upper) and _BEFORE.search(lower):
        return "reversed"
    return "doubtful" if _SURELY_AFTER.search(upper) or _SURELY_BEFORE.search(lower) else "kept"


def _code_lines(program: Passage) -> set[int]:
    return {n for n, line in enumerate(program.lines, program.start) if is_code(line)}


def _caption(lines: list[str], own: set[int], shared: set[int]) -> str:
    above = (n for n in reversed(range(min(own - shared, default=0))) if n not in shared)
    texts = (_TAG.sub("", lines[n][-2000:]) for n in above)
    return next((text for text in texts if not _MARKUP.match(text)), "")

"""Undoing what editors, browsers and terminals do to single characters."""

import re
import unicodedata

from costlab.frontend.text.pasted.block import Passage

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_QUOTES = "\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb"
_STRETCH = re.compile(
    rf"""(?P<comment>//.*)
    | (?P<string>"(?:[^"\\{_QUOTES}]|\\.)*+")
    | ["{_QUOTES}](?P<curly>[^"{_QUOTES}]*)["{_QUOTES}](?=\s*(?:[,:=()\]}}>@]|//|$))
    | "(?:[^"\\]|\\.)*+"
    | (?P<other>[^\x00-\x7f])""",
    re.VERBOSE,
)
_PLAIN = {
    **dict.fromkeys("\u2192\u27f6\u2794\u279d\u279e", "->"),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    **dict.fromkeys(_QUOTES, '"'),
    "\u00d7": "x",
    "\u2264": "<=",
    "\u2265": ">=",
    "\u2026": "...",
}


def lines(text: str) -> list[str]:
    if "\r" in text:
        text = re.sub(r"\r*\n|\r", "\n", text)
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if "<" not in text and "&lt;" in text:
        import html  # Its table of entities is slow to load.

        text = html.unescape(text)
    return text.replace("\f", " ").removesuffix("\x1a").split("\n")


def straighten(block: Passage) -> Passage:
    """ASCII for typographic spaces, quotes, dashes and arrows. Strings are left as they are."""
    if all(map(str.isascii, block.lines)):
        return block
    plain = [line if line.isascii() else _STRETCH.sub(_plain, line) for line in block.lines]
    pairs = enumerate(zip(block.lines, plain, strict=True), 1)
    changed = (n for n, (old, new) in pairs if old.partition("//")[0] != new.partition("//")[0])
    if line := next(changed, None):
        return block.noting(f"read typographic characters as ASCII, from line {line}", plain)
    return Passage(plain, block.start, block.notes)


def _plain(found: re.Match[str]) -> str:
    if found["comment"]:
        # Split markers and directives are comments, so their spacing matters.
        return "".join(map(_plain_space, found[0]))
    if found["curly"] is not None:
        return f'"{found["curly"]}"'
    if found["other"]:
        return _PLAIN.get(found[0]) or _plain_space(found[0])
    return found[0]


def _plain_space(character: str) -> str:
    if character.isspace():
        return " "
    return "" if unicodedata.category(character) == "Cf" else character

"""IR inside something else: a Python or C++ string, a doc comment, or backticks in a sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace

from costlab.frontend.text.pasted.block import Passage, is_code, opens_ir

_LONG_STRING = re.compile(
    r"""^[ \t]*+//.*
    | (?P<prefix>\b[rRfFbu]{1,2})?(?P<quotes>\"{3}|'{3})\\?(?P<python>[\s\S]*?)
      (?:(?P=quotes)(?P<format>\.format\b)?|\Z)
    | \bR"(?P<tag>\w{0,16})\((?P<cpp>[\s\S]*?)(?:\)(?P=tag)"|\Z)""",
    re.MULTILINE | re.VERBOSE,
)
_SHORT_STRING = re.compile(r"""[(=]\s*+(?:"((?:[^"\\\n]|\\.)*+)"|'((?:[^'\\\n]|\\.)*+)')""")
_ESCAPE = re.compile(r"""\\(?:(["'\\])|[nt]|$)""", re.MULTILINE)
_SPAN = re.compile(r"(?<!`)(`{1,3}+)(?!`)((?:[^`\n]|\n(?![ \t]*+\n))++)\1")
_DOC_COMMENT = re.compile(r"\+?\s*+//[/!]")
_ANY_COMMENT = re.compile(r"\+?\s*+(?://[/!]?|#(?=\s)|\*(?=\s))")


def in_long_strings(block: Passage) -> list[Passage]:
    """Triple quotes and raw strings, neither of which MLIR has."""
    if not any('"""' in line or "'''" in line or 'R"' in line for line in block.lines):
        return []
    found = []
    for string in _LONG_STRING.finditer(text := "\n".join(block.lines)):
        language = "cpp" if string["python"] is None else "python"
        content, prefix = string[language] or "", (string["prefix"] or "").lower()
        if language == "python" and "r" not in prefix:
            content = _unescaped(content)
        if "f" in prefix or string["format"]:
            content = content.replace("{{", "{ ").replace("}}", " }")
        if any(map(opens_ir, content.split("\n"))):
            found.append((string.start(language), content))
    return list(_placed(block, text, found, "string"))


def in_sentences(block: Passage) -> list[Passage]:
    """Whole ops between backticks or quotes, unless some stand outside."""
    text = "\n".join(block.lines)
    if any(map(opens_ir, _SPAN.sub("", text).split("\n") if "`" in text else block.lines)):
        return []
    spans = [(each.start(2), each[2]) for each in _SPAN.finditer(text)]
    strings = [
        (each.start(each.lastindex or 0), _unescaped(each[each.lastindex or 0]))
        for each in _SHORT_STRING.finditer(text)
        if "{" in each[0]
    ]
    for found, what in ((spans, "code in backticks"), (strings, "string")):
        if whole := [(at, code) for at, code in found if opens_ir(code) and _is_whole(code)]:
            return list(_placed(block, text, whole, what))
    return []


def in_comments(block: Passage) -> Passage | None:
    """The comments without their marks, if only they hold IR."""
    if any(opens_ir(line.removeprefix("+")) for line in block.lines):
        return None
    # In a file of nothing but `//` comments, the IR was commented out on purpose.
    marks = _ANY_COMMENT if any(map(is_code, block.lines)) else _DOC_COMMENT
    lines = [
        " " * mark.end() + line[mark.end() :] if (mark := marks.match(line)) else ""
        for line in block.lines
    ]
    has_ir = any(opens_ir(line) or opens_ir(line.partition("`")[2]) for line in lines)
    return block.noting("read the IR in the comments", lines) if has_ir else None


def _is_whole(code: str) -> bool:
    return "{" in code or ":" in code or code.startswith("#")


def _unescaped(content: str) -> str:
    """On the same lines."""
    return _ESCAPE.sub(lambda found: found[1] or " " * len(found[0]), content)


def _placed(
    block: Passage, text: str, found: list[tuple[int, str]], what: str
) -> Iterator[Passage]:
    line, counted = block.start, 0
    for at, content in found:
        line, counted = line + text.count("\n", counted, at), at
        margin = " " * min(at - text.rfind("\n", 0, at) - 1, 1000)
        lines = (margin + content).split("\n")
        yield replace(block.noting(f"read the {what} at line {line + 1}", lines), start=line)

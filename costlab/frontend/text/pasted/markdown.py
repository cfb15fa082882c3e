"""Quoted replies and fenced code blocks."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from costlab.frontend.text.pasted.block import OPENS_IR, Passage, is_code, opens_ir

_QUOTE = re.compile(r"[ \t]*>")
_QUOTED_CODE = re.compile(rf"[ \t]*>[>\s]*+(?:```|~~~|[+-]?\s*{OPENS_IR})")
_FENCE = re.compile(
    r"\s*+(?:[-*] |\d+\. )?(?P<mark>`{3,}+|~{3,}+)\s*+(?P<language>[\w+-]*+)[^`]*+$"
)
_MARKED_IR = re.compile(rf"[+-]?\s*{OPENS_IR}")
_DIAGNOSTIC = re.compile(r"\S*:\d+:\d+: (?:error|warning|note|remark): |\s*error: ")
_HOST_LANGUAGE = re.compile(r"\s*(?:#include\b|import \w|from \S+ import |def \w+\(|define .*@)")


def unquote(block: Passage) -> Passage:
    """Blank the `> ` of a reply. A lone `>` that closes an attribute is not one."""
    if not any(map(_QUOTED_CODE.match, block.lines)):
        return block
    lines: list[str] = []
    for _, group in groupby(block.lines, lambda line: not line.strip() or bool(_QUOTE.match(line))):
        run = list(group)
        quoted = [found[0] for found in map(_QUOTED_CODE.match, run) if found]
        depth = max((mark.count(">") for mark in quoted), default=0)
        marks = re.compile(rf"(?:[ \t]*>){{0,{depth}}}")
        lines += [marks.sub(lambda found: " " * len(found[0]), line, count=1) for line in run]
    return block.noting("ignored '>' quoting", lines)


def code_blocks(
    whole: Passage, embedded: Callable[[Passage], list[Passage]]
) -> tuple[list[Passage], Passage]:
    """The IR in fenced blocks, and the text without them. `embedded` finds it in other code."""
    if not any(map(_FENCE.match, whole.lines)):
        return [], whole
    fenced = list(_fenced(whole))
    kept, others, rest = [], 0, list(whole.lines)
    for language, block in fenced:
        found = embedded(block) or ([block] if language == "mlir" or _holds_ir(block) else [])
        kept += [(block.start, each) for each in found]
        others += not found
        first, end = block.start - whole.start, block.end - whole.start
        rest[max(first - 1, 0) : end] = [""] * (end - max(first - 1, 0))
    aside = f"; set aside {others} without MLIR" if others else ""
    blocks = [each.noting(f"read the Markdown code block at line {n}{aside}") for n, each in kept]
    # A selection that began inside a block has only its closing fence.
    has_code = any(block.has_code for _, block in fenced)
    said = (
        "set aside the code blocks, which hold no MLIR" if has_code else "ignored a Markdown fence"
    )
    return blocks, whole.noting(said, rest)


def _fenced(whole: Passage) -> Iterator[tuple[str, Passage]]:
    mark, language, first, lines = "", "", 0, list(whole.lines)
    for index, line in enumerate(whole.lines):
        if not mark:
            if fence := _FENCE.match(line):
                mark, language, first = fence["mark"], fence["language"].lower(), index + 1
                if opens_ir(code := line[fence.end("mark") :]):
                    first, lines[index] = index, " " * fence.end("mark") + code
        elif line.rstrip().endswith(mark) and not line.lstrip("+- \t").startswith("//"):
            lines[index] = line.rstrip().rstrip(mark[0])
            yield language, replace(whole, lines=lines).part(first, index + 1)
            mark = ""
    if mark:
        yield language, replace(whole, lines=lines).part(first, len(lines))


def _holds_ir(block: Passage) -> bool:
    """Error messages and test scripts quote ops too, but say what they are before they do."""
    for line in filter(is_code, block.lines):
        if _MARKED_IR.match(line.lstrip()):
            return True
        if _DIAGNOSTIC.match(line) or _HOST_LANGUAGE.match(line):
            return False
    return False

"""Quoted replies and fenced code blocks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from costlab.frontend.text.pasted.block import OPENS_IR, Passage, is_code

_QUOTE = re.compile(r"[ \t]*>")
_QUOTED_CODE = re.compile(rf"[ \t]*>[>\s]*+(?:```|~~~|[+-]?\s*{OPENS_IR})")
_FENCE = re.compile(r"\s*+(?:[-*] |\d+\. )?(?P<mark>`{3,}|~{3,})\s*(?P<language>[\w+-]*)[^`]*$")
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


def code_blocks(whole: Passage) -> list[Passage]:
    """The fenced blocks that hold IR; the whole text if it has no fences."""
    if not any(map(_FENCE.match, whole.lines)):
        return [whole]
    fenced = list(_fenced(whole))
    kept = [block for language, block in fenced if language == "mlir" or _holds_ir(block)]
    if not kept:
        if len(fenced) == 1 and not fenced[0][1].has_code:
            # The selection began inside the block and took only its closing fence.
            return [whole.part(0, fenced[0][1].start - 1).noting("ignored a Markdown fence")]
        return [replace(whole, problem="none of its Markdown code blocks holds MLIR")]
    others = len(fenced) - len(kept)
    aside = f"; set aside {others} without MLIR" if others else ""
    return [
        block.noting(f"read the Markdown code block at line {block.start}{aside}") for block in kept
    ]


def _fenced(whole: Passage) -> Iterator[tuple[str, Passage]]:
    mark, language, first = "", "", 0
    for index, line in enumerate(whole.lines):
        if not mark:
            if fence := _FENCE.match(line):
                mark, language, first = fence["mark"], fence["language"].lower(), index + 1
        elif line.rstrip().endswith(mark) and not line.lstrip().startswith("//"):
            block = whole.part(first, index + 1)
            block.lines[-1] = line.rstrip().rstrip(mark[0])
            yield language, block
            mark = ""
    if mark:
        yield language, whole.part(first, len(whole.lines))


def _holds_ir(block: Passage) -> bool:
    """Error messages and test scripts quote ops too, but say what they are before they do."""
    for line in filter(is_code, block.lines):
        if _MARKED_IR.match(line.lstrip()):
            return True
        if _DIAGNOSTIC.match(line) or _HOST_LANGUAGE.match(line):
            return False
    return False

"""Shell sessions, `IR Dump` banners, diagnostics, numbered listings and unfenced prose."""

import re
from dataclasses import replace

from costlab.frontend.text.limits import net_depth
from costlab.frontend.text.pasted import prose
from costlab.frontend.text.pasted.block import Passage, is_code, opens_ir

_BANNER = re.compile(r"\s*+(?://[ /*-]*|\*\*\* )(IR Dump (?:Before|After)\b.*)")
_PROMPT = re.compile(
    r"""\s*+(?:
        (?:\([\w.-]+\)\s*)? (?:\[?[\w.-]+@[\w.-]+[^$#%"]*[$#%] | [\w.~/:-]*\$ | [%\u276f\u279c])
        (?:\s|$)
      | (?:PS\ )?[A-Z]:\\[^>]*>
      | (?:[#>]\ )?[\w./~-]*(?:mlir|iree)-(?:opt|runner|cpu-runner|compile)[\w.-]*\s
      | EOF\s*$
    )""",
    re.VERBOSE,
)
_DIAGNOSTIC = re.compile(r"\s*+(?!//)\S*:\d+:\d+\)?: (?:error|warning|note|remark): ")
_CARET = re.compile(r"\s*+\^~*\s*$")
_NUMBERED = re.compile(r"\s*+(\d+)(?:\s?[|:]|\s|$)")


def drop_line_numbers(block: Passage) -> Passage:
    """Blank a margin that numbers every line, as `cat -n` and editors show it."""
    numbers: list[int] = []
    for line in filter(str.strip, block.lines):
        if not (found := _NUMBERED.match(line)) or len(found[1]) > 9:
            return block
        numbers.append(int(found[1]))
    if len(numbers) < 2 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return block
    lines = [_NUMBERED.sub(_blank, line, count=1) for line in block.lines]
    return block.noting("ignored line numbers", lines)


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def passages(block: Passage) -> list[Passage]:
    """The stretches of code between banners, commands, diagnostics and paragraphs."""
    if block.problem:
        return [block]
    lines = block.lines
    # A test of diagnostics is meant to hold what is not IR.
    is_meant_to_fail = any("expected-error" in line for line in lines)

    def is_text(index: int, previous: str) -> bool:
        may_be = not is_meant_to_fail or prose.reads_as_text(lines[index])
        return may_be and prose.is_text(lines, index, previous)

    found: list[Passage] = []
    current, first = block, 0
    depth, counted, last, is_in_text = 0, 0, -1, False
    for index, line in enumerate(lines):
        if index < first:
            continue
        if banner := _BANNER.match(line):
            title = banner[1].rstrip(" /*-")
            following, end = replace(block.noting(f"read the {title}"), alone=True), index + 1
        elif is_noise := _PROMPT.match(line):
            following, end = block.noting("ignored a shell prompt"), _command_end(lines, index)
        elif is_noise := _DIAGNOSTIC.match(line):
            following, end = block.noting("ignored a diagnostic"), _diagnostic_end(lines, index)
        elif not is_text(index, lines[last] if last >= first else ""):
            last = index if is_code(line) else last
            continue
        else:
            # Inside brackets this could be an enum case or a key, so only MLIR may judge it.
            depth += net_depth("\n".join(lines[counted:index]))
            counted = index
            if depth > 0:
                last = index
                continue
            # A paragraph gets one note.
            is_more = is_in_text and last < first
            said = f"ignored the text at line {block.start + index + 1}"
            following, end = current if is_more else block.noting(said), index + 1
        found.append(current.part(first, index))
        current, first, depth, counted = following, end, 0, end
        is_in_text = not (banner or is_noise)
    if not found:
        return [block]
    found.append(current.part(first, len(lines)))
    return _with_code(found) or [replace(block, problem="it holds no MLIR, only other text")]


def _with_code(found: list[Passage]) -> list[Passage]:
    """Drop the passages without code. What was ignored at the end is still worth its note."""
    kept = [passage for passage in found if passage.has_code]
    if kept and kept[-1] is not found[-1] and not found[-1].alone:
        notes = dict.fromkeys(kept[-1].notes + found[-1].notes)
        kept[-1] = replace(kept[-1], notes=tuple(notes))
    return kept


def _command_end(lines: list[str], index: int) -> int:
    """A backslash or an open quotation carries it on, though never into IR or a blank line."""
    quotes = lines[index].count('"')
    for end in range(index + 1, len(lines)):
        goes_on = quotes % 2 and lines[end].strip() and not opens_ir(lines[end])
        if not (goes_on or lines[end - 1].rstrip().endswith("\\")):
            return end
        quotes += lines[end].count('"')
    return len(lines)


def _diagnostic_end(lines: list[str], index: int) -> int:
    """After the source line and caret that it shows, or after the op that it prints."""
    end = index + 1
    if end + 1 < len(lines) and _CARET.match(lines[end + 1]):
        return end + 2
    _, prints_an_op, op = lines[index].partition("see current operation:")
    depth = net_depth(op)
    while prints_an_op and end < len(lines) and (depth > 0 or not op.strip()):
        op = lines[end]
        depth, end = depth + net_depth(op), end + 1
    return end

"""Lines marked `+` and `-`, as a review shows them."""

import re
from dataclasses import replace

from costlab.frontend.text.pasted.block import OPENS_IR, Passage

_CHANGED_IR = re.compile(rf"\s*+[+-]\s*(?://|{OPENS_IR})")
_HUNK = re.compile(r"\s*+@@ -\d")
_HEADER = re.compile(
    r"\s*+(?:@@ |diff -|index \w+\.\.|--- \S|\+\+\+ \S|(?:new|deleted) file mode|\\ No newline)"
)


def sides(block: Passage) -> list[Passage]:
    """The new text of a diff that only adds; the old and the new of one that also removes."""
    changed = next(filter(None, map(_CHANGED_IR.match, block.lines)), None)
    hunks = sum(1 for line in block.lines if _HUNK.match(line))
    if block.problem or not (changed or hunks):
        return [block]
    if hunks > 1:
        problem = (
            f"this is a diff of {hunks} hunks, which leaves out the lines between them; "
            "give the two files, or a diff with full context (git diff -U99999)"
        )
        return [replace(block, problem=problem)]
    lines = ["" if _HEADER.match(line) else line for line in block.lines]
    # Only this column holds marks: further right, `-` begins a number or an arrow.
    column = len(changed[0]) - len(changed[0].lstrip()) if changed else 0
    marks = [_mark(line, column) for line in lines]

    def without(dropped: str) -> list[str]:
        return [
            "" if mark == dropped else line.replace(mark, " ", 1) if mark else line
            for mark, line in zip(marks, lines, strict=True)
        ]

    if "-" not in marks:
        return [block.noting("ignored the '+' of a diff's added lines", without("-"))]
    return [
        replace(block.noting("read as the old side of a diff", without("+")), alone=True),
        replace(block.noting("read as the new side of a diff", without("-")), alone=True),
    ]


def _mark(line: str, column: int) -> str:
    start = line[: column + 1].strip()
    return start if start in ("+", "-") and not line.lstrip().startswith("->") else ""

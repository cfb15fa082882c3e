"""Finding the IR in text as people paste it: in Markdown, a reply, a diff or a terminal.

What is not IR is blanked, never removed, so that each op keeps its line and column.
"""

from costlab.frontend.text.pasted import characters, diffs, markdown, terminal
from costlab.frontend.text.pasted.block import Passage
from costlab.frontend.text.pasted.programs import join_programs, split_at_markers


def chunks(text: str) -> list[Passage]:
    """The separate programs in `text`, in order. Those between `// -----` may be empty."""
    whole = characters.straighten(Passage(characters.lines(text)))
    whole = markdown.unquote(terminal.drop_line_numbers(whole))
    blocks = [
        passage
        for fenced in markdown.code_blocks(whole)
        for side in diffs.sides(fenced)
        for passage in terminal.passages(side)
    ]
    return [chunk for program in join_programs(blocks) for chunk in split_at_markers(program)]

"""Finding the IR in text as people paste it: in Markdown, a reply, a diff or a terminal.

What is not IR is blanked, never removed, so that each op keeps its line and column.
"""

from dataclasses import replace

from costlab.frontend.text.pasted import characters, diffs, embedded, markdown, terminal
from costlab.frontend.text.pasted.block import Passage, opens_ir
from costlab.frontend.text.pasted.programs import join_programs, split_at_markers
from costlab.frontend.text.pasted.sides import split_sides, with_shared_definitions


def chunks(text: str) -> list[Passage]:
    """The separate programs in `text`, in order. Those between `// -----` may be empty."""
    whole = characters.straighten(Passage(characters.lines(text)))
    whole = markdown.unquote(terminal.drop_line_numbers(whole))
    blocks = [
        passage
        for code in _code(whole)
        for side in diffs.sides(code)
        for passage in terminal.passages(side)
    ]
    programs = with_shared_definitions(join_programs(blocks, whole))
    return [
        side for each in programs for chunk in split_at_markers(each) for side in split_sides(chunk)
    ]


def _code(whole: Passage) -> list[Passage]:
    """Fenced blocks come first. IR elsewhere is read only if they hold none."""
    fenced, rest = markdown.code_blocks(whole, _embedded)
    if fenced:
        return fenced
    found = _embedded(rest)
    if found or rest is whole or any(map(opens_ir, rest.lines)):
        return found or [rest]
    return [replace(whole, problem="none of its Markdown code blocks holds MLIR")]


def _embedded(block: Passage) -> list[Passage]:
    if found := embedded.in_long_strings(block):
        return found
    if comments := embedded.in_comments(block):
        fenced, rest = markdown.code_blocks(comments, embedded.in_long_strings)
        return fenced or embedded.in_sentences(rest) or [rest]
    return embedded.in_sentences(block)

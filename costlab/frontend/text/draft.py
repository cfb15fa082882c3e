"""Text under repair, which remembers where each piece stood in the user's file."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from costlab.frontend.text.tokens import Tokens

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*+"|(//.*)')


class Edit(NamedTuple):
    """Replaces the text between two offsets. The comments and line breaks there stay."""

    start: int
    end: int
    text: str
    """Without line breaks, or later lines would move."""
    origin: int | None = None
    """The offset that the new text is blamed on, if not `start`."""


class _Moved(NamedTuple):
    start: int
    end: int
    origin: int
    old_end: int


class EditedText:
    def __init__(self, text: str, notes: tuple[str, ...] = ()) -> None:
        self.text = text
        self.notes = notes
        self._earlier: EditedText | None = None
        self._moves: list[_Moved] = []

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens(self.text)

    @property
    def is_edited(self) -> bool:
        return self._earlier is not None

    def edited(self, edits: Iterable[Edit], *notes: str) -> "EditedText":
        """A new draft with these edits, which must not overlap."""
        pieces: list[str] = []
        moves: list[_Moved] = []
        done = length = 0
        for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
            new = edit.text + _remains(self.text[edit.start : edit.end])
            pieces += [self.text[done : edit.start], new]
            start = length + edit.start - done
            length, done = start + len(new), edit.end
            origin = edit.start if edit.origin is None else edit.origin
            moves.append(_Moved(start, length, origin, edit.end))
        if not moves:
            return self
        draft = EditedText("".join([*pieces, self.text[done:]]), (*self.notes, *notes))
        draft._earlier, draft._moves = self, moves
        return draft

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[min(max(line, 1), len(self._line_starts)) - 1] + column - 1

    def line(self, offset: int) -> int:
        return max(bisect_right(self._line_starts, offset), 1)

    def position(self, offset: int) -> tuple[int, int]:
        line = self.line(offset)
        return line, offset - self._line_starts[line - 1] + 1

    def token_at(self, line: int, column: int) -> int:
        """The token at a position that MLIR reports, or the last one before it."""
        return bisect_right(self.tokens.starts, self.offset(line, column), 0, self.tokens.count) - 1

    def original_position(self, line: int, column: int) -> tuple[int, int]:
        draft, offset = self, self.offset(line, column)
        while draft._earlier:
            index = bisect_right(draft._moves, offset, key=lambda move: move.start) - 1
            if index >= 0:
                move = draft._moves[index]
                offset = move.origin if offset < move.end else move.old_end + offset - move.end
            draft = draft._earlier
        return draft.position(offset)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]


def _remains(old: str) -> str:
    """The comments, line breaks and last indentation of text that is being replaced."""
    if "\n" not in old:
        return ""
    *lines, last = old.split("\n")
    comments = ["".join(_STRING_OR_COMMENT.findall(line)) for line in lines]
    indentation = last[: len(last) - len(last.lstrip())]
    return "".join(f" {comment}\n" if comment else "\n" for comment in comments) + indentation


def replacing(tokens: Tokens, first: int, end: int, text: str = "") -> Edit:
    """An edit of the tokens from `first` up to `end`."""
    return Edit(tokens.starts[first], tokens.end(end - 1), text)

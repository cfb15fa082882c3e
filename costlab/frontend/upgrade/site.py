"""What a rule is given: one place in the text, and the means to edit it."""

from collections.abc import Iterator
from contextlib import contextmanager

from costlab.frontend.text.draft import Edit, replacing
from costlab.frontend.text.tokens import Tokens
from costlab.frontend.upgrade.call import Call
from costlab.frontend.upgrade.cursor import Cursor


class OldOp(Cursor):
    """A cursor that starts just after the name that the rule matched."""

    def __init__(self, tokens: Tokens, index: int, serials: Iterator[int]) -> None:
        super().__init__(tokens, index + 1)
        self.index = index
        self.name = tokens.words[index].strip('"')
        self.is_generic = tokens.words[index].startswith('"')
        self.edits: list[Edit] = []
        self._serials = serials

    def rename(self, name: str) -> None:
        self.replace(self.index, self.index + 1, f'"{name}"' if self.is_generic else name)

    def replace(self, first: int, end: int, text: str) -> None:
        self.edits.append(replacing(self.tokens, first, end, text))

    def rewrite(self, text: str) -> None:
        """Replace the name and all that has been read since."""
        self.replace(self.index, self.at, text)

    def insert(self, text: str, before: int | None = None) -> None:
        """Add text after what has been read, or just after the token that precedes `before`."""
        offset = self.tokens.end((self.at if before is None else before) - 1)
        self.edits.append(Edit(offset, offset, text, self.tokens.starts[self.index]))

    def fresh_name(self, hint: str) -> str:
        while self.tokens.find(name := f"%{hint}_{next(self._serials)}"):
            pass
        return name

    def define(self, hint: str, op: str) -> str:
        """Put another op before this one, on the same line, and return its result."""
        name = self.fresh_name(hint)
        offset = self.tokens.starts[self.tokens.statement_start(self.index)]
        self.edits.append(Edit(offset, offset, f"{name} = {op} ", self.tokens.starts[self.index]))
        return name

    def read_call(self) -> Call:
        return Call(self.tokens, self.index)

    @contextmanager
    def call(self) -> Iterator[Call]:
        """The op's operands, attributes and types. What the rule changes there is written back."""
        call = self.read_call()
        yield call
        self.edits += call.edits()

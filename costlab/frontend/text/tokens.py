"""MLIR text as tokens with matched brackets. Knows no dialect, so any version's text will do."""

import re
from collections.abc import Iterator
from functools import cached_property

_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_TOKEN = re.compile(
    rf"""(?:\s++|//[^\n]*+)*+
    ( dense<(?:[^<>"]++|"0x[^"]*+"|{_STRING})*+>    # One token each: these can be megabytes.
    | \{{-\#(?:[^"\#]++|"[^"]*+"|\#(?!-\}}))*+\#-\}}
    | %[\w$.-]++(?:\#\d+)?
    | [@\#!^]?[A-Za-z_$][\w$.]*+ | [\#^]\d+
    | @?{_STRING}
    | -?0x[0-9a-fA-F]+ | -?\d+(?:\.(?!\.)\d*(?:[eE][+-]?\d+)?)?
    | -> | <= | \.\.\. | \S | \Z)""",
    re.VERBOSE,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_PADDING = 8
TOP = -1
"""The parent of a token that is inside no bracket."""


class Tokens:
    """Tokens are named by index. Looking a little past either end gives an empty word."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words: list[str] = []
        self.starts: list[int] = []
        for found in _TOKEN.finditer(text):
            if word := found[1]:
                self.words.append(word)
                self.starts.append(found.start(1))
        self.count = len(self.words)
        self.words += [""] * _PADDING
        self.starts += [len(text)] * _PADDING
        self.closer: dict[int, int] = {}
        self.parents = [TOP] * len(self.words)
        self._match_brackets()

    def _match_brackets(self) -> None:
        words, stack = self.words, [TOP]
        for index, word in enumerate(words):
            if word in _CLOSERS:
                self.parents[index] = stack[-1]
                stack.append(index)
                continue
            if word in (")", "]", "}"):
                while words[stack[-1]] == "<":  # That was "less than".
                    stack.pop()
            if _CLOSERS.get(words[stack[-1]]) == word:
                self.closer[stack.pop()] = index
            self.parents[index] = stack[-1]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for index in range(self.count):
            places.setdefault(self.words[index], []).append(index)
        return places

    def vocabulary(self) -> list[str]:
        return list(self._places)

    def find(self, word: str) -> list[int]:
        return self._places.get(word, [])

    def end(self, index: int) -> int:
        """The offset just past a token."""
        return self.starts[index] + len(self.words[index])

    def after(self, index: int) -> int:
        """The next token, past the whole group if this one opens a bracket."""
        return self.closer.get(index, index) + 1

    def siblings(self, first: int, end: int) -> Iterator[int]:
        while first < end:
            yield first
            first = self.after(first)

    def items(self, opener: int) -> list[tuple[int, int]]:
        """The comma-separated stretches inside a bracket, each as its first and end token."""
        end = self.closer.get(opener, opener)
        commas = [index for index in self.siblings(opener + 1, end) if self.words[index] == ","]
        bounds = zip([opener, *commas], [*commas, end], strict=True)
        return [(before + 1, stop) for before, stop in bounds if before + 1 < stop]

    def spelling(self, first: int, end: int) -> str:
        """These tokens on one line, without comments."""
        pieces = []
        for index in range(first, end):
            if index > first and self.starts[index] > self.end(index - 1):
                pieces.append(" ")
            word = self.words[index]
            pieces.append(re.sub(r"(?://.*)?\n\s*", " ", word) if "\n" in word else word)
        return "".join(pieces)

    def is_op_name(self, index: int) -> bool:
        """Whether an op's name could stand here, as opposed to a key, a string or a location."""
        following = self.words[index + 1]
        in_block = self.words[self.parents[index]] in ("", "{")
        return in_block and (following == "(" if self.words[index][0] == '"' else following != "=")

    def statement_start(self, name: int) -> int:
        """The first token of the op whose name is at `name`: its first result, if it has any."""
        words, first, link = self.words, name, "="
        while words[first - 1] == link:
            value = (
                first - 4 if words[first - 3] == ":" and words[first - 2].isdigit() else first - 2
            )
            if not words[value].startswith("%"):
                break
            first, link = value, ","
        return first

    def results(self, name: int) -> list[str]:
        """How later ops refer to each result of the op whose name is at `name`."""
        values: list[str] = []
        for index in range(self.statement_start(name), name):
            word = self.words[index]
            if word.startswith("%"):
                values.append(word)
            elif word.isdecimal() and len(word) < 6:
                group = values.pop()
                values += [f"{group}#{number}" for number in range(int(word))]
        return values

    def definition(self, value: str, use: int) -> int | None:
        """The name of the single-result op that defines `value`, as seen from token `use`."""
        for index in reversed(self.find(value)):
            if index < use and self.words[index + 1] == "=":
                scope = self.parents[index]
                if scope == TOP or use < self.closer.get(scope, self.count):
                    return index + 2
        return None

    @cached_property
    def aliases(self) -> dict[str, int]:
        """For each `#name` and `!name`, the first token of what it stands for."""
        signs = (index for index in self.find("=") if self.parents[index] == TOP)
        return {self.words[at - 1]: at + 1 for at in signs if self.words[at - 1][:1] in ("#", "!")}

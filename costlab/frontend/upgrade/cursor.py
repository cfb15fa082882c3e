"""Reading an op's syntax from left to right."""

import re
from dataclasses import dataclass
from functools import lru_cache

from costlab.frontend.text.tokens import Tokens

_SHAPED = re.compile(r"(tensor|memref|vector)<((?:(?:\d{1,19}|\?|\[\d+\]) ?x ?)*)(.+)>")


class NoMatch(Exception):
    """The text is not what the rule expects, so the rule leaves it alone."""


@dataclass(frozen=True)
class Shaped:
    """A ranked tensor, memref or vector type, without its layout or encoding."""

    shape: tuple[int | None, ...]
    """None for a size that is dynamic or scalable."""
    element: str
    kind: str = "tensor"

    def __str__(self) -> str:
        sizes = "".join(f"{'?' if size is None else size}x" for size in self.shape)
        return f"{self.kind}<{sizes}{self.element}>"

    @property
    def is_float(self) -> bool:
        return is_float(self.element)

    @staticmethod
    @lru_cache(maxsize=1024)
    def of(spelling: str) -> "Shaped":
        found = _SHAPED.fullmatch(re.sub(r" (?=[<>])|(?<=<) ", "", spelling))
        if not found or found[3].startswith("*"):
            raise NoMatch
        sizes = [size.strip() for size in found[2].split("x")[:-1]]
        rest = Tokens(f"({found[3]})")
        if not rest.items(0):
            raise NoMatch
        shape = tuple(int(size) if size.isdecimal() else None for size in sizes)
        return Shaped(shape, rest.spelling(*rest.items(0)[0]), found[1])


def is_float(element: str) -> bool:
    return re.match(r"(?:b|t)?f\d", element) is not None


def integers(spelling: str) -> list[int]:
    """The numbers in `[1, 2]`, `array<i64: 1, 2>`, `dense<[1, 2]> : T` or `1 : i32`."""
    if spelling.startswith("dense<"):
        spelling = spelling[len("dense<") : spelling.find(">")]
    numbers = re.sub(r"array ?< ?\w+ ?:?|^\[ ?: ?\w+|: ?\w+|[\[\]>,]", " ", spelling).split()
    try:
        return [int(number, 16 if "x" in number else 10) for number in numbers]
    except ValueError:
        raise NoMatch from None


def array(element: str, values: list[int]) -> str:
    return f"array<{element}: {', '.join(map(str, values))}>" if values else f"array<{element}>"


class Cursor:
    """Each method reads one thing and moves past it, or raises `NoMatch`."""

    def __init__(self, tokens: Tokens, at: int) -> None:
        self.tokens = tokens
        self.at = at

    @property
    def word(self) -> str:
        return self.tokens.words[self.at]

    def accept(self, word: str) -> bool:
        found = self.word == word
        self.at += found
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise NoMatch

    def take(self) -> str:
        if not self.word:
            raise NoMatch
        self.at += 1
        return self.tokens.words[self.at - 1]

    def value(self) -> str:
        if not self.word.startswith("%"):
            raise NoMatch
        return self.take()

    def values(self) -> list[str]:
        found = [self.take()] if self.word.startswith("%") else []
        while found and self.accept(","):
            found.append(self.value())
        return found

    def group(self, opener: str) -> int:
        """Pass a bracketed group, and return its opening token."""
        first = self.at
        if self.word != opener or first not in self.tokens.closer:
            raise NoMatch
        self.at = self.tokens.after(first)
        return first

    def optional_group(self, opener: str) -> int | None:
        return self.group(opener) if self.word == opener else None

    def items(self, opener: str) -> list[str]:
        return [self.tokens.spelling(*item) for item in self.tokens.items(self.group(opener))]

    def type(self) -> str:
        """One type, with its aliases spelt out."""
        spelling = self._written_type()
        # Enough for a tensor of a quantized type; a cycle of aliases must not loop.
        for _ in range(3 if "!" in spelling else 0):
            spelling = re.sub(r"![\w$.]+", self._spelt_out, spelling)
        return spelling

    def _written_type(self) -> str:
        first = self.at
        if not re.match(r"[a-z!]", self.take()):
            raise NoMatch
        self.optional_group("<")
        return self.tokens.spelling(first, self.at)

    def _spelt_out(self, name: re.Match[str]) -> str:
        definition = self.tokens.aliases.get(name[0])
        return name[0] if definition is None else Cursor(self.tokens, definition)._written_type()

    def types(self) -> list[str]:
        """One type, or any number in parentheses."""
        if self.word != "(":
            return [self.type()]
        return [
            Cursor(self.tokens, first).type() for first, _ in self.tokens.items(self.group("("))
        ]

    def type_list(self) -> list[str]:
        found = [self.type()]
        while self.accept(","):
            found.append(self.type())
        return found

    def typed_values(self, keyword: str) -> tuple[list[str], list[str]]:
        """The values and types of `keyword(%a, %b : A, B)`."""
        self.expect(keyword)
        inside = Cursor(self.tokens, self.group("(") + 1)
        values = inside.values()
        types = inside.type_list() if inside.accept(":") else []
        if len(values) != len(types):
            raise NoMatch
        return values, types

    def skip_attributes(self) -> None:
        """Pass `{...} :`, where the dictionary is optional."""
        self.optional_group("{")
        self.expect(":")

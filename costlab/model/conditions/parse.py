"""From the text of `--when` to a condition. Nothing in it is ever evaluated as code."""

import difflib
import json
import math
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, NoReturn

from costlab.model.conditions.facts import FACTS, facts_about, sort_of
from costlab.model.conditions.tree import (
    ALWAYS,
    NEVER,
    OPERATORS,
    All,
    Comparison,
    Condition,
    Constant,
    Either,
    Flag,
    Not,
    Path,
    Step,
    Term,
    spelled,
)
from costlab.support.errors import UsageError

LONGEST, DEEPEST, MOST_STEPS = 4000, 20, 16
_SHOWN_AROUND = 36
_TOKEN = re.compile(
    r"""(?P<number>-?\d{1,20}(?:\.\d{1,20})?(?:[eE][-+]?\d{1,3})?(?!\w))
      | (?P<text>"(?:[^"\\]|\\.)*" | '[^']*')
      | (?P<word>[A-Za-z_]\w*)
      | (?P<sign>[=!<>]= | && | \|\| | \S)""",
    re.VERBOSE | re.ASCII,
)
_AS_PASTED = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")
_SPELLINGS = {"&&": "and", "||": "or", "!": "not"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_NOUNS = {
    "op": "an op",
    "value": "a value",
    "operand": "a value",
    "flag": "true or false",
    "number": "a number",
    "text": "text",
}


class _Token(NamedTuple):
    kind: str
    text: str
    start: int


def parse_condition(text: str) -> Condition:
    """Raises a `UsageError` that points at the first fault."""
    if not isinstance(text, str):
        raise UsageError(f"--when takes a condition as text, not {type(text).__name__}")
    if len(text) > LONGEST:
        raise UsageError(f"--when takes at most {LONGEST:,} characters, not {len(text):,}")
    return _Parser(re.sub(r"\s", " ", text.translate(_AS_PASTED))).whole()


def parse_path(text: str) -> Path:
    return _Parser(text).path()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._depth = text, 0
        found = _TOKEN.finditer(text)
        tokens = [_Token(f"{m.lastgroup}", _SPELLINGS.get(m[0], m[0]), m.start()) for m in found]
        self._ahead = [_Token("end", "", len(text)), *reversed(tokens)]

    def whole(self) -> Condition:
        condition = self._either()
        if self._next.kind != "end":
            self._fail("expected `and`, `or` or the end")
        return condition

    def _either(self) -> Condition:
        return self._joined("or", Either, lambda: self._joined("and", All, self._unary))

    def _joined(
        self, word: str, join: type[All | Either], part: Callable[[], Condition]
    ) -> Condition:
        parts = [part()]
        while self._takes(word):
            parts.append(part())
        return join(tuple(parts)) if parts[1:] else parts[0]

    def _unary(self) -> Condition:
        if self._depth > DEEPEST:
            self._fail(f"it is nested more than {DEEPEST} deep")
        self._depth += 1
        condition: Condition
        if self._takes("not"):
            condition = Not(self._unary())
        elif self._takes("("):
            condition = self._either()
            self._expect(")")
        elif self._next.text in ("true", "false"):
            condition = ALWAYS if self._ahead.pop().text == "true" else NEVER
        else:
            condition = self._test()
        self._depth -= 1
        return condition

    def _test(self) -> Condition:
        first, left = self._next, self._side()
        if isinstance(left, Term) and sort_of(left.path) == "flag":
            if self._next.text in OPERATORS:
                self._fail(f"{left} is true or false; write it alone, or after `not`")
            return Flag(left.path)
        if (sign := self._next).text not in OPERATORS:
            self._fail(f"{left} is {_noun(left)}; compare it, with one of {' '.join(OPERATORS)}")
        self._ahead.pop()
        second, right = self._next, self._side()
        if _noun(left) != _noun(right):
            self._fail(f"this is {_noun(right)}, but {left} is {_noun(left)}", second)
        if _noun(left) != _NOUNS["number"] and sign.text in _MIRRORED:
            self._fail(f"{left} is {_noun(left)}, which has only == and !=", sign)
        if isinstance(left, Term):
            return Comparison(left, sign.text, right)
        if not isinstance(right, Term):
            self._fail("one side must be a fact, such as op.operand(0).uses", first)
        return Comparison(right, _MIRRORED.get(sign.text, sign.text), left)

    def _side(self) -> Term | Constant:
        if (first := self._next).kind not in ("number", "text"):
            return Term(self.path())
        constant = self._constant()
        if not self._takes("*"):
            return constant
        path = self.path()
        if not isinstance(constant, int) or constant < 1 or sort_of(path) != "number":
            self._fail("only a whole number above 0 can multiply, and only a number", first)
        return Term(path, constant)

    def path(self) -> Path:
        if not self._takes("op"):
            self._fail(
                "expected a number, a text in quotes, or a path from the root, "
                "such as op.operand(0).uses"
            )
        path: Path = ()
        while self._takes("."):
            if len(path) == MOST_STEPS:
                self._fail(f"a path has at most {MOST_STEPS} steps")
            path += (self._step(path),)
        return path

    def _step(self, path: Path) -> Step:
        name, known = self._next.text, facts_about(sort_of(path))
        if name not in known:
            self._fail(_no_such_fact(name, path, known))
        self._ahead.pop()
        if (takes := known[name].takes) is None:
            return Step(name)
        example = f"{name}(0)" if takes is int else f'{name}("permutation")'
        if not self._takes("(") or self._next.kind not in ("number", "text"):
            self._fail(f"write it as in {example}")
        token, argument = self._next, self._constant()
        if not isinstance(argument, takes) or token.text.startswith("-"):
            self._fail(f"write it as in {example}", token)
        self._expect(")")
        return Step(name, argument)

    def _constant(self) -> Constant:
        token = self._ahead.pop()
        try:
            found: Constant = token.text[1:-1] if token.text[0] == "'" else json.loads(token.text)
        except ValueError:
            self._fail(f"this {token.kind} is malformed", token)
        if isinstance(found, float) and not math.isfinite(found):
            self._fail("this number is too large", token)
        if isinstance(found, str) and not found.isprintable():
            self._fail("this text has a character that cannot be printed", token)
        return found

    @property
    def _next(self) -> _Token:
        return self._ahead[-1]

    def _takes(self, text: str) -> bool:
        return self._next.text == text and bool(self._ahead.pop())

    def _expect(self, text: str) -> None:
        if not self._takes(text):
            self._fail(f"expected `{text}`")

    def _fail(self, problem: str, at: _Token | None = None) -> NoReturn:
        start = (at or self._next).start
        first = max(0, start - _SHOWN_AROUND)
        shown = "".join(
            c if c.isprintable() else "?" for c in self._text[first:][: 2 * _SHOWN_AROUND]
        )
        raise UsageError(
            f"--when, at column {start + 1}: {problem}\n  {shown}\n  {' ' * (start - first)}^"
        )


def _noun(side: Term | Constant) -> str:
    if isinstance(side, Term):
        return _NOUNS[sort_of(side.path)]
    return _NOUNS["text" if isinstance(side, str) else "number"]


def _no_such_fact(name: str, path: Path, known: Iterable[str]) -> str:
    subject = f"{spelled(path)} is {_NOUNS[sort_of(path)]}"
    if not known:
        return f"{subject}, so its path ends there"
    if name in FACTS:
        way = ".def" if FACTS[name].of == "op" else ".operand(0)"
        way = ".def.operand(0)" if way != ".def" and sort_of(path) != "op" else way
        return f"{subject}, which has no `{name}`; did you mean {spelled(path)}{way}.{name}?"
    if close := difflib.get_close_matches(name, known, n=1, cutoff=0.5):
        return f"{subject}, which has no `{name}`; did you mean `{close[0]}`?"
    return f"{subject}, which has no `{name}`; it has {', '.join(known)}"

"""A condition as C++, for the start of a pattern's `matchAndRewrite(op, rewriter)`."""

import json
import re
import textwrap
from collections.abc import Sequence
from string import Template

from costlab.model.conditions.cpp_helpers import HEADERS, HELPERS
from costlab.model.conditions.facts import FACTS, holder_of, sort_of
from costlab.model.conditions.tree import All, Comparison, Condition, Either, Flag, Not, Path, Term
from costlab.model.conditions.words import in_words

_WIDTH = 80
_PLAIN = re.compile(r"[\w.]+(\([^()]*\))?")


def as_cpp(clauses: Sequence[Condition]) -> str:
    """An early return for each clause. No null op or value is ever touched."""
    writer = _Writer()
    for clause in clauses:
        test, words = writer.test(Not(clause)), in_words(Not(clause))
        writer.lines += _wrapped(f"if ({test})")
        pieces = textwrap.wrap(words, _WIDTH - 12, drop_whitespace=False, break_long_words=False)
        message = "\n      ".join(_literal(piece) for piece in pieces)
        writer.lines.append(f"  return rewriter.notifyMatchFailure(root,\n      {message});")
    code = "\n".join(writer.lines)
    for name, helper in reversed(HELPERS.items()):  # Each comes after those that it calls.
        if f"{name}(" in code:
            code = f"{helper}\n{code}"
    headers = sorted({header for word, header in HEADERS.items() if word in code})
    needs = [f'// Needs #include "{header}"' for header in headers]
    return "\n".join([*needs, "Operation *root = op;", code])


class _Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._variables: dict[Path, str] = {(): "root"}

    def test(self, condition: Condition) -> str:
        match condition:
            case Not(Not(part)):
                return self.test(part)
            case Not(part):
                return f"!{_grouped(self.test(part))}"
            case All(parts):
                return " && ".join(_grouped(self.test(part)) for part in parts) or "true"
            case Either(parts):
                return " || ".join(_grouped(self.test(part)) for part in parts) or "false"
            case Flag(path):
                needs, flag = self._fact(path)
                return " && ".join([*needs, flag])
            case Comparison(Term((*value, ("uses", _)), 1), "==", 1):
                name = self._variable(tuple(value))
                return f"{name} && {name}.hasOneUse()"
            case Comparison(left, operator, right):
                needs, one = self._term(left)
                more, other = (
                    self._term(right) if isinstance(right, Term) else ([], _literal(right))
                )
                return " && ".join([*dict.fromkeys(needs + more), f"{one} {operator} {other}"])

    def _term(self, term: Term) -> tuple[list[str], str]:
        if sort_of(term.path) in ("op", "value", "operand"):
            return [name := self._variable(term.path)], name
        needs, text = self._fact(term.path)
        return needs, text if term.factor == 1 else f"{term.factor} * {text}"

    def _fact(self, path: Path) -> tuple[list[str], str]:
        """What must hold for the last step to be taken, and the expression that takes it."""
        start, fact = path[:-1], FACTS[path[-1].name]
        subject, holder = self._variable(start), self._variable(holder_of(start))
        use = f"{holder}->getOpOperand({start[-1].argument})" if start else ""
        names = {"x": subject, "n": _literal(path[-1].argument), "holder": holder, "use": use}
        needs = [subject] * bool(start) + [Template(fact.needs).substitute(names)] * bool(
            fact.needs
        )
        return needs, Template(fact.cpp).substitute(names)

    def _variable(self, path: Path) -> str:
        if path not in self._variables:
            needs, found = self._fact(path)
            first, *others = (f"{name}{'' if n is None else n}" for name, n in path)
            self._variables[path] = name = first + "".join(map(str.capitalize, others))
            type, null = (
                ("Operation *", "nullptr") if sort_of(path) == "op" else ("Value ", "Value()")
            )
            self.lines += _wrapped(f"{type}{name} = {' && '.join(needs)} ? {found} : {null};")
        return self._variables[path]


def _literal(constant: object) -> str:
    return json.dumps(constant, ensure_ascii=False)


def _grouped(test: str) -> str:
    return test if _PLAIN.fullmatch(test) else f"({test})"


def _wrapped(line: str) -> list[str]:
    """Broken at operators, and never inside a string."""
    lines = [""]
    for piece in re.findall(
        r'(?:"(?:[^"\\]|\\.)*"|.)+?(?: && | \|\| | = |(?<= )(?=[?:] )|$)', line
    ):
        if lines[-1] and len(lines[-1] + piece) > _WIDTH:
            lines.append("    ")
        lines[-1] += piece
    return [each.rstrip() for each in lines]

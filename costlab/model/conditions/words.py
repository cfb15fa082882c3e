"""A condition in English."""

import re
from collections.abc import Mapping
from string import Template
from typing import NamedTuple

from costlab.model.conditions.facts import FACTS, holder_of
from costlab.model.conditions.tree import All, Comparison, Condition, Either, Flag, Not, Path, Term

_CHOICE = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_RELATIONS = {
    "==": ("is", "is not"),
    "!=": ("differs from", "does not differ from"),
    "<=": ("is at most", "is unknown or above"),
    ">=": ("is at least", "is unknown or below"),
    "<": ("is below", "is unknown or at least"),
    ">": ("is above", "is unknown or at most"),
}


def in_words(condition: Condition, names: Mapping[Path, str] | None = None) -> str:
    """`names` are those of the ops that are known to be at some paths, and nowhere else."""
    return _Speaker(names or {}).sentence(condition, is_negated=False)


class _Speaker(NamedTuple):
    names: Mapping[Path, str]

    def sentence(self, condition: Condition, is_negated: bool) -> str:
        match condition:
            case Not(part):
                return self.sentence(part, not is_negated)
            case Flag(path):
                return self._phrase(path, is_negated)
            case Comparison(Term((*value, ("uses", _)), 1), "==", 1):
                verb = "does not have" if is_negated else "has"
                return f"{self._phrase(tuple(value))} {verb} exactly one use"
            case Comparison(left, operator, right):
                other = self._term(right) if isinstance(right, Term) else right
                return f"{self._term(left)} {_RELATIONS[operator][is_negated]} {other}"
            case All(parts) | Either(parts):
                texts = [
                    f"({self.sentence(part, is_negated)})"
                    if isinstance(part, All | Either) and parts[1:]
                    else self.sentence(part, is_negated)
                    for part in parts
                ]
                if isinstance(condition, All) != is_negated:
                    return ", and ".join(texts) or "always"
                return ", or ".join(texts) or "never"

    def _term(self, term: Term) -> str:
        phrase = self._phrase(term.path)
        return phrase if term.factor == 1 else f"{term.factor} times {phrase}"

    def _phrase(self, path: Path, is_negated: bool = False) -> str:
        if not path:
            return "the root"
        if path in self.names:
            return f"the {self.names[path]}"
        start, step = path[:-1], path[-1]
        words = _CHOICE.sub(r"\2" if is_negated else r"\1", FACTS[step.name].words)
        if not start and step.name in ("operand", "result"):
            words = "the root's " + words.removesuffix(" of $x")
        holder = "that op" if holder_of(start) else "the root"
        return Template(words).substitute(x=self._phrase(start), n=step.argument, holder=holder)

"""A condition in English."""

import re
from string import Template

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


def in_words(condition: Condition, is_negated: bool = False) -> str:
    match condition:
        case Not(part):
            return in_words(part, not is_negated)
        case Flag(path):
            return _phrase(path, is_negated)
        case Comparison(Term((*value, ("uses", _)), 1), "==", 1):
            verb = "does not have" if is_negated else "has"
            return f"{_phrase(tuple(value))} {verb} exactly one use"
        case Comparison(left, operator, right):
            other = _term(right) if isinstance(right, Term) else right
            return f"{_term(left)} {_RELATIONS[operator][is_negated]} {other}"
        case All(parts) | Either(parts):
            needs_all = isinstance(condition, All) != is_negated
            texts = [
                f"({in_words(part, is_negated)})"
                if isinstance(part, All | Either) and parts[1:]
                else in_words(part, is_negated)
                for part in parts
            ]
            return ", and ".join(texts) or "always" if needs_all else ", or ".join(texts) or "never"


def _term(term: Term) -> str:
    return _phrase(term.path) if term.factor == 1 else f"{term.factor} times {_phrase(term.path)}"


def _phrase(path: Path, is_negated: bool = False) -> str:
    if not path:
        return "the root"
    start, step = path[:-1], path[-1]
    words = _CHOICE.sub(r"\2" if is_negated else r"\1", FACTS[step.name].words)
    if not start and step.name in ("operand", "result"):
        words = words.removesuffix(" of $x")
    holder = "its own op" if holder_of(start) else "the root"
    return Template(words).substitute(x=_phrase(start), n=step.argument, holder=holder)

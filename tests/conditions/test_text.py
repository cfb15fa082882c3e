"""Conditions as text: what `--when` takes, and what `guard` prints."""

import random

import pytest

from costlab.model.conditions.cpp import as_cpp
from costlab.model.conditions.facts import facts_about, sort_of
from costlab.model.conditions.parse import DEEPEST, LONGEST, parse_condition
from costlab.model.conditions.tree import (
    OPERATORS,
    All,
    Comparison,
    Either,
    Flag,
    Not,
    Step,
    Term,
)
from costlab.model.conditions.words import in_words
from costlab.support.errors import UsageError

TEXTS = ("f32", 'say "and"', "back\\slash", "two  spaces", "\u201cquoted\u201d", "it's", "$x", "")
NUMBERS = (0, 1, -3, 2**63 - 1, 0.5, -1e-9, 1e300)


def any_path(rng, *sorts):
    path = ()
    while not path or sort_of(path) not in sorts:
        known = facts_about(sort_of(path))
        if not known or len(path) > 6:
            path = ()
            continue
        name = rng.choice(sorted(known))
        argument = {int: rng.randrange(3), str: rng.choice(TEXTS), None: None}[known[name].takes]
        path += (Step(name, argument),)
    return path


def any_condition(rng, depth=3):
    match rng.randrange(7 if depth else 4):
        case 0:
            return Flag(any_path(rng, "flag"))
        case 1:
            left, right = (Term(any_path(rng, "number"), rng.choice((1, 4))) for _ in range(2))
            return Comparison(left, rng.choice([*OPERATORS]), rng.choice((right, *NUMBERS)))
        case 2:
            return Comparison(Term(any_path(rng, "text")), "==", rng.choice(TEXTS))
        case 3:
            left, right = (Term(any_path(rng, "value", "operand")) for _ in range(2))
            return Comparison(left, "!=", right)
        case 4:
            return Not(any_condition(rng, depth - 1))
    parts = tuple(any_condition(rng, depth - 1) for _ in range(rng.randint(2, 3)))
    return rng.choice((All, Either))(parts)


@pytest.mark.parametrize("seed", range(4))
def test_what_is_printed_parses_to_the_same_condition(seed):
    rng = random.Random(seed)
    for condition in (any_condition(rng) for _ in range(25)):
        assert parse_condition(str(condition)) == condition


def test_every_condition_has_words_and_cpp_with_nothing_left_to_fill_in():
    rng = random.Random(0)
    for condition in (any_condition(rng, 1) for _ in range(60)):
        text = in_words(condition) + as_cpp([condition])
        assert not {"$n", "$holder", "$use", "None"} & {*text.split()}


@pytest.mark.parametrize(
    "pasted",
    [
        'op.operand(0).uses==1&&!(op.name=="a.b")',
        "1 == op.operand(0).uses and\n\tnot op.name == 'a.b'\r\n",
        "op.operand(0).uses\u00a0== 1 and not (op.name == \u201ca.b\u201d)",
    ],
)
def test_other_spellings(pasted):
    assert str(parse_condition(pasted)) == 'op.operand(0).uses == 1 and not (op.name == "a.b")'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "column 1: expected a number"),
        ("__import__('os').getcwd()", "column 1: expected a number"),
        ("op.__class__", "has no `__class__`"),
        ("op.operand(0).usse == 1", "did you mean `uses`?"),
        ("op.uses == 1", "did you mean op.operand(0).uses?"),
        ("op.operand(0).name == 'a'", "did you mean op.operand(0).def.name?"),
        ("op.operand(-1).uses == 1", "write it as in operand(0)"),
        ("op.operand(0).uses", "compare it"),
        ("op.operand(0).uses = 1", "compare it"),
        ("op.operand(0).uses == 'one'", "this is text, but op.operand(0).uses is a number"),
        ("op.name < 'a'", "only == and !="),
        ("op.has_nsz == true", "write it alone"),
        ("1 == 1", "one side must be a fact"),
        ("op.operands == 1e999", "too large"),
        ("(op.has_nsz", "expected `)`"),
        ("op.has_nsz op.has_nsw", "column 12: expected `and`"),
        ("not " * (DEEPEST + 1) + "true", "nested more than"),
        ("op" + ".operand(0).def" * 9 + ".has_nsz", "at most 16 steps"),
        ("(" * (LONGEST + 1), "at most 4,000 characters"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(UsageError) as caught:
        parse_condition(text)
    assert message in str(caught.value)


def test_damaged_text_is_a_condition_or_a_usage_error():
    rng, refused = random.Random(0), 0
    for _ in range(300):
        text = str(any_condition(rng, 1))
        at = rng.randrange(len(text))
        try:
            parse_condition(text[:at] + rng.choice(["", *"(.\"'\\*-0\0\u00e9"]) + text[at + 1 :])
        except UsageError:
            refused += 1
    assert refused > 200


def test_words_negate_without_changing_the_meaning():
    condition = parse_condition("not (op.has_nsz and op.result(0).elements <= 4)")
    assert in_words(condition) == (
        "the root lacks the flag nsz, or the static number of elements of the root's result 0 "
        "is unknown or above 4"
    )

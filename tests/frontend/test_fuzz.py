"""Seeded damage to good input. The answer is a module or a `Failure`, never another exception."""

import random
import re
from collections import Counter

import pytest
from frontend.test_meaning import CASES, program
from frontend.test_pasted import CLEAN, FORMS
from frontend.test_upgrade import PAIRS, function

from costlab.frontend.parse import parse
from costlab.frontend.text.draft import EditedText
from costlab.frontend.text.reader import read_text
from costlab.frontend.upgrade import upgrade
from costlab.support.errors import Failure

OLD = [function(old) for old, _ in PAIRS] + [program(*case) for case in CASES.values()]
SCRAPS = [*'(){}[]<>,:="%#!@^?-+\n\\', "->", "...", "//", "0", "-1", "\u00b2", "```", "// -----\n"]


def damaged(text, rng):
    pieces = re.findall(r"[\w.%]+|\s+|.", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        end = rng.choice([at, at + 1, at + 1, at + 4, len(pieces)])
        pieces[at:end] = [rng.choice(["", rng.choice(SCRAPS), rng.choice(pieces)])]
    return "".join(pieces)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_upgrading_keeps_lines_and_settles(seed):
    rng = random.Random(seed)
    for _ in range(300):
        text = damaged(rng.choice(OLD), rng)
        once = upgrade(EditedText(text)).draft
        assert once.text.count("\n") == text.count("\n"), text
        assert upgrade(once).draft is once, text


@pytest.mark.parametrize("seed", range(4))
def test_reading_always_gives_a_source_with_its_lines_in_place(seed):
    rng = random.Random(seed)
    for _ in range(400):
        text = damaged(rng.choice([form for form in FORMS.values() if "\r" not in form]), rng)
        sources = list(read_text(text))
        assert sources, text
        for source in sources:
            for kept, given in zip(source.content.split("\n"), text.split("\n"), strict=False):
                assert "mulf" not in kept or "mulf" in given, text


@pytest.mark.parametrize("seed", range(4))
def test_parsing_gives_a_verified_module_or_a_failure(seed, context):
    rng = random.Random(seed)
    # TOSA's verifiers can crash on damaged input, which only a worker would survive.
    fragments = [old for old, _ in PAIRS if "tosa" not in old]
    outcomes = Counter()
    for _ in range(150):
        for source in read_text(damaged(rng.choice([CLEAN, *fragments]), rng)):
            try:
                assert parse(source).module.operation.verify()
                outcomes["parsed"] += 1
            except Failure:
                outcomes["refused"] += 1
    assert outcomes["parsed"] >= 5 and outcomes["refused"] >= 50, outcomes

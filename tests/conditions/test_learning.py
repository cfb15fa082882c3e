"""Learning a condition from firings whose labels follow a known rule."""

import random

import pytest

from costlab.jobs.guarding.atoms import atoms_of
from costlab.jobs.guarding.evidence import Evidence
from costlab.jobs.guarding.learning import learn
from costlab.model.candidate import Candidate
from costlab.model.conditions.parse import parse_condition
from costlab.model.labelled import Labelled

VALUES = {
    "op.operand(0).uses": (1, 1, 1, 2, 3),
    "op.operand(0).elements": (None, 4, 8, 16, 64),
    "op.result(0).elements": (None, 4, 8, 16, 64),
    "op.operand(0).is_written_later": (None, None, True),
    "op.operand(0).element_type": ("f32", "f32", "f16", "i8"),
    "op.has_nsz": (None, True),
    "op.has_nnan": (None, True),
    "op.loop_depth": (0, 0, 1, 2),
}


def evidence_for(is_good, seed, count=200):
    rng, evidence = random.Random(seed), Evidence()
    for number in range(count):
        drawn = {key: rng.choice(values) for key, values in VALUES.items()}
        facts = {key: value for key, value in drawn.items() if value is not None}
        good = is_good(Labelled(0, "a.b", 1, facts, "undecided"))
        firing = Labelled(0, "a.b", 1, facts, "good" if good else "harmful")
        evidence.add(Candidate(str(number), "f"), [firing], is_given=False)
    return evidence


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "rule",
    [
        "true",
        "op.operand(0).uses == 1",
        "op.has_nsz and not op.operand(0).is_written_later",
        'op.loop_depth == 0 and not (op.operand(0).element_type == "f16")',
        "op.result(0).elements <= op.operand(0).elements",
        "op.has_nsz or op.has_nnan",
    ],
)
def test_it_recovers_the_rule(rule, seed):
    truth = parse_condition(rule)
    seen, unseen = (evidence_for(lambda f: f.meets(truth), each) for each in (seed, seed + 100))
    learnt = learn(seen, seen.labelled("good"))
    assert unseen.meeting(learnt) == unseen.labelled("good"), str(learnt)


@pytest.mark.parametrize("seed", range(3))
def test_chance_is_not_learnt(seed):
    rng = random.Random(-seed - 1)
    evidence = evidence_for(lambda _: rng.random() < 0.5, seed)
    assert learn(evidence, evidence.labelled("good")) is None


def test_sets_of_firings_agree_with_testing_each():
    evidence = evidence_for(bool, 0, count=40)
    others = [f"2 * op.result(0).elements {s} op.operand(0).elements" for s in ("!=", "<", ">")]
    for test in [*(atom.condition for atom in atoms_of(evidence)), *map(parse_condition, others)]:
        meeting = [each for each in evidence.firings if each.firing.meets(test)]
        assert list(evidence.among(evidence.meeting(test))) == meeting, str(test)

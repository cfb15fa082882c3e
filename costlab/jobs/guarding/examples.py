"""The programs that explain a guard: what each clause stops, or two that no clause tells apart."""

import time

from costlab.jobs.guarding.evidence import Observed
from costlab.jobs.guarding.rounds import Rounds
from costlab.jobs.hunting.search import Finding
from costlab.jobs.hunting.shrinking import confirmed_descent
from costlab.model.candidate import Candidate
from costlab.model.conditions.tree import All, Not

_HARMFUL_COMPARED, _GOOD_COMPARED = 150, 400


def counterexample(rounds: Rounds, condition: All, number: int, deadline: float) -> Observed | None:
    """A small harmful firing that this clause stops, and no other clause does."""
    stopped = rounds.evidence.smallest(rounds.stopped_only_by(condition, number))
    confirmed = [each for each in stopped if each.finding]
    if not confirmed:
        return None
    parts = list(condition.parts)
    parts[number] = Not(parts[number])
    start = min(confirmed, key=lambda each: each.firing.kind.urgency if each.firing.kind else 0)
    return shrunk(rounds, start, All(tuple(parts)), deadline)


def shrunk(rounds: Rounds, start: Observed, stays: All, deadline: float) -> Observed:
    labeller, kind = rounds.labeller, start.firing.kind
    assert kind and start.finding
    alike: dict[Candidate, Observed] = {}

    def is_alike(candidate: Candidate) -> bool:
        for firing in (f for f in labeller.firings([candidate])[0] if f.meets(stays)):
            alone = labeller.probe.only_at(firing.position)
            if (
                alone.smoke_test(candidate) == "suspect"
                if kind.needs_a_run
                else firing.kind == kind
            ):
                alike[candidate] = Observed(candidate, firing)
                return True
        return False

    def is_confirmed(candidate: Candidate) -> bool:
        labeller.examine(alike[candidate])
        return alike[candidate].firing.kind == kind

    path = list(
        confirmed_descent(labeller.probe, start.candidate, is_alike, is_confirmed, deadline)
    )
    return alike[path[-1]] if path else start


def as_eval_shows_it(rounds: Rounds, each: Observed) -> tuple[Finding, bool]:
    """With whether that takes applying the one firing alone, since the others would hide it."""
    assert each.finding
    _, study, kind, _ = rounds.labeller.probe.examine(each.candidate)
    if kind and kind.outcome == each.finding.kind.outcome:
        return each.finding._replace(kind=kind, study=study), False
    return each.finding, True


def lookalikes(rounds: Rounds, deadline: float) -> tuple[Observed | None, Observed | None]:
    """A harmful and a good firing with the fewest facts between them, as far as there are any."""
    evidence = rounds.evidence
    harmful = evidence.smallest(evidence.labelled("harmful"))
    good = evidence.smallest(rounds.good())[:_GOOD_COMPARED]
    if not good:
        first = next((each for each in harmful if each.finding), None)
        return first and shrunk(rounds, first, All(()), deadline), None
    harmful = list(dict.fromkeys(harmful[:_HARMFUL_COMPARED] + [h for h in harmful if h.finding]))
    facts = {each: frozenset(each.firing.facts.items()) for each in (*harmful, *good)}
    pairs = [(bad, min(good, key=lambda other: len(facts[bad] ^ facts[other]))) for bad in harmful]
    for bad, other in sorted(pairs, key=lambda pair: len(facts[pair[0]] ^ facts[pair[1]])):
        if not bad.finding and time.monotonic() < deadline:
            rounds.labeller.examine(bad)
        if bad.finding and bad.firing.label == "harmful":
            return bad, other
    return None, None

"""The statistics, on simulated placements and a fake clock."""

import math
from collections import Counter

import numpy as np
import pytest
import scipy.stats

from costlab.results.discoveries import discoveries, without_false_discoveries
from costlab.results.records import Costs, Row, Timing
from costlab.timing import intervals
from costlab.timing.batches import BatchSize, Rota, turns
from costlab.timing.sequential import SequentialTest


def simulate(seed, ratio, spread, *, threshold=0.01, placements=200, memory=0.0):
    """Each placement has its own luck, of which `memory` carries over; some batches are interrupted."""
    rng = np.random.default_rng(seed)

    test, luck = SequentialTest(threshold, budget=3), 0.0
    while True:
        luck = memory * luck + spread * math.sqrt(1 - memory**2) * rng.standard_t(5)
        before, after = 100 * (1 + 20 * (rng.random((2, 3)) < 0.03))
        if timing := test.add(before, after * ratio * math.exp(luck), 3.000001 / placements):
            return timing


@pytest.mark.slow
@pytest.mark.parametrize(("placements", "memory"), [(7, 0), (25, 0), (40, 0), (400, 0), (400, 0.7)])
def test_stopping_early_keeps_the_error_rate(placements, memory):
    timings = [
        simulate(seed, 1, 0.05, threshold=1e-6, placements=placements, memory=memory)
        for seed in range(200)
    ]
    assert sum(timing.verdict in ("faster", "slower") for timing in timings) <= 4
    assert sum(timing.low <= 1 <= timing.high for timing in timings) >= 196


@pytest.mark.parametrize(
    ("ratio", "verdict"), [(1.03, "slower"), (0.97, "faster"), (1, "same"), (1.003, "same")]
)
def test_clear_cases_stop_early(ratio, verdict):
    timings = [simulate(seed, ratio, 0.005) for seed in range(40)]
    assert {timing.verdict for timing in timings} == {verdict}
    assert np.median([timing.seconds for timing in timings]) < 1.5


def test_a_clear_case_stops_as_soon_as_it_may():
    timing = simulate(0, 2, 0.005, placements=50)  # Six placements take 0.36 s.
    assert timing.verdict == "slower" and timing.seconds == pytest.approx(0.42)


def test_going_first_is_not_taken_for_a_difference():
    """Each placement of a slow pair is one call of each, and here the first is 3% slower."""
    for seed in range(100):
        rng = np.random.default_rng(seed)
        rota, test, timing = Rota(rng), SequentialTest(0.01, budget=3), None
        while timing is None:
            times = rng.normal(100, 0.05, 2)
            times[rota.next_order([0, 1])[0]] *= 1.03
            timing = test.add(times[:1], times[1:], 0.2)
        assert timing.verdict not in ("faster", "slower")


@pytest.mark.parametrize(
    ("milliseconds", "warmed"), [((1.9, 2.1), [0, 1]), ((2.1, 2.2), []), ((0.1, 50), [0])]
)
def test_similar_sides_are_warmed_up_alike(milliseconds, warmed):
    sizes = {side: BatchSize(1, 1, each * 1e6, 0) for side, each in enumerate(milliseconds)}
    assert [turn.side for turn in turns([0, 1], sizes, 1e6) if not turn.counts] == warmed


def test_rare_stalls_do_not_hide_that_slow_programs_are_the_same():
    verdicts = Counter()
    for seed in range(20):
        rng = np.random.default_rng(seed)
        stalls = rng.choice([0, -0.5, 0.5], 150, p=[0.94, 0.03, 0.03])
        samples = rng.normal(0, 0.015, 150) + stalls
        verdicts[intervals.estimate(list(samples), intervals.LAST_LOOK).verdict(0.01)] += 1
    assert verdicts["same"] >= 18


def test_a_difference_past_the_threshold_is_never_the_same():
    verdicts = Counter(simulate(seed, 1.012, 0.02).verdict for seed in range(100))
    assert verdicts["same"] == verdicts["faster"] == 0 and verdicts["slower"] > 80


def test_noise_is_inconclusive_and_says_what_would_settle_it():
    timing = simulate(0, 1, 0.2)
    assert timing.verdict == "inconclusive"
    enough = round(4 * 200 * (1 + timing.more_seconds / timing.seconds))
    assert simulate(0, 1, 0.2, placements=enough, threshold=0.02).verdict == "same"


def test_too_few_placements_give_no_interval():
    timing = simulate(0, 2, 0.001, placements=0.05)
    assert (timing.verdict, timing.low, timing.high) == ("inconclusive", None, None)


def test_a_small_sample_gets_student_s_interval():
    samples = [0.11, 0.07, 0.13, 0.02, 0.09, 0.1]
    reference = scipy.stats.ttest_1samp(samples, 0)
    estimate = intervals.estimate(samples, intervals.LAST_LOOK)
    assert estimate.mean + estimate.noise == pytest.approx(
        reference.confidence_interval(0.995).high
    )
    assert estimate.p_value == pytest.approx(2 * reference.pvalue)


@pytest.mark.parametrize("seed", range(20))
def test_discoveries_agree_with_scipy(seed):
    p_values = np.random.default_rng(seed).random(30) ** 4
    assert discoveries(list(p_values)) == list(
        scipy.stats.false_discovery_control(p_values) <= 0.05
    )


def test_a_lone_marginal_alarm_in_a_large_table_is_withdrawn():
    def row(p_value, speed, verdict):
        time = Timing(p_value=p_value, verdict=speed)
        costs = Costs(**dict.fromkeys(Costs.__struct_fields__[:-2], 1))
        return Row(
            name="f",
            pipeline="plain",
            status="measured",
            before=costs,
            after=costs,
            time=time,
            verdict=verdict,
        )

    quiet = [row(0.5, "same", "same")] * 40
    marginal, clear, *_ = without_false_discoveries(
        [row(0.009, "slower", "worse"), row(1e-9, "slower", "worse"), *quiet]
    )
    assert (marginal.time.verdict, marginal.verdict, clear.verdict) == (
        "inconclusive",
        "same",
        "worse",
    )
    assert without_false_discoveries([row(0.009, "slower", "worse")])[0].verdict == "worse"

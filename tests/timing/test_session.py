"""Which side is the faster. The work differs twentyfold, so no machine can blur the answer."""

from statistics import median

import pytest
from programs import chain

LITTLE, SOME, MUCH = (chain(steps) for steps in (200, 4_000, 80_000))


def typical(side):
    return median(map(median, side.samples_ns))


def assert_direction(time, verdict):
    slow, fast = (time.after, time.before) if verdict == "slower" else (time.before, time.after)
    assert time.verdict == verdict
    assert time.low > 1 if verdict == "slower" else time.high < 1
    assert slow.median_ns > fast.median_ns and typical(slow) > typical(fast)
    assert len(slow.samples_ns) == len(fast.samples_ns) == time.placements


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [(SOME, MUCH, "slower"), (MUCH, SOME, "faster")],
    ids=["up", "down"],
)
def test_the_side_with_more_work_is_the_slower(lab, before, after, verdict):
    assert_direction(lab.row(before, after, time=True).time, verdict)


def test_each_variant_gets_its_own_samples(lab):
    rows = lab.rows(SOME, MUCH, SOME, LITTLE, time=True, always_time=True, threshold=0.25)
    more, same, less = (row.time for row in rows)
    assert_direction(more, "slower")
    assert_direction(less, "faster")
    assert [time.identical_code for time in (more, same, less)] == [False, True, False]
    assert less.ratio < same.ratio < more.ratio
    assert typical(less.after) < typical(same.after) < typical(more.after)
    # Timed together, they share the baseline's samples for as long as each takes part.
    shared = min(time.placements for time in (more, same, less))
    assert shared and len({time.before.samples_ns[:shared] for time in (more, same, less)}) == 1


@pytest.mark.slow
def test_an_untimed_variant_does_not_shift_the_others(lab):
    same, less, more = (row.time for row in lab.rows(SOME, SOME, LITTLE, MUCH, time=True))
    assert (same.verdict, same.ratio, same.after.samples_ns) == ("same", None, ())
    assert_direction(less, "faster")
    assert_direction(more, "slower")

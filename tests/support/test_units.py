import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from costlab.support import units

SCALES = {"B": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30, "TiB": 2**40, "PiB": 2**50}


def amount(text):
    number, unit = text.replace(",", "").split()
    return (int(number) if unit == "B" else float(number)) * SCALES[unit]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, 2**60), st.integers(1, 2**20))
def test_sizes_keep_their_order_and_stay_near_the_truth(small, gap):
    shown = [amount(text) for text in units.sizes(small, small + gap)]
    assert shown[0] < shown[1]
    assert shown == pytest.approx([small, small + gap], rel=0.006)


@pytest.mark.parametrize("power", [10, 20, 30])
@pytest.mark.parametrize("gap", [1, 4, 64])
def test_sizes_across_a_change_of_unit(power, gap):
    below, above = map(amount, units.sizes(2**power - gap, 2**power))
    assert below < above


@pytest.mark.parametrize(
    ("before", "after", "text"),
    [
        (1000, 1970, "+97%"),
        (1000, 0, "-100%"),
        (10**6, 1, "-99.9999%"),
        (1000, 3, "-99.7%"),
        (10**9, 10**9 + 4, "+4 B"),
        (0, 2048, "+2 KiB"),
        (10, 1230, "123x"),
        (7, 7, "same"),
    ],
)
def test_change(before, after, text):
    assert units.change(before, after, is_bytes=True) == text


def test_a_column_never_rounds_two_sizes_together():
    texts = units.size_column([2**20, 2**20 + 4, 197_120, 2**20])
    assert texts[2**20 + 4] == "1,048,580 B"
    assert texts[197_120] == "192.5 KiB"


def test_times_and_ratios_are_told_apart():
    assert units.durations(1000.1, 1000.4) == ("1.0001 us", "1.0004 us")
    assert units.duration(999.9) == "1.00 us"
    assert units.ratios(1.0004, 1.02) == ["1.0004x", "1.0200x"]

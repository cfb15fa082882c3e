from msgspec.structs import fields

from costlab.results.metrics import METRICS, STAND_INS, VOTING
from costlab.results.records import Costs


def test_every_count_of_costs_is_a_metric():
    assert set(METRICS) == {each.name for each in fields(Costs) if each.type == int | None}


def test_no_two_metrics_share_a_label():
    assert len({metric.label for metric in METRICS.values()}) == len(METRICS)
    assert len({metric.short for metric in METRICS.values()}) == len(METRICS)


def test_a_count_is_sized_by_bytes_that_vote():
    sizes = {metric.sized_by for metric in METRICS.values()} - {None}
    assert sizes and sizes <= {metric.key for metric in VOTING if metric.is_bytes}


def test_a_stand_in_takes_the_place_of_a_metric_that_votes():
    assert STAND_INS and set(STAND_INS) <= {metric.key for metric in VOTING}

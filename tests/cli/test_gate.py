import pytest
from report.samples import failure, growth, pair, result, timing

from costlab.cli.gate import exit_status, parse_fail_on
from costlab.results.records import Row
from costlab.support.errors import UsageError

UNMATCHED = Row(name="g", pipeline="plain", status="no-match")


@pytest.mark.parametrize(
    ("rows", "fail_on", "status"),
    [
        ([growth("f", 1, 2)], "", 0),
        ([growth("f", 10**9, 10**9 + 1)], "worse", 1),
        ([growth("f", 2, 1)], "worse, Tradeoff", 0),
        ([pair(outputs="differ")], "", 1),
        ([failure(status="diverged")], "", 1),
        ([failure(), failure(status="timeout")], "failed", 2),
        ([failure(), pair()], "", 0),
        ([failure(), pair()], "failed", 1),
        ([UNMATCHED], "worse", 0),
        ([UNMATCHED, failure()], "", 0),
        ([pair(time=timing(1.05, "slower"))], "worse", 1),
        ([pair(time=timing(1.005, "slower", spread=0.001))], "worse,slower", 0),
        ([pair(time=timing(1.5, "inconclusive", spread=0.5))], "worse,slower", 0),
        ([growth("f", 2, 1, time=timing(1.05, "slower"))], "slower", 1),
        ([growth("f", 1, 2, time=timing(0.995, "faster", spread=0.001))], "worse", 1),
        ([growth("f", 1, 2, time=timing(1.0, "same"))], "same", 0),
    ],
)
def test_exit_status(rows, fail_on, status):
    assert exit_status(result(*rows), parse_fail_on(fail_on)) == status


def test_a_misspelt_word_is_refused():
    with pytest.raises(UsageError, match=r"'wrose'.*worse"):
        parse_fail_on("better,wrose")

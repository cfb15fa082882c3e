import pytest
from programs import fills
from report.samples import costs, failure, growth, pair, result, timing

from costlab.cli.gate import Gate, parse_fail_on, parse_limits
from costlab.results.records import Listing, Row, Timing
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
        ([growth("f", 2, 1, time=timing(54, "slower"))], "worse", 0),
        ([growth("f", 2, 1, time=timing(54, "slower"))], "worse,severe", 1),
        ([growth("f", 100, 109)], "major", 0),
        ([growth("f", 100, 110)], "major", 1),
        ([growth("f", 100, 199)], "severe", 0),
        ([growth("f", 100, 200)], "major", 1),
        ([pair(outputs="unchecked")], "unchecked", 1),
        ([pair(), failure(), UNMATCHED], "unchecked", 0),
    ],
)
def test_exit_status(rows, fail_on, status):
    assert Gate(parse_fail_on(fail_on)).exit_status(result(*rows)) == status


def test_a_misspelt_word_is_refused():
    with pytest.raises(UsageError, match=r"'wrose'.*worse"):
        parse_fail_on("better,wrose")


@pytest.mark.parametrize(
    ("row", "limits", "excess"),
    [
        (growth("f", 1000, 1070), "alloc_bytes=7%", None),
        (growth("f", 1000, 1071), "allocs=0%, alloc_bytes=7%", "alloc_bytes 1,000 B -> 1.05 KiB"),
        (growth("f", 100, 105), "alloc_bytes=1%,alloc_bytes=9%", "alloc_bytes 100 B -> 105 B"),
        (growth("f", 0, 1), "alloc_bytes=900%", "alloc_bytes 0 B -> 1 B"),
        (pair("f", costs(ops=2), costs(ops=3)), "ops=0%", "ops 2 -> 3"),
        (growth("f", 5, None), "alloc_bytes=5%", "alloc_bytes unknown"),
        (growth("f", None, None, ir=Listing(same_buffers=True)), "alloc_bytes=0%,time=0%", None),
        (pair(time=timing(1.2, "slower")), "time=19.5%", "time +20%"),
        (pair(time=timing(1.2, "slower")), "time=20%", None),
        (pair(time=timing(1.2, "inconclusive", spread=0.5)), "time=5%", None),
        (pair(time=Timing(identical_code=True)), "time=0%", None),
        (pair(), "time=5%", "not timed"),
        (UNMATCHED, "time=0%,allocs=0%", None),
    ],
)
def test_limits(row, limits, excess):
    gate = Gate(limits=parse_limits(limits))
    assert gate.exit_status(result(row)) == bool(excess)
    expected = [f"--limit is tripped by f ({excess})"] if excess else []
    assert list(gate.objections(result(row))) == expected


@pytest.mark.parametrize("text", ["time", "time=", "time=-5%", "time=nan%", "time=2x", "tiem=5%"])
def test_a_limit_that_makes_no_sense_is_refused(text):
    with pytest.raises(UsageError, match="--limit"):
        parse_limits(text)


def test_any_gate_trips_on_an_unfinished_result():
    unfinished = result(pair(), complete=False)
    gates = Gate(), Gate(parse_fail_on("worse")), Gate(limits=parse_limits("allocs=5%"))
    assert [gate.exit_status(unfinished) for gate in gates] == [0, 1, 1]


def test_gates_on_the_command_line(cli, write):
    files = write(fills(8), "before.mlir"), write(fills(80), "after.mlir")

    def run(*options):
        return cli("compare", *files, "--no-run", *options)

    assert run("--fail-on=unchecked", "--fail-on=better").returncode == 1
    done = run("--limit", "peak_bytes=899%")
    assert (done.returncode, "peak_bytes 32 B -> 320 B" in done.stderr) == (1, True)
    assert run("--limit", "time=5%").returncode == 2

import csv
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from report.samples import (
    AWKWARD,
    awkward,
    costs,
    failure,
    growth,
    pair,
    program,
    result,
    timing,
    two_slices,
)
from rich.cells import cell_len

from costlab.report.formats.render import FORMATS, render
from costlab.results.records import Difference, OpPosition, RewriteFacts, Row, Timing
from costlab.results.summary import geometric_means


def table(*rows, **provenance):
    return render(result(*rows, **provenance), "table")


def prose(*rows, **provenance):
    return " ".join(table(*rows, **provenance).split())


def line(text, label):
    (found,) = [line for line in text.splitlines() if line.startswith(f"{label}  ")]
    return " ".join(found.removeprefix(label).split())


def test_a_pair():
    text = table(two_slices())
    assert line(text, "bytes allocated") == "63.8 MiB 125.7 MiB +97% 66,908,160 -> 131,788,800"
    assert line(text, "time") == "1.00 ms 1.90 ms +90% slower: 1.86x to 1.94x (99% CI)"
    assert line(text, "page faults") == "3.0 3.0"
    assert line(text, "compile time") == "50.0 ms 50.0 ms"
    words = prose(two_slices())
    assert words.startswith("Worse: it takes 90% more time, allocates 61.9 MiB more, makes 1 more")
    assert "pair.mlir:14 tensor.extract_slice allocates 64,880,640 bytes" in words
    assert "linalg.fill (pair.mlir:17) would overwrite a value that func.return" in words
    assert "linalg.fill 1 -> 2" in words
    assert "tensor.empty" not in words


def test_a_pair_of_two_functions_names_both():
    row = replace(two_slices(), name="foo", after_name="bar")
    assert "foo -> bar; pipeline plain" in prose(row)
    assert "foo -> bar" in prose(row, replace(row, pipeline="fused"))
    assert "foo -> baz" in prose(row, replace(row, after_name="baz"))
    (record,) = csv.DictReader(render(result(row), "csv").splitlines())
    assert (record["name"], record["after_name"]) == ("foo", "bar")


def test_a_tradeoff_names_both_halves():
    row = pair(before=costs(copies=2, arith_ops=5), after=costs(copies=1, arith_ops=9))
    assert "it executes 4 more arithmetic ops, but it makes 1 fewer copy" in prose(row)


def test_unknown_is_not_zero():
    row = pair(before=costs(copy_bytes=None), outputs="unchecked")
    assert line(table(row), "bytes copied") == "unknown 0 B"
    assert prose(row).startswith("Undecided:")
    gain = pair(before=costs(allocs=1, copy_bytes=None))
    assert "no measured cost rises; bytes copied are unknown" in prose(gain)
    assert (
        line(table(gain, pair("g")), "f") == "better 1 fewer allocation; bytes copied are unknown"
    )


@pytest.mark.parametrize("verdict", ["same", "inconclusive"])
def test_an_insignificant_time_has_no_percentage(verdict):
    row = pair(time=timing(1.07, verdict))
    assert "7%" not in table(row) + table(row, replace(row, name="g"))


def test_inconclusive_says_what_would_settle_it():
    row = pair(time=timing(1.01, "inconclusive", more_seconds=11.2))
    assert "about 12 s more would settle it (--budget 15)" in prose(row)


def test_identical_code():
    row = pair(time=Timing(verdict="same", identical_code=True))
    assert line(table(row), "time") == "same identical machine code"


def test_a_wrong_side_is_never_praised():
    found = Difference(
        output="result 0",
        index=(2, 3),
        before="1.5",
        after="-4",
        inputs="ordinary",
        largest_error=6,
    )
    words = prose(growth("f", 8, 4, outputs="differ", difference=found))
    assert words.startswith("Wrong: the outputs differ, so no gain counts.")
    assert "result 0 at [2, 3] is 1.5 before and -4 after; largest error 6" in words


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("others", [(), (pair("g"),)])
def test_timing_warnings_are_in_every_format(format, others):
    row = pair(time=timing(2, "slower", warnings=("the machine is busy",)))
    assert "the machine is busy" in render(result(row, *others), format)


def test_a_suite_puts_the_worst_first():
    rows = [
        growth("gain", 100, 50),
        growth("slight", 100, 110),
        Row(name="idle", pipeline="plain", status="no-match"),
        growth("grave", 100, 900),
        failure("broken"),
        growth("unsound", 2, 1, outputs="differ"),
    ]
    text = table(*rows, pattern="p")
    assert text.startswith("6 rows: 1 better, 2 worse, 1 wrong, 1 unmatched, 1 failed.")
    assert re.findall(r"^(\w+) +(?:better|worse|wrong)", text, re.M) == [
        *("unsound", "grave", "slight", "gain")
    ]
    assert "broken: invalid: f.mlir:3:7: expected ')'" in text
    assert "unchecked" not in text


def test_a_failure_has_its_cause_and_no_table():
    assert prose(failure()).startswith("Invalid: nothing could be measured. f.mlir:3:7: expected")
    assert "unknown" not in table(failure())


def test_a_mean_covers_every_row_or_gives_way_to_totals():
    rows = [growth("a", 1, 8), growth("b", 2, 1), growth("c", 0, 5), growth("d", None, 5)]
    rows.append(growth("e", 1000, 1, outputs="differ"))
    assert geometric_means(rows)["alloc_bytes"] == (None, 3, 1, 2, (3, 14))
    assert geometric_means(rows[:2])["alloc_bytes"] == (2.0, 2, 1, 1, (3, 9))


@pytest.mark.parametrize(("old", "new", "total"), [(9, 0, "10 -> 1"), (0, 1, "1 -> 2")])
def test_a_cost_that_appears_or_vanishes_is_in_the_summary(old, new, total):
    moved = pair("a", costs(allocs=old), costs(allocs=new))
    still = pair("b", costs(allocs=1), costs(allocs=1))
    assert line(table(moved, still), "allocations").startswith(f"total {total} 2")
    others = [replace(row, pipeline="fused") for row in (moved, still)]
    assert line(table(moved, still, *others), "allocations") == f"total {total} total {total}"


def test_changes_that_cancel_are_not_taken_for_none():
    rows = [
        growth(name, *sides, pipeline=pipeline)
        for name, sides in {"a": (1, 2), "b": (2, 1)}.items()
        for pipeline in ("plain", "fused")
    ]
    assert line(table(*rows), "bytes allocated").startswith("1.00x (1 up, 1 down)")


def test_severity_ranks_before_the_verdict():
    slight = pair("slight", time=timing(1.025, "slower"))
    grave = growth("grave", 2, 1, time=timing(58, "slower"))
    assert (slight.verdict, grave.verdict) == ("worse", "tradeoff")
    text = table(slight, grave)
    assert re.findall(r"^(\w+) +(?:worse|tradeoff) +(\w+)", text, re.M) == [
        ("grave", "severe"),
        ("slight", "minor"),
    ]
    assert "is severe (grave): it takes 58x the time." in prose(slight, grave)
    coloured = render(result(slight, grave), "table", colour=True)
    assert "\x1b[1;97;41mtradeoff" in coloured and "\x1b[33mworse" in coloured
    variants = [replace(row, name="f", variant=row.name) for row in (slight, grave)]
    assert re.findall(r"^(\w+) +(?:worse|tradeoff)", table(*variants), re.M) == ["grave", "slight"]


def test_an_outranked_count_is_still_named():
    row = pair("f", costs(arith_ops=5), costs(arith_ops=4), time=timing(54, "slower"))
    assert prose(row).startswith(
        "Worse: it takes 54x the time; the time outranks that it executes 1 fewer arithmetic op."
    )


def test_changes_are_in_plain_words():
    keys = "alloc_bytes", "copy_bytes", "read_bytes"
    row = pair("f", costs(allocs=9, **dict.fromkeys(keys, 64)), costs(written_bytes=2048))
    assert (
        "2 KiB more written; 9 fewer allocations; bytes allocated, copied and read fall to 0"
    ) in prose(row, pair("g"))


NOT_RUN = {"outputs": "unchecked"}
TIMED = {"time": timing(1.0, "same")}


@pytest.mark.parametrize(
    ("rows", "basis"),
    [
        ([pair(**NOT_RUN)], "no measured cost changes (not run, so unchecked and not timed)."),
        ([pair(**NOT_RUN, inputs=())], "(outputs unchecked; not timed)."),
        ([pair()], "(not timed)."),
        ([program(**NOT_RUN)], "Measured f (not run)."),
        (
            [pair(n, **NOT_RUN) for n in "fg"],
            "The 2 pairs were not run, so unchecked and not timed.",
        ),
        ([pair(**NOT_RUN), pair("g", **TIMED)], "2 pairs: 1 not run, 1 unchecked and 1 not timed."),
        ([pair(n, **TIMED) for n in "fg"], "The 2 pairs were checked and timed."),
        (
            [pair(pipeline=p) for p in "pq"],
            "every pipeline: same. The 2 pairs were checked, and not timed.",
        ),
        (
            [pair(size=n) for n in (1, 2)],
            "every size: same. The 2 pairs were checked, and not timed.",
        ),
        ([growth("f", None, 1), pair("g")], "and not timed (1 only partly counted)."),
        (
            [pair(time=Timing(identical_code=True)), pair("g", **TIMED)],
            "checked (1 identical in machine code).",
        ),
    ],
)
def test_a_headline_says_what_it_rests_on(rows, basis):
    assert " ".join(table(*rows).partition("\n\n")[0].split()).endswith(basis)


def test_the_rewrite_is_described():
    at = OpPosition(op="linalg.fill", file="f.mlir", line=4)
    facts = RewriteFacts(fired_at=(at,), seconds=0.002, canonicalize="undoes")
    words = prose(pair(matches=1, rewrite=facts), pattern="p")
    assert "fired once, at f.mlir:4, in 2.00 ms of compile time; canonicalize undoes it" in words
    looping = failure(status="diverged", rewrite=RewriteFacts(cycle=("a", "b", "a")))
    assert "a -> b -> a" in prose(looping)
    assert "a -> b -> a" in prose(looping, pair("g"))


@pytest.mark.parametrize(
    ("afters", "sentence"),
    [
        ((9, 7), "The verdict holds under every pipeline: worse."),
        ((9, 1), "The verdict flips with the pipeline: worse under plain; better under fused."),
        ((9, 5), "The verdict flips with the pipeline: worse under plain; fused erases the diff"),
        ((5, 5), "The verdict holds under every pipeline: same."),
        ((9, None), "The verdict holds wherever there is one: worse under plain; undecided under"),
    ],
)
def test_pipelines(afters, sentence):
    rows = [growth("f", 5, n, pipeline=p) for n, p in zip(afters, ("plain", "fused"), strict=True)]
    assert prose(*rows).startswith(sentence)


def test_an_unsettled_time_erases_nothing():
    unsettled = pair(pipeline="fused", time=timing(1.2, "inconclusive", spread=0.3))
    assert "erases" not in prose(pair(time=timing(1.2, "slower")), unsettled)


def test_a_suite_under_several_pipelines_is_a_matrix():
    rows = [growth("a", 1, 2), growth("a", 1, 1, pipeline="fused")]
    rows += [growth("b", 2, 1), growth("b", 2, 1, pipeline="fused")]
    assert line(table(*rows), "a") == "worse (severe) same"
    assert line(table(*rows), "a, plain") == "worse severe 100% more bytes allocated"
    assert line(table(*rows), "b, all") == "better 50% fewer bytes allocated"
    assert "flips with the pipeline for 1 of 2 (a); fused erases the difference" in prose(*rows)


def test_a_sweep_says_where_it_crosses():
    points = [(4096, 1.5, "slower"), (16, 0.5, "faster"), (256, 0.9, "faster")]
    rows = [pair(size=size, time=timing(ratio, word)) for size, ratio, word in points]
    assert prose(*rows).startswith(
        "The verdict crosses over from better to worse between sizes 256 and 4096"
    )
    assert prose(*rows[1:]).startswith("The verdict holds at every size: better.")


def test_programs_on_their_own():
    assert line(table(program()), "bytes allocated") == "4.00 KiB 4,100"
    text = table(*(program("main", file=f"{n % 2}/{n // 2}.mlir") for n in range(3000)))
    assert len({row.split()[0] for row in text.splitlines() if "KiB" in row}) == 3000


def test_an_unfinished_run_says_so():
    assert "did not finish" in table(pair(), complete=False)


def assert_fits_and_is_inert(text):
    assert all(row.isprintable() and cell_len(row) <= 80 for row in text.split("\n"))


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text(text):
    whole = awkward(text)
    assert_fits_and_is_inert(render(whole, "table"))
    assert_fits_and_is_inert(table(whole.results[0]))


@pytest.mark.slow
@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=200), st.integers(0, 10**24), st.integers(0, 10**24))
def test_any_row_fits_80_columns(name, old, new):
    sides = [costs(allocs=n, alloc_bytes=n, arith_ops=n) for n in (old, new)]
    row = pair(name, *sides, notes=(name,), matches=3, time=timing(1.5, "slower"))
    assert_fits_and_is_inert(table(row))
    assert_fits_and_is_inert(table(*(replace(row, pipeline=f"pipeline-{n}") for n in range(9))))


def test_colour_changes_nothing_else():
    coloured = render(result(two_slices()), "table", colour=True)
    assert "\x1b[31m+97%" in coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == table(two_slices())


def test_reports_import_nothing_heavy(tmp_path):
    result(two_slices()).save(tmp_path / "r.json")
    script = """
import sys
import costlab.cli.report
from costlab.report.formats import render
from costlab.results import store
for format in render.FORMATS + render.EXPORTS:
    render.render(store.read("r.json"), format)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert not {"torch_mlir", "numpy", "pandas", "matplotlib", "jinja2", "rich"} & {*loaded.split()}

"""The table of programs against variants, and its means."""

import re

import pytest
from programs import fills
from report.samples import failure, growth, result

import costlab
from costlab.results.records import Row
from costlab.results.summary import common_means


def line(report, label):
    found = [text for text in report.splitlines() if text.strip().startswith(label)]
    assert found, report
    return re.split(r"\s{2,}", found[0].strip())


def test_real_programs_against_two_variants(write):
    sizes = {"base": (8, 8, 8), "small": (2, 8, 4), "large": (16, 64, None)}
    files = [
        write(
            "// -----\n".join(
                fills(size, name) if size else "func.func @r("
                for name, size in zip("pqr", column, strict=True)
            ),
            f"{side}.mlir",
        )
        for side, column in sizes.items()
    ]
    report = str(costlab.compare(*files, run=False))
    assert line(report, "program") == ["program", "small.mlir", "large.mlir"]
    assert line(report, "p#0")[1:] == ["better", "worse (major)"]
    assert line(report, "q#1")[1:] == ["same", "worse (severe)"]
    assert line(report, "r#2")[1:] == ["better", "invalid"]
    # Without @r: the square roots of 1/4 * 1 and of 2 * 8.
    _, programs, *means = line(report, "bytes allocated")
    assert programs == "2 of 3"
    assert [float(mean.rstrip("x")) for mean in means] == [0.5, 4]


def test_a_program_counts_in_every_variant_s_mean_or_in_none():
    unmatched = Row(name="b", pipeline="plain", status="no-match")
    lines = [
        [growth("a", 100, 50), growth("a", 100, 900)],
        [growth("b", 80, 10), unmatched],
        [growth("failed", 100, 1), failure("failed")],
        [growth("wrong", 100, 1), growth("wrong", 100, 1, outputs="differ")],
        [growth("unknown", 100, 1), growth("unknown", 100, None)],
    ]
    first, second = common_means(lines)["alloc_bytes"]
    assert (first.ratio, second.ratio) == pytest.approx([(1 / 2 * 1 / 8) ** 0.5, (9 * 1) ** 0.5])
    assert (first.rows, second.rows) == (2, 2)

    lines.append([growth("gone", 100, 1), growth("gone", 100, 0)])
    first, second = common_means(lines)["alloc_bytes"]
    assert (first.ratio, second.ratio) == (None, None)
    assert (first.totals, second.totals) == ((280, 61), (280, 980))


def test_many_variants_all_appear_within_the_terminal():
    names = [f"variant-{number}" for number in range(9)]
    rows = [
        growth(program, 100, 50 + n, variant=name)
        for program in "fg"
        for n, name in enumerate(names)
    ]
    report = str(result(*rows))
    headings = [
        text.split()[1:]
        for text in report.splitlines()
        if text.split()[:2] in (["program", n] for n in names)
    ]
    assert [name for heading in headings for name in heading] == names
    assert max(map(len, report.splitlines())) <= 80

"""Each export against the fields that its own specification names, and against the real tools."""

import ast
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from report.samples import costs, failure, growth, pair, program, result, timing, two_slices

from costlab.report.formats.render import render, render_all
from costlab.report.formats.schemas import lnt_schema
from costlab.results.records import SideTime, Timing
from costlab.support.errors import UsageError

SUITE = result(
    two_slices(file="/any/where/contexts/two.mlir", time=timing(1.9, "slower", warnings=("busy",))),
    growth("untimed", None, 5 * 2**32, size=16),
    failure(),
    pattern="p",
    revision="1234",
)
AFTER = "p/contexts/two/slices/plain/after"


class Measure(msgspec.Struct, forbid_unknown_fields=True):
    value: float
    lower_value: float = 0
    upper_value: float = 0


class CustomEntry(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    unit: str
    value: float
    range: str = ""
    extra: str = ""


class GoogleRun(msgspec.Struct):
    name: str
    run_name: str
    run_type: str
    family_index: int
    per_family_instance_index: int
    repetitions: int
    threads: int
    iterations: int
    real_time: float
    cpu_time: float
    time_unit: str


def test_gbench():
    report = json.loads(render(SUITE, "gbench"))
    assert report["context"]["num_cpus"] == 2
    runs = msgspec.convert(report["benchmarks"], list[GoogleRun])
    after = [run for run in runs if run.run_name == AFTER]
    assert [run.run_type for run in after] == ["iteration", "aggregate"]
    assert {(run.real_time, run.time_unit, run.repetitions) for run in after} == {(1.9e6, "ns", 1)}
    assert len(runs) == 4
    assert report["benchmarks"][-1]["alloc_bytes"] == 131_788_800
    assert "busy" in report["benchmarks"][-1]["label"]


@pytest.mark.slow
def test_google_benchmarks_script_sees_only_real_changes(tmp_path):
    script = Path("/usr/share/benchmark/compare.py")
    if not script.exists():
        pytest.skip("libbenchmark-tools is not installed")

    def timed(name, ns, placements):
        samples = tuple((ns + k - placements // 2,) for k in range(placements))
        return program(name, time=Timing(program=SideTime(median_ns=ns, samples_ns=samples)))

    def compared(*new):
        old = timed("quick", 1e3, 11), timed("slow", 1e7, 41)
        for name, rows in (("old", old), ("new", new)):
            (tmp_path / f"{name}.json").write_text(render(result(*rows), "gbench"))
        command = [sys.executable, script, "-d", "out.json", "benchmarks", "old.json", "new.json"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        report = {line["name"]: line for line in json.loads((tmp_path / "out.json").read_text())}
        assert not any(line["utest"] for line in report.values())
        return report["OVERALL_GEOMEAN"]["measurements"][0]["time"]

    # How many placements a run gets through is chance, and so is a drift that they all share.
    assert abs(compared(timed("quick", 1.002e3, 41), timed("slow", 1e7, 11))) < 0.002
    assert compared(timed("quick", 4e3, 11), timed("slow", 1e7, 41)) == pytest.approx(1)


def test_bmf():
    report = msgspec.json.decode(render(SUITE, "bmf"), type=dict[str, dict[str, Measure]])
    assert report[AFTER]["latency"].value == 1.9e6
    assert report[AFTER]["alloc-bytes"].value == 131_788_800
    assert not {"latency", "alloc-bytes"} & {*report["p/untimed/plain/16/before"]}


def test_github_action_exports_counts_and_times_apart():
    def entries(only):
        text = render_all([SUITE], "github-action", only=only)
        return msgspec.json.decode(text, type=list[CustomEntry])

    exact, times, both = entries("exact"), entries("time"), entries(None)
    assert {entry.unit for entry in exact} == {"bytes", "count"}
    assert [(entry.unit, entry.value) for entry in times] == [("ns", 1e6), ("ns", 1.9e6)]
    assert len({entry.name for entry in both}) == len(exact) + len(times)


def test_files_of_one_name_stay_apart():
    rows = [program(file=f"{folder}/tests/f.mlir") for folder in "ab"]
    assert len(json.loads(render(result(*rows), "bmf"))) == 2


def test_lnt_refuses_to_mix_machines():
    with pytest.raises(UsageError, match="one machine"):
        render_all([result(program("a")), result(program("b"), host="two")], "lnt")


@pytest.mark.slow
def test_lnt_imports_the_report_and_sees_counts_leave_and_reach_zero(tool, tmp_path):
    lnt = os.environ.get("COSTLAB_LNT") or tool("lnt")
    subprocess.run([lnt, "create", "instance"], cwd=tmp_path, check=True)
    (tmp_path / "instance" / "schemas" / "costlab.yaml").write_text(lnt_schema())

    def submit(*rows, revision):
        report = render(result(*rows, pattern="p", revision=revision), "lnt")
        (tmp_path / "report.json").write_text(report)
        command = [lnt, "import", "instance", "report.json", "--testsuite", "costlab"]
        command.append("--show-raw-result")
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True)

    one = costs(allocs=1)
    submit(*SUITE.results, pair("first"), pair("last", after=one), revision="1")
    answer = ast.literal_eval(submit(pair("first", after=one), pair("last"), revision="2").stdout)
    changes = {
        name: change
        for group in answer["test_results"]
        for name, _, change in group["results"]
        if change in ("REGRESSED", "IMPROVED")
    }
    assert changes == {
        "p/first/plain/after.allocs": "REGRESSED",
        "p/last/plain/after.allocs": "IMPROVED",
    }

    with closing(sqlite3.connect(tmp_path / "instance" / "data" / "lnt.db")) as database:
        samples = database.execute(
            "SELECT Name, time_ns, alloc_bytes FROM costlab_Sample"
            " JOIN costlab_Test ON costlab_Test.ID = TestID"
        ).fetchall()
    assert (AFTER, 1.9e6, 131_788_800) in samples
    assert ("p/untimed/plain/16/after", None, 5 * 2**32) in samples
    assert ("p/untimed/plain/16/before", None, None) in samples
    assert len(samples) == 4 + 4 + 2 + 8


def test_pairs_that_share_their_first_function_are_exported_apart():
    results = [result(two_slices(name="a", after_name=name)) for name in ("b", "c")]
    names = json.loads(render_all(results, "bmf"))
    assert [name.split("/")[-3] for name in names] == ["a -> b"] * 2 + ["a -> c"] * 2

"""Each export against the fields that its own specification names, and LNT against LNT."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing

import msgspec
import pytest
from report.samples import failure, growth, program, result, timing, two_slices

from costlab.report.formats.render import render, render_all
from costlab.report.formats.schemas import lnt_schema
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
    assert [run.run_type for run in after] == ["iteration"] * 4 + ["aggregate"]
    assert {(run.real_time, run.time_unit, run.repetitions) for run in after} == {(1.9e6, "ns", 4)}
    assert len(runs) == 10
    assert report["benchmarks"][-1]["alloc_bytes"] == 131_788_800
    assert "busy" in report["benchmarks"][-1]["label"]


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
def test_lnt_imports_the_report(tool, tmp_path):
    lnt = os.environ.get("COSTLAB_LNT") or tool("lnt")
    subprocess.run([lnt, "create", "instance"], cwd=tmp_path, check=True)
    (tmp_path / "instance" / "schemas" / "costlab.yaml").write_text(lnt_schema())
    (tmp_path / "report.json").write_text(render(SUITE, "lnt"))
    command = [lnt, "import", "instance", "report.json", "--testsuite", "costlab"]
    subprocess.run(command, cwd=tmp_path, check=True)

    with closing(sqlite3.connect(tmp_path / "instance" / "data" / "lnt.db")) as database:
        samples = database.execute(
            "SELECT Name, time_ns, alloc_bytes FROM costlab_Sample"
            " JOIN costlab_Test ON costlab_Test.ID = TestID"
        ).fetchall()
    assert (AFTER, 1.9e6, 131_788_800) in samples
    assert ("p/untimed/plain/16/after", None, 5 * 2**32) in samples
    assert ("p/untimed/plain/16/before", None, None) in samples
    assert len(samples) == 4 + 4 + 2


def test_pairs_that_share_their_first_function_are_exported_apart():
    results = [result(two_slices(name="a", after_name=name)) for name in ("b", "c")]
    names = json.loads(render_all(results, "bmf"))
    assert [name.split("/")[-3] for name in names] == ["a -> b"] * 2 + ["a -> c"] * 2

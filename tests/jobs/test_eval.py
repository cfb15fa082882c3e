import json
import re
import signal
import subprocess
import time

import pytest

from costlab.support.shipped import BENCHMARKS, small_benchmarks

CONTEXTS = BENCHMARKS / "contexts"
ONE, TWO = CONTEXTS / "fill_one_slice.mlir", CONTEXTS / "fill_overlapping_slices.mlir"


def evaluate(cli, *arguments, **options):
    done = cli("eval", *arguments, "--format=json", **options)
    assert done.stdout, done.stderr
    return done.returncode, {row["name"]: row for row in json.loads(done.stdout)["results"]}


def test_one_use_wins_two_lose_and_a_broken_file_is_a_row(cli, tmp_path):
    (tmp_path / "broken.mlir").write_text("func.func @broken() { nonsense }")
    files = ONE, TWO, tmp_path / "broken.mlir", CONTEXTS / "pad_twice.mlir"
    status, rows = evaluate(cli, "extract-slice-of-fill", *files, "--no-time")
    one, two, broken, unmatched = rows.values()
    assert status == 0
    assert (one["verdict"], one["outputs"], one["matches"]) == ("better", "equal", 1)
    assert one["before"]["written_bytes"] == 192 * 320 * 4
    assert one["after"]["written_bytes"] == 48 * 320 * 4
    assert (two["verdict"], two["matches"], two["after"]["allocs"]) == ("worse", 2, 2)
    assert [place["line"] for place in two["rewrite"]["fired_at"]] == [6, 8]
    assert broken["status"] == "invalid"
    assert (unmatched["status"], unmatched["matches"]) == ("no-match", 0)


def test_the_threads_figures(cli, shared):
    files = sorted((shared / "threads").glob("slice-of-fill*.mlir"))
    _, rows = evaluate(cli, "extract-slice-of-fill", *files, "--no-run")

    def figures(name, key):
        return [rows[name][side][key] for side in ("before", "after")]

    assert (rows["window"]["verdict"], rows["foo"]["verdict"]) == ("better", "worse")
    assert figures("window", "written_bytes") == [262_144, 65_536]
    assert figures("foo", "ops") == [4, 5]
    assert (
        figures("foo", "alloc_bytes") == figures("foo", "peak_bytes") == [66_908_160, 131_788_800]
    )
    assert figures("foo", "written_bytes") == [66_908_160, 129_761_280]
    assert rows["bar"]["status"] == "no-match"


@pytest.mark.slow
def test_an_unsound_pattern_is_wrong(cli, pattern_file):
    file = pattern_file("""
    @pattern("linalg.sub")
    def forget(op, rewriter):
        rewriter.replace_op(op, op.operands[0])
    """)
    status, rows = evaluate(cli, file, CONTEXTS / "concat_computed.mlir", "--no-time")
    assert (status, rows["concat_computed"]["verdict"]) == (1, "wrong")


@pytest.mark.slow
def test_only_the_function_that_diverges_is_diverged(cli, pattern_file):
    file = pattern_file("""
    @pattern("arith.addf")
    def commute(op, rewriter):
        rewriter.replace_op(op, dialects.arith.addf(op.rhs, op.lhs))
    """)
    text = """
    func.func @adds(%x: f32, %y: f32) -> f32 { %0 = arith.addf %x, %y : f32 return %0 : f32 }
    func.func @idles(%x: f32) -> f32 { return %x : f32 }"""
    status, rows = evaluate(cli, file, "-", input=text)
    assert (status, rows["adds"]["status"], rows["idles"]["status"]) == (1, "diverged", "no-match")
    assert len(rows["adds"]["rewrite"]["cycle"]) == 2
    assert cli("apply", file, "-", input=text).returncode == 1


@pytest.mark.slow
def test_each_function_keeps_its_own_input_directives(cli):
    names = "pad_twice_dynamic", "concat_dynamic"
    text = "".join((CONTEXTS / f"{name}.mlir").read_text() for name in reversed(names))
    _, rows = evaluate(cli, "pad-of-pad", "-", "--no-run", input=text)
    assert rows[names[0]]["after"]["alloc_bytes"] == (90 + 6 + 4) * (110 + 6 + 4) * 4


def test_an_unknown_entry_is_a_usage_error(cli):
    done = cli("eval", "cse-empty", ONE, "--entry=absent")
    assert (done.returncode, done.stdout) == (2, "")
    assert "@fill_one_slice" in done.stderr


@pytest.mark.slow
def test_an_interrupted_run_keeps_its_rows_and_resumes(cli, tmp_path, pattern_file):
    saved, hold, reached = tmp_path / "saved.json", tmp_path / "hold", tmp_path / "reached"
    file = pattern_file(f"""
    import pathlib, time

    @pattern("linalg.copy")
    def forward(op, rewriter):
        rewriter.replace_op(op, op.operands[0])

    @pattern("tensor.pad")
    def wait(op, rewriter):
        while pathlib.Path({str(hold)!r}).exists():
            pathlib.Path({str(reached)!r}).touch()
            time.sleep(0.05)
    """)
    programs = [tmp_path / name for name in ("copy_then_read.mlir", "pad_twice.mlir")]
    for program in programs:
        program.write_text((CONTEXTS / program.name).read_text())
    arguments = [file, *programs, "--no-run", "--jobs=2", "--save", saved]

    hold.touch()
    with subprocess.Popen(cli.command("eval", *arguments), stderr=subprocess.DEVNULL) as process:
        while not (reached.exists() and saved.exists()) and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    hold.unlink()
    partial = json.loads(saved.read_text())
    assert not partial["provenance"]["complete"]
    assert [row["name"] for row in partial["results"]] == ["copy_then_read"]

    partial["results"][0]["notes"] = ["from the first run"]
    saved.write_text(json.dumps(partial))
    _, rows = evaluate(cli, *arguments, "--resume")
    assert rows["copy_then_read"]["notes"] == ["from the first run"]
    assert rows["pad_twice"]["status"] == "no-match"
    assert json.loads(saved.read_text())["provenance"]["complete"]

    assert "another command" in cli("eval", *arguments, "--resume", "--seed=1").stderr
    programs[0].write_text(programs[0].read_text().replace("192", "64"))
    assert evaluate(cli, *arguments, "--resume")[1]["copy_then_read"]["notes"] == []


def test_apply_prints_ir_that_mlir_opt_reads(cli, tool):
    done = cli("apply", "extract-slice-of-fill-fresh-empty", ONE)
    assert "tensor.extract_slice (line 6)" in done.stderr
    checked = subprocess.check_output([tool("mlir-opt-22")], input=done.stdout, text=True)
    assert "tensor.empty() : tensor<48x320xf32>" in checked and "extract_slice" not in checked


def test_list_names_what_ships(cli):
    printed = cli("list").stdout
    assert all(name in printed for name in ("pad-of-pad", "kernels/softmax", "cleanup"))


@pytest.mark.slow
def test_every_benchmark_runs_to_finite_values(cli):
    done = cli("measure", BENCHMARKS, "--no-time", "--format=json")
    rows = {row["name"]: row for row in json.loads(done.stdout)["results"]}
    assert len(rows) >= len(small_benchmarks())
    for name, row in rows.items():
        unknown = [key for key, value in row["costs"].items() if value is None]
        assert row["returned"] and unknown == ["code_bytes", "dispatches"], (name, row["notes"])
        assert not re.search("nan|inf", str([each["head"] for each in row["returned"]])), name
        assert all(re.search("seeded values|a kernel at a time", note) for note in row["notes"]), (
            name
        )
    assert rows["resnet"]["costs"]["ops"] > 1000

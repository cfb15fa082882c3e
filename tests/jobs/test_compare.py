import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import costlab

CASES = Path(__file__).with_name("cases")
PAIR = [CASES / "cse-empty-chain" / f"{side}.mlir" for side in ("before", "after")]
PADS = [CASES / "pad-of-pad-dynamic" / f"{side}.mlir" for side in ("before", "after")]


def _assert_as_expected(row, expected):
    assert row["outputs"] == expected["outputs"]
    assert (row["verdict"] == "wrong") == (expected["outputs"] in ("differ", "special"))
    for side in ("before", "after"):
        assert {key: row[side][key] for key in expected[side]} == expected[side]


@pytest.mark.slow
@pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.name)
def test_cases_from_public_reports(cli, case):
    expected = json.loads((case / "expected.json").read_text())
    inputs = [f"--input={spec}" for spec in expected["inputs"]]
    done = cli(
        "compare", case / "before.mlir", case / "after.mlir", *inputs, "--no-time", "--format=json"
    )
    [row] = json.loads(done.stdout)["results"]
    _assert_as_expected(row, expected)
    assert done.returncode == (row["verdict"] == "wrong")


@pytest.mark.parametrize("split", [False, True])
def test_the_slice_of_fill_thread(shared, tmp_path, split):
    files = [shared / "threads" / "slice-of-fill.mlir"]
    if split:
        halves = files[0].read_text().split("\n\n")
        files = [tmp_path / "foo.mlir", tmp_path / "bar.mlir"]
        for file, half in zip(files, halves, strict=True):
            file.write_text(half)
    [row] = costlab.compare(*files, time=False).results
    figures = [
        (
            s.ops,
            s.op_histogram["linalg.fill"],
            s.allocs,
            s.alloc_bytes,
            s.peak_bytes,
            s.written_bytes,
        )
        for s in (row.before, row.after)
    ]
    assert figures == [
        (4, 1, 1, 66_908_160, 66_908_160, 66_908_160),
        (5, 2, 2, 131_788_800, 131_788_800, 129_761_280),
    ]
    assert (row.outputs, row.verdict) == ("equal", "worse")


def test_entries_choose_and_order_the_sides(tmp_path):
    file = tmp_path / "three.mlir"
    texts = [
        PAIR[0].read_text(),
        PAIR[1].read_text().replace("#id =", "#unused ="),
        PADS[0].read_text(),
    ]
    file.write_text(
        "".join(text.replace("@f", f"@{name}") for text, name in zip(texts, "abc", strict=True))
    )
    [row] = costlab.compare(file, entry="b:a", run=False).results
    assert (row.name, row.after_name, row.before.allocs, row.after.allocs) == ("b", "a", 1, 3)
    with pytest.raises(costlab.UsageError, match="@a, @b, @c"):
        costlab.compare(file)


def test_directives_belong_to_the_function_that_follows(tmp_path):
    np.save(tmp_path / "image.npy", np.zeros((2, 3), np.float32))
    padded = PADS[1].read_text()
    file = tmp_path / "two.mlir"
    file.write_text(
        f"// costlab: input 1x1xf32\n{padded}// costlab: input @image.npy\n{padded.replace('@f', '@g')}"
    )
    sizes = [row.costs.alloc_bytes for row in costlab.measure(file, run=False).results]
    assert sizes == [7 * 9 * 4, 8 * 11 * 4]
    assert (
        costlab.measure(file, entry="f", inputs="0x0xf32", run=False).results[0].costs.alloc_bytes
        == 6 * 8 * 4
    )


@pytest.mark.slow
def test_a_sweep_gives_a_frame_with_a_line_for_each_size():
    frame = costlab.compare(*PADS, sweep=[2, 10], time=False).to_frame()
    assert frame["size"].tolist() == [2, 10]
    assert frame["after_alloc_bytes"].tolist() == [8 * 10 * 4, 16 * 18 * 4]


@pytest.mark.slow
def test_the_recorded_command_reproduces_the_result(cli):
    result = costlab.compare(
        *PADS, inputs="3x4xf32", pipeline="cleanup", time=False, seed=4, threshold=0.025
    )
    again = json.loads(cli(*result.provenance.command[1:], "--format=json").stdout)
    assert again["provenance"]["command"] == list(result.provenance.command)
    assert (
        again["results"][0]["after"]["alloc_bytes"]
        == result.results[0].after.alloc_bytes
        == 9 * 12 * 4
    )


def test_every_stage_is_dumped_as_valid_ir(tmp_path, context):
    from costlab.mlir import ir

    costlab.compare(*PAIR, run=False, dump_ir=tmp_path)
    stages = ["0-input", "1-bufferized", "2-deallocated", "3-llvm"]
    names = sorted(file.name for file in tmp_path.iterdir())
    assert names == [f"f.{side}.{stage}.mlir" for side in ("after", "before") for stage in stages]
    for name in names:
        assert ir.Module.parse((tmp_path / name).read_text()).operation.verify()


@pytest.mark.slow
def test_outputs_of_several_programs_do_not_overwrite_each_other(tmp_path):
    costlab.measure(*PAIR, time=False, save_outputs=tmp_path)
    one, other = (np.load(file) for file in tmp_path.glob("*/result0.npy"))
    np.testing.assert_array_equal(one, other)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "coloured"),
    [({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_the_table_fits_and_honours_no_color(cli, setting, coloured):
    report = cli("compare", *PAIR, "--no-run", env=os.environ | setting).stdout
    assert ("\x1b[" in report) == coloured
    assert coloured or max(map(len, report.splitlines())) <= 80


def test_the_user_s_process_loads_nothing_heavy():
    script = (
        "import sys, costlab; print(costlab.compare(*sys.argv[1:], time=False));"
        "print({'torch_mlir', 'numpy', 'pandas', 'scipy', 'matplotlib'} & sys.modules.keys())"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *PAIR], capture_output=True, text=True, check=True
    )
    assert done.stdout.endswith("set()\n")


@pytest.mark.slow
def test_upstream_s_own_bindings():
    python = os.environ.get("COSTLAB_PYTHON_WITH_MLIR")
    if not python:
        pytest.skip("COSTLAB_PYTHON_WITH_MLIR does not name a Python with the `mlir` package")

    def run(*arguments):
        command = [
            python,
            "-m",
            "costlab",
            *arguments,
            "--mlir=mlir",
            "--format=json",
            "--budget=0.1",
        ]
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=Path(__file__).parents[2]
        )
        assert "Traceback" not in done.stderr, done.stderr
        return json.loads(done.stdout)["results"] if done.stdout else done.stderr

    for name in (
        "cse-empty-chain",
        "loop-slice-of-slice",
        "pad-of-pad-dynamic",
        "add-zero-signed-zero",
    ):
        expected = json.loads((CASES / name / "expected.json").read_text())
        inputs = [f"--input={spec}" for spec in expected["inputs"]]
        [row] = run("compare", CASES / name / "before.mlir", CASES / name / "after.mlir", *inputs)
        _assert_as_expected(row, expected)
        assert row["time"]["ratio"] > 0
    assert run("measure", PAIR[0])[0]["costs"]["arith_ops"] == 3 * 128 * 128
    [plain, vector] = run("measure", PAIR[0], "--pipeline=plain,vector", "--no-time")
    assert plain["returned"] and vector["returned"] == plain["returned"]
    assert "too old for tuned" in run("measure", PAIR[0], "--pipeline=tuned", "--no-run")
    assert "lack Python rewrite patterns" in run("eval", "extract-slice-of-fill", PAIR[0])

"""Whatever goes wrong gets a message with the cause, no traceback, and leaves no process."""

import json
import signal
import subprocess
import time

import psutil
import pytest

import costlab
from costlab.results.records import Cause

IDENTITY = "func.func @{}(%x: {t}) -> {t} {{ return %x : {t} }}\n"
GOOD = IDENTITY.format("f", t="f32")
ENDLESS = """func.func @f(%m: memref<i1>) {
  %always = arith.constant true
  scf.while : () -> () {
    memref.store %always, %m[] : memref<i1>
    scf.condition(%always)
  } do { scf.yield }
  return
}"""
# No assertion guards a plain vector store to a matrix.
SEGFAULT = """func.func @f(%m: memref<4x4xf32>, %x: vector<1xf32>) {
  %far = arith.constant 1000000000000000 : index
  vector.store %x, %m[%far, %far] : memref<4x4xf32>, vector<1xf32>
  return
}"""
HUGE = "tensor<400000x400000xf32>"


@pytest.mark.slow
@pytest.mark.parametrize(("before", "after", "words"), [
    ("", GOOD, ["a.mlir", "empty"]),
    (GOOD, "func.func @f(%x: f32) -> f32 {\n  return %y : f32\n}", ["b.mlir:2:10", "undeclared SSA value"]),
    (GOOD, IDENTITY.format("f", t="f64"), ["(f32) -> (f32)", "(f64) -> (f64)"]),
    (GOOD + IDENTITY.format("g", t="f32"), GOOD, ["@f, @g", "--entry"]),
    (GOOD, None, ["@f", "second file"]),
    (GOOD, "func.func @f() {" + "scf.execute_region {" * 200_000, ["b.mlir", "nest"]),
], ids=["empty", "syntax", "signatures", "candidates", "alone", "nesting"])  # fmt: skip
def test_a_pair_that_cannot_be_compared(cli, write, before, after, words):
    files = [write(before), *([write(after, "b.mlir")] if after else [])]
    done = cli("compare", *files)
    assert (done.returncode, done.stdout) == (2, "")
    assert all(word in done.stderr for word in words), done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("arguments", "words"), [
    (["missing.mlir"], "missing.mlir"),
    (["-", "--entry", "g"], "--entry can be @f"),
    (["-", "--input", "3xf32"], "the argument is f32"),
    (["-", "--input", "f32", "--input", "f32"], "2 inputs"),
    (["-", "--input", "f32=abc"], "'abc' is not a value"),
    (["-", "--input", "@nowhere.npy"], "no file nowhere.npy"),
    (["-", "--timeout", "0"], "--timeout must be above 0"),
    (["-", "--max-memory", "lots"], "like 512M"),
    (["-", "--save", "/dev/null/result.json"], "cannot write"),
    (["-", "--mlir", "no_such_bindings"], "no_such_bindings"),
])  # fmt: skip
def test_a_request_that_makes_no_sense(cli, arguments, words):
    done = cli("measure", *arguments, input=GOOD)
    assert done.returncode == 2
    assert words in done.stderr


def test_a_result_is_not_saved_over_an_input(cli, write):
    file = write(GOOD)
    assert cli("measure", file, "--save", file).returncode == 2
    assert file.read_text() == GOOD


@pytest.mark.slow
def test_failures_become_rows_and_the_rest_go_on(write):
    # tosa-to-tensor takes these for ranked. Once MLIR mends that, find another crash.
    crashes_mlir = """func.func @f(%x: tensor<*xf32>) -> tensor<*xf32> {
      %r = tosa.concat %x, %x {axis = 0 : i32} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
      return %r : tensor<*xf32>
    }"""
    file = write("\n// -----\n".join([SEGFAULT, ENDLESS, "func.func @f(", crashes_mlir, GOOD]))
    segfault, endless, invalid, in_mlir, good = costlab.measure(file, timeout=2, time=False).results

    assert (segfault.status, segfault.costs.written_bytes) == ("crashed", 4)
    assert "calling" in segfault.notes[0] and "segmentation fault" in segfault.notes[0]
    assert (endless.status, endless.costs.allocs, endless.costs.written_bytes) == (
        "timeout",
        0,
        None,
    )
    assert "--timeout" in endless.notes[0]
    assert (invalid.status, invalid.chunk, invalid.costs.ops) == ("invalid", 2, None)
    assert in_mlir.costs.ops == 1
    assert (in_mlir.status, in_mlir.cause) == ("unsupported", Cause(kind="error", phase="pass"))
    assert "tosa-to-tensor" in in_mlir.notes[0]
    assert [row.cause for row in (segfault, endless, invalid, good)] == [
        Cause(kind="death", phase="call"),
        Cause(kind="hang", phase="call"),
        Cause(kind="error", phase="parse"),
        None,
    ]
    assert (good.status, good.chunk) == ("measured", 4)


@pytest.mark.parametrize(("text", "words", "figure"), [
    (f"func.func @f(%x: f32) -> {HUGE} {{ %t = tensor.splat %x : {HUGE} return %t : {HUGE} }}", "596.0 GiB", 640 * 10**9),
    (IDENTITY.format("f", t=HUGE), "--max-memory", 0),
    ("func.func private @system(i64) func.func @f(%x: i64) { call @system(%x) : (i64) -> () return }", "@system", 0),
    ("llvm.func @getpid() -> i32 func.func @f() { %pid = llvm.call @getpid() : () -> i32 return }", "@getpid", 0),
    (IDENTITY.format("f", t="i128"), "i128", 0),
], ids=["allocation", "argument", "external", "llvm external", "type"])  # fmt: skip
def test_what_cannot_be_run_is_still_counted(lab, text, words, figure):
    row = lab.row(text)
    assert (row.status, row.outputs, row.costs.alloc_bytes) == ("measured", "unchecked", figure)
    assert words in row.notes[0]


def test_a_failed_assertion_is_quoted(lab):
    row = lab.row(
        'func.func @f() {\n%no = arith.constant false\ncf.assert %no, "shapes must agree"\nreturn }'
    )
    assert row.notes == ("not run: test.mlir:3: shapes must agree",)


def _wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_command(cli, write, how):
    saved = write(json.dumps("earlier"), "result.json")
    command = cli.command("measure", write(ENDLESS), "--save", saved)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        _wait_until(psutil.Process(process.pid).children)
        [worker] = psutil.Process(process.pid).children()
        _wait_until(lambda: worker.cpu_times().user > 2)
        process.send_signal(how)
        _, errors = process.communicate()
    _wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    assert saved.read_text() == '"earlier"'
    if how == signal.SIGINT:
        assert (process.returncode, errors) == (130, "costlab: interrupted\n")

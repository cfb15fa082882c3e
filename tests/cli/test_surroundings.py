"""Closed streams, full disks, odd file names, and what macOS does otherwise."""

import json
import os
import resource
import shlex
import signal
import subprocess
import time

import psutil
import pytest

from costlab.support.shipped import BENCHMARKS

pytestmark = pytest.mark.slow

FILL, PROGRAM = "extract-slice-of-fill", BENCHMARKS / "contexts/fill_one_slice.mlir"
# Every Python process loads this: a data limit is refused, and SIGIO is ignored.
LIKE_MACOS = """
import resource, signal
def setrlimit(which, limits, real=resource.setrlimit):
    if which == resource.RLIMIT_DATA:
        raise ValueError("current limit exceeds maximum limit")
    real(which, limits)
resource.setrlimit = setrlimit
signal.signal(signal.SIGIO, signal.SIG_IGN)
"""
# It holds the GIL for ever, as a pass can.
ENDLESS = """
import ctypes
@pattern("linalg.fill")
def endless(op, rewriter):
    print("stuck", flush=True)
    ctypes.PyDLL(None).pause()
"""


@pytest.fixture
def like_macos(write):
    folder = write(LIKE_MACOS, "site/sitecustomize.py").parent
    return os.environ | {"PYTHONPATH": f"{folder}:{os.environ.get('PYTHONPATH', '')}"}


def test_workers_start_without_a_data_limit(cli, like_macos):
    [row] = cli.json("eval", FILL, PROGRAM, "--no-time", env=like_macos)["results"]
    assert row["outputs"] == "equal"


def test_an_orphan_ends_where_sigio_is_ignored(cli, like_macos, pattern_file):
    command = cli.command("eval", pattern_file(ENDLESS), PROGRAM, "--no-run")
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=like_macos) as process:
        assert process.stderr.readline() == b"stuck\n"
        [worker] = psutil.Process(process.pid).children()
        process.kill()
    deadline = time.monotonic() + 30
    while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
        if time.monotonic() > deadline:
            worker.kill()
            pytest.fail("the worker outlived its parent")
        time.sleep(0.05)


@pytest.mark.parametrize("closing", ["<&- >&- 2>&-", ">&-", "2>&-"])
def test_closed_streams_lose_only_what_was_printed(cli, tmp_path, closing):
    command = cli.command("eval", FILL, PROGRAM, "--no-run", "--save", tmp_path / "r.json")
    done = subprocess.run(f"{shlex.join(command)} {closing}", shell=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads((tmp_path / "r.json").read_text())["results"][0]["verdict"] == "better"


def test_a_full_standard_output_is_one_message(cli):
    command = shlex.join(cli.command("measure", PROGRAM, "--no-run"))
    done = subprocess.run(f"{command} >/dev/full", shell=True, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr == "costlab: cannot write to standard output: No space left on device\n"


def test_a_finding_that_cannot_be_written_is_named_and_not_torn(cli, tmp_path):
    def little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    arguments = FILL, PROGRAM, "--no-run", "--mutants", "100", "--out", tmp_path
    done = cli("hunt", *arguments, preexec_fn=little_room)
    assert done.returncode == 2 and f"cannot write {tmp_path}/" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("job", [["measure"], ["eval", FILL], ["compare", PROGRAM]])
def test_the_command_for_a_file_that_starts_with_a_dash_works(cli, write, job):
    folder = write(PROGRAM.read_text(), "-x.mlir").parent
    first = cli(job[0], "--no-run", "--format=json", *job[1:], "--", "-x.mlir", cwd=folder)
    _, *arguments = json.loads(first.stdout)["provenance"]["command"]
    assert cli.json(*arguments, cwd=folder)["results"][0]["status"] == "measured"


def test_a_shape_that_overflows_is_counted_and_not_run(lab):
    type = "tensor<9223372036854775807x4xf32>"
    row = lab.row(f"""func.func @f(%x: {type}) -> {type} {{
      %y = math.exp %x : {type}
      return %y : {type}
    }}""")
    assert row.status == "measured" and any("overflows 64 bits" in note for note in row.notes)

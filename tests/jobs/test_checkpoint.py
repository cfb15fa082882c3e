"""What `eval --save` leaves behind when it is stopped or fails, and what `--resume` keeps."""

import json
import signal
import subprocess
import time

import numpy as np
import pytest
from programs import SQUARES

from costlab.support.shipped import BENCHMARKS

pytestmark = pytest.mark.slow

COPY, PAD = (BENCHMARKS / "contexts" / f"{name}.mlir" for name in ("copy_then_read", "pad_twice"))


def rows(file):
    return [(row["name"], row["status"]) for row in json.loads(file.read_text())["results"]]


def test_an_interruption_keeps_a_complete_result_and_saves_no_crash(cli, tmp_path, pattern_file):
    saved, hold, reached = tmp_path / "saved.json", tmp_path / "hold", tmp_path / "reached"
    partial = tmp_path / "saved.json.partial"
    file = pattern_file(f"""
    import pathlib, time

    @pattern("tensor.pad")
    def wait(op, rewriter):
        while pathlib.Path({str(hold)!r}).exists():
            pathlib.Path({str(reached)!r}).touch()
            time.sleep(0.05)
    """)
    arguments = ["eval", file, COPY, PAD, "--no-run", "--jobs=2", "--save", saved]
    cli(*arguments, "--seed=1")
    complete = saved.read_text()

    hold.touch()
    with subprocess.Popen(cli.command(*arguments), stderr=subprocess.PIPE, text=True) as process:
        while not (reached.exists() and partial.exists()) and process.poll() is None:
            time.sleep(0.05)
        time.sleep(2.2)  # The next row to arrive is then due to be saved.
        process.send_signal(signal.SIGINT)
        assert "saved.json.partial" in process.communicate()[1]
    hold.unlink()
    assert saved.read_text() == complete
    assert rows(partial) == [("copy_then_read", "no-match")]
    assert cli("report", partial, "--fail-on=worse").returncode == 1

    partial.write_text(partial.read_text().replace('"notes": []', '"notes": ["kept"]'))
    assert cli.json(*arguments, "--resume")["results"][0]["notes"] == ["kept"]
    assert len(rows(saved)) == 2 and not partial.exists()


def test_a_run_in_which_all_fails_keeps_a_complete_result(cli, tmp_path, write):
    saved = tmp_path / "saved.json"
    cli("eval", "forward-copy", COPY, "--no-run", "--save", saved)
    for arguments in ([write("func.func @broken(")], [COPY, "--entry=absent"]):
        assert cli("eval", "forward-copy", *arguments, "--no-run", "--save", saved).returncode == 2
        assert rows(saved) == [("copy_then_read", "measured")]
    assert rows(tmp_path / "saved.json.partial") == [("a", "invalid")]


@pytest.mark.parametrize("by_directive", [False, True])
def test_resume_notices_a_changed_array(cli, tmp_path, write, by_directive):
    saved, array = tmp_path / "saved.json", tmp_path / "x.npy"
    program = write(("// costlab: input @x.npy" if by_directive else "") + SQUARES)
    arguments = ["eval", "passes:cse", program, "--no-run", "--save", saved, "--resume"]
    arguments += [] if by_directive else [f"--input=@{array}"]

    def resumed(size):
        np.save(array, np.zeros(size, np.float32))
        [row] = cli.json(*arguments)["results"]
        saved.write_text(saved.read_text().replace('"notes": []', '"notes": ["kept"]'))
        return row["after"]["arith_ops"], row["notes"]

    assert [resumed(size) for size in (4, 4, 9)] == [(8, []), (8, ["kept"]), (18, [])]

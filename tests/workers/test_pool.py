"""A task that ends its worker has a cause, and the next task has a new worker."""

import os
import signal
from contextlib import closing

import pytest

import costlab
from costlab.model.options import Options
from costlab.results.records import Cause
from costlab.support.errors import Failure
from costlab.support.steps import Phase, announce
from costlab.workers.pool import LocalWorkers


def workers(**options):
    return closing(LocalWorkers(Options(**options).limits, slots=1))


def test_python_running_out_of_memory():
    with workers(max_memory=2**26) as pool:
        first = pool.call(os.getpid)
        with pytest.raises(Failure, match=r"ran out of memory.*--max-memory") as caught:
            pool.call(bytearray, 2**31)
        assert (caught.value.status, caught.value.kind) == ("crashed", "memory")
        assert pool.call(os.getpid) != first


def test_a_death_between_tasks_is_not_blamed_on_the_last_one_s_step():
    with workers() as pool:
        worker = pool.call(os.getpid)
        pool.call(announce, Phase.REWRITE, "the last task's")
        os.kill(worker, signal.SIGSEGV)
        with pytest.raises(Failure) as caught:
            pool.call(os.getpid)
    assert (caught.value.kind, caught.value.step.phase) == ("death", Phase.START)


@pytest.mark.slow
def test_mlir_running_out_of_memory_is_a_row(write):
    mask = "vector<4000000000xi1>"
    file = write(f"""
    func.func @huge(%m: memref<{mask}>) {{
      %mask = vector.constant_mask [1] : {mask}
      memref.store %mask, %m[] : memref<{mask}>
      return
    }}
    // -----
    func.func @small() {{ return }}""")
    options = {
        "pipeline": "convert-vector-to-llvm,one-shot-bufferize",
        "max_memory": 2**26,
        "run": False,
    }
    huge, small = costlab.measure(file, **options).results
    assert (huge.status, huge.cause) == ("crashed", Cause(kind="memory", phase="pass")), huge.notes
    assert "--max-memory" in huge.notes[0]
    assert small.status == "measured"


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_bug_shows_its_traceback_only_under_costlab_debug(debug, monkeypatch, capfd):
    monkeypatch.setenv("COSTLAB_DEBUG", debug)
    with workers() as pool, pytest.raises(Failure, match=r"ValueError: .*report it") as caught:
        pool.call(int, "no number")
    assert caught.value.kind == "bug"
    assert ("Traceback" in capfd.readouterr().err) == bool(debug)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_task_outlives_a_worker_that_is_killed_from_outside(how):
    with workers() as pool:
        os.kill(first := pool.call(os.getpid), how)
        assert pool.call(os.getpid) != first


def test_being_killed_twice_is_not_blamed_on_the_program():
    with workers() as pool, pytest.raises(Failure, match="killed from outside") as caught:
        pool.call(signal.raise_signal, signal.SIGKILL)
    assert caught.value.kind == "killed"

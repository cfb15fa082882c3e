"""On a real Dask cluster of two processes on this machine."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import pytest

import costlab
from costlab.jobs.evaluate import evaluate
from costlab.jobs.job import Listener
from costlab.model.options import Options, RewriteOptions
from costlab.rewrite.spec.resolve import resolve_all
from costlab.support import shipped

pytestmark = pytest.mark.slow

CONTEXTS = shipped.BENCHMARKS / "contexts"


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield cluster


def _exact(result):
    return [
        (r.name, r.status, r.matches, r.before, r.after, r.outputs, r.verdict)
        for r in result.results
    ]


class _KillsAWorker(Listener):
    def __init__(self, process):
        self.process, self.once = process, threading.Lock()

    def advance(self):
        if self.once.acquire(blocking=False):
            os.kill(self.process, signal.SIGKILL)


def test_figures_equal_a_local_run_even_if_a_worker_dies(cluster):
    pattern, options = "extract-slice-of-fill", {"time": False}
    killer = _KillsAWorker(next(iter(cluster.workers.values())).pid)
    on_cluster = Options.of(scheduler=cluster.scheduler_address, **options)
    remote = evaluate(resolve_all(pattern, RewriteOptions()), [CONTEXTS], on_cluster, killer)
    assert killer.once.locked()
    assert _exact(remote) == _exact(costlab.evaluate(pattern, CONTEXTS, **options))
    assert any(row.outputs == "equal" for row in remote.results)


def test_a_timed_row_records_its_host(cluster):
    file = min(CONTEXTS.glob("*.mlir"))
    result = costlab.measure(file, scheduler=cluster.scheduler_address, budget=0.05)
    assert result.results[0].time.host == result.environment.host


@pytest.mark.parametrize(("lost", "message"), [(0, "lost the Dask scheduler"), (1, "last worker")])
def test_losing_the_cluster_is_one_message_and_keeps_the_rows(cli, tmp_path, lost, message):
    pytest.importorskip("distributed")
    known, saved = tmp_path / "scheduler.json", tmp_path / "rows.json"
    common = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    with ExitStack() as stack:
        daemons = []
        for role in (["scheduler", "--port=0"], ["worker", "--no-nanny", "--nthreads=1"]):
            command = [sys.executable, "-m", "dask", *role, *common, f"--scheduler-file={known}"]
            daemons.append(
                stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            )
            stack.callback(daemons[-1].kill)
        _await(known, daemons[0])
        address = json.loads(known.read_text())["address"]
        options = ["--no-time", "--scheduler", address, "--save", saved]
        command = cli.command("eval", "extract-slice-of-fill", *options)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as job:
            _await(saved, job)
            daemons[lost].kill()
            said = job.communicate(timeout=120)[1]
    said = re.sub(r"costlab: \d+ s, .*\n", "", said)
    assert job.returncode == 2 and re.fullmatch(f"costlab: .*{message}.*--resume\n", said), said
    assert costlab.load(saved).shape[0]


def _await(file, writer):
    while not (file.exists() and file.stat().st_size):
        assert writer.poll() is None
        time.sleep(0.02)

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import textwrap
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from costlab.frontend.text.reader import read_text
from costlab.jobs import remote
from costlab.jobs.job import Job
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study
from costlab.model.options import Options
from costlab.workers.pool import LocalWorkers

IMPORTS = "from costlab import pattern; from costlab.mlir import dialects, ir\n"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail whatever would be skipped.")


def pytest_configure(config):
    """A run starts with an empty cache, which its processes share, and leaves the user's alone."""
    # A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="costlab-cache-")
        config.add_cleanup(folder.cleanup)
        os.environ["COSTLAB_CACHE"] = folder.name


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Running the manual's commands, or other projects' files, is always slow."""
    for item in items:
        if item.path.name == "test_docs.py" or "shared" in item.fixturenames:
            item.add_marker("slow")


def _failed_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"{report.longrepr[2]} (under --no-skips)"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _failed_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return _failed_if_skipped((yield), collector.config)


@pytest.fixture
def context():
    """An MLIR context like the one that each worker task runs in."""
    from costlab.ir.bindings import new_context
    from costlab.mlir import ir

    with new_context() as context, ir.Location.unknown():
        yield context


@pytest.fixture(scope="session")
def shared():
    """The folder of public threads, cases and corpus files, which are not part of the project."""
    folder = os.environ.get("COSTLAB_SHARED")
    if not folder or not Path(folder).is_dir():
        pytest.skip("COSTLAB_SHARED does not name a folder")
    return Path(folder)


@pytest.fixture(scope="session")
def tool():
    """Finds an installed program, such as mlir-opt-22, or skips the test."""

    def find(name):
        return shutil.which(name) or pytest.skip(f"{name} is not installed")

    return find


class Lab:
    """Gives rows for IR in strings, through one worker that all tests share."""

    def __init__(self, workers):
        self._workers = workers

    def row(self, *texts, **options):
        """For one program or a pair. Not timed, unless `time=True`."""
        [row] = self.rows(*texts, **options)
        return row

    def rows(self, *texts, **options):
        """A row for each variant, where the first text is their baseline."""
        job = Job("compare", Options.of(**{"time": False, **options}))
        job.executor, job.dumps.only_one_row = self._workers, True
        sources = [next(read_text(text, "test.mlir")) for text in texts]
        first, *others = (self._workers.call(remote.load.load, each, [])[0][0] for each in sources)
        labels = [str(number) if others[1:] else None for number in range(len(others))]
        variants = [Study.of(first, p, variant=n) for p, n in zip(others, labels, strict=True)]
        return [row_of(study, bool(others)) for study in job.study(variants or [Study.of(first)])]

    def results(self, text, folder, *arrays, **options):
        """What the program returns for these arguments."""
        for position, array in enumerate(arrays):
            np.save(folder / f"in{position}.npy", array)
        inputs = [f"@{folder}/in{position}.npy" for position in range(len(arrays))]
        row = self.row(text, inputs=inputs, save_outputs=folder / "out", **options)
        assert (row.status, row.outputs) == ("measured", None), row.notes
        return [np.load(file) for file in sorted((folder / "out").glob("result*.npy"))]


@pytest.fixture(scope="session")
def lab():
    with closing(LocalWorkers(Options().limits, slots=1)) as workers:
        yield Lab(workers)


class Cli:
    """Runs the command as a user would."""

    def __call__(self, *arguments, **options):
        command = self.command(*arguments)
        done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def json(self, *arguments, **options):
        done = self(*arguments, "--format=json", **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def command(self, *arguments):
        return [sys.executable, "-m", "costlab", *map(str, arguments)]


@pytest.fixture(scope="session")
def cli():
    return Cli()


@pytest.fixture
def write(tmp_path):
    """Saves a text, and gives its path."""

    def save(text, name="a.mlir"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return save


@pytest.fixture
def pattern_file(tmp_path):
    """Saves a pattern. Python gets its imports, all on line 1."""

    def save(text, name="mine.py"):
        text = textwrap.dedent(text).lstrip("\n")
        (tmp_path / name).write_text(IMPORTS + text if name.endswith(".py") else text)
        return str(tmp_path / name)

    return save

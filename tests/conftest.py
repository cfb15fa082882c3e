import os
import shutil
import subprocess
import sys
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
        job = Job("compare", Options.of(**{"time": False, **options}))
        job.executor, job.dumps.only_one_row = self._workers, True
        sources = [next(read_text(text, "test.mlir")) for text in texts]
        programs = [self._workers.call(remote.load.load, each, [])[0][0] for each in sources]
        [study] = job.study([Study.of(*programs)])
        return row_of(study, is_pair=len(programs) == 2)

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


@pytest.fixture(scope="session")
def cli():
    """Runs the command as a user would."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "costlab", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def pattern_file(tmp_path):
    """Saves a pattern. Python gets its imports, all on line 1."""

    def save(text, name="mine.py"):
        text = textwrap.dedent(text).lstrip("\n")
        (tmp_path / name).write_text(IMPORTS + text if name.endswith(".py") else text)
        return str(tmp_path / name)

    return save

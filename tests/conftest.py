import os
import shutil
from pathlib import Path

import pytest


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

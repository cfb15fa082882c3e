"""From paths to sources. Knows no MLIR, so it runs in the user's own process."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from costlab.errors import UsageError
from costlab.ir.source import Source


def read(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Source]:
    """Each chunk of each file, folder or `-`, lazily and in a stable order."""
    for path in map(Path, paths):
        if not path.exists():
            raise UsageError(f"{path}: no such file")
        for file in sorted(path.rglob("*.mlir")) if path.is_dir() else [path]:
            yield Source(str(file), file.read_text())

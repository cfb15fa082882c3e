"""Where costlab keeps, for one user, what it can derive again.

The cache only saves time: where it cannot be read or written, work goes on without it.
"""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")
Shelf = Literal["code", "stages", "upstream"]

SHELF_BYTES = 2**29
_WAIT_SECONDS = 2
_SEAL_BYTES = 32
_PACKAGE = Path(__file__).resolve().parents[1]


def cache_folder() -> Path:
    return Path(os.environ.get("COSTLAB_CACHE") or user_cache_path("costlab")).expanduser()


def remembered(shelf: Shelf, key: object, make: Callable[[], T]) -> T:
    """The `repr` of `key` holds all that the value depends on, besides costlab's own code."""
    name = hashlib.sha256(repr((_own_code(), key)).encode()).hexdigest()
    with _carrying_on():
        entry = _opened(cache_folder() / shelf).get(name, b"")
        if entry[:_SEAL_BYTES] == _seal(name, content := entry[_SEAL_BYTES:]):
            known: T = pickle.loads(content)
            return known
    content = pickle.dumps(made := make())
    with _carrying_on():
        _opened(cache_folder() / shelf).set(name, _seal(name, content) + content)
    return made


def _seal(name: str, content: bytes) -> bytes:
    """It tells an entry that is torn, or is under another's name."""
    return hashlib.sha256(name.encode() + content).digest()


@cache
def _opened(folder: Path) -> Any:
    import diskcache  # Most jobs have no use for it.

    class OnlyBytes(diskcache.Disk):  # type: ignore[misc]
        """The library would unpickle an entry that is marked so, before its seal is checked."""

        def fetch(self, mode: int, filename: str | None, value: object, read: bool) -> bytes:
            if mode == diskcache.core.MODE_BINARY and filename:
                return (folder / filename).read_bytes()
            return value if isinstance(value, bytes) else b""

    _make_private(folder)
    policy = {"size_limit": SHELF_BYTES, "eviction_policy": "least-recently-used"}
    return diskcache.Cache(folder, timeout=_WAIT_SECONDS, disk=OnlyBytes, **policy)


def _make_private(folder: Path) -> None:
    """What it holds gets run, and anyone who can write an entry can seal it too."""
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.stat()
    if status.st_uid != os.getuid() or status.st_mode & 0o022:
        raise PermissionError(f"others can write to {folder}")
    folder.chmod(0o700)


@contextmanager
def _carrying_on() -> Iterator[None]:
    import sqlite3

    import diskcache

    with suppress(OSError, sqlite3.Error, diskcache.Timeout):
        yield


@cache
def _own_code() -> str:
    """Not its version, which an edit to a checkout leaves as it is."""
    files = sorted(file for suffix in ("py", "mlir") for file in _PACKAGE.rglob(f"*.{suffix}"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()

"""Where costlab keeps, for one user, what it can derive again.

The cache only saves time: where it cannot be read or written, work goes on without it.
"""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

_SHELF_BYTES = 1 << 30
_PACKAGE = Path(__file__).resolve().parents[1]
_UNUSABLE = (OSError, sqlite3.Error)


def cache_folder() -> Path:
    return Path(os.environ.get("COSTLAB_CACHE") or user_cache_path("costlab"))


def remembered(shelf: str, key: Iterable[str], make: Callable[[], bytes]) -> bytes:
    """`key` holds all that the value depends on, besides costlab's own code."""
    name = hashlib.sha256(repr((_own_code(), *key)).encode()).hexdigest()
    with suppress(*_UNUSABLE):
        entry = _shelf(cache_folder() / shelf).get(name, b"")
        if entry == _sealed(name, value := bytes(entry[32:])):
            return value
    value = make()
    with suppress(*_UNUSABLE):
        _shelf(cache_folder() / shelf).set(name, _sealed(name, value), retry=True)
    return value


def _sealed(name: str, value: bytes) -> bytes:
    """So that an entry that is torn, or is another's, shows."""
    return hashlib.sha256(name.encode() + value).digest() + value


@cache
def _shelf(folder: Path) -> Any:
    import diskcache  # Most jobs have no use for it.

    return diskcache.Cache(folder, size_limit=_SHELF_BYTES, eviction_policy="least-recently-used")


@cache
def _own_code() -> str:
    """Not its version, which an edit to a checkout leaves as it is."""
    files = sorted(file for suffix in ("py", "mlir") for file in _PACKAGE.rglob(f"*.{suffix}"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()

"""Compiled code on disk, for later runs of the same user.

The cache is only ever a saving: where it cannot be read or written, the code is compiled.
"""

import hashlib
import pickle
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from costlab.mlir import ir
from costlab.support.cache import cache_folder

T = TypeVar("T")

SIZE_LIMIT = 2**29
_WAIT_SECONDS = 2
_CPU_INFO = Path("/proc/cpuinfo")
_CPU_FIELDS = re.compile(
    r"^(?:vendor_id|cpu family|model|model name|stepping|flags|Features|CPU \w+)\s*:.*",
    re.MULTILINE,
)
_SEAL_BYTES = 32


def remembered(description: object, make: Callable[[], T]) -> tuple[T, bool]:
    """With whether it was made just now. The `repr` of `description` must determine the result."""
    key = hashlib.sha256(repr((environment(), description)).encode()).hexdigest()
    with _carrying_on():
        entry = _store(cache_folder()).get(key)
        if isinstance(entry, bytes) and entry[:_SEAL_BYTES] == _seal(key, entry[_SEAL_BYTES:]):
            return pickle.loads(entry[_SEAL_BYTES:]), False
    content = pickle.dumps(made := make())
    with _carrying_on():
        _store(cache_folder()).set(key, _seal(key, content) + content)
    return made, True


@cache
def environment() -> str:
    """A digest of all that affects the code, besides the IR and how it is to be compiled."""
    package = Path(__file__).parents[1]
    sources = (file for pattern in ("*.py", "*.mlir") for file in sorted(package.rglob(pattern)))
    own = [hashlib.sha256(file.read_bytes()).digest() for file in sources]
    # A build from source has no version, and its libraries are too large to read.
    libraries = sorted(Path(ir.__file__).parent.glob("_mlir_libs/*.*"))
    bindings = [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in libraries]
    cpu = sorted(set(_CPU_FIELDS.findall(_CPU_INFO.read_text()))) if _CPU_INFO.exists() else []
    return hashlib.sha256(repr((own, ir.__file__, bindings, cpu, sys.version)).encode()).hexdigest()


def _seal(key: str, content: bytes) -> bytes:
    """It tells an entry that is torn, or is another's."""
    return hashlib.sha256(key.encode() + content).digest()


@cache
def _store(folder: Path) -> Any:
    import diskcache  # Small programs do without.

    (code := folder / "code").mkdir(mode=0o700, parents=True, exist_ok=True)
    policy = {"size_limit": SIZE_LIMIT, "eviction_policy": "least-recently-used"}
    return diskcache.Cache(code, timeout=_WAIT_SECONDS, **policy)


@contextmanager
def _carrying_on() -> Iterator[None]:
    import sqlite3

    import diskcache

    with suppress(OSError, sqlite3.Error, diskcache.Timeout):
        yield

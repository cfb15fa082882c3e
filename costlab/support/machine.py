"""The cores and memory that this process may use, which in a container are not the host's."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath


def cores(root: Path = Path("/")) -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = (
        *_limits(root, "", "cpu.max"),
        *_limits(root, "cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"),
    )
    return min([allowed or 1, *(math.ceil(quota / period) for quota, period in quotas)])


def memory_bytes(root: Path = Path("/")) -> int:
    limits = (*_limits(root, "", "memory.max"), *_limits(root, "memory", "memory.limit_in_bytes"))
    installed = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return min([installed, *(limit for [limit] in limits)])


def _limits(root: Path, controller: str, *files: str) -> Iterator[list[int]]:
    """The numbers in these files, for each cgroup from this process's up that sets a limit.

    Version 2 has one hierarchy, whose controller is "". No limit reads "max" there, and -1 in 1.
    """
    for group in _groups(root, controller):
        folder = root / "sys/fs/cgroup" / controller / group.relative_to("/")
        with suppress(OSError, ValueError):
            numbers = [int(word) for file in files for word in (folder / file).read_text().split()]
            if min(numbers) > 0:
                yield numbers


def _groups(root: Path, controller: str) -> Iterator[PurePosixPath]:
    """A container may see its own group as the top one, so some of these need not exist."""
    membership = root / "proc/self/cgroup"
    for line in membership.read_text().splitlines() if membership.exists() else ():
        _, controllers, path = line.split(":", 2)
        if controller in controllers.split(","):
            yield (own := PurePosixPath(path))
            yield from own.parents

import os

import pytest

from costlab.support.machine import cores, memory_bytes

INSTALLED = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
V1 = "4:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc\n0::/\n"


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        (None, {}, (64, INSTALLED)),
        ("0::/\n", {"cpu.max": "max 100000", "memory.max": "max"}, (64, INSTALLED)),
        ("0::/\n", {"cpu.max": "250000 100000", "memory.max": "1000"}, (3, 1000)),
        ("0::/\n", {"cpu.max": "10000 100000"}, (1, INSTALLED)),
        (
            "0::/pod/job\n",
            {
                "pod/cpu.max": "200000 100000",
                "pod/job/cpu.max": "800000 100000",
                "pod/memory.max": "5000",
                "pod/job/memory.max": "max",
                "other/memory.max": "1",
            },
            (2, 5000),
        ),
        (
            V1,
            {
                "cpu/cpu.cfs_quota_us": "400000",
                "cpu/cpu.cfs_period_us": "100000",
                "memory/memory.limit_in_bytes": "7000",
            },
            (4, 7000),
        ),
        (
            V1,
            {
                "cpu/docker/abc/cpu.cfs_quota_us": "-1",
                "cpu/docker/abc/cpu.cfs_period_us": "100000",
                "memory/docker/abc/memory.limit_in_bytes": "9223372036854771712",
            },
            (64, INSTALLED),
        ),
    ],
)
def test_the_tightest_cgroup_counts(membership, files, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | ({"proc/self/cgroup": membership} if membership else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert (cores(tmp_path), memory_bytes(tmp_path)) == expected

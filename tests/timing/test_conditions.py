"""The warnings, on a machine whose clocks and files the test sets."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from costlab.timing import conditions


@pytest.fixture
def warnings(monkeypatch, tmp_path):
    """Of a watch on four cores, where all that is given in seconds passes while it watches."""

    def watch(wall=10, own=10, others=0, steal=0, governor=None, plugged=None, threads=1, queued=0):
        now = SimpleNamespace(wall=500, own=7, user=9000, steal=300, queued=1)
        clocks = SimpleNamespace(monotonic=lambda: now.wall, process_time=lambda: now.own)
        machine = SimpleNamespace(
            cpu_times=lambda: SimpleNamespace(user=now.user, steal=now.steal),
            cpu_count=lambda: 4,
            sensors_battery=lambda: (
                None if plugged is None else SimpleNamespace(power_plugged=plugged)
            ),
        )
        if governor:
            (tmp_path / "governor").write_text(f"{governor}\n")
        monkeypatch.setattr(conditions, "time", clocks)
        monkeypatch.setattr(conditions, "psutil", machine)
        monkeypatch.setattr(conditions, "_GOVERNOR", tmp_path / "governor")
        monkeypatch.setattr(conditions, "Path", lambda _: Path(tmp_path))
        monkeypatch.setattr(conditions, "cores", machine.cpu_count)
        monkeypatch.setattr(conditions, "_seconds_queued", lambda: now.queued)
        started = conditions.Watch(threads)
        now.queued += queued
        now.wall, now.own = now.wall + wall, now.own + own
        now.user, now.steal = now.user + own + others, now.steal + steal
        return started.warnings()

    return watch


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({}, []),
        ({"own": 9.1, "others": 9.9, "steal": 0.4, "governor": "performance", "plugged": True}, []),
        ({"own": 8.9}, ["share its core"]),
        ({"others": 10.1}, ["other processes"]),
        ({"own": 5, "others": 30}, ["share its core"]),
        ({"steal": 0.6}, ["hypervisor"]),
        ({"wall": 0.1, "own": 0, "steal": 0.1}, []),
        ({"governor": "powersave"}, ["'powersave' frequency governor"]),
        ({"plugged": False}, ["battery"]),
        ({"own": 1, "steal": 9, "plugged": False}, ["share its core", "hypervisor", "battery"]),
        ({"threads": 2, "own": 8, "others": 22, "queued": 0.7}, []),
        ({"threads": 2, "own": 8, "others": 23}, ["not free for 2 threads"]),
        ({"threads": 2, "wall": 0.1, "own": 0.1, "queued": 0.02}, ["not free for 2 threads"]),
        ({"threads": 5, "wall": 0.1}, ["5 threads had to share 4 cores"]),
    ],
    ids=str,
)
def test_each_condition_has_its_warning(warnings, facts, expected):
    found = warnings(**facts)
    assert len(found) == len(expected), found
    assert all(words in warning for words, warning in zip(expected, found, strict=True))


def test_a_process_that_really_loses_its_core_is_told_so():
    watch = conditions.Watch()
    conditions.time.sleep(0.25)
    assert "the timing process had to share its core" in watch.warnings()

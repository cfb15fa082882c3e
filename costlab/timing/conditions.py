"""Conditions that spoil timing."""

import time
from contextlib import suppress
from pathlib import Path

import psutil

from costlab.support.machine import cores
from costlab.support.units import plural

_GOVERNOR = Path("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor")
_THREADS = Path("/proc/self/task")
# The kernel accounts CPU time in ticks of 10 ms, so a shorter watch says nothing.
_SHORTEST_WATCH = 0.2


class Watch:
    """Starts watching when it is made."""

    def __init__(self, threads: int = 1) -> None:
        self._threads = threads
        self._not_free = f"the cores were not free for {threads} threads while timing"
        self._queued = _seconds_queued() if threads > 1 else 0
        self._start = time.monotonic()
        self._own = time.process_time()
        self._machine = psutil.cpu_times()

    def warnings(self) -> tuple[str, ...]:
        found = self._contention() if time.monotonic() - self._start > _SHORTEST_WATCH else []
        if self._threads > 1 and self._had_to_queue() and self._not_free not in found:
            found.insert(0, self._not_free)
        if self._threads > cores():
            found.append(f"{self._threads} threads had to share {plural(cores(), 'core')}")
        governor = _GOVERNOR.read_text().strip() if _GOVERNOR.exists() else "performance"
        if governor != "performance":
            found.append(f"the CPU's speed varies under the '{governor}' frequency governor")
        battery = psutil.sensors_battery() if Path("/sys/class/power_supply").is_dir() else None
        if battery and battery.power_plugged is False:
            found.append("the machine is on battery power")
        return tuple(found)

    def _had_to_queue(self) -> bool:
        """The scheduler counts this exactly, so it tells after any length of time."""
        return _seconds_queued() - self._queued > 0.1 * (time.process_time() - self._own)

    def _contention(self) -> list[str]:
        elapsed, own = time.monotonic() - self._start, time.process_time() - self._own
        now = psutil.cpu_times()

        def spent(*states: str) -> float:
            return sum(getattr(now, s, 0.0) - getattr(self._machine, s, 0.0) for s in states)

        found, others = [], spent("user", "nice", "system") - own
        if self._threads > 1:  # They sleep between turns, so their own CPU time says nothing.
            spare = max((psutil.cpu_count() or 1) - self._threads, 0)
            if others > (spare + 0.25) * elapsed:
                found.append(self._not_free)
        elif own < 0.9 * elapsed:
            found.append("the timing process had to share its core")
        elif others > 0.25 * elapsed * (psutil.cpu_count() or 1):
            found.append("other processes kept the machine busy while timing")
        if spent("steal") > 0.05 * elapsed:
            found.append("the hypervisor took CPU time from this machine while timing")
        return found


def _seconds_queued() -> float:
    """For how long this process's threads were ready to run, and had no core."""
    nanoseconds = 0
    for file in _THREADS.glob("*/schedstat"):
        with suppress(OSError):  # The thread has ended.
            nanoseconds += int(file.read_text().split()[1])
    return nanoseconds / 1e9

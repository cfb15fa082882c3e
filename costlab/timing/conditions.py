"""Conditions that spoil timing."""

import time
from pathlib import Path

import psutil

_GOVERNOR = Path("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor")
# The kernel accounts CPU time in ticks of 10 ms, so a shorter watch says nothing.
_SHORTEST_WATCH = 0.2


class Watch:
    """Starts watching when it is made."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._own = time.process_time()
        self._machine = psutil.cpu_times()

    def warnings(self) -> tuple[str, ...]:
        found = self._contention() if time.monotonic() - self._start > _SHORTEST_WATCH else []
        governor = _GOVERNOR.read_text().strip() if _GOVERNOR.exists() else "performance"
        if governor != "performance":
            found.append(f"the CPU's speed varies under the '{governor}' frequency governor")
        battery = psutil.sensors_battery() if Path("/sys/class/power_supply").is_dir() else None
        if battery and battery.power_plugged is False:
            found.append("the machine is on battery power")
        return tuple(found)

    def _contention(self) -> list[str]:
        elapsed, own = time.monotonic() - self._start, time.process_time() - self._own
        now = psutil.cpu_times()

        def spent(*states: str) -> float:
            return sum(getattr(now, s, 0.0) - getattr(self._machine, s, 0.0) for s in states)

        found = []
        if own < 0.9 * elapsed:
            found.append("the timing process had to share its core")
        elif spent("user", "nice", "system") - own > 0.25 * elapsed * (psutil.cpu_count() or 1):
            found.append("other processes kept the machine busy while timing")
        if spent("steal") > 0.05 * elapsed:
            found.append("the hypervisor took CPU time from this machine while timing")
        return found

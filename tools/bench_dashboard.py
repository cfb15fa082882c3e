"""How long `costlab dashboard` takes for 1,000 saved results, and how that grows.

The results are copies of `eval` of each shipped pattern, each under a later revision.
COSTLAB_FIRST_RELEASE names the command of costlab 0.1.0, which then builds from the same files.
"""

import os
import resource
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice

from msgspec.structs import replace

import costlab
from costlab.results import store
from costlab.results.records import Result
from costlab.rewrite.spec.catalog import shipped_patterns


def save_copies(originals: Sequence[Result], count: int, folder: str) -> None:
    for number, result in enumerate(islice(cycle(originals), count)):
        day = number // len(originals)
        created = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)).isoformat()
        provenance = replace(result.provenance, revision=f"r{day}", created=created)
        store.save(replace(result, provenance=provenance), f"{folder}/{number}.json")


def cpu_seconds(command: Sequence[str], results: str) -> float:
    """A build uses one core, so this is its time on a quiet machine."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryDirectory() as site:
        start = used()
        words = [*command, "dashboard", results, "--out", site]
        subprocess.run(words, check=True, stdout=subprocess.DEVNULL)
        return used() - start


def figures() -> Iterator[tuple[str, str, str, str]]:
    """What, target, measured, baseline."""
    # Each has a row for every small benchmark, and is timed briefly so that it has charts to draw.
    originals: list[Result] = [costlab.evaluate(name, budget=0.05) for name in shipped_patterns()]
    rows = sum(len(result.results) for result in islice(cycle(originals), 1000))
    ours = [sys.executable, "-m", "costlab"]
    release = shlex.split(os.environ.get("COSTLAB_FIRST_RELEASE", ""))
    with tempfile.TemporaryDirectory() as results:
        save_copies(originals, 250, results)
        few = cpu_seconds(ours, results)
        save_copies(originals, 1000, results)
        many = cpu_seconds(ours, results)
        # The release must not find this checkout's package.
        theirs = cpu_seconds(["env", "-u", "PYTHONPATH", *release], results) if release else None
    yield (
        f"dashboard of 1,000 results ({rows:,} rows)",
        "at most 0.5x of 0.1.0",
        f"{many:.1f} s" + (f" ({many / theirs:.2f}x)" if theirs else ""),
        f"0.1.0: {theirs:.1f} s" if theirs else "",
    )
    yield "dashboard of 4x the results", "at most 4x", f"{many / few:.1f}x", f"250 in {few:.1f} s"


if __name__ == "__main__":
    for figure in figures():
        print(" | ".join(figure))

"""How long `costlab dashboard` takes for 1,000 saved results, and how that grows.

The results are copies of those in results/, each under a later revision.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

import costlab
from costlab.results import store
from costlab.results.records import Result
from costlab.rewrite.spec.catalog import shipped_patterns


def build_seconds(originals: list[Result], count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for number, result in enumerate(islice(cycle(originals), count)):
            day = number // len(originals)
            created = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)).isoformat()
            provenance = replace(result.provenance, revision=f"r{day}", created=created)
            store.save(replace(result, provenance=provenance), f"{folder}/results/{number}.json")
        command = Path(sys.executable).with_name("costlab")
        start = time.perf_counter()
        subprocess.run(
            [command, "dashboard", "results"], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        return time.perf_counter() - start


def figures() -> Iterator[tuple[str, str, str, str]]:
    """What, target, measured, baseline."""
    # Each has a row for all 54 benchmarks, and is timed briefly so that it has charts to draw.
    originals: list[Result] = [costlab.evaluate(name, budget=0.05) for name in shipped_patterns()]
    rows = sum(len(result.results) for result in islice(cycle(originals), 1000))
    few, many = build_seconds(originals, 250), build_seconds(originals, 1000)
    yield f"dashboard of 1,000 results ({rows:,} rows)", "under 60 s", f"{many:.1f} s", ""
    yield "dashboard of 4x the results", "at most 4x", f"{many / few:.1f}x", f"250 in {few:.1f} s"


if __name__ == "__main__":
    for figure in figures():
        print(" | ".join(figure))

"""Measures how often the shipped rewrites fire in the zoo, and how long it takes to find out."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from costlab.rewrite.spec.catalog import shipped_patterns

ROOT = Path(__file__).parents[1]
HEADLINE = "extract-slice-of-fill"


def figures() -> Iterator[tuple[str, str, str, str]]:
    """Each as (what, target, measured, baseline)."""
    with tempfile.TemporaryDirectory() as scratch:
        cold, _ = _evaluate(HEADLINE, scratch)
        runs = {name: _evaluate(name, scratch) for name in shipped_patterns()}
        megabytes = _wheel_bytes(Path(scratch)) / 1e6
    seconds = {name: spent for name, (spent, _) in runs.items()}
    firings = {name: sum(row["matches"] or 0 for row in rows) for name, (_, rows) in runs.items()}
    firing = [name for name, count in firings.items() if count]
    yield (
        "Shipped rewrites that fire in the zoo",
        f"{HEADLINE}, and 9 of {len(runs)}",
        f"{len(firing)}; {HEADLINE} {firings[HEADLINE]:,} times",
        f"not {', '.join(sorted(runs.keys() - set(firing))) or 'none'}",
    )
    slowest = max(seconds, key=lambda name: seconds[name])
    yield (
        "eval PATTERN zoo --no-run, stages cached",
        "under 60 s",
        f"{sum(spent < 60 for spent in seconds.values())} of {len(runs)} rewrites; "
        f"{HEADLINE} {seconds[HEADLINE]:.0f} s, {slowest} {seconds[slowest]:.0f} s",
        f"{HEADLINE} {cold:.0f} s with an empty cache",
    )
    yield "The wheel", "under 10 MB", f"{megabytes:.1f} MB", ""


def _evaluate(pattern: str, cache: str) -> tuple[float, list[dict[str, Any]]]:
    command = [sys.executable, "-m", "costlab", "eval", pattern, "zoo", "--no-run", "--format=json"]
    start = time.perf_counter()
    done = subprocess.run(command, env=os.environ | {"COSTLAB_CACHE": cache}, capture_output=True)
    return time.perf_counter() - start, json.loads(done.stdout)["results"]


def _wheel_bytes(folder: Path) -> int:
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", str(folder), str(ROOT)]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("*.whl")).stat().st_size

"""Whether `guard` settles in time on a condition that holds, and how surely a hunt finds harm.

It takes about ten minutes, and needs `COSTLAB_SHARED` for the pattern that merges transposes.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import costlab
from costlab.results.records import Row

ONE_SLICE = Path(__file__).resolve().parent.parent / "benchmarks/contexts/fill_one_slice.mlir"
_JOBS, _SEEDS = 2, 10
_FRESH_SEED = 123_457
"""None of guard's own hunts has it."""


def harm_found(pattern: str | Path, program: Path, **options: Any) -> list[Row]:
    """By a default hunt, with no earlier findings to start from."""
    with tempfile.TemporaryDirectory() as folder:
        rows = costlab.hunt(pattern, program, out=folder, jobs=_JOBS, **options).results
    return [row for row in rows if row.verdict != "tradeoff"]


def guarded(pattern: str | Path, program: Path) -> tuple[str, str, str, str]:
    start = time.monotonic()
    guard = costlab.guard(pattern, program, jobs=_JOBS).guard
    assert guard
    measured = f"{guard.outcome} in {time.monotonic() - start:.0f} s"
    if when := guard.condition:
        harms = harm_found(pattern, program, when=when, seed=_FRESH_SEED)
        [row] = costlab.evaluate(pattern, program, when=when, run=False).results
        measured += f"; harmful findings: {len(harms)}; firings in its program: {row.matches}"
    return (
        f"guard {Path(pattern).stem}, then a hunt with a fresh seed",
        "found in 120 s; no harmful finding; still fires",
        measured,
        f"`{when or guard.tentative}`",
    )


def figures() -> Iterator[tuple[str, str, str, str]]:
    yield guarded("extract-slice-of-fill", ONE_SLICE)
    if not (shared := os.environ.get("COSTLAB_SHARED")):
        yield "guard and hunt on merge_transposes", "", "not measured", "COSTLAB_SHARED is not set"
        return
    folder = Path(shared, "upstream")
    pattern, program = folder / "merge_transposes.py", folder / "two-transposes.mlir"
    yield guarded(pattern, program)
    hunts = (harm_found(pattern, program, seed=seed) for seed in range(_SEEDS))
    hits = sum(any(map(_is_worse_by_counts, rows)) for rows in hunts)
    yield (
        "hunt merge_transposes: seeds that find it worse",
        f"9 of {_SEEDS}",
        f"{hits} of {_SEEDS}",
        "default budget",
    )


def _is_worse_by_counts(row: Row) -> bool:
    return row.verdict == "worse" and row.time is None


if __name__ == "__main__":
    for figure in figures():
        print(" | ".join(figure), flush=True)

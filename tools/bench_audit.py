"""How long `costlab audit` takes, against one `eval` and on all that it takes by default."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

THREE = str(Path(__file__).resolve().parents[1] / "tests/rewrite/programs/three_patterns.mlir")
RUNS = 7


def timed(*arguments: str) -> tuple[float, str]:
    """Seconds, and the result as JSON."""
    command = [str(Path(sys.executable).with_name("costlab")), *arguments, "--no-run", "-j2"]
    start = time.perf_counter()
    done = subprocess.run([*command, "--format=json"], stdout=subprocess.PIPE, text=True)
    if done.returncode > 1:
        raise SystemExit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, done.stdout


def figures() -> Iterator[tuple[str, str, str, str]]:
    """What, target, measured, baseline."""
    for build in ((), ("--opt", "mlir-opt-22")):
        commands = ("audit", THREE, *build), ("eval", "passes:canonicalize", THREE, *build)
        turns = [[timed(*command)[0] for command in commands] for _ in range(RUNS)]
        audit, one = map(min, zip(*turns, strict=True))
        yield (
            " ".join(["audit --no-run of three patterns", *build]),
            "at most 5x one eval",
            f"{audit / one:.1f}x ({audit:.2f} s)",
            f"{one:.2f} s for eval passes:canonicalize --no-run",
        )
    seconds, text = timed("audit")
    result = json.loads(text)
    yield (
        "audit --no-run of all that it takes by default",
        "under 10 minutes, with at least 100 patterns",
        f"{seconds / 60:.1f} minutes for {len(result['results']):,} rows",
        result["provenance"]["notes"][0],
    )


if __name__ == "__main__":
    for figure in figures():
        print(" | ".join(figure))

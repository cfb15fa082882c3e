"""Measures costlab against its targets, and prints the table in docs/figures.md.

    python tools/bench.py [PART...]

Each `bench_PART.py` beside this file is a part. Run it on a machine that is doing nothing else.
"""

import compileall
import importlib
import os
import sys
from pathlib import Path

# As in costlab's workers, and the same for NumPy as a baseline.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def main(parts: list[str]) -> None:
    known = sorted(
        file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py")
    )
    if unknown := set(parts) - set(known):
        sys.exit(f"there is no part called {min(unknown)}; there are: {', '.join(known)}")
    # As an installed copy is, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir(Path(__file__).parents[1] / "costlab", quiet=1)
    print("| what | target | measured | baseline |\n| --- | --- | --- | --- |")
    for part in parts or known:
        for figure in importlib.import_module(f"bench_{part}").figures():
            print(f"| {' | '.join(figure)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

"""How many candidates `costlab hunt` gets through in a second, on two cores."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ONE_SLICE = Path(__file__).resolve().parent.parent / "benchmarks/contexts/fill_one_slice.mlir"
HUNTS = (("extract-slice-of-fill", str(ONE_SLICE)), ("fuse-elementwise",))


def hunt(*arguments: str) -> tuple[float, float, float, float]:
    """Distinct candidates, seconds, candidates a second while screening, and candidates run."""
    costlab = Path(sys.executable).with_name("costlab")
    with tempfile.TemporaryDirectory() as folder:
        command = [str(costlab), "hunt", *arguments, "--out", folder, "-j2", "--format", "json"]
        # Not checked, as a wrong result among the findings gives status 1.
        report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    notes = " ".join(json.loads(report)["provenance"]["notes"]).replace(",", "")
    found = re.search(r"screened (\d+) candidates in (\S+) s at (\d+) a second.* ran (\d+)", notes)
    if not found:
        raise SystemExit(f"the hunt screened nothing: {notes}")
    screened, seconds, pace, ran = map(float, found.groups())
    return screened, seconds, pace, ran


def figures() -> Iterator[tuple[str, str, str, str]]:
    """What, target, measured, baseline."""
    for arguments in HUNTS:
        screened, seconds, pace, ran = hunt(*arguments)
        yield (
            f"hunt {arguments[0]}: candidates screened",
            "at least 200 a second",
            f"{pace:.0f} a second",
            f"{screened / seconds:.0f} a second with start-up, shrinking and {ran:.0f} runs",
        )


if __name__ == "__main__":
    for figure in figures():
        print(" | ".join(figure))

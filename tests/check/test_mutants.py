"""A quick seeded sample of the mutation benchmark in tools/mutants."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
# A flag, a second tile, a free, and a global behind a threshold.
PROGRAMS = [
    "scale_and_back_i32_nsw",
    "tiled_axpy_f64_32",
    "two_stages_i32",
    "record_peak_i32",
]


def test_wrong_edits_are_caught_and_sound_ones_are_not(tmp_path):
    # In a process of its own, because the search for witnesses forks.
    command = [sys.executable, "-m", "tools.mutants", f"--cache={tmp_path}", "--edits=4"]
    command += [f"--program={name}" for name in PROGRAMS]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)

    mistakes = [file.read_text() for file in sorted(tmp_path.glob("checkout/*/about.txt"))]
    assert not mistakes, "\n".join(mistakes)
    assert done.returncode == 0, done.stderr
    assert f"of {len(PROGRAMS)} programs" in done.stdout
    assert "supposedly sound" not in done.stdout, done.stderr
    # A sound edit must not pass by going unchecked.
    totals = [line for line in done.stdout.splitlines() if line.startswith("| **all**")]
    assert [line.endswith("| 0 |") for line in totals] == [True, True], done.stdout

"""Other projects' test files, from the text as they wrote it to figures and outputs.

The numbers here are those that docs/figures.md states: change both together.
"""

import subprocess
from collections import Counter

import pytest

import costlab

pytestmark = pytest.mark.slow

# Its script vectorizes with too small a mask, and its CHECK lines expect the rows left out.
NEEDS_ITS_SCRIPT = "test-matmul-masked-vec.mlir"
WORST_FIRST = ["differ", "unchecked", "special", "close", "equal"]


def test_most_chunks_are_costed_and_the_rest_have_a_cause(shared):
    rows = costlab.measure(shared / "corpus", run=False).results
    chunks = {(row.file, row.chunk) for row in rows}
    uncosted = [row for row in rows if row.costs is None or row.costs.alloc_sites is None]
    assert len(chunks) == 1740
    assert len(chunks - {(row.file, row.chunk) for row in uncosted}) == 1640
    assert all(row.notes for row in uncosted)


def test_the_output_check_agrees_with_a_prover(shared, tmp_path):
    verdicts = {}
    for side in ("src", "tgt"):
        (tmp_path / side).mkdir()
    for source in (shared / "corpus" / "mlir-tv").rglob("*.src.mlir"):
        verdict = source.read_text().partition("\n")[0].strip("/ ")
        if verdict in ("VERIFY", "VERIFY-INCORRECT"):
            name = f"{source.parent.name}-{source.name}"
            target = source.with_name(source.name.replace(".src.", ".tgt."))
            (tmp_path / "src" / name).write_bytes(source.read_bytes())
            (tmp_path / "tgt" / name).write_bytes(target.read_bytes())
            verdicts[str(tmp_path / "src" / name)] = verdict

    rows = costlab.compare(tmp_path / "src", tmp_path / "tgt", time=False).results
    pairs = {file: [] for file in verdicts}
    for row in rows:
        pairs[row.file.replace("/tgt/", "/src/")].append(row)
    outputs = {"VERIFY": Counter(), "VERIFY-INCORRECT": Counter()}
    for file, functions in pairs.items():
        worst = min(functions, key=lambda row: WORST_FIRST.index(row.outputs))
        outputs[verdicts[file]][worst.outputs] += 1
        assert worst.outputs != "unchecked" or worst.notes
    accepted, rejected = outputs.values()
    assert (accepted.total(), rejected.total()) == (108, 15)
    assert accepted["differ"] == 0
    assert accepted["equal"] + accepted["close"] + accepted["special"] == 97
    assert rejected["differ"] == 15


def test_programs_with_a_main_print_what_their_check_lines_expect(shared, tool, cli):
    files = sorted((shared / "corpus" / "upstream-19" / "Integration").rglob("*.mlir"))
    assert len(files) == 22
    mismatched = []
    for file in files:
        printed = cli("measure", file, "--no-time").stderr
        if subprocess.run([tool("FileCheck-22"), file], input=printed, text=True).returncode:
            mismatched.append(file.name)
    assert mismatched == [NEEDS_ITS_SCRIPT]

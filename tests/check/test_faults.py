"""Pairs that a simpler output check gets wrong. Each folder's case.json says why."""

import json
from operator import attrgetter
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

CASES = sorted(Path(__file__).with_name("faults").iterdir())


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("folder", CASES, ids=lambda folder: folder.name)
def test_case(lab, folder, seed):
    case = json.loads((folder / "case.json").read_text())
    inputs = [case["args"][n + 1] for n, word in enumerate(case["args"]) if word == "--input"]
    texts = ((folder / f"{side}.mlir").read_text() for side in ("before", "after"))
    row = lab.row(*texts, inputs=inputs, seed=seed)
    for key, wanted in case["expect"].items():
        right = wanted if isinstance(wanted, list) else [wanted]
        assert attrgetter(key)(row) in right, (key, row.difference, row.notes)

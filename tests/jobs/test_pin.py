"""Every shipped pattern gives what release 0.1.0 gave with `eval PATTERN --no-time`.

pinned.csv has a line for each pattern and each benchmark that it matches. A cost is `before>after`.
"""

import csv
from pathlib import Path

import pytest

import costlab
from costlab.results.metrics import METRICS
from costlab.support.shipped import BENCHMARKS, ZOO

with Path(__file__).with_name("pinned.csv").open() as file:
    PINNED = list(csv.DictReader(file))
# These take longer to run than all the others together, and their costs can be derived.
MODELS = BENCHMARKS / "models"
# That release did not have these.
MIDWAY = BENCHMARKS / "midway"


def line_of(row, pattern):
    facts = {
        key: str(getattr(row, key)) for key in ("name", "status", "matches", "verdict", "outputs")
    }
    costs = {
        key: f"{metric.of(row.before)}>{metric.of(row.after)}"
        for key, metric in METRICS.items()
        if key in PINNED[0]
    }
    return {"pattern": pattern, **facts, **costs}


@pytest.mark.slow
@pytest.mark.parametrize("pattern", sorted({line["pattern"] for line in PINNED}))
def test_a_shipped_pattern_gives_what_it_gave(pattern):
    small = [
        folder
        for folder in sorted(BENCHMARKS.iterdir())
        if folder.is_dir() and folder not in (MODELS, MIDWAY, ZOO)
    ]
    ran = costlab.evaluate(pattern, *small, time=False).results
    derived = costlab.evaluate(pattern, MODELS, run=False).results
    expected = {line["name"]: line for line in PINNED if line["pattern"] == pattern}
    for name in expected.keys() & {row.name for row in derived}:
        expected[name] = expected[name] | {"outputs": "unchecked"}
    matched = [row for row in ran + derived if row.status != "no-match"]
    assert {row.name: line_of(row, pattern) for row in matched} == expected

"""Results in the formats of other benchmark trackers. What was not measured is left out."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, NamedTuple

from costlab.report.content import provenance
from costlab.report.content.document import printable
from costlab.report.content.names import lasting_files, subject
from costlab.results.keys import title
from costlab.results.metrics import METRICS
from costlab.results.records import Costs, Result, Row, SideTime
from costlab.results.store import by_pattern
from costlab.results.summary import outcome
from costlab.support.errors import UsageError

# LNT sees no change from 0 or to 0, and so would miss a first allocation.
_LNT_ZERO = 0.001


class _Test(NamedTuple):
    """One side of a row, under a name that is the same in every run."""

    name: str
    row: Row
    exact: dict[str, int]
    median_ns: float | None
    placements_ns: list[float]

    @property
    def remark(self) -> str:
        warnings = self.row.time.warnings if self.row.time and self.median_ns else ()
        return "; ".join([outcome(self.row), *(f"timing warning: {text}" for text in warnings)])


def export(results: Sequence[Result], format: str, only: str | None = None) -> str:
    results = sorted(results, key=provenance.age_order)
    # A tracker holds one value for a name, so the newest stands.
    parts = [part for each in results for part in by_pattern(each)]
    tests = list({test.name: test for each in parts for test in _tests(each, only)}.values())
    write = {"gbench": _gbench, "lnt": _lnt, "bmf": _bmf, "github-action": _github_action}[format]
    return json.dumps(write(tests, results), indent=1) + "\n"


def _tests(result: Result, only: str | None) -> Iterator[_Test]:
    files = lasting_files(result.results)
    for row in result.results:
        parts = [
            subject(result) if result.provenance.pattern else None,
            (files.get(row.file) or "").removesuffix(".mlir"),
            title(row) + ("" if row.chunk is None else f"#{row.chunk}"),
            row.variant,
            None if row.firing is None else f"firing{row.firing}",
            _series_part(row.pipeline),
            None if row.size is None else str(row.size),
            f"threads:{row.time.threads}" if row.time and row.time.threads > 1 else None,
        ]
        for side, costs in (("", row.costs), ("before", row.before), ("after", row.after)):
            if costs is None or row.status != "measured":
                continue
            time = getattr(row.time, side or "program", None) if only != "exact" else None
            time = time or SideTime()
            yield _Test(
                printable("/".join(filter(None, [*parts, side]))),
                row,
                _exact(costs) if only != "time" else {},
                time.median_ns,
                [median(batches) for batches in time.samples_ns if batches],
            )


def _series_part(text: str) -> str:
    """Trackers limit the length of a name. This cannot change, or their series would break."""
    if len(text) <= 24:
        return text
    return f"custom-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"


def _exact(costs: Costs) -> dict[str, int]:
    return {
        key: value for key, metric in METRICS.items() if (value := metric.of(costs)) is not None
    }


def _known(**facts: object) -> dict[str, Any]:
    return {key: value for key, value in facts.items() if value is not None}


def _gbench(tests: Sequence[_Test], results: Sequence[Result]) -> object:
    """One repetition each, which is the median.

    `compare.py` weights its overall mean by repetitions, of which no two runs would have as many.
    And its U test takes them as independent, while a run's placements share that run's drift.
    """
    benchmarks = []
    for family, test in enumerate(test for test in tests if test.median_ns is not None):
        summary = {"run_type": "aggregate", "aggregate_name": "median", "aggregate_unit": "time"}
        runs: list[dict[str, object]] = [
            {"name": test.name, "run_type": "iteration", "repetition_index": 0},
            {"name": f"{test.name}_median", **summary},
        ]
        benchmarks += [
            {
                **identity,
                "run_name": test.name,
                "family_index": family,
                "per_family_instance_index": 0,
                "repetitions": 1,
                "threads": test.row.time.threads if test.row.time else 1,
                "iterations": 1,
                "real_time": test.median_ns,
                "cpu_time": test.median_ns,
                "time_unit": "ns",
                "label": test.remark,
                **test.exact,
            }
            for identity in runs
        ]
    newest = results[-1]
    context = _known(
        date=newest.provenance.created,
        host_name=newest.environment.host,
        executable="costlab",
        num_cpus=newest.environment.cores,
        caches=[],
        json_schema_version=1,
        revision=newest.provenance.revision,
    )
    return {"context": context, "benchmarks": benchmarks}


def _lnt(tests: Sequence[_Test], results: Sequence[Result]) -> object:
    hosts = {test.row.time.host for test in tests if test.row.time and test.median_ns} - {None}
    hosts = hosts or {each.environment.host for each in results}
    if len(hosts) > 1 or len({each.provenance.revision for each in results}) > 1:
        raise UsageError(
            "an LNT report is one revision on one machine, and these results span several. "
            "Export them one at a time."
        )
    start, end = provenance.created(results[0]), provenance.created(results[-1])
    if start is None or end is None:
        raise UsageError("an LNT report needs the time of the run, which this result lacks.")
    environment = results[-1].environment
    warnings = {w for test in tests if test.row.time for w in test.row.time.warnings}
    samples = [
        {key: count or _LNT_ZERO for key, count in test.exact.items()}
        | _known(time_ns=test.placements_ns or test.median_ns)
        for test in tests
    ]
    return {
        "format_version": "2",
        "machine": _known(name=hosts.pop() or "unknown", hardware=environment.cpu),
        "run": _known(
            start_time=f"{start:%Y-%m-%dT%H:%M:%S}",
            end_time=f"{end:%Y-%m-%dT%H:%M:%S}",
            # LNT orders runs by the numbers in this label.
            llvm_project_revision=results[-1].provenance.revision or f"{end:%Y%m%d%H%M%S}",
            costlab=environment.costlab,
            mlir=environment.mlir,
            os=environment.platform,
            timing_warnings="; ".join(sorted(warnings)) or None,
        ),
        "tests": [
            {"name": test.name, **sample}
            for test, sample in zip(tests, samples, strict=True)
            if sample
        ],
    }


def _bmf(tests: Sequence[_Test], _: Sequence[Result]) -> object:
    benchmarks = {}
    for test in tests:
        measures: dict[str, dict[str, float]] = {
            key.replace("_", "-"): {"value": value} for key, value in test.exact.items()
        }
        if test.median_ns is not None:
            spread = [test.median_ns, *test.placements_ns]
            bounds = {"lower_value": min(spread), "upper_value": max(spread)}
            measures["latency"] = {"value": test.median_ns, **bounds}
        if measures:
            benchmarks[test.name] = measures
    return benchmarks


def _github_action(tests: Sequence[_Test], _: Sequence[Result]) -> object:
    entries: list[dict[str, object]] = []
    for test in tests:
        for key, value in test.exact.items():
            unit = "bytes" if METRICS[key].is_bytes else "count"
            entries.append({"name": f"{test.name}/{key}", "unit": unit, "value": value})
        if test.median_ns is not None:
            spread = [test.median_ns, *test.placements_ns]
            entries.append(
                {
                    "name": f"{test.name}/time",
                    "unit": "ns",
                    "value": test.median_ns,
                    "range": f"{min(spread):.4g} to {max(spread):.4g}",
                    "extra": test.remark,
                }
            )
    return entries

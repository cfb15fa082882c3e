"""The published schemas, derived from the records so that they cannot drift apart."""

import json

import msgspec

from costlab.results.metrics import METRICS
from costlab.results.records import SCHEMA, Result


def result_schema() -> str:
    """The JSON Schema of a saved result."""
    schema = msgspec.json.schema(Result)
    top = schema["$defs"]["Result"]
    top["required"] = ["schema", "environment", "results"]
    top["properties"]["schema"] = {"const": SCHEMA}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps({**dialect, **schema}, indent=1) + "\n"


def lnt_schema() -> str:
    """An LNT test suite. Times are in nanoseconds, because LNT ignores changes under 0.01."""
    metrics = [("time_ns", "time per call", "nanoseconds", "ns")]
    for key, metric in METRICS.items():
        unit = ("bytes", "B") if metric.is_bytes else ("count", "n")
        metrics.append((key, metric.label, *unit))
    lines = ["format_version: '2'", "name: costlab", "metrics:"]
    for name, label, unit_name, abbreviation in metrics:
        lines += [f"- name: {name}", "  type: Real", f"  display_name: {label}"]
        lines += [f"  unit: {unit_name}", f"  unit_abbrev: '{abbreviation}'"]
    lines += ["run_fields:", "- name: llvm_project_revision", "  order: true"]
    lines += ["machine_fields:", "- name: hardware"]
    return "\n".join(lines) + "\n"

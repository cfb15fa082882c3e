"""Rows as flat records, for CSV and pandas: one line for each row, one column for each figure."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from costlab.report.content.document import printable
from costlab.results.metrics import METRICS
from costlab.results.records import Result, Row

if TYPE_CHECKING:
    import pandas as pd

_TEXT, _INT, _FLOAT, _BOOL = "string", "Int64", "float64", "boolean"
_TIME = {
    **dict.fromkeys(("ratio", "low", "high", "confidence"), _FLOAT),
    "verdict": _TEXT,
    "identical_code": _BOOL,
    "more_seconds": _FLOAT,
    "warnings": _TEXT,
}
_SIDE_TIME = ("median_ns", "page_faults", "compile_seconds", "pipeline_seconds")


class _Field(NamedTuple):
    name: str
    dtype: str
    read: Callable[[Result, Row], object]


def _follow(value: object, path: str) -> object:
    for step in path.split("."):
        value = None if value is None else getattr(value, step)
    return "; ".join(value) if isinstance(value, tuple) else value


def _of_row(name: str, dtype: str, path: str = "") -> _Field:
    return _Field(name, dtype, lambda _, row: _follow(row, path or name))


def _of_result(name: str, dtype: str, path: str) -> _Field:
    return _Field(name, dtype, lambda result, _: _follow(result, path))


def _pattern(result: Result, row: Row) -> object:
    return result.provenance.pattern and (row.variant or result.provenance.pattern.name)


def _host(result: Result, row: Row) -> object:
    return _follow(row, "time.host") or result.environment.host


def _fields(results: Sequence[Result]) -> list[_Field]:
    """The columns depend on the kinds of job alone, never on what the rows came to."""
    alone = [
        result.provenance.job == "measure" or any(row.costs for row in result.results)
        for result in results
    ]
    fields = [_of_row(name, _TEXT) for name in ("name", "pipeline", "status", "verdict", "outputs")]
    if any(alone):
        fields += [_of_row(key, _INT, f"costs.{key}") for key in METRICS]
        fields += [_of_row(key, _FLOAT, f"time.program.{key}") for key in _SIDE_TIME]
    if not (alone and all(alone)):
        sides = ("before", "after")
        fields += [_of_row(f"{s}_{key}", _INT, f"{s}.{key}") for key in METRICS for s in sides]
        fields += [
            _of_row(f"{s}_{key}", _FLOAT, f"time.{s}.{key}") for key in _SIDE_TIME for s in sides
        ]
    return [
        *fields,
        *(_of_row(f"time_{key}", dtype, f"time.{key}") for key, dtype in _TIME.items()),
        *(_of_row(name, _INT) for name in ("matches", "size", "chunk")),
        *(_of_row(name, _TEXT) for name in ("file", "after_file", "after_name", "inputs", "notes")),
        _Field("pattern", _TEXT, _pattern),
        _of_result("revision", _TEXT, "provenance.revision"),
        _of_result("created", _TEXT, "provenance.created"),
        _Field("host", _TEXT, _host),
        _of_row("variant", _TEXT),
        _of_row("severity", _TEXT),
        _of_row("firing", _INT),
        _of_row("backend", _TEXT),
        _of_row("time_threads", _INT, "time.threads"),
    ]


def to_frame(results: Sequence[Result]) -> "pd.DataFrame":
    import pandas as pd

    columns = {}
    for field in _fields(results):
        values = [field.read(result, row) for result in results for row in result.results]
        # A count that is derived without running can be larger than any machine integer.
        huge = field.dtype == _INT and any(isinstance(v, int) and v >= 2**63 for v in values)
        columns[field.name] = pd.Series(values, dtype=object if huge else field.dtype)
    return pd.DataFrame(columns)


def to_csv(results: Sequence[Result]) -> str:
    fields, text = _fields(results), io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(field.name for field in fields)
    for result in results:
        for row in result.results:
            writer.writerow(_inert(field.read(result, row)) for field in fields)
    return text.getvalue()


def _inert(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets a leading apostrophe."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text

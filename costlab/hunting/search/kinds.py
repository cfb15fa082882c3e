"""What counts as a finding, and when two findings are the same. Knows no MLIR."""

from typing import NamedTuple

from costlab.results.records import Costs, Difference, Row
from costlab.results.verdict import deciding_changes
from costlab.support.errors import Failure

_URGENCY = ("wrong", "worse", "invalid", "crashed", "diverged", "timeout", "tradeoff")
_BUFFERS = {
    "allocates": {"allocs", "alloc_bytes", "alloc_sites"},
    "copies": {"copies", "copy_bytes", "copy_sites"},
}
# An extra buffer brings these with it, so they name a kind only when there is none.
_OTHER_COSTS = {
    "computes": {"arith_ops"},
    "peak": {"peak_bytes"},
    "traffic": {"read_bytes", "written_bytes"},
}
_DEATHS = ("crashed while", "ran out", "costlab failed")
_UNDEFINED = "are undefined (from uninitialised memory"


class Kind(NamedTuple):
    outcome: str
    """The verdict of its row, or else the status."""
    detail: str = ""

    @property
    def name(self) -> str:
        return "-".join(filter(None, self))

    @property
    def urgency(self) -> int:
        return _URGENCY.index(self.outcome)

    @property
    def needs_a_run(self) -> bool:
        """Whether screening is blind to it."""
        return self.outcome == "wrong" or self.detail in ("running", "with-canonicalize")


def of_costs(before: Costs, after: Costs) -> Kind | None:
    changes = deciding_changes(before, after)
    risen = {change.metric for change in changes if change.after > change.before}
    if not risen:
        return None
    buffers = "-and-".join(name for name, metrics in _BUFFERS.items() if metrics & risen)
    detail = buffers or next(name for name, metrics in _OTHER_COSTS.items() if metrics & risen)
    return Kind("worse" if len(risen) == len(changes) else "tradeoff", detail)


def of_failure(failure: Failure) -> Kind | None:
    """For a failure of applying the rewrite. A pass or a script may decline a program."""
    return None if failure.status == "unsupported" else Kind(failure.status)


def of_death(failure: Failure, pattern: str) -> Kind | None:
    """For a worker that crashed or hung, which may be no fault of the rewrite's."""
    if failure.message.startswith("costlab failed"):
        return None
    if f"applying {pattern}" in failure.message:
        return Kind(failure.status)
    return Kind(failure.status, "running") if 'calling "after"' in failure.message else None


def of_row(row: Row, pattern: str, was_run: bool) -> Kind | None:
    """For a row of `eval`. A program whose results are not all defined shows nothing."""
    if row.status == "no-match" or _is_undefined(row):
        return None
    if row.before is None or row.after is None or row.before.ops is None:
        return _of_failed_rewrite(row, pattern)
    if row.status == "diverged":
        return Kind("diverged", "with-canonicalize")
    if row.status != "measured":
        return of_death(Failure(row.status, row.notes[0]), pattern)
    if row.verdict == "wrong" and row.difference:
        return Kind("wrong", _how_wrong(row.difference, row.outputs == "special"))
    return None if was_run and row.inputs is None else of_costs(row.before, row.after)


def runs_cleanly(row: Row) -> bool:
    """For a row of `measure`: whether the program stays in bounds, and its results are defined."""
    return row.status == "measured" and row.inputs is not None and not _is_undefined(row)


def _is_undefined(row: Row) -> bool:
    return any(_UNDEFINED in note for note in row.notes)


def _of_failed_rewrite(row: Row, pattern: str) -> Kind | None:
    if row.status in ("measured", "no-match"):
        return None
    failure = Failure(row.status, row.notes[0])
    is_death = row.status == "timeout" or failure.message.startswith(_DEATHS)
    return of_death(failure, pattern) if is_death else of_failure(failure)


def _how_wrong(difference: Difference, on_specials: bool) -> str:
    if on_specials:
        return "on-special-values"
    if difference.output == "the call":
        return "stops"
    return "shape" if difference.elements is None else "values"

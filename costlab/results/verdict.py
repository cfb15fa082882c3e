"""From two sides' figures to one word."""

from dataclasses import dataclass

from costlab.results.records import Costs, Row, Verdict

# Op counts are reported but have no vote: they are the argument that these figures replace.
PER_CALL = (
    "allocs",
    "alloc_bytes",
    "peak_bytes",
    "copies",
    "copy_bytes",
    "written_bytes",
    "read_bytes",
    "arith_ops",
)
# Where a per-call count is unknown, the number of such ops in the IR stands in for it.
_STAND_INS = {"allocs": "alloc_sites", "copies": "copy_sites"}


@dataclass(frozen=True)
class Change:
    metric: str
    before: int
    after: int


def deciding_changes(before: Costs, after: Costs) -> list[Change]:
    """The exact costs that differ and have a vote, in order of interest."""
    changes = []
    for metric in PER_CALL:
        if not _known(metric, before, after):
            metric = _STAND_INS.get(metric, metric)
        old, new = getattr(before, metric), getattr(after, metric)
        if _known(metric, before, after) and old != new:
            changes.append(Change(metric, old, new))
    return changes


def judge(row: Row) -> Verdict | None:
    """The row's verdict, or None when nothing known differs but something is unknown."""
    if row.status != "measured" or row.before is None or row.after is None:
        return None
    allowed = row.difference is not None and row.difference.allowed
    if row.outputs == "differ" or (row.outputs == "special" and not allowed):
        return "wrong"

    changes = deciding_changes(row.before, row.after)
    speed = row.time.verdict if row.time else None
    gains = speed == "faster" or any(change.after < change.before for change in changes)
    pays = speed == "slower" or any(change.after > change.before for change in changes)
    if gains or pays:
        return "tradeoff" if gains and pays else "better" if gains else "worse"

    same_buffer_ir = row.ir is not None and row.ir.buffer_diff == ""
    all_known = all(_known(metric, row.before, row.after) for metric in PER_CALL)
    return "same" if all_known or same_buffer_ir else None


def _known(metric: str, before: Costs, after: Costs) -> bool:
    return getattr(before, metric) is not None and getattr(after, metric) is not None

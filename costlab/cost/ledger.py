"""What the counters of an instrumented program stand for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from costlab.cost.charges import absorbs_body, charges
from costlab.ir.bindings import Operation, line_of
from costlab.ir.origins import nearest_line
from costlab.ir.walk import children
from costlab.model.stages import ChargedOp, OpAt, Part, PerCall
from costlab.results.metrics import CHARGED

PEAKS = ("peak_bytes", "min_peak_bytes", "stack_bytes")
"""Each has a global of its name in the runtime."""
ROW_WORDS = 1 + len(CHARGED)
"""As `!row` in the runtime."""
_NOT_KNOWN = 2**63 - 1


class Entry(NamedTuple):
    op: ChargedOp
    row: int
    each_run: tuple[int | None, ...]
    """What the op costs whenever that row's block runs, besides what it reports itself."""
    own_row: int | None


@dataclass
class Ledger:
    """The table of counters has a row for each site, and then one for each report of work."""

    sites: int
    rows: int
    entries: list[Entry] = field(default_factory=list)

    def new_row(self) -> int:
        self.rows += 1
        return self.rows - 1

    def per_call(self, table: Sequence[int], read_global: Callable[[str], int]) -> PerCall:
        rows = [table[at : at + ROW_WORDS] for at in range(0, self.rows * ROW_WORDS, ROW_WORDS)]
        work = []
        for op, row, each_run, own_row in self.entries:
            if runs := rows[row][0]:
                reported = [0] * len(CHARGED) if own_row is None else rows[own_row][1:]
                pairs = zip(each_run, reported, strict=True)
                work.append((op, tuple(None if a is None else a * runs + b for a, b in pairs)))
        peaks = {key: read_global(key) for key in PEAKS}
        totals = {key: None if peak == _NOT_KNOWN else peak for key, peak in peaks.items()}
        for column, key in enumerate(CHARGED):
            shares = [amounts[column] for _, amounts in work]
            totals[key] = None if None in shares else sum(filter(None, shares))
        sites, peak = rows[: self.sites], totals["peak_bytes"]
        return PerCall(
            sites=tuple((runs, size) for runs, size, *_ in sites),
            totals=totals,
            at_peak=tuple(saved if since == peak else live for *_, live, saved, since in sites),
            work=tuple(work),
        )


def charged_op(op: Operation) -> ChargedOp:
    line, parts = nearest_line(op), []
    for part in children(op) if len(op.regions) and absorbs_body(op) else [op]:
        if (amount := dict(charges(part)).get("arith_ops")) and not amount.extents:
            parts.append(
                Part(OpAt(part.name, (part != op and line_of(part)) or line), amount.factor)
            )
    return ChargedOp(OpAt(op.name, line), tuple(parts))

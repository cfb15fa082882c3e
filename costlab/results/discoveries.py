"""Among many timings a few look significant by chance, so a table is judged as a whole."""

from collections.abc import Sequence

from msgspec.structs import replace

from costlab.results.records import Row
from costlab.results.severity import judged

FALSE_DISCOVERY_RATE = 0.05


def discoveries(p_values: Sequence[float], rate: float = FALSE_DISCOVERY_RATE) -> list[bool]:
    """Which tests stand, such that about `rate` of those at most are false (Benjamini-Hochberg)."""
    ranked = enumerate(sorted(p_values), start=1)
    cutoff = max((p for rank, p in ranked if p <= rate * rank / len(p_values)), default=-1.0)
    return [p <= cutoff for p in p_values]


def without_false_discoveries(rows: list[Row]) -> tuple[Row, ...]:
    tested = [
        (n, row.time) for n, row in enumerate(rows) if row.time and row.time.p_value is not None
    ]
    standing = discoveries([time.p_value or 0.0 for _, time in tested])
    for (n, time), stands in zip(tested, standing, strict=True):
        if time.verdict in ("faster", "slower") and not stands:
            note = f"one of {len(tested)} timings could look {time.verdict} by this much by chance"
            row = replace(
                rows[n], time=replace(time, verdict="inconclusive"), notes=(*rows[n].notes, note)
            )
            rows[n] = judged(row)
    return tuple(rows)

"""What changed in a row since earlier runs. What a run did not look at has not changed."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from costlab.report.content.document import Tone, tone_of_row
from costlab.report.content.tables import graded
from costlab.results.metrics import METRICS
from costlab.results.records import Costs, Row, Timing
from costlab.results.severity import judged
from costlab.results.summary import is_failure, is_pair, is_unchecked
from costlab.support import units

# Two runs are not interleaved, so a program's own time drifts between them. It takes this much.
_DRIFT = 0.10
_FEWEST_PLACEMENTS = 4


class Mark(NamedTuple):
    kind: Literal["verdict", "exact", "time", "gap", "presence"]
    change: str
    tone: Tone = "plain"
    event: str | None = None

    @property
    def text(self) -> str:
        return f"{self.event}: {self.change}" if self.event else self.change


def marks(previous: Row, earlier: Sequence[Row], row: Row) -> list[Mark]:
    """`earlier` are the measured rows of its series, and `previous` is the one that it replaces."""
    if previous.status == row.status != "measured":
        return []
    if row.status != "measured":
        return list(_verdict_change(previous, row))
    found = list(_exact_changes(earlier[-1], row)) if earlier else []
    if previous.status == "no-match" and not found:  # "After" was the same as "before".
        found = list(_cost_changes(row.before, row.after, " (after)"))
    alike = _last_timed_alike(earlier, row)
    if alike and (change := _time_change(alike.time, row.time)):
        found.append(change)
    if is_timed(previous) and row.time is None:
        found.append(Mark("gap", "not timed"))
    if is_pair(previous) and not is_unchecked(previous) and is_unchecked(row):
        found.append(Mark("gap", "not checked"))
    return [*_verdict_change(_comparable(previous, earlier, alike, row), row), *found]


def across_machines(found: Sequence[Mark]) -> list[Mark]:
    """For rows between which the machine makes the difference, not a break or a fix."""
    return explained(found, "differs by machine")


def explained(found: Sequence[Mark], event: str) -> list[Mark]:
    return [m._replace(event=event, tone="mixed") if m.kind == "verdict" else m for m in found]


def is_timed(row: Row) -> bool:
    """Whether the timing came to a conclusion."""
    time = row.time
    if time is None:
        return False
    return bool(time.verdict not in (None, "inconclusive") or time.identical_code or time.program)


def _last_timed_alike(earlier: Sequence[Row], row: Row) -> Row | None:
    if not (row.time and is_timed(row)):
        return None
    for old in reversed(earlier):
        if (
            old.time
            and is_timed(old)
            and (old.time.host, old.inputs) == (row.time.host, row.inputs)
            and old.time.threads == row.time.threads
        ):
            return old
    return None


def _comparable(previous: Row, earlier: Sequence[Row], alike: Row | None, row: Row) -> Row:
    """The last row that was looked at as closely as this one."""
    if previous.status != "measured":
        return previous
    if is_unchecked(previous) and not is_unchecked(row):
        previous = next((old for old in reversed(earlier) if not is_unchecked(old)), previous)
    return alike if alike and previous.verdict != "wrong" else previous


def _verdict_change(old: Row, new: Row) -> Iterator[Mark]:
    basis = ""
    if is_pair(old) and is_pair(new):
        if is_unchecked(new) and (old.verdict == "wrong" or not is_unchecked(old)):
            return
        machines = {row.time.host if row.time and is_timed(row) else None for row in (old, new)}
        if (old.time or new.time) and (len(machines) > 1 or None in machines):
            old, new = (judged(replace(row, time=None)) for row in (old, new))
            basis = "" if "wrong" in (old.verdict, new.verdict) else ", on counts alone"
        basis += _other_grounds(old, new)
    if graded(old) != graded(new):
        events = {(False, True): "broken", (True, False): "fixed"}
        event = events.get((is_failure(old), is_failure(new)))
        yield Mark("verdict", f"{graded(old)} → {graded(new)}{basis}", tone_of_row(new), event)


def _other_grounds(old: Row, new: Row) -> str:
    """A firing goes by its number, which passes to the next when one stops firing."""
    if new.firing is not None and _lines_fired_at(old) != _lines_fired_at(new):
        return ", at another place"
    are_known = old.given is not None and new.given is not None
    return ", on other inputs" if are_known and old.given != new.given else ""


def _lines_fired_at(row: Row) -> list[int | None]:
    return [place.line for place in row.rewrite.fired_at[:1]] if row.rewrite else []


def _exact_changes(old: Row, new: Row) -> Iterator[Mark]:
    if old.inputs and new.inputs and old.inputs != new.inputs:
        yield Mark("exact", "other inputs", "mixed")
    is_same_machine = old.time and new.time and old.time.host == new.time.host
    for side in ("costs", "before", "after"):
        was, now = getattr(old, side), getattr(new, side)
        if was and not is_same_machine:
            was = replace(was, code_bytes=None)  # The one count that depends on the CPU.
        yield from _cost_changes(was, now, "" if side == "costs" else f" ({side})")


def _cost_changes(old: Costs | None, new: Costs | None, side: str) -> Iterator[Mark]:
    for metric in METRICS.values() if old != new else ():
        was, now = metric.of(old), metric.of(new)
        if was is not None and now is not None and was != now:
            figures = units.sizes(was, now) if metric.is_bytes else (f"{was:,}", f"{now:,}")
            tone = _tone(was, now) if metric.symptom else "plain"
            yield Mark("exact", f"{metric.label}{side} {' → '.join(figures)}", tone)


def _tone(was: float, now: float) -> Tone:
    return "bad" if now > was else "good"


def _range(time: Timing) -> tuple[float, float, float] | None:
    """The least, the estimate and the most that a run supports."""
    if time.ratio and time.low and time.high:
        return time.low, time.ratio, time.high
    if time.identical_code:
        return 1, 1, 1
    if time.program and time.program.median_ns:
        placements = [batches[0] for batches in time.program.samples_ns]
        if len(placements) >= _FEWEST_PLACEMENTS:
            return min(placements), time.program.median_ns, max(placements)
    return None


def _time_change(old: Timing | None, new: Timing | None) -> Mark | None:
    """A change is significant when the two ranges are apart, and it is past the threshold."""
    if not (old and new and (first := _range(old)) and (second := _range(new))):
        return None
    was, now = first[1], second[1]
    threshold = _DRIFT if new.program else new.threshold or 0
    if (first[0] <= second[2] and second[0] <= first[2]) or abs(now / was - 1) <= threshold:
        return None
    if new.program:
        return Mark("time", f"time {' → '.join(units.durations(was, now))}", _tone(was, now))
    return Mark("time", f"time ratio {' → '.join(units.ratios(was, now))}", _tone(was, now))

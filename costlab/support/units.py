"""Figures as people read them. Rounding never hides a difference."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

UNKNOWN = "unknown"

_BYTE_UNITS = (("PiB", 2**50), ("TiB", 2**40), ("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10))
_TIME_UNITS = (("s", 1e9), ("ms", 1e6), ("us", 1e3))


def count(value: int | None) -> str:
    return UNKNOWN if value is None else f"{value:,}"


def size(value: int | None, digits: int = 3) -> str:
    if value is None:
        return UNKNOWN
    for unit, scale in _BYTE_UNITS:
        if value >= scale:
            if value % scale == 0:
                return f"{value // scale:,} {unit}"
            # Only an exact amount is a whole number.
            decimals = max(1, digits - len(str(value // scale)))
            return f"{value / scale:,.{decimals}f} {unit}"
    return f"{value:,} B"


def duration(nanoseconds: float | None, digits: int = 3) -> str:
    if nanoseconds is None:
        return UNKNOWN
    rounded = float(f"{nanoseconds:.{digits}g}")
    unit, scale = next((pair for pair in _TIME_UNITS if rounded >= pair[1]), ("ns", 1))
    return f"{significant(nanoseconds / scale, digits)} {unit}"


def seconds(value: float | None) -> str:
    return duration(None if value is None else value * 1e9)


def mean_count(value: float | None) -> str:
    """An average of whole things, such as page faults per call."""
    return UNKNOWN if value is None else significant(value, 2)


def significant(value: float, digits: int) -> str:
    """That many significant digits, or the whole integer part; never an exponent."""
    if value == 0:
        return "0"
    exponent = int(f"{value:.{digits - 1}e}".partition("e")[2] or 0)
    return f"{value:,.{max(0, digits - 1 - exponent)}f}"


def sizes(before: int | None, after: int | None) -> tuple[str, str]:
    """Two byte counts, with the digits that it takes to tell them apart."""
    if before is None or after is None or before == after:
        return size(before), size(after)
    for digits in (3, 4, 5):
        old, new = size(before, digits), size(after, digits)
        if _amount(old) != _amount(new):
            return old, new
    return f"{before:,} B", f"{after:,} B"


def size_column(values: Iterable[int | None]) -> dict[int | None, str]:
    """The text of each byte count. Those that would round alike are given in full."""
    texts = {value: size(value) for value in values}
    uses = Counter(_amount(text) for value, text in texts.items() if value is not None)
    return {
        value: text if value is None or uses[_amount(text)] == 1 else f"{value:,} B"
        for value, text in texts.items()
    }


def _amount(text: str) -> float:
    """What a size reads as: "1,024.0 KiB" and "1 MiB" are the same."""
    number, unit = text.replace(",", "").split()
    return float(number) * dict(_BYTE_UNITS).get(unit, 1)


def durations(before: float | None, after: float | None) -> tuple[str, str]:
    """Two times, with the digits that it takes to tell them apart."""
    old, new = _apart(duration, before, after)
    return old, new


def _apart(show: Callable[[float | None, int], str], *values: float | None) -> list[str]:
    for digits in range(3, 18):
        texts = [show(value, digits) for value in values]
        if len(set(texts)) == len(set(values)):
            break
    return texts


def ratios(*values: float) -> list[str]:
    """Ratios such as "1.90x", told apart from each other and from 1."""
    texts = _apart(lambda value, digits: significant(value or 0, digits), *values, 1.0)
    return [f"{text}x" for text in texts[:-1]]


def percent(fraction: float) -> str:
    """The size of a change. It reads 0% only for no change, and a fall of 100% only to nothing."""
    value = round(abs(fraction) * 100, 12)
    digits = 2
    while -1 < fraction < 0 and value < 100 and float(significant(value, digits)) == 100:
        digits += 1
    return f"{significant(value, digits)}%"


def relative(ratio: float) -> str:
    """After / before as "+97%" or "-75%"; a large growth as "12x"."""
    if ratio >= 10:
        return f"{significant(ratio, 2)}x"
    return ("+" if ratio >= 1 else "-") + percent(ratio - 1)


@lru_cache(maxsize=4096)
def change(before: int, after: int, *, is_bytes: bool) -> str:
    """An exact cost's change: a difference where that is small or starts at 0, else relative."""
    if before == after:
        return "same"
    sign, difference = "+" if after > before else "-", abs(after - before)
    if before and difference * 10_000 >= before and (is_bytes or difference >= 1000):
        return relative(after / before)
    return sign + (size(difference) if is_bytes else count(difference))


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def series(items: Sequence[str], limit: int | None = None) -> str:
    """As in "a, b and c", or "a, b and 7 more"."""
    if limit is not None and len(items) > limit + 1:
        items = [*items[:limit], f"{len(items) - limit:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def distinct(labels: Sequence[str]) -> list[str]:
    """With a number after each repeat: "a", "b", "a (2)"."""
    found: list[str] = []
    for label in labels:
        numbered = (f"{label} ({number})" for number in itertools.count(2))
        found.append(next(each for each in itertools.chain([label], numbered) if each not in found))
    return found

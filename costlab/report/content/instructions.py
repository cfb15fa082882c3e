"""The machine instructions that differ, by kind."""

import re
from collections.abc import Iterator, Sequence

from costlab.results.attribution import InstructionCount
from costlab.results.keys import grouped
from costlab.results.records import Row
from costlab.support.units import series

TITLE = "Machine instructions that differ (in the code, not as executed)"

# The first that matches the whole mnemonic.
_KINDS = {
    "gathers and scatters": r"vp?(gather|scatter).*",
    "masks and selects": r"k.*|v?p?(maskmov|movmsk|blend).*|vpmov(m2.|.2m)|cmov.*|set.*",
    "shuffles": r"v?p?(shuf|perm|unpck|pack|align|broadcast|extr|ins(r|ert)|expand|compress).*"
    r"|v?mov(hl|lh|s[hl]dup|ddup).*|v?ps[lr]ldq",
    "conversions": r"v?cvt.*|v?pmov.*",
    "loads, stores and moves": r"v?(mov.*|lddqu)|push|pop|xchg|rep .*",
    "vector arithmetic": r"v?p(?!refetch|opcnt$|dep|ext$|ause).*|.*p[sdh]",
    "scalar float arithmetic": r".*s[sdh]",
    "branches and calls": r"j.*|call|ret",
    "integer, address and other": r".*",
}


def kind_of(mnemonic: str) -> str:
    return next(kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, mnemonic))


def instruction_lines(row: Row) -> Iterator[str]:
    if row.instructions == ():
        yield "none: both sides have as many of each"
    for kind, some in grouped(row.instructions or (), lambda each: kind_of(each.mnemonic)).items():
        change = sum(each.after - each.before for each in some)
        yield f"{kind} {change:+,}: {series(list(map(_counts, some)), limit=4)}"


def net_changes(row: Row) -> list[str]:
    """For a report of many rows."""
    kinds = grouped(row.instructions or (), lambda each: kind_of(each.mnemonic))
    said = [f"{kind} {_net_change(some)}" for kind, some in kinds.items()]
    return ["; ".join(said)] if said else []


def _net_change(some: Sequence[InstructionCount]) -> str:
    """A division in place of a product, or 4 lanes in place of 8, is a change too."""
    changes = [each.after - each.before for each in some]
    return f"{sum(changes):+,}" if sum(changes) else f"{sum(map(abs, changes)) // 2:,} replaced"


def _counts(each: InstructionCount) -> str:
    name = " ".join(filter(None, (each.mnemonic, each.register)))
    return f"{name} {each.before:,} -> {each.after:,}"

"""What identifies a row. Every table, file and history groups rows by a projection of this."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from costlab.results.records import Row

_Key = TypeVar("_Key", bound=Hashable)
_Item = TypeVar("_Item")


class ProgramKey(NamedTuple):
    file: str | None
    chunk: int | None
    title: str


class RowKey(NamedTuple):
    program: ProgramKey
    variant: str | None
    pipeline: str | None
    size: int | None
    firing: int | None = None


def title(row: Row) -> str:
    """The function, or both of a lone pair when they have different names."""
    return f"{row.name} -> {row.after_name}" if row.after_name and not row.variant else row.name


def program_key(row: Row) -> ProgramKey:
    return ProgramKey(row.file, row.chunk, title(row))


def row_key(row: Row) -> RowKey:
    return RowKey(program_key(row), row.variant, row.pipeline, row.size, row.firing)


def across(rows: Iterable[Row], *parts: str) -> dict[RowKey, list[Row]]:
    """The groups of rows whose keys differ in these parts alone, which are then None."""
    blanks: dict[str, Any] = dict.fromkeys(parts)
    return grouped(rows, lambda row: row_key(row)._replace(**blanks))


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def variant_lines(rows: Sequence[Row]) -> dict[RowKey, list[Row]]:
    """Each program's row for each variant. One that was never swept stands for every size."""
    order = {variant: n for n, variant in enumerate(dict.fromkeys(row.variant for row in rows))}
    lines = across(rows, "variant")
    unswept = {key._replace(size=None) for key in lines if key.size is not None}
    return {
        key: sorted(
            line + (lines.get(key._replace(size=None), []) if key.size is not None else []),
            key=lambda row: order[row.variant],
        )
        for key, line in lines.items()
        if key not in unswept
    }

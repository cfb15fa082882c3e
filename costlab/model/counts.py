"""What one call costs, whether that was derived or counted in a run."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from costlab.results.records import Costs

SiteKind = Literal["alloc", "copy"]


@dataclass(frozen=True)
class PerCall:
    sites: tuple[tuple[int | None, int | None], ...]
    """Executions and bytes for each of `Sites.counted`."""
    peak_bytes: int | None
    read_bytes: int | None
    written_bytes: int | None
    arith_ops: int | None

    def added_to(self, costs: Costs, kinds: tuple[SiteKind, ...]) -> Costs:
        def total(kind: SiteKind, column: int) -> int | None:
            figures = [site[column] for site, k in zip(self.sites, kinds, strict=True) if k == kind]
            return None if None in figures else sum(filter(None, figures))

        return replace(
            costs,
            allocs=total("alloc", 0),
            alloc_bytes=total("alloc", 1),
            copies=total("copy", 0),
            copy_bytes=total("copy", 1),
            peak_bytes=self.peak_bytes,
            read_bytes=self.read_bytes,
            written_bytes=self.written_bytes,
            arith_ops=self.arith_ops,
        )

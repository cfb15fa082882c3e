"""The exact costs, and what each is called wherever it is shown."""

from typing import NamedTuple

from costlab.results.records import Costs


class Metric(NamedTuple):
    key: str
    label: str
    """As the heading of a line."""
    short: str
    """Where room is scarce, and after an amount of bytes: "3 MiB more written"."""

    @property
    def is_bytes(self) -> bool:
        return self.key.endswith("_bytes")

    def of(self, costs: Costs | None) -> int | None:
        return getattr(costs, self.key) if costs else None


METRICS = {
    metric.key: metric
    for metric in (
        Metric("ops", "ops", "ops"),
        Metric("buffer_ops", "buffer ops", "buffer ops"),
        Metric("alloc_sites", "alloc sites", "alloc sites"),
        Metric("copy_sites", "copy sites", "copy sites"),
        Metric("self_copy_sites", "self-copy sites", "self-copies"),
        Metric("allocs", "allocations", "allocs"),
        Metric("alloc_bytes", "bytes allocated", "allocated"),
        Metric("peak_bytes", "peak bytes", "peak"),
        Metric("copies", "copies", "copies"),
        Metric("copy_bytes", "bytes copied", "copied"),
        Metric("read_bytes", "bytes read", "read"),
        Metric("written_bytes", "bytes written", "written"),
        Metric("arith_ops", "arithmetic ops", "arith"),
    )
}

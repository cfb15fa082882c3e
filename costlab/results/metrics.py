"""The table of metrics: the exact costs, what each is called, and what part it plays."""

from typing import NamedTuple

from costlab.results.records import BackendName, Costs


class Metric(NamedTuple):
    key: str
    """Its field of `Costs`."""
    label: str
    """As the heading of a line."""
    short: str
    """Where room is scarce."""
    unit: str = ""
    """Follows an amount: "1 more copy", "3 MiB more written"."""
    symptom: str | None = None
    """What `hunt` calls a rise in it. A metric without one has no part in the verdict."""
    stands_in_for: str | None = None
    """It votes only where that metric is unknown."""
    is_charged: bool = False
    """Whether it is a sum of what `cost.charges` charges to each op."""
    stands_in_for_time: bool = False
    """Whether it loses its vote to a significant change in time."""
    sized_by: str | None = None
    """For a count, the bytes by which the severity of a rise in it is judged."""
    clause: str | None = None
    """What a program does, around an amount such as "3 MiB more" or "1 fewer copy"."""
    backends: tuple[BackendName, ...] = ("native",)
    """Those that give it. On any other it is null, and that leaves nothing in doubt."""

    @property
    def is_bytes(self) -> bool:
        return self.key.endswith("_bytes")

    def of(self, costs: Costs | None) -> int | None:
        return getattr(costs, self.key) if costs else None


_BOTH: tuple[BackendName, ...] = ("native", "iree")

METRICS = {
    metric.key: metric
    for metric in (
        # Op counts have no vote: they are the argument that the other figures replace.
        Metric("ops", "ops", "ops", backends=_BOTH),
        Metric("buffer_ops", "buffer ops", "buffer ops"),
        Metric("alloc_sites", "alloc sites", "alloc sites", "alloc site", "allocates", "allocs"),
        Metric("copy_sites", "copy sites", "copy sites", "copy site", "copies", "copies"),
        Metric("self_copy_sites", "self-copy sites", "self-copies"),
        Metric(
            *("allocs", "allocations", "allocs", "allocation", "allocates"),
            sized_by="alloc_bytes",
            clause="makes {}",
            backends=_BOTH,
        ),
        Metric(
            *("alloc_bytes", "bytes allocated", "allocated", "allocated", "allocates"),
            clause="allocates {}",
            backends=_BOTH,
        ),
        Metric(
            *("peak_bytes", "peak bytes", "peak", "at peak", "peak"),
            clause="holds {} at its peak",
            backends=_BOTH,
        ),
        Metric("min_peak_bytes", "least peak bytes", "least peak", "at least at peak"),
        Metric(
            *("stack_bytes", "stack bytes", "stack", "on the stack", "stack"),
            clause="holds {} on the stack",
        ),
        Metric(
            *("const_bytes", "constant bytes", "constants", "of constants", "constants"),
            clause="holds {} of constants",
            backends=_BOTH,
        ),
        Metric(
            *("copies", "copies", "copies", "copy", "copies"),
            sized_by="copy_bytes",
            clause="makes {}",
            backends=_BOTH,
        ),
        Metric(
            *("copy_bytes", "bytes copied", "copied", "copied", "copies"),
            clause="copies {}",
            backends=_BOTH,
        ),
        Metric(
            *("read_bytes", "bytes read", "read", "read", "traffic"),
            is_charged=True,
            stands_in_for_time=True,
            clause="reads {}",
        ),
        Metric(
            *("written_bytes", "bytes written", "written", "written", "traffic"),
            is_charged=True,
            stands_in_for_time=True,
            clause="writes {}",
        ),
        Metric(
            *("arith_ops", "arithmetic ops", "arith", "arithmetic op", "computes"),
            is_charged=True,
            stands_in_for_time=True,
            clause="executes {}",
        ),
        Metric(
            *("executed_ops", "executed ops", "executed", "executed op", "executes"),
            is_charged=True,
            stands_in_for_time=True,
            clause="runs {}",
        ),
        Metric("code_bytes", "code bytes", "code", "of machine code"),
        Metric(
            *("dispatches", "dispatches", "dispatches", "dispatch", "dispatches"),
            clause="launches {}",
            backends=("iree",),
        ),
    )
}
VOTING = tuple(each for each in METRICS.values() if each.symptom and not each.stands_in_for)
STAND_INS = {each.stands_in_for: each for each in METRICS.values() if each.stands_in_for}
CHARGED = tuple(each.key for each in METRICS.values() if each.is_charged)


def voting_on(backend: BackendName) -> list[Metric]:
    return [metric for metric in VOTING if backend in metric.backends]

"""Which allocations and copies one side has and the other lacks."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from costlab.model.stages import Trace
from costlab.results.records import Site

T = TypeVar("T")


def needs_explaining(traces: Sequence[Trace], other: Sequence[Trace]) -> bool:
    """Whether a site that lacks its reason could turn out to be unmatched."""
    surplus = Counter(map(_buffer, traces)) - Counter(map(_buffer, other))
    return any(
        not trace.explained and (trace.fixed_buffer is None or _buffer(trace) in surplus)
        for trace in traces
    )


def largest_first(sites: Iterable[Site]) -> tuple[Site, ...]:
    """Sites of unknown size come last."""
    return tuple(sorted(sites, key=lambda site: 1 if site.bytes is None else -site.bytes))


def unmatched(before: Sequence[Site], after: Sequence[Site]) -> tuple[Site, ...]:
    """The sites without an equally costly counterpart on the other side, largest first."""
    # A site that never runs costs nothing, so it explains no difference.
    before, after = ([site for site in side if site.count != 0] for side in (before, after))
    for likeness in _LIKENESSES:
        _, before, after = paired(before, after, likeness)
    return largest_first(
        [replace(site, side="after") for site in after]
        + [replace(site, side="before") for site in before]
    )


def _buffer(trace: Trace) -> tuple[str, str | None]:
    return trace.site.kind, trace.fixed_buffer


def _cost(site: Site) -> Hashable:
    # Without figures, nothing but the op suggests that two sites are the same.
    return site.kind, site.count, site.bytes, site.origin.op if site.bytes is None else None


# The closest counterparts pair off first, so that what remains is what the rewrite touched.
_LIKENESSES: tuple[Callable[[Site], Hashable], ...] = (
    lambda site: (_cost(site), site.origin),
    lambda site: (_cost(site), site.origin.op),
    _cost,
)


def paired(
    before: Sequence[T], after: Sequence[T], likeness: Callable[[T], Hashable]
) -> tuple[list[tuple[T, T]], list[T], list[T]]:
    """Those that are alike, in order; and what is left of each side."""
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for index, each in enumerate(before):
        waiting[likeness(each)].append(index)
    pairs, left_after = {}, []
    for each in after:
        if candidates := waiting[likeness(each)]:
            pairs[candidates.popleft()] = each
        else:
            left_after.append(each)
    left_before = [each for index, each in enumerate(before) if index not in pairs]
    return [(before[index], each) for index, each in pairs.items()], left_before, left_after

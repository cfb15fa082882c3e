"""Which allocations and copies one side has and the other lacks."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence

from msgspec.structs import replace

from costlab.model.stages import Trace
from costlab.results.records import Site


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
        before, after = _without_pairs(before, after, likeness)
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


def _without_pairs(
    before: Sequence[Site], after: Sequence[Site], likeness: Callable[[Site], Hashable]
) -> tuple[list[Site], list[Site]]:
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for index, site in enumerate(before):
        waiting[likeness(site)].append(index)
    paired, left_after = set(), []
    for site in after:
        if candidates := waiting[likeness(site)]:
            paired.add(candidates.popleft())
        else:
            left_after.append(site)
    return [site for index, site in enumerate(before) if index not in paired], left_after

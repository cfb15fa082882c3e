"""The parts of a row that trace its costs to ops, each placed in the file of its side."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from costlab.cost.attribution.matching import largest_first, paired, unmatched
from costlab.cost.attribution.work import all_work, changed_work
from costlab.model.program import SourceLocations
from costlab.model.stages import Bufferized, Costed, OpAt
from costlab.results.attribution import Conflict, LiveBuffer, OpPosition, Optimization, Side, Site
from costlab.results.records import Row


class File(NamedTuple):
    name: str
    locations: SourceLocations

    def place(self, op: OpPosition) -> OpPosition:
        line, known = op.line or 0, self.locations
        return replace(op, file=self.name, source=known.get((line, op.op), known.get((line, None))))


def attributed(row: Row, costed: Costed, files: Sequence[File], share_lines: bool) -> Row:
    """The sides `share_lines` if a rewrite made one of the other."""
    before, after = costed.before, costed.after
    if after is None:
        return replace(
            row,
            attribution=largest_first(_sites(before, files[0])),
            work=tuple(replace(w, origin=files[0].place(w.origin)) for w in all_work(before)),
            live_at_peak=_live_at_peak(before, files[0], None),
        )
    return replace(
        row,
        attribution=unmatched(_sites(before, files[0]), _sites(after, files[1])),
        work=tuple(
            replace(work, origin=files[work.after is not None].place(work.origin))
            for work in changed_work(before, after, share_lines)
        ),
        live_at_peak=_live_at_peak(before, files[0], "before")
        + _live_at_peak(after, files[1], "after"),
        optimizations=tuple(_optimizations(before, after, files, share_lines)),
        meeting=costed.meeting,
    )


def _sites(program: Bufferized, file: File) -> list[Site]:
    def located(site: Site) -> Site:
        conflict = site.conflict
        if conflict:
            ops = msgspec.structs.asdict(conflict)
            conflict = Conflict(**{role: op and file.place(op) for role, op in ops.items()})
        return replace(site, origin=file.place(site.origin), conflict=conflict)

    return list(map(located, program.sites()))


def _live_at_peak(program: Bufferized, file: File, side: Side | None) -> tuple[LiveBuffer, ...]:
    if program.per_call is None or program.per_call.at_peak is None:
        return ()
    live = (
        LiveBuffer(origin=file.place(trace.site.origin), bytes=size, side=side)
        for trace, size in zip(program.traces, program.per_call.at_peak, strict=True)
        if size
    )
    return tuple(sorted(live, key=lambda each: -each.bytes))


def _optimizations(
    before: Bufferized, after: Bufferized, files: Sequence[File], share_lines: bool
) -> Iterator[Optimization]:
    likenesses: list[Callable[[OpAt], Hashable]] = [
        lambda op: op,
        (lambda op: op.line) if share_lines else (lambda op: op.name),
    ]
    for kind in dict.fromkeys([*before.optimized, *after.optimized]):
        old, new = (side.optimized.get(kind, ()) for side in (before, after))
        counts = len(old), len(new)
        for likeness in likenesses:
            _, old, new = paired(old, new, likeness)
        only_before, only_after = (
            tuple(file.place(OpPosition(op=op.name, file=file.name, line=op.line)) for op in ops)
            for ops, file in zip((old, new), files, strict=True)
        )
        yield Optimization(
            kind=kind,
            before=counts[0],
            after=counts[1],
            only_before=only_before,
            only_after=only_after,
        )

"""Which ops do a call's reading, writing and computing, and in which of them two sides differ."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from costlab.cost.attribution.matching import paired
from costlab.model.stages import Bufferized, OpAt
from costlab.results.attribution import OpPosition, Work
from costlab.results.metrics import CHARGED
from costlab.support import units
from costlab.support.positions import FILE

_Amounts = dict[str, int | None]


@dataclass
class _Share:
    """All the work that comes from one op of the input."""

    op: OpAt
    amounts: _Amounts = field(default_factory=lambda: dict.fromkeys(CHARGED, 0))
    arithmetic: Counter[OpAt] = field(default_factory=Counter)
    """Its `arith_ops` by scalar op, each at the line where it was written."""

    @property
    def cost(self) -> Hashable:
        # Without figures, nothing but the op suggests that two shares are the same.
        return *self.amounts.values(), self.op.name if None in self.amounts.values() else None

    @property
    def position(self) -> OpPosition:
        return OpPosition(op=self.op.name, file=FILE, line=self.op.line)


def all_work(program: Bufferized) -> list[Work]:
    shares = _shares(program)
    return _largest_first([Work(origin=s.position, costs=s.amounts) for s in shares], shares)


def changed_work(before: Bufferized, after: Bufferized, share_lines: bool) -> list[Work]:
    """`share_lines` says that a line of one side is the same line of the other."""
    if before.per_call is None or after.per_call is None:
        return []
    old, new = all_old, all_new = _shares(before), _shares(after)
    likenesses: list[Callable[[_Share], Hashable]] = [
        lambda share: (share.cost, share.op.name),
        lambda share: share.cost,
        lambda share: share.op,
    ]
    if share_lines:
        likenesses[:0] = [lambda share: share.op, lambda share: share.op.line]
    pairs: list[tuple[_Share | None, _Share]] = []
    for likeness in likenesses:
        found, old, new = paired(old, new, likeness)
        pairs += [(one, other) for one, other in found if one.amounts != other.amounts]

    recomputation = _Recomputation(all_old, share_lines)
    changes = [Work(origin=share.position, before=share.amounts) for share in old]
    for one, other in (*pairs, *((None, share) for share in new)):
        changes.append(
            Work(
                origin=other.position,
                before=one.amounts if one else None,
                after=other.amounts,
                reason=recomputation.within(one, other),
            )
        )
    return _largest_first(changes, [*all_old, *all_new])


def _shares(program: Bufferized) -> list[_Share]:
    shares: dict[OpAt, _Share] = {}
    for charged, amounts in program.per_call.work if program.per_call else ():
        op = program.written_as(charged.op)
        share = shares.setdefault(op, _Share(op))
        for key, amount in zip(CHARGED, amounts, strict=True):
            so_far = share.amounts[key]
            share.amounts[key] = None if so_far is None or amount is None else so_far + amount
        total = amounts[CHARGED.index("arith_ops")] or 0
        each_time = sum(part.arith_ops for part in charged.parts)
        for part in charged.parts if each_time else ():
            share.arithmetic[part.op] += total * part.arith_ops // each_time
    with_work = (share for share in shares.values() if set(share.amounts.values()) != {0})
    return sorted(with_work, key=lambda share: (share.op.line or 0, share.op.name))


def _largest_first(changes: Sequence[Work], shares: Sequence[_Share]) -> list[Work]:
    """By the metric of which each is the largest part."""
    totals = {key: sum(share.amounts[key] or 0 for share in shares) or 1 for key in CHARGED}
    return sorted(changes, key=lambda w: -max(abs(w.change(k) or 0) / totals[k] for k in CHARGED))


class _Recomputation:
    """Finds scalar ops that have moved into another op, and run more often there."""

    def __init__(self, old: Sequence[_Share], share_lines: bool) -> None:
        self._share_lines = share_lines
        self._old = self._counts(old)
        self._homes = {part: share.op for share in old for part in share.arithmetic}

    def within(self, old: _Share | None, new: _Share) -> str | None:
        own, here = self._counts([old] if old else []), self._counts([new])
        moved = [op for op in here if op not in own and 0 < self._old[op] < here[op]]
        if not self._share_lines:
            # Names alone tell which op is which only if they are rare.
            moved = [op for op in moved if op.name.startswith("math.")]
        if not moved:
            return None
        names = sorted(dict.fromkeys(op.name for op in moved), key=lambda n: n[:5] != "math.")
        factor = sum(here[op] for op in moved) / sum(self._old[op] for op in moved)
        times = f"{round(factor):,}" if factor >= 10 else f"{factor:.3g}"
        host = f" inside what was a {old.op.name}" if old and old.op.name != new.op.name else ""
        what = units.series(names, limit=3) + self._origin(moved)
        return f"it recomputes {what}{host}, {times} times as often as before"

    def _origin(self, moved: Sequence[OpAt]) -> str:
        lines = sorted({line for op in moved if (line := self._homes.get(op, op).line)})
        if not lines:
            return ""
        return f" of lines {lines[0]} to {lines[-1]}" if lines[1:] else f" of line {lines[0]}"

    def _counts(self, shares: Sequence[_Share]) -> Counter[OpAt]:
        counts: Counter[OpAt] = Counter()
        for share in shares:
            for op, count in share.arithmetic.items():
                counts[op if self._share_lines else OpAt(op.name, None)] += count
        return counts

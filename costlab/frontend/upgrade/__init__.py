"""Brings the syntax of LLVM 15 and later up to today's. Each change is a rule under `rules/`."""

from bisect import bisect_left, insort
from dataclasses import dataclass
from itertools import count

from costlab.frontend.text.draft import Edit, EditedText
from costlab.frontend.upgrade.cursor import NoMatch
from costlab.frontend.upgrade.rule import CannotUpgrade
from costlab.frontend.upgrade.rules import matches
from costlab.frontend.upgrade.site import OldOp

# One rule edits an op in each round, and no op has changed as often as this.
_MAX_ROUNDS = 10


@dataclass(frozen=True)
class Upgraded:
    draft: EditedText
    """The same object if no rule applied."""
    obstacles: dict[int, str]
    """By line: why an old op there has no equivalent today."""


def upgrade(draft: EditedText) -> Upgraded:
    changed_lines: dict[str, list[int]] = {}
    obstacles: dict[int, str] = {}
    serials = count()
    for _ in range(_MAX_ROUNDS):
        edits: list[Edit] = []
        claimed: list[tuple[int, int]] = []
        for rule, index in matches(draft.tokens):
            site = OldOp(draft.tokens, index, serials)
            try:
                rule.apply(site)
            except NoMatch:
                continue
            except CannotUpgrade as obstacle:
                obstacles[draft.line(draft.tokens.starts[index])] = str(obstacle)
                continue
            if site.edits and _claim(claimed, site):
                edits += site.edits
                line = draft.line(draft.tokens.starts[index])
                changed_lines.setdefault(rule.change, []).append(line)
        if not edits:
            break
        draft = draft.edited(edits)
    if changed_lines:
        draft.notes += tuple(_note(*item) for item in changed_lines.items())
    return Upgraded(draft, obstacles)


def _claim(claimed: list[tuple[int, int]], site: OldOp) -> bool:
    """Reserve the op and the text that it edits. A loser tries again in the next round."""
    name = (site.tokens.starts[site.index], site.tokens.end(site.index))
    spans = {name, *((edit.start, edit.end) for edit in site.edits)}
    for start, end in spans:
        at = bisect_left(claimed, (start, end))
        if any(low < end and start < high for low, high in claimed[max(at - 1, 0) : at + 1]):
            return False
    for span in spans:
        insort(claimed, span)
    return True


def _note(change: str, lines: list[int]) -> str:
    first, *others = sorted(set(lines))
    more = f" and {len(others)} more" if others else ""
    return f"upgraded line {first}{more}: {change}"

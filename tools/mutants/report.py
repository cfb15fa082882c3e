"""Rates by kind of edit, and a folder for each mistake of the check."""

import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .generate import Label, Mutant
from .runner import Outcome, input_lines


@dataclass(frozen=True)
class Rate:
    edits: int
    called_wrong: int
    unchecked: int
    """Rows that failed, or whose outputs were not compared."""

    def __str__(self) -> str:
        share = self.called_wrong / max(self.edits, 1)
        return f"{self.called_wrong:,} of {self.edits:,} ({share:.1%})"


def rate(mutants: Sequence[Mutant], outcomes: Mapping[str, Outcome]) -> Rate:
    found = [outcomes[mutant.id] for mutant in mutants]
    return Rate(
        len(found),
        sum(outcome.is_wrong for outcome in found),
        sum(not outcome.is_checked for outcome in found),
    )


def table(mutants: Sequence[Mutant], outcomes: Mapping[str, Outcome], label: Label) -> str:
    chosen = [mutant for mutant in mutants if mutant.label == label]
    lines = [f"| {label} edits | called `wrong` | unchecked |", "| --- | --- | --- |"]
    for name, members in _breakdown(chosen):
        if members:
            counted = rate(members, outcomes)
            lines.append(f"| {name} | {counted} | {counted.unchecked} |")
    return "\n".join(lines)


def _breakdown(mutants: list[Mutant]) -> Iterator[tuple[str, list[Mutant]]]:
    for kind in sorted({mutant.kind for mutant in mutants}):
        yield kind, [mutant for mutant in mutants if mutant.kind == kind]
    for group in sorted({mutant.program.group for mutant in mutants}):
        yield f"*in {group}*", [mutant for mutant in mutants if mutant.program.group == group]
    yield "*seen only on rare inputs*", [mutant for mutant in mutants if mutant.is_rare]
    yield "**all**", mutants


def census(mutants: Sequence[Mutant], dropped: Mapping[str, int]) -> str:
    labels = Counter(mutant.label for mutant in mutants)
    programs = len({mutant.program.name for mutant in mutants})
    rare = sum(mutant.is_rare for mutant in mutants)
    lines = [
        f"{labels['wrong']:,} wrong edits ({rare:,} seen only on rare inputs) and "
        f"{labels['sound']:,} sound edits, of {programs} programs."
    ]
    lines += [f"Left out: {count:,} {reason}." for reason, count in sorted(dropped.items())]
    return "\n".join(lines)


def write_case(mutant: Mutant, outcome: Outcome, cache: Path, folder: Path) -> None:
    """All that is needed to look into it, with `costlab compare before.mlir after.mlir`."""
    folder.mkdir(parents=True, exist_ok=True)
    # At the end, so that the line in the edit's description is right.
    (folder / "before.mlir").write_text(mutant.program.text + input_lines(mutant.program))
    (folder / "after.mlir").write_text(mutant.text)
    lines = [
        f"{mutant.label} edit, {mutant.kind}: {mutant.description}",
        f"costlab: {outcome.status}, verdict {outcome.verdict}, outputs {outcome.outputs}",
        *(f"  {note}" for note in outcome.notes),
    ]
    if mutant.witness:
        shutil.copy(cache / mutant.witness, folder / "witness.npz")
        lines.append(f"witness: {mutant.observation}")
        with np.load(folder / "witness.npz") as arrays:
            for name, array in arrays.items():
                values = np.array2string(array, threshold=40, floatmode="unique")
                lines.append(f"  {name} {array.dtype}{list(array.shape)} = {values}")
    (folder / "about.txt").write_text("\n".join(lines) + "\n")

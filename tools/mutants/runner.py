"""Puts mutants to a costlab command, many pairs at a time."""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .corpus import CHUNK_SEPARATOR, INPUT_LINE, ROOT, Program
from .generate import Mutant

THIS_CHECKOUT = [sys.executable, "-P", "-m", "costlab"]
OPTIONS = ["--no-time", "--format=json", "--jobs=1", "--timeout=5"]
_BATCH = 100


@dataclass(frozen=True)
class Outcome:
    """The part of a row that says how the check came out."""

    status: str
    verdict: str | None = None
    outputs: str | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_wrong(self) -> bool:
        return self.verdict == "wrong"

    @property
    def is_checked(self) -> bool:
        return self.is_wrong or self.outputs not in (None, "unchecked")


def is_mistake(mutant: Mutant, outcome: Outcome) -> bool:
    """A survivor, or a false alarm."""
    return outcome.is_wrong != (mutant.label == "wrong")


def input_lines(program: Program) -> str:
    return "".join(f"{INPUT_LINE}{spec}\n" for spec in program.specs)


def check(
    mutants: Sequence[Mutant], command: Sequence[str], options: Sequence[str] = ()
) -> Iterator[dict[str, Outcome]]:
    """The outcomes of each batch in turn, by id. `options` are added to the command's."""
    # Input lines hold for a whole file, so only programs with the same ones can share a batch.
    groups: dict[str, list[Mutant]] = defaultdict(list)
    for mutant in mutants:
        groups[input_lines(mutant.program)].append(mutant)
    for group in groups.values():
        for start in range(0, len(group), _BATCH):
            yield _compare(group[start : start + _BATCH], command, options)


def _compare(
    batch: list[Mutant], command: Sequence[str], options: Sequence[str]
) -> dict[str, Outcome]:
    with tempfile.TemporaryDirectory() as scratch:
        before, after = Path(scratch, "before.mlir"), Path(scratch, "after.mlir")
        originals = CHUNK_SEPARATOR.join(mutant.program.text for mutant in batch)
        before.write_text(input_lines(batch[0].program) + originals)
        after.write_text(CHUNK_SEPARATOR.join(mutant.text for mutant in batch))
        arguments = [*command, "compare", str(before), str(after), *OPTIONS, *options]
        done = subprocess.run(
            arguments, capture_output=True, text=True, check=False, env=_environment(command)
        )

    rows = json.loads(done.stdout)["results"] if done.stdout else []
    if len(rows) == len(batch):
        rows.sort(key=lambda row: row.get("chunk") or 0)
        return {mutant.id: _outcome(row) for mutant, row in zip(batch, rows, strict=True)}
    if len(batch) == 1:
        return {batch[0].id: Outcome("no-report", notes=(done.stderr.strip()[-500:],))}
    # One pair that brings the command down must not take the others with it.
    half = len(batch) // 2
    return _compare(batch[:half], command, options) | _compare(batch[half:], command, options)


def _environment(command: Sequence[str]) -> dict[str, str]:
    """So that each command runs its own costlab, whatever PYTHONPATH says here."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return inherited | ({"PYTHONPATH": str(ROOT)} if command == THIS_CHECKOUT else {})


def _outcome(row: dict[str, Any]) -> Outcome:
    return Outcome(row["status"], row.get("verdict"), row.get("outputs"), tuple(row["notes"]))

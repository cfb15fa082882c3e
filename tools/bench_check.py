"""How many wrong edits the output check catches, and how many sound ones it calls wrong.

COSTLAB_FIRST_RELEASE names the command of costlab 0.1.0, which is then measured as the baseline.
COSTLAB_MUTANTS names a folder that keeps the mutants between runs.
"""

import os
import shlex
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from mutants.corpus import programs
from mutants.generate import Mutant, generate
from mutants.report import rate
from mutants.runner import THIS_CHECKOUT, Outcome, check


def figures() -> Iterator[tuple[str, str, str, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(os.environ.get("COSTLAB_MUTANTS") or scratch)
        mutants = generate(programs(), cache, seed=0).mutants
    ours = _outcomes(mutants, THIS_CHECKOUT)
    release = shlex.split(os.environ.get("COSTLAB_FIRST_RELEASE", ""))
    theirs = _outcomes(mutants, release) if release else None

    wrong = [mutant for mutant in mutants if mutant.label == "wrong"]
    rare = [mutant for mutant in wrong if mutant.is_rare]
    sound = [mutant for mutant in mutants if mutant.label == "sound"]
    for what, target, members in (
        ("wrong edits caught", "at least 99.5%", wrong),
        ("wrong edits caught, of those that only rare inputs show", "", rare),
        ("sound edits called `wrong`", "none", sound),
    ):
        baseline = f"0.1.0: {rate(members, theirs)}" if theirs else ""
        yield what, target, str(rate(members, ours)), baseline


def _outcomes(mutants: Sequence[Mutant], command: Sequence[str]) -> dict[str, Outcome]:
    return {id: outcome for batch in check(mutants, command) for id, outcome in batch.items()}

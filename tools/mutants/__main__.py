"""Measures how many wrong edits the output check catches, and how many sound ones it blames.

Exits with 1 if it made any mistake. Arguments after `--` go to `costlab compare`.
"""

import argparse
import random
import shlex
import shutil
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

import msgspec

from . import report
from .corpus import Program, programs
from .generate import Mutant, Quota, generate
from .runner import THIS_CHECKOUT, Outcome, check, is_mistake


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m tools.mutants", description=__doc__)
    add = parser.add_argument
    add("--cache", type=Path, help="keep mutants and outcomes in this folder, and reuse them")
    add("--seed", type=int, default=0, help="for the edits, the witnesses and --sample")
    add("--edits", type=int, metavar="N", help="try N suspect and N sound edits of each program")
    add("--costlab", type=shlex.split, default=THIS_CHECKOUT, metavar="COMMAND", help="to measure")
    add("--name", default="checkout", help="of the folder in the cache for this command's outcomes")
    add("--program", action="append", metavar="GLOB", help="by name, or by group such as loops")
    add("--kind", action="append", metavar="GLOB", help="a kind of edit, or wrong, sound or rare")
    add("--id", action="append", help="one mutant")
    add("--sample", type=int, metavar="N", help="a seeded sample of those selected")
    add("--failures", action="store_true", help="only the mistakes of earlier runs of this --name")
    add("--generate-only", action="store_true", help="fill the cache, and check nothing")
    add("--report-only", action="store_true", help="print the outcomes of earlier runs")
    add("options", nargs="*", help=argparse.SUPPRESS)
    return parser


def _matches(patterns: list[str] | None, *names: str) -> bool:
    return not patterns or any(fnmatch(name, each) for each in patterns for name in names)


def _programs(arguments: argparse.Namespace) -> list[Program]:
    owners = [id.rpartition("-")[0] for id in arguments.id or []]
    return [
        program
        for program in programs()
        if _matches(arguments.program, program.name, program.group)
        and _matches(owners, program.name)
    ]


def _select(
    mutants: list[Mutant], earlier: dict[str, Outcome], arguments: argparse.Namespace
) -> list[Mutant]:
    chosen = [
        mutant
        for mutant in mutants
        if _matches(arguments.kind, mutant.kind, mutant.label, "rare" if mutant.is_rare else "")
        and _matches(arguments.id, mutant.id)
    ]
    if arguments.failures or arguments.report_only:
        chosen = [mutant for mutant in chosen if mutant.id in earlier]
    if arguments.failures:
        chosen = [mutant for mutant in chosen if is_mistake(mutant, earlier[mutant.id])]
    if arguments.sample is not None and arguments.sample < len(chosen):
        kept = random.Random(arguments.seed).sample(range(len(chosen)), arguments.sample)
        chosen = [chosen[position] for position in sorted(kept)]
    return chosen


def main() -> int:
    arguments = _parser().parse_args()
    cache = arguments.cache or Path(tempfile.mkdtemp(prefix="mutants-"))
    quota = Quota(arguments.edits, arguments.edits) if arguments.edits else None
    suite = generate(_programs(arguments), cache, arguments.seed, quota)
    print(report.census(suite.mutants, suite.dropped), flush=True)
    if arguments.generate_only:
        return 0

    folder = cache / arguments.name
    folder.mkdir(exist_ok=True)
    record = folder / "outcomes.json"
    outcomes: dict[str, Outcome] = {}
    if record.exists():
        outcomes = msgspec.json.decode(record.read_bytes(), type=dict[str, Outcome])
    if not (mutants := _select(suite.mutants, outcomes, arguments)):
        print("No mutant is selected.")
        return 0 if arguments.failures else 2

    if not arguments.report_only:
        done = 0
        for batch in check(mutants, arguments.costlab, arguments.options):
            outcomes |= batch
            record.write_bytes(msgspec.json.encode(outcomes))
            done += len(batch)
            print(f"checked {done} of {len(mutants)}", file=sys.stderr)

    mistakes = 0
    for mutant in mutants:
        outcome, case = outcomes[mutant.id], folder / mutant.id
        shutil.rmtree(case, ignore_errors=True)
        if is_mistake(mutant, outcome):
            mistakes += 1
            report.write_case(mutant, outcome, cache, case)
            what = "survivor" if mutant.label == "wrong" else "false alarm"
            print(f"{what}: {case} ({mutant.kind}; {outcome.outputs or outcome.status})")
    print(f"\n{report.table(mutants, outcomes, 'wrong')}")
    print(f"\n{report.table(mutants, outcomes, 'sound')}")
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())

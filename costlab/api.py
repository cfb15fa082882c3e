"""The jobs as Python functions. Their options are described in docs/reference.md.

A program that cannot be handled gives a row with its cause. A request that makes no sense raises
`UsageError`.
"""

from typing import Unpack

from costlab.jobs import compare as comparing
from costlab.jobs import evaluate as evaluating
from costlab.jobs import hunt as hunting
from costlab.jobs import measure as measuring
from costlab.model.options import Options, PathName, Settings
from costlab.results.result import Result
from costlab.rewrite.spec.declare import Pattern
from costlab.rewrite.spec.resolve import resolve


def compare(before: PathName, after: PathName | None = None, **options: Unpack[Options]) -> Result:
    """Cost, check and time a pair: the functions in two files, or the two in one."""
    return comparing.compare(before, after, Settings.of(**options))


def measure(
    *paths: PathName, save_outputs: PathName | None = None, **options: Unpack[Options]
) -> Result:
    """Cost, run and time each program in these files and folders on its own."""
    return measuring.measure(paths, Settings.of(save_outputs=save_outputs, **options))


def evaluate(
    pattern: PathName | Pattern,
    *paths: PathName,
    opt: PathName | None = None,
    base_opt: PathName | None = None,
    **options: Unpack[Options],
) -> Result:
    """Apply a rewrite to these programs, or to the shipped suite, and compare where it fires."""
    return evaluating.evaluate(resolve(pattern, opt, base_opt), paths, Settings.of(**options))


def hunt(
    pattern: PathName | Pattern,
    *paths: PathName,
    out: PathName,
    mutants: int | None = None,
    opt: PathName | None = None,
    base_opt: PathName | None = None,
    **options: Unpack[Options],
) -> Result:
    """Search for small programs that a rewrite makes worse or wrong, and write them to `out`.

    Here `budget` is the seconds for the whole search.
    """
    budget = options.pop("budget", hunting.BUDGET)
    spec, settings = resolve(pattern, opt, base_opt), Settings.of(**options)
    return hunting.hunt(spec, paths, out, settings, budget=budget, mutants=mutants)

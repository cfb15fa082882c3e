"""The jobs as Python functions. Their keywords are the commands' options, which the manual lists.

A program that cannot be handled gives a row with its cause. A request that makes no sense raises
`UsageError`.
"""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from costlab.jobs import audit as auditing
from costlab.jobs import compare as comparing
from costlab.jobs import evaluate as evaluating
from costlab.jobs import export as exporting
from costlab.jobs import guard as guarding
from costlab.jobs import hunt as hunting
from costlab.jobs import measure as measuring
from costlab.jobs import rerun as rerunning
from costlab.model.expected import MeasureOptions
from costlab.model.export import ExportOptions
from costlab.model.guard_options import GuardOptions
from costlab.model.options import HuntOptions, Options, RewriteOptions
from costlab.report.formats import flat
from costlab.report.formats.render import render
from costlab.results import records, store
from costlab.rewrite.spec.declare import Pattern
from costlab.rewrite.spec.resolve import resolve_all
from costlab.support.files import PathName

if TYPE_CHECKING:
    import pandas as pd


class Result(records.Result, frozen=True, kw_only=True):
    """What `compare`, `measure`, `evaluate`, `hunt` and `rerun` return."""

    def to_frame(self) -> "pd.DataFrame":
        """One line for each row and one column for each figure. Unknown figures are NA."""
        return flat.to_frame([self])

    def to_markdown(self) -> str:
        """Evidence that is ready to paste into a pull request."""
        return render(self, "markdown")

    def save(self, path: PathName) -> None:
        """Write the result as JSON. A reader finds the old file or the new, never a part."""
        store.save(self, path)

    def __str__(self) -> str:
        return render(self, "table")


def compare(
    before: PathName, after: PathName | None = None, *others: PathName, **options: Any
) -> Result:
    """Cost, check and time each later file's function against the first's, or the two in one."""
    files = [file for file in (before, after, *others) if file is not None]
    return Result(**asdict(comparing.compare(files, Options.of(**options))))


def measure(*paths: PathName, **options: Any) -> Result:
    """Cost, run and time each program in these files and folders on its own."""
    return Result(**asdict(measuring.measure(paths, MeasureOptions.of(**options))))


def evaluate(pattern: PathName | Pattern, *paths: PathName, **options: Any) -> Result:
    """Apply a rewrite to these programs, or to the shipped suite, and compare where it fires."""
    each_firing = bool(options.pop("each_firing", False))
    rewrites = resolve_all(pattern, RewriteOptions.take_from(options))
    result = evaluating.evaluate(rewrites, paths, Options.of(**options), each_firing=each_firing)
    return Result(**asdict(result))


def audit(*paths: PathName, opt: PathName | None = None, **options: Any) -> Result:
    """Weigh each of `canonicalize`'s patterns on these programs, or on the shipped suite."""
    return Result(**asdict(auditing.audit(paths, opt, Options.of(**options))))


def hunt(pattern: PathName | Pattern, *paths: PathName, **options: Any) -> Result:
    """Search for small programs that a rewrite makes worse or wrong, and write them to `out`.

    Here `budget` is the seconds for the whole search.
    """
    rewrites = resolve_all(pattern, RewriteOptions.take_from(options))
    limits = HuntOptions.take_from(options)
    return Result(**asdict(hunting.hunt(rewrites, paths, limits, Options.of(**options))))


def guard(pattern: PathName | Pattern, *paths: PathName, **options: Any) -> Result:
    """Find a condition under which a pattern is never worse or wrong: `result.guard.condition`.

    Here `budget` is the seconds for the whole search.
    """
    rewrites = resolve_all(pattern, RewriteOptions.take_from(options))
    limits = GuardOptions.take_from(options)
    return Result(**asdict(guarding.guard(rewrites, paths, limits, Options.of(**options))))


def rerun(path: PathName, *, row: int | None = None, **options: Any) -> Result:
    """Measure a saved result again from what it holds, or only the row at that position.

    This runs the code that the result holds. Options that are not given are as it records them.
    """
    return Result(**asdict(rerunning.rerun(path, row, options)))


def export(model: PathName, out: PathName, **options: Any) -> list[Path]:
    """Write a Hugging Face model, by name or folder, as benchmark IR. Returns the programs."""
    options["out"] = out
    request = ExportOptions.take_from(options)
    files, messages = exporting.export(model, request, Options.of(**options))
    for message in messages:
        warnings.warn(message, stacklevel=2)
    return [file.program for file in files]


def load(*paths: PathName | Iterable[PathName]) -> "pd.DataFrame":
    """Saved results as one frame, with a line for each row. A path is a file or a folder.

    A torn or foreign file is skipped with a warning. A newer schema raises ValueError.
    """
    files = [
        one for path in paths for one in ([path] if isinstance(path, str | os.PathLike) else path)
    ]
    skipped: list[str] = []
    found = dict(store.read_all(files, skipped.append))
    for message in skipped:
        warnings.warn(message, stacklevel=2)
    frame = flat.to_frame(list(found.values()))
    frame["source"] = [str(file) for file, result in found.items() for _ in result.results]
    return frame

"""Delivering a result: files first, then the report, then the exit status."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, NoReturn

import click

from costlab.cli import gate
from costlab.cli.messages import complain
from costlab.report.formats.render import render
from costlab.results import store
from costlab.results.records import Result
from costlab.support.errors import UsageError

_INPUT_SUFFIXES = (".mlir", ".mlirbc", ".npy", ".passes", ".pdll", ".py")


@dataclass(frozen=True)
class Output:
    format: str
    save: Path | None
    plot: Path | None
    fail_on: frozenset[str]

    @classmethod
    def take_from(cls, options: dict[str, Any]) -> "Output":
        """Removes its own options, and checks them now, before minutes of work depend on them."""
        output = cls(*(options.pop(field.name) for field in fields(cls)))
        for file in filter(None, (output.save, output.plot)):
            if file.suffix in _INPUT_SUFFIXES and file.exists():
                raise UsageError(
                    f"{file} looks like an input, and would be lost; choose another name"
                )
            folder = next(parent for parent in file.absolute().parents if parent.exists())
            if not folder.is_dir() or not os.access(folder, os.W_OK):
                raise UsageError(f"cannot write {file}: {folder} is not a writable folder")
        if output.plot:
            from costlab.report.charts.plots import plot_format

            plot_format(output.plot)
        return output

    def deliver(self, result: Result, table: Callable[[Result], str] | None = None) -> NoReturn:
        """`table` takes the place of the usual one."""
        status = gate.exit_status(result, self.fail_on)
        lone_failure = status == 2 and len({row.notes[:1] for row in result.results}) == 1
        try:
            if self.save:
                store.save(result, self.save)
        finally:
            if table and self.format == "table":
                click.echo(table(result), nl=False, color=True)
            elif not (lone_failure and self.format == "table"):
                click.echo(render(result, self.format, colour=wants_colour()), nl=False, color=True)
        if lone_failure:
            complain(result.results[0].notes[0])
        elif self.plot:
            from costlab.report.charts.plots import save_plot

            save_plot(result, self.plot)
        if reason := gate.explain(result, self.fail_on):
            complain(reason)
        sys.exit(status)


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (
        sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    )

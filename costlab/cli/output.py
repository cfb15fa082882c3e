"""Delivering a result: files first, then the report, then the exit status."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from costlab.cli.gate import Gate
from costlab.cli.messages import complain, show
from costlab.report.formats.render import render
from costlab.results.records import Result
from costlab.results.saving import save_finished
from costlab.support.errors import UsageError

_INPUT_SUFFIXES = (".mlir", ".mlirbc", ".npy", ".onnx", ".passes", ".pdll", ".py")


@dataclass(frozen=True)
class Output:
    format: str
    save: Path | None
    plot: Path | None
    gate: Gate

    @classmethod
    def take_from(cls, options: dict[str, Any]) -> "Output":
        """Removes its own options, and checks them now, before minutes of work depend on them."""
        gate = Gate(options.pop("fail_on"), options.pop("limit"))
        output = cls(options.pop("format"), options.pop("save"), options.pop("plot"), gate)
        if "time" in gate.limits and False in (options.get("run"), options.get("time")):
            raise UsageError("--limit time needs a timing; drop --no-run and --no-time")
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
        status = self.gate.exit_status(result)
        lone_failure = status == 2 and len({row.notes[:1] for row in result.results}) == 1
        try:
            if self.save and (place := save_finished(result, self.save)) != self.save:
                complain(f"every row failed, so {self.save} is kept and this result is in {place}")
        finally:
            if table and self.format == "table":
                show(table(result))
            elif not (lone_failure and self.format == "table"):
                show(render(result, self.format, colour=wants_colour()))
        if lone_failure:
            complain(result.results[0].notes[0])
        elif self.plot:
            from costlab.report.charts.plots import save_plot

            save_plot(result, self.plot)
        for reason in self.gate.objections(result):
            complain(reason)
        sys.exit(status)


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (
        sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    )

"""The options that several commands share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from costlab.cli.gate import parse_fail_on
from costlab.model.options import Settings
from costlab.report.formats.render import FORMATS

F = TypeVar("F", bound=Callable[..., Any])

_DEFAULT = Settings()
_FOLDER = click.Path(file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


def _sizes(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\s*\d+(\s*,\s*\d+)*\s*", text):
        raise ValueError("write sizes with commas between them, like 16,256,4096")
    return tuple(dict.fromkeys(map(int, text.split(","))))


def _percent(text: str) -> float:
    return float(text.removesuffix("%")) / 100


def _bytes(text: str) -> int:
    parts = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(?:([KMGT])i?)?B?", text.strip(), re.IGNORECASE)
    if not parts:
        raise ValueError("write a size like 512M or 8G")
    return int(float(parts[1]) * 1024 ** " KMGT".index((parts[2] or " ").upper()))


def _all_of(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


program_options = _all_of(
    click.option(
        "--entry", metavar="NAME", help="The function to use; A:B names one for each side."
    ),
    click.option(
        "--input",
        "inputs",
        metavar="SPEC",
        multiple=True,
        help="One for each argument, in order: 50x70xf32, 4xi32=7, index=3, @x.npy.",
    ),
    click.option(
        "--pipeline",
        metavar="P",
        multiple=True,
        help="A name, all, a pass pipeline or mlir-opt flags. Repeatable. [default: plain]",
    ),
    click.option(
        "--sweep",
        type=_sizes,
        metavar="N,N,...",
        help="Repeat with every dynamic dimension at each size.",
    ),
    click.option("--run/--no-run", default=True, help="With --no-run, static figures only."),
    click.option("--time/--no-time", default=True, help="With --no-time, run and check only."),
    click.option("--always-time", is_flag=True, help="Time even identical machine code."),
    click.option("--dump-ir", type=_FOLDER, metavar="DIR", help="Write the IR after each stage."),
    click.option("--revision", metavar="LABEL", help="A label for the result, such as a commit."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
)
timing_options = _all_of(
    click.option(
        "--threshold",
        type=_percent,
        metavar="PERCENT",
        help=f"Time differences below this count as the same. [default: {_DEFAULT.threshold:.0%}]",
    ),
    click.option(
        "--budget",
        type=float,
        metavar="SECONDS",
        help=f"For timing each row. [default: {_DEFAULT.budget:g}]",
    ),
)
worker_options = _all_of(
    click.option("--seed", type=int, help="For inputs and placements. [default: 0]"),
    click.option(
        "--timeout",
        type=float,
        metavar="SECONDS",
        help=f"For each step. [default: {_DEFAULT.timeout:g}]",
    ),
    click.option(
        "--max-memory",
        type=_bytes,
        metavar="SIZE",
        help="For each program. [default: half the machine's]",
    ),
    click.option("--jobs", "-j", type=int, help="Worker processes. [default: one for each core]"),
    click.option("--mlir", metavar="PACKAGE", help="Other MLIR Python bindings, such as mlir."),
)
output_options = _all_of(
    click.option("--format", type=click.Choice(FORMATS), default="table", show_default=True),
    click.option("--save", type=_FILE, metavar="FILE", help="Write the whole result as JSON."),
    click.option("--plot", type=_FILE, metavar="FILE", help="Draw it, as .png, .svg or .pdf."),
    click.option(
        "--fail-on",
        metavar="VERDICT[,...]",
        default="",
        callback=lambda _context, _option, text: parse_fail_on(text),
        help="Exit with 1 if any row has one of these verdicts.",
    ),
)
job_options = _all_of(program_options, timing_options, worker_options, output_options)

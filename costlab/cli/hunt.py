import dataclasses
from typing import Any

import click
from msgspec.structs import replace

from costlab.cli.options import WORKER_OPTIONS, options_of, output_options
from costlab.cli.output import Output, wants_colour
from costlab.cli.progress import Progress
from costlab.jobs.hunt import hunt
from costlab.model.options import HuntOptions, Options, RewriteOptions
from costlab.report.content.document import printable
from costlab.report.formats.render import render
from costlab.results.records import Result
from costlab.rewrite.spec.resolve import resolve_all


@click.command("hunt")
@click.argument("pattern")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@options_of(HuntOptions)
@options_of(RewriteOptions, without=["also"])
@options_of(Options, "entry", "inputs", "prepare", "pipeline", "run", "time")
@options_of(Options, "revision", "scheduler", *WORKER_OPTIONS)
@output_options
def command(pattern: str, paths: tuple[str, ...], **options: Any) -> None:
    """Search for small programs that a rewrite makes worse or wrong.

    It mutates the programs in which PATTERN fires. Without a PATH, those are among the small
    benchmarks; give `zoo` for full-size models.
    """
    output = Output.take_from(options)
    rewrites = resolve_all(pattern, RewriteOptions.take_from(options))
    limits = HuntOptions.take_from(options)
    with Progress() as progress:
        result = hunt(rewrites, paths, limits, Options.of(**options), progress)
    if not any(row.status == "measured" for row in result.results):
        output = dataclasses.replace(output, plot=None)  # There is nothing to draw.
    output.deliver(result, _table)


def _table(result: Result) -> str:
    """The commands leave the notes and come last, as a wrapped line cannot be pasted."""
    rows = (replace(row, notes=row.notes[:-1]) if row.reproduce else row for row in result.results)
    table = render(replace(result, results=tuple(rows)), "table", colour=wants_colour())
    commands = "".join(f"  {printable(r.reproduce)}\n" for r in result.results if r.reproduce)
    return f"{table}\nTo reproduce\n{commands}" if commands else table

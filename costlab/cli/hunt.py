import dataclasses
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from costlab.cli.apply import build_options
from costlab.cli.options import output_options, worker_options
from costlab.cli.output import Output, wants_colour
from costlab.cli.progress import Progress
from costlab.jobs.hunt import BUDGET, REPRODUCE, hunt
from costlab.model.options import Settings
from costlab.report.content.document import printable
from costlab.report.formats.render import render
from costlab.results.result import Result
from costlab.rewrite.spec.resolve import resolve


@click.command("hunt")
@click.argument("pattern")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each finding here, as a program for eval.",
)
@click.option(
    "--budget",
    type=float,
    default=BUDGET,
    metavar="SECONDS",
    help=f"For the whole command. [default: {BUDGET:g}]",
)
@click.option("--mutants", type=int, metavar="N", help="Stop after this many, if there is time.")
@click.option("--entry", metavar="NAME", help="The function to start from.")
@click.option("--input", "inputs", metavar="SPEC", multiple=True, help="One for each argument.")
@click.option("--pipeline", metavar="P", multiple=True, help="A name or passes. [default: plain]")
@click.option("--run/--no-run", default=True, help="With --no-run, static costs only.")
@click.option("--no-time", is_flag=True, expose_value=False, help="Implied: a hunt times nothing.")
@click.option("--revision", metavar="LABEL", help="A label for the result, such as a commit.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@build_options
@worker_options
@output_options
def command(
    pattern: str,
    paths: tuple[str, ...],
    out: Path,
    budget: float,
    mutants: int | None,
    opt: str | None,
    base_opt: str | None,
    **options: Any,
) -> None:
    """Search for small programs that a rewrite makes worse or wrong.

    It mutates the programs in which PATTERN fires. Without a PATH, those are among the shipped
    benchmarks.
    """
    output = Output.take_from(options)
    spec, settings = resolve(pattern, opt, base_opt), Settings.of(**options)
    with Progress() as progress:
        result = hunt(spec, paths, out, settings, progress, budget=budget, mutants=mutants)
    if not any(row.status == "measured" for row in result.results):
        output = dataclasses.replace(output, plot=None)  # There is nothing to draw.
    output.deliver(result, _table)


def _table(result: Result) -> str:
    """The commands leave the notes and come last, as a wrapped line cannot be pasted."""
    notes = [note for row in result.results for note in row.notes if note.startswith(REPRODUCE)]
    rows = (replace(r, notes=tuple(n for n in r.notes if n not in notes)) for r in result.results)
    table = render(replace(result, results=tuple(rows)), "table", colour=wants_colour())
    commands = "".join(f"  {printable(note.removeprefix(REPRODUCE))}\n" for note in notes)
    return f"{table}\nTo reproduce\n{commands}" if commands else table

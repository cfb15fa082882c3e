"""`costlab report`: render saved results again."""

import sys
from fractions import Fraction
from pathlib import Path

import click

from costlab.cli.gate import Gate
from costlab.cli.messages import complain, show, warn
from costlab.cli.options import gate_options
from costlab.cli.output import wants_colour
from costlab.report.formats import render, schemas
from costlab.results import store
from costlab.support.errors import UsageError


@click.command()
@click.argument("paths", nargs=-1, metavar="RESULT.json...", type=click.Path(path_type=Path))
@click.option("--format", type=click.Choice(render.FORMATS + render.EXPORTS), default="table")
@click.option(
    "--only", type=click.Choice(["exact", "time"]), help="Export exact counts or times alone."
)
@gate_options
@click.option("--plot", type=click.Path(path_type=Path), help="Draw the rows in this file.")
@click.option(
    "--schema",
    type=click.Choice(["json", "lnt"]),
    help="Print the JSON Schema of a result, or the LNT test suite, and stop.",
)
def command(
    paths: tuple[Path, ...],
    format: str,
    only: str | None,
    fail_on: frozenset[str],
    limit: dict[str, Fraction],
    plot: Path | None,
    schema: str | None,
) -> None:
    """Render saved results again, in any format.

    Each path is a file that --save wrote, or a folder of them.
    """
    if schema:
        show(schemas.lnt_schema() if schema == "lnt" else schemas.result_schema())
        return
    gate = Gate(fail_on, limit)
    if not paths:
        raise UsageError("name a saved result, or a folder of them.")
    if only and format not in render.EXPORTS:
        raise UsageError(f"--only goes with --format {', '.join(render.EXPORTS)}.")
    found = dict(store.read_all(paths, warn))
    if not (results := list(found.values())):
        raise UsageError("there is no result to report. Results are written by --save FILE.")
    if limit and all(result.provenance.job == "measure" for result in results):
        raise UsageError("--limit is for a rise from one side to the other, and measure has one")

    text = render.render_all(results, format, colour=wants_colour(), only=only)
    show(text)
    whole = store.merge(results)
    if format in render.EXPORTS:
        for text in dict.fromkeys(
            w for row in whole.results if row.time for w in row.time.warnings
        ):
            warn(text)
    if plot:
        from costlab.report.charts.plots import save_plot

        save_plot(whole, plot)
    for reason in gate.objections(whole):
        complain(reason)
    # A folder may hold anything, but a file that is named was meant to be gated.
    read = {file.resolve() for file in found}
    unread = [path for path in paths if not path.is_dir() and path.resolve() not in read]
    for path in unread if gate.is_set else ():
        complain(f"the gate is tripped, as {path} was not read")
    sys.exit(gate.exit_status(whole) or int(gate.is_set and bool(unread)))

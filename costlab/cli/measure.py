from typing import Any

import click

from costlab.cli.options import options_of, output_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.measure import measure
from costlab.model.expected import MeasureOptions
from costlab.support.errors import UsageError


@click.command("measure")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@options_of(MeasureOptions)
@output_options
def command(paths: tuple[str, ...], **options: Any) -> None:
    """Cost, run and time programs on their own.

    A PATH is a file, a folder to search for .mlir files, or - for standard input.
    """
    output = Output.take_from(options)
    if output.gate.limits:
        raise UsageError("--limit is for a rise from one side to the other; use compare or eval")
    with Progress() as progress:
        result = measure(paths, MeasureOptions.of(**options), progress)
    output.deliver(result)

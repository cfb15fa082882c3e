from pathlib import Path
from typing import Any

import click

from costlab.cli.options import job_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.measure import measure
from costlab.model.options import Settings


@click.command("measure")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@job_options
@click.option(
    "--save-outputs",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write returned values as result0.npy, result1.npy...",
)
def command(paths: tuple[str, ...], **options: Any) -> None:
    """Cost, run and time programs on their own.

    A PATH is a file, a folder to search for .mlir files, or - for standard input.
    """
    output = Output.take_from(options)
    with Progress() as progress:
        result = measure(paths, Settings.of(**options), progress)
    output.deliver(result)

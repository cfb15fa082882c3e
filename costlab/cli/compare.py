from typing import Any

import click

from costlab.cli.options import job_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.compare import compare
from costlab.model.options import Settings


@click.command("compare")
@click.argument("before")
@click.argument("after", required=False)
@job_options
def command(before: str, after: str | None, **options: Any) -> None:
    """Cost, check and time a pair of programs.

    Given one file, its two functions are the pair, in order.
    """
    output = Output.take_from(options)
    with Progress() as progress:
        result = compare(before, after, Settings.of(**options), progress)
    output.deliver(result)

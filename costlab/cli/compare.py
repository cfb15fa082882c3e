from typing import Any

import click

from costlab.cli.options import options_of, output_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.compare import compare
from costlab.model.options import Options


@click.command("compare")
@click.argument("before")
@click.argument("after", nargs=-1)
@options_of(Options, without=["prepare", "save_outputs"])
@output_options
def command(before: str, after: tuple[str, ...], **options: Any) -> None:
    """Cost, check and time each AFTER against BEFORE.

    Given one file, its two functions or fragments are the pair, in order.
    """
    output = Output.take_from(options)
    with Progress() as progress:
        result = compare([before, *after], Options.of(**options), progress)
    output.deliver(result)

from pathlib import Path
from typing import Any

import click

from costlab.cli.gate import Gate
from costlab.cli.options import WORKER_OPTIONS, options_of
from costlab.cli.output import Output, wants_colour
from costlab.cli.progress import Progress
from costlab.jobs.guard import guard
from costlab.model.guard_options import GuardOptions
from costlab.model.options import Options, RewriteOptions
from costlab.report.formats.render import FORMATS, render
from costlab.results import store
from costlab.rewrite.spec.resolve import resolve_all


@click.command("guard")
@click.argument("pattern")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@options_of(GuardOptions)
@options_of(Options, "entry", "inputs", "prepare", "pipeline", "run")
@options_of(Options, "revision", "scheduler", *WORKER_OPTIONS)
@click.option("--no-time", is_flag=True, expose_value=False, help="Implied: guard times nothing.")
@click.option("--format", type=click.Choice(FORMATS), default="table", show_default=True)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the whole result as JSON.",
)
def command(pattern: str, paths: tuple[str, ...], **options: Any) -> None:
    """Find a condition under which a pattern is never worse or wrong.

    PATTERN is a Python or PDL pattern, or upstream:NAME. guard learns a condition from firings that
    are each applied alone, hunts under it, and repeats. Without a PATH, it starts from the small
    benchmarks, and from as much of the zoo as there is time for.
    """
    options |= {"plot": None, "fail_on": Gate().fail_on, "limit": Gate().limits}
    output = Output.take_from(options)
    rewrites, limits = resolve_all(pattern, RewriteOptions()), GuardOptions.take_from(options)
    with Progress() as progress:
        result = guard(rewrites, paths, limits, Options.of(**options), progress)
    # Its rows are what the condition stops, so a wrong one among them is no reason to fail.
    try:
        if output.save:
            store.save(result, output.save)
    finally:
        click.echo(render(result, output.format, colour=wants_colour()), nl=False, color=True)

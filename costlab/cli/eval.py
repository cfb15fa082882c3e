from typing import Any

import click

from costlab.cli.apply import build_options
from costlab.cli.options import job_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.evaluate import evaluate
from costlab.model.options import Settings
from costlab.rewrite.spec.resolve import resolve


@click.command("eval")
@click.argument("pattern")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@build_options
@click.option("--resume", is_flag=True, help="Keep the rows that the --save file already has.")
@job_options
def command(
    pattern: str,
    paths: tuple[str, ...],
    opt: str | None,
    base_opt: str | None,
    resume: bool,
    **options: Any,
) -> None:
    """Apply a rewrite to benchmarks and compare each one.

    PATTERN is a name from `costlab list`, a .py, .mlir or .pdll file, or passes:PIPELINE.
    Without a PATH, the shipped benchmarks are used.
    """
    output = Output.take_from(options)
    spec, settings = resolve(pattern, opt, base_opt), Settings.of(**options)
    with Progress() as progress:
        result = evaluate(spec, paths, settings, progress, save=output.save, resume=resume)
    output.deliver(result)

from typing import Any

import click

from costlab.cli.options import options_of, output_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.evaluate import evaluate
from costlab.model.options import Options, RewriteOptions
from costlab.rewrite.spec.resolve import resolve_all


@click.command("eval")
@click.argument("pattern")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@options_of(RewriteOptions)
@click.option("--each-firing", is_flag=True, help="A row for each firing, applied alone.")
@click.option("--resume", is_flag=True, help="Keep the rows that the --save file already has.")
@options_of(Options, without=["save_outputs"])
@output_options
def command(
    pattern: str, paths: tuple[str, ...], each_firing: bool, resume: bool, **options: Any
) -> None:
    """Apply a rewrite to benchmarks and compare each one.

    PATTERN is a name from `costlab list`, a .py, .mlir or .pdll file, passes:PIPELINE, or
    upstream:NAME for one of canonicalize's own patterns.
    Without a PATH, the shipped benchmarks are used.
    """
    output = Output.take_from(options)
    rewrites = resolve_all(pattern, RewriteOptions.take_from(options))
    with Progress() as progress:
        result = evaluate(
            rewrites,
            paths,
            Options.of(**options),
            progress,
            save=output.save,
            resume=resume,
            each_firing=each_firing,
        )
    output.deliver(result)

from typing import Any

import click

from costlab.cli.options import options_of, output_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.audit import audit
from costlab.model.options import Options


@click.command("audit")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--opt", metavar="TOOL", help="Audit the canonicalize of this mlir-opt.")
@click.option("--resume", is_flag=True, help="Keep the rows that the --save file already has.")
@options_of(Options, without=["save_outputs"])
@output_options
def command(paths: tuple[str, ...], opt: str | None, resume: bool, **options: Any) -> None:
    """Weigh each of upstream's canonicalization patterns.

    A row compares canonicalize without one pattern against all of it, wherever that changes the IR.
    Without a PATH, the small benchmarks and the zoo are used.
    """
    output = Output.take_from(options)
    with Progress() as progress:
        result = audit(paths, opt, Options.of(**options), progress, save=output.save, resume=resume)
    output.deliver(result)

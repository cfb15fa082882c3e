import shlex
from typing import Any

import click

from costlab.cli.messages import warn
from costlab.cli.options import options_of
from costlab.cli.progress import Progress
from costlab.jobs.export import export
from costlab.model.export import ExportedFile, ExportOptions
from costlab.model.options import Options


@click.command("export")
@click.argument("model")
@options_of(ExportOptions)
@options_of(Options, "seed", "timeout", "max_memory")
def command(model: str, **options: Any) -> None:
    """Write a Hugging Face model as benchmark IR.

    MODEL is a name on the Hub, or a folder. For each program that it writes, this prints the
    command that measures it.
    """
    request = ExportOptions.take_from(options)
    with Progress() as progress:
        files, warnings = export(model, request, Options.of(**options), progress)
    for warning in warnings:
        warn(warning)
    for file in files:
        print(_measure_command(file))


def _measure_command(file: ExportedFile) -> str:
    check = ["--input", f"@{file.inputs}", "--expect", str(file.outputs)] if file.outputs else []
    return shlex.join(["costlab", "measure", str(file.program), *check])

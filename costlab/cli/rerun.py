from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from costlab.cli.options import options_of, output_options
from costlab.cli.output import Output
from costlab.cli.progress import Progress
from costlab.jobs.rerun import OVERRIDABLE, rerun
from costlab.model.options import Options
from costlab.support.errors import UsageError


@click.command("rerun")
@click.argument("file", metavar="RESULT.json", type=click.Path(path_type=Path))
@click.option("--row", type=int, metavar="N", help="Only this one of its results, from 0.")
@options_of(Options, *OVERRIDABLE)
@output_options
def command(file: Path, row: int | None, **options: Any) -> None:
    """Measure a saved result again, from what it holds.

    A result holds code, and this command runs it: its IR, its pattern and any tool that it names.
    Even --no-run runs the last two, so rerun only a result that you trust. An option that you do
    not give is as the result records it.
    """
    output = Output.take_from(options)
    if output.save and output.save.resolve() == file.resolve():
        raise UsageError(f"{file} is the input, and would be lost; give --save another name")
    source_of = click.get_current_context().get_parameter_source
    given = {k: value for k, value in options.items() if source_of(k) != ParameterSource.DEFAULT}
    with Progress() as progress:
        result = rerun(file, row, given, progress)
    output.deliver(result)

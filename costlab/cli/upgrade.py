from contextlib import closing
from typing import Any

import click

from costlab.cli.chunks import print_chunks
from costlab.cli.options import WORKER_OPTIONS, options_of
from costlab.jobs import remote
from costlab.jobs.job import Listener, start_workers
from costlab.model.options import Options


@click.command("upgrade")
@click.argument("file")
@options_of(Options, *WORKER_OPTIONS)
def command(file: str, **options: Any) -> None:
    """Print old or pasted IR in today's syntax.

    What was changed goes to standard error. Among several chunks, one that cannot be read is
    printed as it is.
    """
    with closing(start_workers(Options.of(**options), Listener())) as workers:
        print_chunks(file, workers, remote.load.upgraded_text)

from contextlib import closing
from typing import Any

import click

from costlab.cli.chunks import print_chunks
from costlab.cli.options import WORKER_OPTIONS, options_of
from costlab.jobs import remote
from costlab.jobs.job import Listener, start_workers
from costlab.model.options import Options


@click.command("show")
@click.argument("path")
@options_of(Options, "prepare", *WORKER_OPTIONS)
def command(path: str, **keywords: Any) -> None:
    """Print the IR that a rewrite would be given.

    For zoo:MODEL:STAGE, its lines are those that reports refer to.
    """
    options = Options.of(**keywords)
    with closing(start_workers(options, Listener())) as workers:
        print_chunks(path, workers, remote.load.prepared_text, options.prepare)

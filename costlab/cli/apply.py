from contextlib import closing
from functools import partial
from typing import Any

import click

from costlab.cli.chunks import print_chunks
from costlab.cli.options import WORKER_OPTIONS, options_of
from costlab.jobs import remote
from costlab.jobs.job import Listener, start_workers
from costlab.model.options import Options, RewriteOptions
from costlab.rewrite.spec.resolve import resolve_all


@click.command("apply")
@click.argument("pattern")
@click.argument("file")
@options_of(RewriteOptions, without=["also"])
@options_of(Options, "prepare", *WORKER_OPTIONS)
def command(pattern: str, file: str, **options: Any) -> None:
    """Print the IR after a rewrite.

    Where it fired goes to standard error. Among several chunks, one that fails is printed as it
    is.
    """
    rewrites = resolve_all(pattern, RewriteOptions.take_from(options))
    given = Options.of(**options)
    with closing(start_workers(given, Listener())) as workers:
        workers.call(remote.rewrite.check, rewrites)
        task = partial(remote.rewrite.rewritten_text, rewrites)
        print_chunks(file, workers, task, given.prepare)

import sys
from contextlib import closing
from typing import Any

import click

from costlab.cli import complain
from costlab.cli.options import worker_options
from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.model.options import Settings
from costlab.support.errors import Failure
from costlab.workers.pool import LocalWorkers


@click.command("upgrade")
@click.argument("file")
@worker_options
def command(file: str, **options: Any) -> None:
    """Print old or pasted IR in today's syntax.

    What was changed goes to standard error. Among several chunks, one that cannot be read is
    printed as it is.
    """
    texts, failures = [], 0
    with closing(LocalWorkers(Settings.of(**options))) as workers:
        for source in read([file]):
            try:
                text, notes = workers.call(remote.upgrade, source)
            except Failure as failure:
                failures += 1
                text = source.content.strip("\n") + "\n" if isinstance(source.content, str) else ""
                notes = (failure.message,)
            texts.append(text)
            for note in notes:
                complain(note)
    if failures == len(texts):
        sys.exit(2)
    click.echo("\n// -----\n\n".join(texts), nl=False)

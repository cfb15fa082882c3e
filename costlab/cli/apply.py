import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

import click

from costlab.cli import complain
from costlab.cli.options import worker_options
from costlab.frontend.text.reader import read
from costlab.model.options import Settings
from costlab.rewrite import tasks
from costlab.rewrite.spec.resolve import resolve
from costlab.support.errors import Failure
from costlab.workers.pool import LocalWorkers

F = TypeVar("F", bound=Callable[..., Any])


def build_options(command: F) -> F:
    opt = click.option("--opt", metavar="TOOL", help="Run passes: in this mlir-opt.")
    base = click.option("--base-opt", metavar="TOOL", help='The mlir-opt that makes "before".')
    return opt(base(command))


@click.command("apply")
@click.argument("pattern")
@click.argument("file")
@build_options
@worker_options
def command(pattern: str, file: str, opt: str | None, base_opt: str | None, **options: Any) -> None:
    """Print the IR after a rewrite.

    Where it fired goes to standard error. Among several chunks, one that fails is printed as it
    is.
    """
    spec = resolve(pattern, opt, base_opt)
    texts, failures = [], []
    with closing(LocalWorkers(Settings.of(**options))) as workers:
        workers.call(tasks.check, spec)
        for source in read([file]):
            try:
                text, notes = workers.call(tasks.rewritten_text, spec, source)
            except Failure as failure:
                failures.append(failure.status)
                text = source.content.strip("\n") + "\n" if isinstance(source.content, str) else ""
                notes = [failure.message]
            texts.append(text)
            for note in notes:
                complain(note)
    if len(failures) < len(texts):
        click.echo("\n// -----\n\n".join(texts), nl=False)
    sys.exit(1 if "diverged" in failures else 2 if len(failures) == len(texts) else 0)

"""What goes to standard output and standard error."""

import sys

import click

from costlab.report.content.document import printable
from costlab.support.errors import UsageError


def show(text: str) -> None:
    try:
        click.echo(text, nl=False, color=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        sys.stdout = None  # Or Python would try again at exit, and say so.
        raise UsageError(f"cannot write to standard output: {error.strerror}") from None


def complain(message: str) -> None:
    print(*map(printable, f"costlab: {message}".split("\n")), sep="\n", file=sys.stderr)


def warn(message: str) -> None:
    complain(f"warning: {message}")

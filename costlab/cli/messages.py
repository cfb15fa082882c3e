"""What goes to standard error."""

import sys

from costlab.report.content.document import printable


def complain(message: str) -> None:
    print(*map(printable, f"costlab: {message}".split("\n")), sep="\n", file=sys.stderr)


def warn(message: str) -> None:
    complain(f"warning: {message}")

"""What the libraries raise on a model that they cannot handle, which may be of any class."""

from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import shorten

from costlab.support.errors import UsageError

_LONGEST_CAUSE = 300


@contextmanager
def refused_as(problem: str) -> Iterator[None]:
    try:
        yield
    except (UsageError, MemoryError):
        raise
    except Exception as error:
        # MLIR's errors keep their cause apart from the heading that they print.
        causes = [each.message for each in getattr(error, "error_diagnostics", ())]
        paragraph = [*causes, str(error)][0].strip().partition("\n\n")[0] or type(error).__name__
        raise UsageError(f"{problem}: {shorten(paragraph, _LONGEST_CAUSE)}") from None

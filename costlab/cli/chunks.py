"""What `apply`, `show` and `upgrade` share: each chunk of a file is printed anew."""

import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from costlab.cli.messages import complain, show
from costlab.frontend.sources import sources_of
from costlab.model.source import Source
from costlab.support.errors import Failure
from costlab.support.positions import in_file
from costlab.workers.pool import Executor


def print_chunks(
    file: str,
    executor: Executor,
    task: Callable[[Source], tuple[str, Sequence[str]]],
    prepare: str | None = None,
) -> NoReturn:
    """Notes go to standard error. Among several chunks, one that fails is printed as it is."""
    texts, failures = [], []
    for source in sources_of([file], prepare):
        try:
            text, notes = executor.call(task, source)
        except Failure as failure:
            failures.append(failure.status)
            text = source.content.strip("\n") + "\n" if isinstance(source.content, str) else ""
            notes = ["; ".join((str(failure), *failure.cycle))]
        texts.append(text)
        for note in notes:
            complain(in_file(note, source.file))
    if len(failures) < len(texts):
        show("\n// -----\n\n".join(texts))
    sys.exit(1 if "diverged" in failures else 2 if len(failures) == len(texts) else 0)

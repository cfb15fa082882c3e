"""The entry point. It imports little, so that a worker can start first."""

import gc
import sys

from costlab.support.streams import open_closed_streams
from costlab.workers import process

_USE_WORKERS = frozenset(
    {"compare", "measure", "apply", "eval", "audit", "hunt", "guard", "rerun"}
    | {"show", "upgrade", "export", "calibrate"}
)


def main() -> None:
    gc.set_threshold(50_000)  # Collections took a tenth of the time to start.
    open_closed_streams()
    if _USE_WORKERS.intersection(sys.argv[1:2]):
        process.start_early()
    try:
        from costlab.cli.group import commands

        commands(prog_name="costlab")
    except KeyboardInterrupt:
        print("costlab: interrupted", file=sys.stderr)
        sys.exit(130)
    finally:
        process.release_spares()
        gc.freeze()  # And a last one would take as long.

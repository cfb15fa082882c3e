"""From `--pipeline` values to pipelines. Knows no MLIR."""

from collections.abc import Iterable

from costlab.errors import UsageError
from costlab.pipeline.model import Pipeline
from costlab.pipeline.named import NAMED


def choose(requests: Iterable[str]) -> list[Pipeline]:
    chosen: dict[str, Pipeline] = {}
    for request in requests:
        if request == "all":
            chosen |= NAMED
        elif request in NAMED:
            chosen[request] = NAMED[request]
        else:
            raise UsageError(f"no pipeline is called {request!r}; see `costlab list`")
    return list(chosen.values())

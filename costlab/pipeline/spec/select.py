"""From `--pipeline` values to pipelines."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import replace

from costlab.model.known_passes import COMMON_PASSES
from costlab.model.pipeline import Pipeline
from costlab.pipeline.spec.custom import custom_pipeline
from costlab.pipeline.spec.named import NAMED, PORTABLE
from costlab.pipeline.spec.parse import read_invocation
from costlab.support.errors import UsageError

_ALL = "all"
_LONGEST_NAME = 40
_CHOICES = f"choose {', '.join(NAMED)} or {_ALL}, or give passes as mlir-opt takes them"


def choose(requests: Iterable[str]) -> list[Pipeline]:
    """In the order asked for, each once."""
    chosen: dict[str, Pipeline] = {}
    for request in map(str.strip, requests):
        words = [word.strip() for word in request.split(",")]
        if not any(word in NAMED or word == _ALL for word in words) and not is_a_name(request):
            chosen.setdefault(request, _own(request, list(chosen.values())))
            continue
        for word in words:
            named = PORTABLE if word == _ALL else (_named(word),)
            chosen |= {pipeline.name: pipeline for pipeline in named}
    return list(chosen.values())


def is_a_name(request: str) -> bool:
    # Nearly every pass has a hyphen in its name, and no pipeline has.
    passes = (*COMMON_PASSES, "sparsification", "sparsifier")
    if re.sub(r"(?<=\w)-", "", request.lower()) in NAMED:
        return True
    return bool(re.fullmatch(r"\w*", request)) and request not in passes


def _named(word: str) -> Pipeline:
    if word in NAMED:
        return NAMED[word]
    close = difflib.get_close_matches(word.lower(), [*NAMED, _ALL, *COMMON_PASSES], n=1)
    remedy = f"did you mean {close[0]}?" if close else _CHOICES
    raise UsageError(f"no pipeline is called {word!r}; {remedy}")


def _own(request: str, earlier: list[Pipeline]) -> Pipeline:
    invocation = read_invocation(request)
    if not (calls := invocation.passes) and "(" not in request:
        raise UsageError(f"--pipeline {request[:_LONGEST_NAME]!r} has no passes; {_CHOICES}")
    # Rows carry the name, and a result keeps the steps, so a long text need not be repeated.
    name = " ".join(request.split())
    if len(name) > _LONGEST_NAME:
        number = sum(pipeline.name.startswith("custom") for pipeline in earlier) + 1
        name = "custom" if number == 1 else f"custom-{number}"
    pipeline = custom_pipeline(name, calls)
    return replace(pipeline, notes=(*invocation.notes(), *pipeline.notes))

"""What the PATHs of a command stand for: files, folders, and models of the zoo."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from costlab.frontend.text import reader
from costlab.model.source import Source
from costlab.model.zoo import WHOLE_ZOO, ZooPath
from costlab.pipeline.spec.stages import IMPORTED, STAGES, preparation, stage_named
from costlab.support.errors import UsageError, suggestion
from costlab.support.files import PathName
from costlab.support.shipped import BENCHMARKS, zoo_models


def sources_of(
    paths: Iterable[PathName], prepare: str | None = None, has_inputs: bool = False
) -> Iterator[Source]:
    """Lazily and in a stable order. Without paths, the small benchmarks."""
    names = [os.fspath(path) for path in paths]
    if names.count("-") > 1:
        raise UsageError("standard input ('-') can be read only once; give the other as a file")
    if prepare is not None:
        preparation(prepare)
    # A mistyped last path is reported before any work is done on the first.
    groups = [_sources(name, prepare) for name in names] or [_small_benchmarks(prepare)]
    return (replace(source, has_inputs=has_inputs) for source in chain.from_iterable(groups))


def in_zoo(path: str | None) -> ZooPath | None:
    """A real file or folder of that name comes first."""
    return None if path and os.path.lexists(path) else ZooPath.of(path)


def _sources(name: str, prepare: str | None) -> Iterable[Source]:
    if not (wanted := in_zoo(name)):
        return (replace(source, prepare=prepare) for source in reader.read([name]))
    return zoo_sources(prepare, wanted)


def zoo_sources(prepare: str | None, wanted: ZooPath = WHOLE_ZOO) -> Iterator[Source]:
    if prepare and not wanted.stage:
        wanted = wanted._replace(stage=prepare if prepare in STAGES else IMPORTED.name)
    if prepare == wanted.stage:
        prepare = None
    models = zoo_models()
    if wanted.model and wanted.model not in models:
        remedy = suggestion(wanted.model, models)
        raise UsageError(f"the zoo has no model called {wanted.model!r}; {remedy}")
    stages = [stage_named(wanted.stage).name] if wanted.stage else STAGES
    return (
        replace(source, file=str(ZooPath(model, stage)), stage=stage, prepare=prepare)
        for model in ([wanted.model] if wanted.model else models)
        for source in reader.read([models[model]])
        for stage in stages
    )


def _small_benchmarks(prepare: str | None) -> Iterator[Source]:
    """Named as in a checkout, so that results do not depend on where costlab is installed."""
    for source in reader.read([BENCHMARKS]):
        file = Path(source.file).relative_to(BENCHMARKS.parent).as_posix()
        yield replace(source, file=file, prepare=prepare)

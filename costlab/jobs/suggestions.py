"""Where else to look, when a job was given little or found no match."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from costlab.frontend.sources import in_zoo
from costlab.jobs.job import Job
from costlab.model.source import Source
from costlab.model.zoo import ZOO_PATH
from costlab.pipeline.spec.stages import IMPORTED, STAGES
from costlab.results.records import Row

# Each is taken through every stage, which must not outlast the job itself by much.
MOST_TRIED = 16
ONLY_SMALL = f"these are the small benchmarks; for full-size models, give `{ZOO_PATH}` as the PATH"


def is_unmatched(rows: Sequence[Row]) -> bool:
    return any(row.status == "no-match" for row in rows) and not any(
        row.matches or row.ir for row in rows
    )


def where_it_would_match(
    job: Job, tried: Sequence[Source], matches: Callable[[Source], bool]
) -> str:
    """For sources in which nothing matched: the first stage at which something does."""
    tried = sorted(tried, key=lambda each: (each.file, each.chunk or 0))
    models = {place.model: each for each in tried if each.stage and (place := in_zoo(each.file))}
    starts = [*models.values(), *(each for each in tried if not each.stage)]
    for stage in STAGES:
        staged = [each for start in starts if (each := _at(stage, start)) not in tried]
        job.listener.expect(len(staged))
        if found := [s for s, hit in zip(staged, job.map(matches, staged), strict=True) if hit]:
            how = found[0].file if found[0].stage else f"--prepare {stage}"
            return f"nothing matches, but the rewrite would fire at the stage `{stage}`; try {how}"
    others = f" of the first {MOST_TRIED} programs" if len(tried) == MOST_TRIED else ""
    return f"nothing matches, at this or any other stage{others}"


def _at(stage: str, source: Source) -> Source:
    if source.stage and (place := in_zoo(source.file)):
        return replace(source, file=str(place._replace(stage=stage)), stage=stage)
    is_as_given = stage == IMPORTED.name
    return replace(source, prepare=None if is_as_given else stage)

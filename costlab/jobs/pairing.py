"""Having a worker pair the sides of a study, where their signatures alone do not."""

from costlab.jobs import remote
from costlab.jobs.study import Study
from costlab.support.errors import Failure
from costlab.workers.pool import Executor


def pair_up(study: Study, executor: Executor) -> None:
    if study.failure or len(study.programs) < 2:
        return
    before, after = study.programs
    is_plain = before.signature == after.signature and not (before.fragment or after.fragment)
    if is_plain or before.uncostable or after.uncostable:
        return
    try:
        study.programs = executor.call(remote.load.pair, before, after)
    except Failure as failure:
        study.failure = failure

"""No pass aborts a run: a task that one has killed is done again, with each pass tried first."""

from collections.abc import Callable
from typing import TypeVar

from costlab.jobs import remote
from costlab.support.errors import Failure
from costlab.support.steps import Phase
from costlab.workers.pool import Executor

T = TypeVar("T")


def surviving_aborts(executor: Executor, task: Callable[[], T]) -> T:
    try:
        return executor.run(task)
    except Failure as failure:
        if failure.kind != "death" or failure.step.phase is not Phase.PASS:
            raise
    return executor.call(remote.cost.rehearsed, task)

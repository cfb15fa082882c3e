"""Evidence for rewrites of vector code, whose worth is in the instructions that come out."""

from contextlib import suppress

from costlab.jobs import remote
from costlab.jobs.study import Study
from costlab.support.errors import Failure
from costlab.workers.pool import Executor


def read_instructions(study: Study, executor: Executor, seed: int) -> None:
    """Not of a model, where that would take long and say little."""
    ops = (name for program in study.programs for name in program.op_histogram)
    is_small = study.checked and study.checked.compiled == "whole"
    if is_small and study.costed and study.costed.after and any(map(_is_vector_op, ops)):
        sides = study.costed.before, study.costed.after
        with suppress(Failure):
            study.instructions = executor.call(remote.assembly.instructions, *sides, seed)


def _is_vector_op(name: str) -> bool:
    return name.startswith("vector.") and name != "vector.print"

"""How a task goes through the variants of a case."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from costlab.support.errors import Failure
from costlab.support.steps import BASELINE, Phase, announce, working_on

T = TypeVar("T")
R = TypeVar("R")


def for_each_variant(work: Callable[[T], R], variants: Iterable[T]) -> list[R | Failure]:
    """One variant's failure is its own answer. If the worker dies, its last step says in whose."""
    answers: list[R | Failure] = []
    for number, variant in enumerate(variants, BASELINE + 1):
        with working_on(number):
            announce(Phase.START)
            try:
                answers.append(work(variant))
            except Failure as failure:
                answers.append(failure)
    return answers

"""What workers are asked to do in a search.

The user's own process imports this module to name the tasks, so each one imports MLIR late.
"""

from collections.abc import Sequence

from costlab.hunting.search.candidate import Candidate, Glance, Phase, Screened
from costlab.model.pipeline import Pipeline
from costlab.model.source import Source
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.steps import doing

Order = tuple[Candidate, str]
"""A parent, and the seed for its mutation."""


def starts(
    spec: PatternSpec | None, source: Source, entry: str | None, inputs: Sequence[str]
) -> list[list[Candidate]]:
    from costlab.hunting.starts import starts_in

    return starts_in(spec, source, entry, inputs)


def mutate(order: Order) -> Candidate | None:
    from costlab.hunting.mutations import mutate

    doing("mutating")
    return mutate(*order)


def screen(spec: PatternSpec, pipeline: Pipeline, candidate: Candidate) -> Screened:
    from costlab.tasks.hunt import screen

    return screen(spec, pipeline, candidate)


def mutate_and_screen(
    spec: PatternSpec, pipeline: Pipeline, orders: Sequence[Order]
) -> list[Screened | None]:
    """None for an order that gave no valid mutant."""
    return [screen(spec, pipeline, child) if child else None for child in map(mutate, orders)]


def glance(spec: PatternSpec, pipeline: Pipeline, candidate: Candidate, seed: int) -> Glance:
    doing("loading the runtime", patience=10)
    from costlab.hunting.glance import glance

    return glance(spec, pipeline, candidate, seed)


def reductions(candidate: Candidate, phase: Phase) -> list[Candidate]:
    from costlab.hunting.reductions import reductions

    doing("shrinking")
    return reductions(candidate, phase)

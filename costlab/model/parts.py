"""The firings of one rewrite in one function, as they travel from a worker."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from costlab.model.case import Arguments, InputSpec
from costlab.model.pipeline import Pipeline
from costlab.model.stages import Rewritten

Setting = tuple[Pipeline, Arguments]
"""What the whole function is measured under."""
Changes = dict[str, int]
"""After less before, by the key of each cost with a vote that is known."""


class Axis(NamedTuple):
    argument: int
    number: int


class Sized(NamedTuple):
    """A tensor whose dynamic sizes are those of the function's arguments."""

    shape: tuple[int | Axis, ...]
    element: str


Origin = int | Sized | None
"""What a cut-out's argument is in the whole function. A number is an argument's position."""


@dataclass
class Kind:
    """Firings that one pair of programs stands for. Unless it is a cut-out, usually one."""

    rewritten: Rewritten
    is_spliced: bool = False
    follows_others: bool = False
    origins: tuple[Origin, ...] | None = None
    """Of a cut-out's arguments."""
    in_program: tuple[Changes | None, ...] = ()
    """Of a large function, in each setting: what one of these firings changes in all of it."""
    numbers: list[int] = field(default_factory=list)


def narrowed(arguments: Arguments, origins: Sequence[Origin]) -> Arguments:
    """For a cut-out. What the user fixed holds for the arguments that it has of the function's."""
    return Arguments(tuple(_given(arguments, each) for each in origins), arguments.size)


def _given(arguments: Arguments, origin: Origin) -> InputSpec | None:
    if not isinstance(origin, Sized):
        return None if origin is None else arguments.given[origin]
    shape = []
    for size in origin.shape:
        if not isinstance(size, Axis):
            shape.append(size)
        elif spec := arguments.given[size.argument]:
            shape.append(spec.shape[size.number])
        else:
            return None
    return InputSpec(tuple(shape), origin.element)

"""The firings of one rewrite in one function, as they travel from a worker."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from costlab.model.case import Arguments
from costlab.model.pipeline import Pipeline
from costlab.model.stages import Rewritten

Setting = tuple[Pipeline, Arguments]
"""What the whole function is measured under."""
Changes = dict[str, int]
"""After less before, by the key of each cost with a vote that is known."""


@dataclass
class Kind:
    """Firings that one pair of programs stands for. Unless it is a cut-out, usually one."""

    rewritten: Rewritten
    is_spliced: bool = False
    follows_others: bool = False
    origins: tuple[int | None, ...] | None = None
    """Of a cut-out: for each argument, its position among those of the whole function, if any."""
    in_program: tuple[Changes | None, ...] = ()
    """Of a large function, in each setting: what one of these firings changes in all of it."""
    numbers: list[int] = field(default_factory=list)


def narrowed(arguments: Arguments, origins: Sequence[int | None]) -> Arguments:
    """For a cut-out. What the user fixed holds for the arguments that it has of the function's."""
    given = tuple(None if each is None else arguments.given[each] for each in origins)
    return Arguments(given, arguments.size)

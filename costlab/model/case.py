"""What is measured together: a baseline and its variants, on the same arguments."""

from dataclasses import dataclass, field, replace
from typing import Literal

from costlab.model.expected import Expected
from costlab.model.pipeline import Pipeline
from costlab.model.program import Names, Program, Signature

Number = int | float | complex
Mask = Literal["mask", "inverse-mask"]
"""In each row of the last axis, ones and then some zeros; or the inverse."""


@dataclass(frozen=True)
class Default:
    """The seeded values that suit what a program does with an argument."""

    between: tuple[float, float] | None = None
    within: tuple[tuple[int, int], ...] = ()
    """It also stays below these dynamic dimensions, each given by its argument and axis."""
    mask: Mask | None = None
    is_needed: bool = False
    """Whether the program is undefined on other values."""


@dataclass(frozen=True)
class InputSpec:
    shape: tuple[int, ...]
    element: str
    values: tuple[Number, ...] | None = None
    """One for all elements, or one for each."""
    between: tuple[float, float] | None = None
    """Seeded values stay in this range, ends included."""
    file: str | None = None
    """With the key, for an array in an archive."""
    content: bytes = field(default=b"", repr=False)
    """The array as a `.npy` file, so that it reaches a worker on any host."""
    mask: Mask | None = None
    default: Default | None = None
    """What the range or mask came from, if it is only where costlab starts."""
    density: float | None = None
    """Of a sparse argument: the share of its elements that are not zero."""

    @property
    def is_fixed(self) -> bool:
        """Whether it leaves no value to chance."""
        return self.values is not None or self.file is not None

    @property
    def is_free(self) -> bool:
        """Whether it says nothing about the values."""
        return not (self.is_fixed or self.between or self.mask)

    def without_default(self) -> "InputSpec":
        return replace(self, between=None, mask=None, default=None) if self.default else self

    def __str__(self) -> str:
        if self.file:
            return f"@{self.file}"
        type = "".join(f"{size}x" for size in self.shape) + self.element
        type += "" if self.density is None else f":{100 * self.density:g}%"
        if self.values is not None:
            return f"{type}={','.join(map(str, self.values))}"
        if self.mask:
            return f"{type}={self.mask}"
        return f"{type}={self.between[0]}..{self.between[1]}" if self.between else type


@dataclass(frozen=True)
class Arguments:
    """What the user fixed about them. costlab chooses the rest, but only to run the program."""

    given: tuple[InputSpec | None, ...]
    """One for each argument."""
    size: int | None = None
    """Of every dynamic dimension, in a sweep."""
    names: Names = ()
    expected: Expected | None = None
    """The outputs that they should give."""
    defaults: tuple[Default | None, ...] = ()
    """One for each argument, once a worker has looked at the program."""

    def shapes(self, signature: Signature) -> list[tuple[int | None, ...] | None]:
        pairs = zip(signature.arguments, self.given, strict=True)
        return [type.shape_at(self.size, spec.shape if spec else None) for type, spec in pairs]


@dataclass(frozen=True)
class Case:
    """Each variant makes a row with the baseline. Without any, the baseline makes one alone."""

    baseline: Program
    variants: tuple[Program, ...]
    pipeline: Pipeline
    arguments: Arguments

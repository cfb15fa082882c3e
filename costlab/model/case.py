"""What is measured together: a baseline and its variants, on the same arguments."""

from dataclasses import dataclass, field

from costlab.model.pipeline import Pipeline
from costlab.model.program import Program, Signature

Number = int | float | complex


@dataclass(frozen=True)
class InputSpec:
    shape: tuple[int, ...]
    element: str
    values: tuple[Number, ...] | None = None
    """One for all elements, or one for each."""
    between: tuple[int, int] | None = None
    """Seeded integers stay in this range, ends included."""
    file: str | None = None
    content: bytes = field(default=b"", repr=False)
    """Of the file, so that it reaches a worker on any host."""
    density: float | None = None
    """Of a sparse argument: the share of its elements that are not zero."""

    @property
    def is_fixed(self) -> bool:
        """Whether it leaves no value to chance."""
        return self.values is not None or self.file is not None

    def __str__(self) -> str:
        if self.file:
            return f"@{self.file}"
        type = "".join(f"{size}x" for size in self.shape) + self.element
        type += "" if self.density is None else f":{100 * self.density:g}%"
        if self.values is not None:
            return f"{type}={','.join(map(str, self.values))}"
        return f"{type}={self.between[0]}..{self.between[1]}" if self.between else type


@dataclass(frozen=True)
class Arguments:
    """What the user fixed about them. costlab chooses the rest, but only to run the program."""

    given: tuple[InputSpec | None, ...]
    """One for each argument."""
    size: int | None = None
    """Of every dynamic dimension, in a sweep."""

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

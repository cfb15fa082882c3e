"""What a pipeline is. Plain data, so that it can be printed, saved and sent to a worker."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passes:
    text: str
    """As in a textual pass pipeline, without the outer `builtin.module(...)`."""
    when: tuple[str, ...] = ()
    """Run only if the IR has one of these dialects, ops or features; always if empty."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Script:
    purpose: str
    """Words that follow "the script that", such as `tiles matmuls`."""
    text: str
    """A transform-dialect module with a `@__transform_main`."""
    when: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"transform script that {self.purpose}"


Step = Passes | Script


@dataclass(frozen=True)
class Pipeline:
    name: str
    summary: str
    bufferize: tuple[Step, ...]
    """Up to the point where costs are taken."""
    lower: tuple[Step, ...] = ()
    """Its own steps after that. costlab finishes whatever they leave."""
    notes: tuple[str, ...] = ()

    def describe(self) -> tuple[str, ...]:
        return tuple(map(str, self.bufferize + self.lower))

"""What a pipeline is. Plain data, so that it can be printed, saved and sent to a worker."""

import re
from dataclasses import dataclass

# Features that a step can wait for, besides ops and dialects.
TENSORS = "tensors"
ELEMENTWISE_ON_TENSORS = "elementwise-on-tensors"
QUANTIZED = "quantized-types"
SCALABLE = "scalable vectors"

_PASS_NAME = re.compile(r"(?:[\w.]+\()*([\w-]*)")


@dataclass(frozen=True, kw_only=True)
class _Step:
    when: tuple[str, ...] = ()
    """Run only if the IR has one of these dialects, ops or features; always if empty."""
    optional: bool = False
    """If it fails, the pipeline goes on without it, and says so."""
    added: bool = False
    """In a user's pipeline: costlab put it there, and says so if it has to run."""


@dataclass(frozen=True)
class Passes(_Step):
    text: str
    """As in a textual pass pipeline, without the outer `builtin.module(...)`."""

    @property
    def name(self) -> str:
        return pass_name(self.text)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Script(_Step):
    purpose: str
    """Words that follow "the script that", such as `tiles matmuls`."""
    text: str
    """The body of a transform-dialect sequence over `%root`."""

    @property
    def name(self) -> str:
        return f"a transform script that {self.purpose}"

    def __str__(self) -> str:
        return f"transform script that {self.purpose}"


@dataclass(frozen=True)
class PythonStep(_Step):
    """A step written in Python."""

    purpose: str
    function: str
    """`module:function` under `costlab.pipeline.transforms`, called with the module."""

    @property
    def name(self) -> str:
        return f"a step that {self.purpose}"

    def __str__(self) -> str:
        return f"step that {self.purpose}"


PipelineStep = Passes | Script | PythonStep


@dataclass(frozen=True)
class Pipeline:
    name: str
    summary: str
    bufferize: tuple[PipelineStep, ...]
    """Up to the point where costs are taken. Exactly one step is `one-shot-bufferize`."""
    lower: tuple[PipelineStep, ...] = ()
    """Its own steps after that. costlab finishes whatever they leave."""
    notes: tuple[str, ...] = ()
    is_users: bool = False
    """Whether a user wrote it, and so wants to know what it leaves unlowered."""

    def describe(self) -> tuple[str, ...]:
        return tuple(
            f"{step}  (for {', '.join(step.when)})" if step.when else str(step)
            for step in self.bufferize + self.lower
            if not step.added
        )


def pass_name(text: str) -> str:
    """The first pass in a textual pipeline, without its nesting or options."""
    found = _PASS_NAME.match(text)
    return found[1] if found else text

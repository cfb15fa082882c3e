"""What a back end offers: it compiles a program as it would be shipped, calls it, and times it."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from costlab.runtime.elements import Array
from costlab.runtime.inputs import Inputs

Values = Mapping[str, Array]
"""The outputs of a call, under names such as `result 0`."""


class Build(Protocol):
    @property
    def seconds(self) -> float | None:
        """What compiling it took, if that is known."""

    @property
    def code_bytes(self) -> int | None: ...

    @property
    def fingerprint(self) -> str:
        """The same for the same code and weights."""

    @property
    def is_parallel(self) -> bool:
        """Whether it hands any work to other threads."""


class Sampler(Protocol):
    """It chooses the clock. Builds go by their variant's number."""

    @property
    def warnings(self) -> tuple[str, ...]: ...

    @property
    def patience(self) -> float:
        """A placement of a pair may take this many times `--timeout`."""

    def place_and_time(self, sides: Sequence[int]) -> dict[int, list[float]]:
        """For each of these builds, nanoseconds per call in each of its batches."""

    def page_faults(self, side: int) -> float:
        """Per call."""


Side = TypeVar("Side", contravariant=True)
Built = TypeVar("Built", bound=Build)


class Backend(Protocol[Side, Built]):
    """`Side` is the form in which it takes a program. Any method may raise `Failure`."""

    def compile(self, side: Side) -> Built: ...

    def call(self, build: Built, inputs: Inputs) -> Values:
        """Nothing guards it, so the inputs must be ones on which the checked build finished."""

    def sampler(self, builds: Mapping[int, Built], inputs: Inputs) -> Sampler:
        """The baseline is always among them."""

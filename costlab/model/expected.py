"""The outputs that `measure --expect` holds a program to."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from costlab.model.options import Options, option
from costlab.support.errors import UsageError

DEFAULT_TOLERANCE = 1e-4


@dataclass(frozen=True, kw_only=True)
class MeasureOptions(Options):
    expect: tuple[str, ...] = option(
        (), "FILE", "The results that it should give: a .npy for each, an .npz or safetensors."
    )
    tolerance: float = option(
        DEFAULT_TOLERANCE,
        "T",
        "For --expect: a float may be off by T + T * |expected|.",
        float,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.tolerance < math.inf:
            raise UsageError(f"--tolerance must be 0 or more, not {self.tolerance:g}")
        if self.tolerance != DEFAULT_TOLERANCE and not self.expect:
            raise UsageError("--tolerance is for reference outputs; give them with --expect")
        if self.expect and not self.run:
            raise UsageError("--expect needs the program to run; drop --no-run")


@dataclass(frozen=True)
class Expected:
    tolerance: float
    arrays: Mapping[str, bytes] = field(repr=False)
    """As `.npy` files, by the name of the output, such as `result 0`."""

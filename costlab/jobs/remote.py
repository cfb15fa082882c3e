"""What workers are asked to do, and what they answer.

The user's own process imports this module to name the tasks, so each one imports MLIR late.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from costlab.cost.attribution.matching import Trace
from costlab.model.counts import PerCall
from costlab.model.options import Settings
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.model.stages import Drift, Runnable
from costlab.results.records import Costs, Difference, Listing, Outputs, Returned, Timing
from costlab.runtime.specs import InputSpec


@dataclass(frozen=True)
class Case:
    """What one row is about: a program, or a pair with the same signature."""

    programs: tuple[Program, ...]
    pipeline: Pipeline
    given: tuple[InputSpec | None, ...]
    size: int | None


@dataclass(frozen=True)
class Contents:
    programs: tuple[Program, ...]
    function_names: tuple[str, ...]


@dataclass(frozen=True)
class Bufferized:
    runnable: Runnable
    costs: Costs
    """Without the per-call figures."""
    traces: tuple[Trace, ...]
    derived: PerCall | None


@dataclass(frozen=True)
class Costed:
    sides: tuple[Bufferized, ...]
    listing: Listing
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Checked:
    specs: tuple[InputSpec, ...]
    figures: tuple[PerCall | None, ...]
    """None for a side that did not finish."""
    notes: tuple[str, ...]
    printed: str
    outputs: Outputs | None = None
    difference: Difference | None = None
    returned: tuple[Returned, ...] = ()
    saved: dict[str, bytes] = field(default_factory=dict)
    """The contents of `.npy` files, by name."""
    drift: Drift = field(default_factory=Drift)
    tidy: bool = True


def load(source: Source, wanted: Sequence[str]) -> Contents:
    """The functions with these names or, with none, those that nothing calls."""
    from costlab.tasks.cost import contents_of

    return contents_of(source, wanted)


def upgrade(source: Source) -> tuple[str, tuple[str, ...]]:
    from costlab.frontend.parse import upgraded_text

    return upgraded_text(source)


def cost(case: Case, derive: bool) -> Costed:
    from costlab.tasks.cost import cost_case

    return cost_case(case, derive)


def stages(program: Program, runnable: Runnable) -> dict[str, str]:
    """The IR after each stage, for as many stages as succeed."""
    from costlab.tasks.cost import stages_of

    return stages_of(program, runnable)


def check(case: Case, runnables: Sequence[Runnable], settings: Settings) -> Checked:
    from costlab.tasks.run import check_case

    return check_case(case, runnables, settings)


def time(
    runnables: Sequence[Runnable],
    specs: Sequence[InputSpec],
    drift: Drift,
    tidy: bool,
    settings: Settings,
) -> Timing:
    from costlab.tasks.run import time_case

    return time_case(runnables, specs, drift, tidy, settings)

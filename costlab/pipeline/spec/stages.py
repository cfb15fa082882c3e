"""The places where compilers run `canonicalize`, each with the steps that lead to it.

A finished program is canonical, so patterns do not fire on it. A stage therefore cleans up what
came before it, and leaves its own work as it is.
"""

from dataclasses import dataclass

from costlab.model.pipeline import Passes, PipelineStep, PythonStep
from costlab.pipeline.spec.common import IDENTITY_LAYOUTS, JUST_LOWERED, ONE_SHOT_OPTIONS
from costlab.pipeline.spec.parse import read_passes
from costlab.pipeline.spec.select import is_a_name
from costlab.support.errors import UsageError, suggestion


@dataclass(frozen=True)
class Stage:
    name: str
    summary: str
    follows: "Stage | None" = None
    steps: tuple[PipelineStep, ...] = ()

    def all_steps(self) -> tuple[PipelineStep, ...]:
        return (*(self.follows.all_steps() if self.follows else ()), *self.steps)


_CLEAN_UP = (Passes("canonicalize"), Passes("cse"))
_FUSE = (
    *_CLEAN_UP,
    PythonStep("fuses elementwise ops", "fusion:fuse_without_recomputing"),
    *_CLEAN_UP,
)

IMPORTED = Stage("imported", "As the exporter wrote it.")
_LOWERED = Stage("lowered", "In linalg on tensors.", IMPORTED, JUST_LOWERED)
_TILED = Stage(
    "tiled",
    "Elementwise ops fused; contractions and convolutions tiled, inside their consumers' loops.",
    _LOWERED,
    (*_FUSE, PythonStep("tiles and fuses contractions", "blocking:tile_and_fuse")),
)
_PACKED = Stage(
    "packed",
    "The operands of contractions and convolutions packed into blocks of 16.",
    _LOWERED,
    (*_CLEAN_UP, PythonStep("packs contractions", "blocking:pack")),
)
_VECTORIZED = Stage(
    "vectorized",
    "Elementwise ops fused; reductions tiled for registers and vectorized.",
    _LOWERED,
    (*_FUSE, PythonStep("vectorizes reductions", "schedule:vectorize_tiles")),
)
_BUFFERIZED = Stage(
    "bufferized",
    "Tiled, then bufferized with identity layouts at function boundaries.",
    _TILED,
    (*_CLEAN_UP, Passes(f"one-shot-bufferize{{{ONE_SHOT_OPTIONS} {IDENTITY_LAYOUTS}}}")),
)

STAGES = {
    stage.name: stage for stage in (IMPORTED, _LOWERED, _TILED, _PACKED, _VECTORIZED, _BUFFERIZED)
}


def stage_named(name: str) -> Stage:
    if name not in STAGES:
        raise UsageError(f"no stage is called {name!r}; {suggestion(name, STAGES)}")
    return STAGES[name]


def preparation(request: str) -> tuple[PipelineStep, ...]:
    """The steps that `--prepare` asks for."""
    if is_a_name(request := request.strip()):
        return stage_named(request).all_steps()
    if not (calls := read_passes(request, "--prepare")):
        raise UsageError(f"--prepare has no passes; give some, or one of {', '.join(STAGES)}")
    return tuple(Passes(str(call)) for call in calls)

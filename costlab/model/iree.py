"""What IREE is asked to do, and what it makes of a program."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from costlab.model.program import Signature
from costlab.model.stages import Checked
from costlab.results.records import Costs
from costlab.support.extras import missing_extra
from costlab.support.notes import Note

PIPELINE = "iree"
"""What its rows have for a pipeline."""
ENTRY = "main"
FLAGS = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
    "--iree-opt-data-tiling",
    "--iree-input-demote-f64-to-f32=false",
    # Positions in the source would tell apart modules that have the same code.
    "--iree-llvmcpu-debug-symbols=false",
    "--iree-vm-bytecode-module-strip-source-map",
)


def missing_iree() -> str | None:
    return missing_extra("iree", "iree", "iree.compiler", "iree.runtime")


@dataclass(frozen=True)
class IreeModule:
    flatbuffer: bytes = field(repr=False)
    signature: Signature
    costs: Costs
    """Those that follow from its schedule, without a run."""
    seconds: float
    is_parallel: bool
    notes: tuple[Note, ...] = ()
    texts: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Its IR by stage, if that was asked for."""
    code_bytes: None = None

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.flatbuffer).hexdigest()


@dataclass(frozen=True)
class RanOnIree:
    checked: Checked
    costs: tuple[Costs, ...]
    """For each side, with what the run added."""

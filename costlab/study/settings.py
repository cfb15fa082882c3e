"""The options that every job shares."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Settings:
    entry: str | None = None
    inputs: tuple[str, ...] = ()
    pipelines: tuple[str, ...] = ("plain",)
    sweep: tuple[int, ...] = ()
    run: bool = True
    time: bool = True
    always_time: bool = False
    threshold: float = 0.01
    """Time differences below this fraction count as the same."""
    budget: float = 3.0
    """Seconds of timing for each row."""
    seed: int = 0
    timeout: float = 60.0
    """Seconds for each step of a row."""
    max_memory: int | None = None
    """Bytes for each worker; None means half of this machine's memory."""
    jobs: int | None = None
    scheduler: str | None = None
    mlir: str | None = None
    dump_ir: Path | None = None
    save_outputs: Path | None = None
    revision: str | None = None

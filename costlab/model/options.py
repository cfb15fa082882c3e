"""The options that every job shares."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypedDict

from costlab.support.errors import UsageError

PathName = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """The keyword arguments of the Python functions. Each mirrors a command-line option."""

    entry: str | None
    inputs: str | Iterable[str]
    pipeline: str | Iterable[str]
    sweep: Iterable[int]
    run: bool
    time: bool
    always_time: bool
    threshold: float
    budget: float
    seed: int
    timeout: float
    max_memory: int | None
    jobs: int | None
    scheduler: str | None
    mlir: str | None
    dump_ir: PathName | None
    revision: str | None


@dataclass(frozen=True, kw_only=True)
class Settings:
    entry: str | None = None
    inputs: tuple[str, ...] = ()
    pipeline: tuple[str, ...] = ("plain",)
    sweep: tuple[int, ...] = ()
    run: bool = True
    time: bool = True
    always_time: bool = False
    threshold: float = 0.01
    """Time differences below this fraction count as the same."""
    budget: float = 3.0
    """Seconds of timing for each row."""
    seed: int = 0
    timeout: float = 30.0
    """Seconds for each step of a row."""
    max_memory: int | None = None
    """Bytes that a program may use; None means half of the machine's memory."""
    jobs: int | None = None
    scheduler: str | None = None
    mlir: str | None = None
    dump_ir: Path | None = None
    save_outputs: Path | None = None
    revision: str | None = None

    @classmethod
    def of(cls, **options: Any) -> "Settings":
        """From keyword arguments as users write them. None stands for the default."""
        if unknown := options.keys() - {field.name for field in fields(cls)}:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        given = {name: value for name, value in options.items() if value is not None}
        for name in given.keys() & {"inputs", "pipeline", "sweep"}:
            given[name] = (given[name],) if isinstance(given[name], str) else tuple(given[name])
        for name in given.keys() & {"dump_ir", "save_outputs"}:
            given[name] = Path(given[name])
        return cls(**{name: value for name, value in given.items() if value != ()})

    def __post_init__(self) -> None:
        for name in ("threshold", "budget", "timeout", "max_memory", "jobs"):
            if (value := getattr(self, name)) is not None and not 0 < value < float("inf"):
                raise UsageError(f"--{name.replace('_', '-')} must be above 0, not {value}")
        if self.seed < 0 or min(self.sweep, default=0) < 0:
            raise UsageError("--seed and the sizes in --sweep cannot be negative")
        if self.save_outputs and not self.run:
            raise UsageError("--save-outputs needs the program to run; drop --no-run")

    @property
    def memory_limit(self) -> int:
        return self.max_memory or os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2

    def flags(self) -> list[str]:
        """The options that a command needs to get the same result."""
        default = Settings()
        flags = [word for spec in self.inputs for word in ("--input", spec)]
        if self.pipeline != default.pipeline:
            flags += [f"--pipeline={name}" for name in self.pipeline]
        if self.sweep:
            flags += ["--sweep", ",".join(map(str, self.sweep))]
        if self.threshold != default.threshold:
            flags += ["--threshold", f"{100 * self.threshold:g}%"]
        for name in ("entry", "budget", "seed", "timeout", "max_memory", "mlir"):
            if (value := getattr(self, name)) != getattr(default, name):
                flags += [f"--{name.replace('_', '-')}", str(value)]
        switches = {
            "--no-run": not self.run,
            "--no-time": not self.time,
            "--always-time": self.always_time,
        }
        return flags + [switch for switch, is_on in switches.items() if is_on]

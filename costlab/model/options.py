"""Every option that shapes a result, declared once.

The Python keyword, the command-line option, its help and its place in the recorded command all
follow from the field.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple, Self

from costlab.support.errors import UsageError
from costlab.support.files import PathName
from costlab.support.machine import memory_bytes

DEFAULT_TIMEOUT = 30.0
MOST_THREADS = 256


@dataclass(frozen=True)
class Declaration:
    metavar: str
    """Empty for a switch."""
    help: str
    parse: Callable[[str], Any] | None = None
    show: Callable[[Any], str] = str
    """The inverse of `parse`."""
    flags: tuple[str, ...] = ()
    """Where they do not follow from the field's name."""
    is_recorded: bool = True
    """Whether a command needs it to get the same result."""
    is_positive: bool = False
    takes_flags: bool = False
    """Whether its value can begin with a dash, and so must follow `=`."""


def option(default: Any, *described: Any, **details: Any) -> Any:
    return field(default=default, metadata={"declaration": Declaration(*described, **details)})


def _sizes(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\s*\d+(\s*,\s*\d+)*\s*", text):
        raise ValueError("write sizes with commas between them, like 16,256,4096")
    return tuple(dict.fromkeys(map(int, text.split(","))))


def _bytes(text: str) -> int:
    parts = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(?:([KMGT])i?)?B?", text.strip(), re.IGNORECASE)
    if not parts:
        raise ValueError("write a size like 512M or 8G")
    return int(float(parts[1]) * 1024 ** " KMGT".index((parts[2] or " ").upper()))


@dataclass(frozen=True, kw_only=True)
class OptionGroup:
    """An option whose default is `()` can be repeated, unless it has a way to be parsed."""

    @classmethod
    def declarations(cls) -> Iterator[tuple[str, Any, str, Declaration]]:
        """The name, default, flag and declaration of each option."""
        for each in fields(cls):
            declared: Declaration = each.metadata["declaration"]
            flag, *_ = *declared.flags, f"--{each.name.replace('_', '-')}"
            yield each.name, each.default, flag, declared

    @classmethod
    def take_from(cls, keywords: dict[str, Any]) -> Self:
        """Removes its own from keywords as users write them. None stands for the default."""
        given = {}
        for name, default, _, declared in cls.declarations():
            if (value := keywords.pop(name, None)) is None:
                continue
            if isinstance(default, tuple):
                is_one = isinstance(value, str) or not isinstance(value, Iterable)
                value = (value,) if is_one else tuple(value) or default
            given[name] = Path(value) if declared.parse is Path else value
        return cls(**given)

    @classmethod
    def of(cls, **keywords: Any) -> Self:
        options = cls.take_from(keywords)
        if keywords:
            raise TypeError(f"unexpected keyword argument {min(keywords)!r}")
        return options

    def __post_init__(self) -> None:
        for name, _, flag, declared in self.declarations():
            value = getattr(self, name)
            if declared.is_positive and value is not None and not 0 < value < math.inf:
                raise UsageError(f"{flag} must be above 0, not {value:g}")

    def flags(self, unsaid: Self | None = None) -> list[str]:
        """What a command needs to get the same result, if without flags it would use `unsaid`."""
        words = []
        for name, default, flag, declared in self.declarations():
            value = getattr(self, name)
            if value == getattr(unsaid, name, default) or not declared.is_recorded:
                continue
            if not declared.metavar:
                words.append(flag if value else f"--no-{name}")
                continue
            for one in value if isinstance(value, tuple) and not declared.parse else [value]:
                shown = declared.show(one)
                words += [f"{flag}={shown}"] if declared.takes_flags else [flag, shown]
        return words


class WorkerLimits(NamedTuple):
    timeout: float
    memory: int
    mlir: str | None


@dataclass(frozen=True, kw_only=True)
class Options(OptionGroup):
    """Those that all jobs share."""

    inputs: tuple[str, ...] = option(
        (),
        "SPEC",
        "In order (50x70xf32, index=3, @x.npy), by name (ids=0..9, 2=@x.npy) or all (@x.npz).",
        flags=("--input",),
    )
    prepare: str | None = option(
        None, "PASSES", "Run these, or a named stage, on each program first.", takes_flags=True
    )
    pipeline: tuple[str, ...] = option(
        ("plain",), "P", "A name, all, a pass pipeline or mlir-opt flags.", takes_flags=True
    )
    backend: tuple[str, ...] = option(
        ("native",), "NAME", "Who compiles and runs: native, or iree with its own pipeline."
    )
    threads: int = option(1, "N", "For the timed code.", int, is_positive=True)
    sweep: tuple[int, ...] = option(
        (),
        "N,N,...",
        "Repeat with every dynamic dimension at each size.",
        _sizes,
        lambda sizes: ",".join(map(str, sizes)),
    )
    threshold: float = option(
        0.01,
        "PERCENT",
        "Time differences below this count as the same.",
        lambda text: float(text.removesuffix("%")) / 100,
        lambda fraction: f"{100 * fraction:g}%",
        is_positive=True,
    )
    entry: str | None = option(None, "NAME", "The function to use; in compare, A:B names two.")
    budget: float = option(3.0, "SECONDS", "For timing each row.", float, is_positive=True)
    seed: int = option(0, "N", "For inputs, missing weights and placements.", int)
    timeout: float | None = option(
        None,
        "SECONDS",
        f"For each step; {DEFAULT_TIMEOUT:g} by default, or less in a short hunt.",
        float,
        is_positive=True,
    )
    max_memory: int | None = option(
        None,
        "SIZE",
        "For each program; half of all there is by default.",
        _bytes,
        is_positive=True,
    )
    mlir: str | None = option(None, "PACKAGE", "Other MLIR Python bindings, such as mlir.")
    run: bool = option(True, "", "With --no-run, static costs only: nothing is executed.")
    time: bool = option(True, "", "With --no-time, run and check only.")
    may_alias: bool = option(False, "", "A difference that needs aliasing arguments is wrong.")
    solver_time: float = option(
        1.0,
        "SECONDS",
        "For a proof, and again for inputs that reach a branch; 0 for neither.",
        float,
        "{:g}".format,
    )
    always_time: bool = option(False, "", "Time even identical machine code.")
    compile: str = option(
        "auto", "HOW", "whole, or kernels: each distinct one once. By default, as suits its size."
    )
    cache: bool = option(
        True, "", "With --no-cache, neither read nor write compiled code.", is_recorded=False
    )
    jobs: int | None = option(
        None,
        "N",
        "Worker processes; one for each core by default.",
        int,
        flags=("--jobs", "-j"),
        is_recorded=False,
        is_positive=True,
    )
    scheduler: str | None = option(None, "ADDRESS", "Run on this Dask cluster.", is_recorded=False)
    dump_ir: Path | None = option(
        None, "DIR", "Write the IR after each stage.", Path, is_recorded=False
    )
    save_outputs: Path | None = option(
        None, "DIR", "Write returned values as result0.npy, result1.npy...", Path, is_recorded=False
    )
    revision: str | None = option(
        None, "LABEL", "A label for the result, such as a commit.", is_recorded=False
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.seed < 0 or min(self.sweep, default=0) < 0:
            raise UsageError("--seed and the sizes in --sweep cannot be negative")
        if not 0 <= self.solver_time < math.inf:
            raise UsageError(f"--solver-time must be 0 or more seconds, not {self.solver_time:g}")
        if self.compile not in ("auto", "whole", "kernels"):
            raise UsageError(f"--compile must be auto, whole or kernels, not {self.compile!r}")
        if unknown := set(self.backend) - {"native", "iree"}:
            raise UsageError(f"--backend must be native or iree, not {min(unknown)!r}")
        if not isinstance(self.threads, int) or self.threads > MOST_THREADS:
            raise UsageError(f"--threads must be from 1 to {MOST_THREADS}, not {self.threads}")
        if self.save_outputs and not self.run:
            raise UsageError("--save-outputs needs the program to run; drop --no-run")

    @property
    def entry_name(self) -> str | None:
        return self.entry.removeprefix("@") if self.entry else None

    @property
    def limits(self) -> WorkerLimits:
        half = memory_bytes() // 2
        return WorkerLimits(self.timeout or DEFAULT_TIMEOUT, self.max_memory or half, self.mlir)


@dataclass(frozen=True, kw_only=True)
class RewriteOptions(OptionGroup):
    """What makes the baseline and the variants, besides the PATTERN itself."""

    also: tuple[Any, ...] = option((), "PATTERN", "Another variant against the same baseline.")
    base_passes: str | None = option(
        None, "PASSES", '"Before" is what these make of the program.', takes_flags=True
    )
    base_opt: PathName | None = option(None, "TOOL", 'The mlir-opt that makes "before".')
    opt: PathName | None = option(None, "TOOL", "Run passes: or upstream: in this mlir-opt.")
    when: str | None = option(
        None, "CONDITION", "Let a Python, PDL or upstream: pattern fire only where this holds."
    )


@dataclass(frozen=True, kw_only=True)
class HuntOptions(OptionGroup):
    out: Path = option(MISSING, "DIR", "Write each finding here, as a program for eval.", Path)
    budget: float = option(
        30.0, "SECONDS", "For the whole command.", float, "{:g}".format, is_positive=True
    )
    mutants: int | None = option(
        None, "N", "Stop after this many, if there is time.", int, is_positive=True
    )

"""What `export` is asked for, and what it answers."""

from dataclasses import MISSING, dataclass
from pathlib import Path
from typing import NamedTuple

from costlab.model.options import OptionGroup, option
from costlab.support.errors import UsageError

_DIALECTS = ("torch", "linalg")


@dataclass(frozen=True, kw_only=True)
class ExportOptions(OptionGroup):
    out: Path = option(MISSING, "DIR", "The folder to write to.", Path)
    weights: bool = option(
        False, "", "Include the weights, and save example inputs with PyTorch's outputs."
    )
    dialect: str = option("torch", "|".join(_DIALECTS), "As imported, or lowered.")
    batch: int = option(1, "N", "Sequences, images or clips in a call.", int, is_positive=True)
    length: int | None = option(
        None,
        "N",
        "Tokens in a sequence (128 by default), or samples of raw audio (16000).",
        int,
        is_positive=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dialect not in _DIALECTS:
            raise UsageError(f"--dialect can be {' or '.join(_DIALECTS)}, not {self.dialect}")


class ExportedFile(NamedTuple):
    program: Path
    inputs: Path | None = None
    outputs: Path | None = None
    """PyTorch's, for those inputs. Both are saved only along with the weights."""

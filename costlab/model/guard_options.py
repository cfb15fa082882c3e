"""The options of `guard`."""

from dataclasses import dataclass
from pathlib import Path

from costlab.model.options import OptionGroup, option


@dataclass(frozen=True, kw_only=True)
class GuardOptions(OptionGroup):
    out: Path | None = option(None, "DIR", "Write each counterexample here, as hunt does.", Path)
    budget: float = option(
        100.0, "SECONDS", "For the whole command.", float, "{:g}".format, is_positive=True
    )
    mutants: int = option(
        8000, "N", "A hunt is clean after this many with no finding.", int, is_positive=True
    )

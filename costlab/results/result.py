"""The result of a job: rows, and where they came from."""

from os import PathLike
from typing import TYPE_CHECKING

from msgspec import Struct, field

from costlab.results.records import Environment, Provenance, Row

if TYPE_CHECKING:
    import pandas as pd

SCHEMA = 1


class Result(Struct, frozen=True, kw_only=True):
    """What `compare`, `measure`, `evaluate` and `hunt` return."""

    schema: int = SCHEMA
    environment: Environment = field(default_factory=Environment)
    provenance: Provenance = field(default_factory=Provenance)
    results: tuple[Row, ...] = ()

    def to_frame(self) -> "pd.DataFrame":
        """One line for each row and one column for each figure. Unknown figures are NA."""
        from costlab.report.formats.flat import to_frame

        return to_frame([self])

    def to_markdown(self) -> str:
        """Evidence that is ready to paste into a pull request."""
        from costlab.report.formats.render import render

        return render(self, "markdown")

    def save(self, path: str | PathLike[str]) -> None:
        """Write the result as JSON. A reader finds the old file or the new, never a part."""
        from costlab.results.store import save

        save(self, path)

    def __str__(self) -> str:
        from costlab.report.formats.render import render

        return render(self, "table")

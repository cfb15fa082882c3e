"""A saved result as the site keeps it, once the pages of its rows are written."""

from dataclasses import dataclass
from functools import cached_property
from statistics import median

from msgspec.structs import replace

from costlab.report.content import provenance
from costlab.report.dashboard.identity import Identity, identity_of
from costlab.results.records import Held, Listing, Result, Row, Snapshot, Timing
from costlab.results.verdict import has_same_buffers


@dataclass
class Run:
    """It has no bulk, so that thousands fit in memory."""

    page: str
    result: Result
    identity: Identity
    row_pages: list[str | None]

    @classmethod
    def of(cls, result: Result, page: str, row_pages: list[str | None]) -> "Run":
        return cls(page, _without_bulk(result), identity_of(result), row_pages)

    @property
    def revision(self) -> str | None:
        return self.result.provenance.revision

    @property
    def host(self) -> str | None:
        return self.result.environment.host

    @property
    def cpu(self) -> str | None:
        return self.result.environment.cpu

    @cached_property
    def version(self) -> tuple[str | None, str]:
        """Hashes of the pattern or the compared programs, and of the tools. Empty if unknown."""
        tools = self.result.environment.tools
        return self.identity.digest, " ".join(tool.sha256 or "" for tool in tools)

    @cached_property
    def date(self) -> str:
        moment = provenance.created(self.result)
        return f"{moment:%Y-%m-%d %H:%M}" if moment else ""

    @property
    def label(self) -> str:
        return self.revision or self.date or "unlabelled"


def _without_bulk(result: Result) -> Result:
    """Drops the IR, but for its hashes, and most samples. Each timing names its machine."""
    environment = result.environment

    def slim_time(time: Timing) -> Timing:
        machine = " / ".join(filter(None, [time.host or environment.host, environment.cpu]))
        if program := time.program:
            medians = tuple((median(batches),) for batches in program.samples_ns if batches)
            program = replace(program, samples_ns=medians)
        return replace(time, host=machine or "unknown", before=None, after=None, program=program)

    def slim(row: Row) -> Row:
        if not (row.ir or row.time):
            return row
        ir = row.ir or Listing()
        before, after = (side and Snapshot(sha256=side.sha256) for side in (ir.before, ir.after))
        listing = Listing(before=before, after=after, same_buffers=has_same_buffers(row))
        return replace(row, ir=listing, time=row.time and slim_time(row.time))

    return replace(result, results=tuple(map(slim, result.results)), held=Held())

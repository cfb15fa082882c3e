"""What the stages of the chain hand on, and what tasks answer with."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from dataclasses import replace as with_fields
from typing import NamedTuple

from msgspec.structs import replace

from costlab.model.case import InputSpec
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program, Signature
from costlab.results.attribution import Meeting, OptimizationKind
from costlab.results.records import (
    Compiled,
    Costs,
    Coverage,
    Difference,
    Expectation,
    Listing,
    Outputs,
    Proof,
    Returned,
    RewriteFacts,
    Site,
)
from costlab.support.errors import Failure
from costlab.support.notes import Note


class OpAt(NamedTuple):
    name: str
    line: int | None


class Part(NamedTuple):
    """An arithmetic op in the body of a structured op."""

    op: OpAt
    arith_ops: int
    """In each iteration."""


class ChargedOp(NamedTuple):
    """An op of the bufferized IR that does work."""

    op: OpAt
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class PerCall:
    """What one call costs, whether that was derived or counted in a run."""

    sites: tuple[tuple[int | None, int | None], ...]
    """Executions and bytes for each allocation and copy, in program order."""
    totals: dict[str, int | None]
    """The other metrics, by key."""
    at_peak: tuple[int, ...] | None = None
    """The bytes that each site holds when the peak is first reached."""
    work: tuple[tuple[ChargedOp, tuple[int | None, ...]], ...] = ()
    """Each op's share of the metrics in `CHARGED`, in that order."""


@dataclass(frozen=True)
class Trace:
    """An allocation or copy, traced to its op but not yet counted."""

    site: Site
    fixed_buffer: str | None
    """Its shape and element type, if it has a static size and runs exactly once in a call."""
    explained: bool
    """Whether a closer look could add nothing."""


class Compilation(NamedTuple):
    """How all the builds of a case are made."""

    by_kernel: bool = False
    is_cached: bool = False


@dataclass(frozen=True)
class Bufferized:
    """A program at the point where its costs are taken."""

    name: str
    signature: Signature
    """As the user wrote it, with its tensors."""
    bytecode: bytes
    has_weights: bool
    pipeline: Pipeline
    static_costs: Costs
    traces: tuple[Trace, ...]
    notes: tuple[Note, ...]
    per_call: PerCall | None = None
    texts: tuple[str, ...] = ()
    """As it was given and as it is now, if they were asked for."""
    is_as_written: bool = False
    """Whether nothing has folded it, so that its outputs are the reference."""
    lines: Mapping[int, Sequence[OpAt]] = field(default_factory=dict)
    """The ops that were written on each line."""
    optimized: Mapping[OptimizationKind, Sequence[OpAt]] = field(default_factory=dict)
    weights: Mapping[str, bytes] = field(default_factory=dict)
    """The data of its large resources, which `bytecode` only names. Sides share the objects."""
    compilation: Compilation = field(default_factory=Compilation)

    @property
    def has_parallel_loops(self) -> bool:
        """Of its own, as opposed to those that a pipeline makes."""
        loops = {"scf.forall", "scf.parallel", "affine.parallel"}
        return not loops.isdisjoint(self.static_costs.op_histogram or ())

    def without_ir(self) -> "Bufferized":
        """Only the rest of what can affect its code."""
        return Bufferized(
            name=self.name,
            signature=self.signature,
            bytecode=b"",
            has_weights=self.has_weights,
            pipeline=self.pipeline,
            static_costs=Costs(),
            traces=(),
            notes=(),
            is_as_written=self.is_as_written,
            compilation=self.compilation,
        )

    def written_as(self, op: OpAt) -> OpAt:
        """The op of the input that this one came from."""
        ops = self.lines.get(op.line or 0, ())
        # Where ops share a line, those that only name a buffer are the least likely.
        likely = (each for each in ops if not each.name.endswith((".empty", ".alloc", ".return")))
        return op if op in ops or not ops else next(likely, ops[0])

    def sites(self) -> list[Site]:
        counts = self.per_call.sites if self.per_call else [(None, None)] * len(self.traces)
        pairs = zip(self.traces, counts, strict=True)
        return [replace(trace.site, count=count, bytes=size) for trace, (count, size) in pairs]

    def costs(self) -> Costs:
        if self.per_call is None:
            return self.static_costs
        allocs, copies = ([s for s in self.sites() if s.kind == k] for k in ("alloc", "copy"))
        return replace(
            self.static_costs,
            allocs=_total([site.count for site in allocs]),
            alloc_bytes=_total([site.bytes for site in allocs]),
            copies=_total([site.count for site in copies]),
            copy_bytes=_total([site.bytes for site in copies]),
            **self.per_call.totals,
        )


def _total(amounts: list[int | None]) -> int | None:
    return None if None in amounts else sum(filter(None, amounts))


@dataclass(frozen=True)
class Resets:
    """What timing must do for a program that writes into its arguments."""

    arguments: frozenset[int] = frozenset()
    """Those that must be put back."""
    calls: int | None = None
    """How many calls in a row do the same work on healthy values; None for any number."""

    def __or__(self, other: "Resets") -> "Resets":
        limits = [calls for calls in (self.calls, other.calls) if calls]
        return Resets(self.arguments | other.arguments, min(limits, default=None))


@dataclass(frozen=True)
class Rewritten:
    """What one rewrite made of one function. With no programs and no failure, it did not match."""

    name: str
    programs: tuple[Program, ...] = ()
    """The baseline and the variant."""
    failure: Failure | None = None
    """It can come with programs: a rewrite that fights `canonicalize` still has costs."""
    matches: int | None = None
    facts: RewriteFacts | None = None
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Costed:
    before: Bufferized
    after: Bufferized | None
    listing: Listing
    meeting: Meeting | None = None


@dataclass(frozen=True)
class Checked:
    specs: tuple[InputSpec, ...]
    notes: tuple[Note, ...]
    printed: str
    before: PerCall
    after: PerCall | None = None
    """None if there is no variant, or it did not finish."""
    outputs: Outputs | None = None
    difference: Difference | None = None
    expectation: Expectation | None = None
    """Without its files."""
    coverage: Coverage | None = None
    proof: Proof | None = None
    proof_obstacle: str | None = None
    reach: Mapping[int, int] = field(default_factory=dict)
    """As in `Inputs`."""
    returned: tuple[Returned, ...] = ()
    saved: dict[str, bytes] = field(default_factory=dict)
    """The contents of `.npy` files, by name."""
    resets: Resets | None = None
    """None if it is not to be timed."""
    is_leak_free: bool = True
    compiled: Compiled = "whole"

    def unconfirmed(self) -> "Checked":
        """For when the timed code did not bear it out. A fault that it found still stands."""
        if self.outputs is None or (self.difference and not self.difference.allowed):
            return self
        return with_fields(self, outputs="unchecked", difference=None, proof=None, coverage=None)

    @property
    def harness(self) -> Hashable:
        """Rows are timed together only if this is the same, or one would slow the others."""
        return self.resets, self.is_leak_free, frozenset(self.reach.items())

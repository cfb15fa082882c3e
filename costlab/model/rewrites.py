"""Rewrites in a form that travels, so that a worker on another host needs none of their files."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from costlab.model.options import RewriteOptions
from costlab.results.records import PatternRecord, Tool
from costlab.support.files import PathName, as_argument

RewriteKind = Literal["python", "pdl", "pdll", "transform", "passes", "upstream"]


@dataclass(frozen=True, kw_only=True)
class RewriteSpec:
    name: str
    kind: RewriteKind
    text: str
    """What the user wrote: the file's text, the pipeline, or the name of upstream's pattern."""
    argument: str | None = None
    """The PATTERN of a command line; None for a function that was handed over directly."""
    file: str = "<pattern>"
    """For messages."""
    compiled: bytes | None = None
    """What runs in place of `text`: the PDL that PDLL became, or a pickled function."""
    tool: Tool | None = None
    """The mlir-opt that runs the passes, or the program that compiled the PDLL."""
    flags: tuple[str, ...] = ()
    """What the mlir-opt needs to parse the program, whichever side's text gave them."""
    peer: Tool | None = None
    """The other of two builds, which must get the same text."""
    when: str | None = None
    """The condition under which it may fire."""
    only_at: int | None = None
    """The position of the one op at which it fires, once: see `Place`."""
    only_attempt: int | None = None
    """The one attempt that one of upstream's patterns may make: see `upstream.conditional`."""

    @property
    def opt(self) -> Tool | None:
        return self.tool if self.kind in ("passes", "upstream") else None

    def record(self) -> PatternRecord:
        digest = hashlib.sha256(self.text.encode()).hexdigest()
        return PatternRecord(name=self.name, kind=self.kind, sha256=digest, source=self.text)


@dataclass(frozen=True)
class Rewrites:
    """How a baseline and its variants are made from a program."""

    variants: tuple[RewriteSpec, ...]
    base: RewriteSpec | None
    """Without one, `rewrite.apply` chooses the baseline that suits each variant."""
    options: RewriteOptions
    """As a command that gives the same would have them."""
    notes: tuple[str, ...] = ()
    """On what was left out of their text."""

    def arguments(self, *paths: PathName) -> list[str] | None:
        """Of that command. No command line can name a pattern that is a function."""
        if not all(spec.argument for spec in self.variants):
            return None
        given = map(as_argument, [f"{self.variants[0].argument}", *paths])
        return [*given, *self.options.flags()]

    def tools(self) -> tuple[Tool, ...]:
        specs = filter(None, (*self.variants, self.base))
        return tuple(dict.fromkeys(spec.tool for spec in specs if spec.tool))

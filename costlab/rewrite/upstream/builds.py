"""The patterns that a build has, learnt once, and the way to run it. No tool is the bindings."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from costlab.ir.bindings import Module
from costlab.model.source import Source
from costlab.results.records import Tool
from costlab.rewrite.upstream import library, pinned, probing
from costlab.rewrite.upstream.ablation import Ablation
from costlab.rewrite.upstream.names import choose, matching
from costlab.rewrite.upstream.own_build import OwnBuildAblation
from costlab.support.cache import remembered
from costlab.support.errors import Failure
from costlab.support.steps import Phase, announce

T = TypeVar("T")


def ablation_of(tool: Tool | None, module: Module, source: Source | None) -> Ablation:
    return OwnBuildAblation(tool, module, source) if tool else pinned.PinnedAblation(module)


@cache
def catalogue(tool: Tool | None) -> dict[str, list[str]]:
    """The root ops of each pattern that is known to be in `canonicalize`."""
    if tool is None:
        return _learnt("patterns", [library.library_file()], pinned.catalogue)
    files = [*probing.binaries(tool), probing.PROBES]
    return _learnt("patterns", files, lambda: probing.catalogue(tool))


@cache
def resolve(wanted: str, tool: Tool | None) -> str:
    """The full name. In a tool it may be any class's, as the probes cannot hold every op."""
    known = catalogue(tool)
    if tool and not matching(wanted, known):
        classes = _learnt("classes", probing.binaries(tool), lambda: probing.class_names(tool))
        if matching(wanted, classes):
            return choose(wanted, classes, tool.path)
    return choose(wanted, known, tool.path if tool else "costlab's MLIR")


def confirm(name: str, tool: Tool | None, ablation: Ablation) -> None:
    """MLIR ignores a label that is not a pattern's, and that must not pass for "no match"."""
    if isinstance(ablation, OwnBuildAblation) and not (
        name in catalogue(tool) or ablation.tries(name)
    ):
        raise Failure(
            "unsupported",
            f"{name} is a class in that build, but its canonicalize tries it neither on this "
            "program nor on any common op; for an opt-in pattern, name the pass that applies it",
        )


def _learnt(what: str, files: Iterable[Path], learn: Callable[[], T]) -> T:
    announce(Phase.COMPILE, "the list of upstream's patterns")
    builds = [(str(each), each.stat().st_size, each.stat().st_mtime_ns) for each in files]
    return remembered("upstream", (what, builds), learn)

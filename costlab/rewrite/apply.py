"""Applying a rewrite so that nothing but the rewrite differs between the sides."""

import time
from dataclasses import dataclass
from functools import lru_cache

from costlab.ir.bindings import Context, Module, clone, explain
from costlab.mlir import ir
from costlab.model.source import Source
from costlab.pipeline.spec.pass_list import split_passes
from costlab.results.records import Tool
from costlab.rewrite.firings import changed_places, fingerprints, reachable
from costlab.rewrite.rewriter import Engine, Firing
from costlab.rewrite.rewriters import external
from costlab.rewrite.rewriters.greedy import fold
from costlab.rewrite.rewriters.passes import PassesEngine
from costlab.rewrite.rewriters.pdl import PdlEngine
from costlab.rewrite.rewriters.python import PythonEngine
from costlab.rewrite.rewriters.transform import TransformEngine
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure
from costlab.support.steps import doing


@dataclass(frozen=True)
class Rewritten:
    """Two new modules, which the caller may change."""

    before: Module
    after: Module
    changed: dict[str, set[str]]
    """Each symbol that differs, or calls one that does, with all the symbols that it reaches."""
    firings: tuple[Firing, ...]
    seconds: float | None

    @property
    def fired(self) -> bool:
        return bool(self.changed)

    def firings_in(self, function: str) -> tuple[Firing, ...]:
        """Those in the function and in its callees."""
        reached = self.changed.get(function, ())
        return tuple(firing for firing in self.firings if firing.symbol in reached)


def apply(
    spec: PatternSpec,
    module: Module,
    file: str,
    *,
    source: Source | None = None,
    locate: bool = True,
) -> Rewritten:
    """Both sides of the rewrite, leaving `module` as it is.

    `source` is what `module` was parsed from, which an older `--opt` may read more easily.
    Without `locate`, the kinds that must work out their firings from a diff have none.
    """
    if opt := spec.tool("opt"):
        before, after, seconds = _in_builds(spec, opt, module, file, source)
        firings: list[Firing] = []
    else:
        engine = load(spec)
        doing(f"applying {spec.name}")
        before = clone(module)
        fold(before, file)
        after = clone(before)
        start = time.perf_counter()
        firings = engine.run(after, file)
        seconds = time.perf_counter() - start
        settle(spec, after, file)

    old, new = fingerprints(before), fingerprints(after)
    differing = {symbol for symbol, text in old.items() if new.get(symbol) != text}
    reached = {symbol: reachable(symbol, old) for symbol in old} if differing else {}
    changed = {symbol: symbols for symbol, symbols in reached.items() if symbols & differing}
    if changed and locate and not firings:
        firings = changed_places(before, after)
    return Rewritten(before, after, changed, tuple(firings), seconds)


def check(spec: PatternSpec) -> None:
    """Raises `UsageError` if the rewrite cannot be applied to any program at all."""
    builds = [tool for role in ("opt", "base-opt") if (tool := spec.tool(role))]
    for tool in builds:
        external.check(tool, split_passes(spec.text))
    if not builds:
        load(spec)


def load(spec: PatternSpec) -> Engine:
    """The rewrite, compiled once for as long as the context stays current."""
    return _load(spec, ir.Context.current)


def settle(spec: PatternSpec, module: Module, file: str) -> None:
    """Verify what the rewrite left, and fold it as the other side was."""
    try:
        module.operation.verify()
    except ir.MLIRError as error:
        problem = explain(error, file)
        raise Failure("invalid", f"the IR does not verify after {spec.name}: {problem}") from None
    fold(module, file)


@lru_cache(maxsize=2)
def _load(spec: PatternSpec, context: Context) -> Engine:
    doing(f"loading {spec.name}")
    match spec.kind:
        case "python":
            return PythonEngine(spec)
        case "pdl" | "pdll":
            return PdlEngine(spec)
        case "transform":
            return TransformEngine(spec)
        case "passes":
            return PassesEngine(spec.text)


def _in_builds(
    spec: PatternSpec, opt: Tool, module: Module, file: str, source: Source | None
) -> tuple[Module, Module, float | None]:
    passes, base = split_passes(spec.text), spec.tool("base-opt")
    weights = external.weights_of(module)
    new = external.run(opt, passes, module, file, source)
    # Without a base, "before" still makes the round trip: builds differ in what they print.
    old = external.run(base or opt, passes if base else [], module, file, source)
    before = external.read_back(old, base or opt, file, weights)
    after = external.read_back(new, opt, file, weights)
    # Two builds have done their own folding, and the change under test may be a new fold.
    if not base:
        fold(before, file)
        fold(after, file)
    return before, after, new.seconds

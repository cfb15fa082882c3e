"""Applying rewrites so that nothing but a rewrite differs between its variant and the baseline."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial

from costlab.frontend.entries import program_of
from costlab.frontend.parse import Parsed
from costlab.ir.bindings import Module, clone, explain, per_context
from costlab.ir.digest import digest
from costlab.ir.symbols import reachable
from costlab.ir.walk import functions
from costlab.mlir import ir
from costlab.model.program import Program
from costlab.model.rewrites import RewriteKind, RewriteSpec
from costlab.pipeline.spec.parse import read_passes
from costlab.results.records import Tool
from costlab.rewrite.firings import changed_places
from costlab.rewrite.rewriter import Firing, Rewriter
from costlab.rewrite.rewriters import external
from costlab.rewrite.rewriters.greedy import fold
from costlab.rewrite.rewriters.passes import PassesRewriter
from costlab.rewrite.rewriters.pdl import PdlRewriter
from costlab.rewrite.rewriters.python import PythonRewriter
from costlab.rewrite.rewriters.transform import TransformRewriter
from costlab.rewrite.spec.tools import round_trip
from costlab.support.errors import Failure
from costlab.support.steps import Phase, announce

_REWRITERS: dict[RewriteKind, Callable[[RewriteSpec], Rewriter]] = {
    "python": PythonRewriter,
    "pdl": PdlRewriter,
    "pdll": PdlRewriter,
    "transform": TransformRewriter,
    "passes": PassesRewriter,
}


class Baseline:
    """What the variants of one module are compared with. The module itself is left as it is."""

    def __init__(self, parsed: Parsed, module: Module, base: RewriteSpec | None) -> None:
        self.parsed, self.base = parsed, base
        self.start = clone(module)
        """What every rewrite is given."""
        tool = base.opt if base else None
        # Two builds have done their own folding, and the change under test may be a new fold.
        self._folds = not (tool and tool.role == "base-opt")
        is_as_read = module is parsed.module and not parsed.source.prepare
        self._source = parsed.source if is_as_read else None
        self._weights = external.weights_of(module) if tool else {}
        if not tool:
            announce(Phase.PASS, "the greedy driver's folding")
            fold(self.start)
        self.made_by = self.rewritten(base) if base else None
        self.module: Module = self.made_by.module if self.made_by else self.start
        self.digest = cache(partial(digest_after, self.module, base))
        self._programs: dict[str, Program] = {}
        self._printed: dict[Tool, Module] = {}

    def program(self, name: str) -> Program:
        if name not in self._programs:
            self._programs[name] = program_of(self.module, name, self.parsed, self.digest(name))
        return self._programs[name]

    def printed_by(self, tool: Tool) -> Module:
        if tool not in self._printed:
            self._printed[tool] = self.rewritten(round_trip(tool)).module
        return self._printed[tool]

    def rewritten(self, spec: RewriteSpec) -> "Variant":
        firings: list[Firing] = []
        if tool := spec.opt:
            announce(Phase.REWRITE, f"{spec.name} in {tool.path}")
            passes = read_passes(spec.text)
            text, seconds = external.run(tool, passes, self.start, self._source)
            module = external.read_back(text, tool, self._weights)
        else:
            module = clone(self.start)
            firings, seconds = run(spec, module)
        if self._folds:
            settle(spec, module)
        return Variant(self, spec, module, tuple(firings), seconds)


@dataclass
class Variant:
    baseline: Baseline
    spec: RewriteSpec
    module: Module
    reported: tuple[Firing, ...]
    """The firings, if this kind of rewrite can see its own."""
    seconds: float | None

    def __post_init__(self) -> None:
        self.digest = cache(partial(digest_after, self.module, self.spec))

    @property
    def differs(self) -> bool:
        return digest(self.module) != digest(self.baseline.module)

    def program(self, name: str) -> Program | None:
        """None where the function, with all that it reaches, is the baseline's."""
        if (found := self.digest(name)) == self.baseline.digest(name):
            return None
        return program_of(self.module, name, self.baseline.parsed, found)

    @cached_property
    def origin(self) -> Module:
        """What the rewrite's own changes are told from. With `--base-passes`, not the baseline."""
        base, tool = self.baseline.base, self.spec.opt
        if not (base and base.opt and tool):
            return self.baseline.start
        # Where two builds run the same passes, the rewrite is what sets the builds apart.
        if not base.text or (base.opt.role == "base-opt" and base.text == self.spec.text):
            return self.baseline.module
        return self.baseline.printed_by(tool)

    def fires_in(self, name: str) -> bool:
        """Whether the rewrite itself changes the function, whatever the base's passes do."""
        if self.origin is self.baseline.module:
            return self.digest(name) != self.baseline.digest(name)
        return self.digest(name) != digest(self.origin, name)

    @cached_property
    def firings(self) -> tuple[Firing, ...]:
        return self.reported or tuple(changed_places(self.origin, self.module))

    def firings_in(self, name: str) -> list[Firing]:
        """Those in the function and in its callees."""
        reached = reachable(self.baseline.start, name)
        return [firing for firing in self.firings if firing.symbol in reached]


def check(spec: RewriteSpec) -> None:
    """Raises `UsageError` if the rewrite cannot be applied to any program at all."""
    if spec.opt:
        external.check(spec.opt, read_passes(spec.text))
    else:
        load(spec)


@per_context
def load(spec: RewriteSpec) -> Rewriter:
    announce(Phase.COMPILE, spec.name)
    return _REWRITERS[spec.kind](spec)


def run(spec: RewriteSpec, module: Module) -> tuple[list[Firing], float]:
    """Rewrite in place. Returns the firings that were seen, and the seconds that it took."""
    rewriter = load(spec)
    announce(Phase.REWRITE, spec.name)
    start = time.perf_counter()
    return rewriter.run(module), time.perf_counter() - start


def settle(spec: RewriteSpec, module: Module) -> None:
    """Verify what the rewrite left, and fold it as the baseline was."""
    try:
        module.operation.verify()
    except ir.MLIRError as error:
        problem = explain(error)
        raise Failure("invalid", f"the IR does not verify after {spec.name}: {problem}") from None
    fold(module)


def digest_after(module: Module, maker: RewriteSpec | None, name: str) -> str:
    if maker and name not in functions(module):
        raise Failure("invalid", f"{maker.name} removes @{name}")
    return digest(module, name)

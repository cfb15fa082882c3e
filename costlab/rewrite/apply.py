"""Applying rewrites so that nothing but a rewrite differs between its variant and the baseline."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from costlab.frontend.entries import program_of
from costlab.frontend.parse import Parsed
from costlab.ir.bindings import Attribute, Module, clone, explain, per_context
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
from costlab.support.steps import BASELINE, Phase, announce, working_on

_REWRITERS: dict[RewriteKind, Callable[[RewriteSpec], Rewriter]] = {
    "python": PythonRewriter,
    "pdl": PdlRewriter,
    "pdll": PdlRewriter,
    "transform": TransformRewriter,
    "passes": PassesRewriter,
}


class Baseline:
    """What the variants of one module are compared with. The module itself is left as it is.

    As a rule both sides are folded, so that a pattern is not credited with what its driver does.
    """

    def __init__(
        self, parsed: Parsed, module: Module, base: RewriteSpec | None, folds: bool = True
    ) -> None:
        self.parsed, self.given, self.base = parsed, module, base
        self._tool = base.opt if base else None
        # Two builds have done their own folding, and the change under test may be a new fold.
        self._folds = folds and not (self._tool and self._tool.role == "base-opt")
        is_as_read = module is parsed.module and not parsed.source.prepare
        self.source = parsed.source if is_as_read else None
        self.digest = cache(lambda name: digest_after(self.module, base, name))
        self._programs: dict[str, Program] = {}
        self._printed: dict[Tool, Module] = {}

    @cached_property
    def start(self) -> Module:
        """What every rewrite is given."""
        return self._folded if self._folds and not self._tool else self.given

    @cached_property
    def made_by(self) -> "Variant | None":
        with working_on(BASELINE):
            return self._applied(self.base) if self.base else None

    @property
    def module(self) -> Module:
        return self.made_by.module if self.made_by else self.start

    def program(self, name: str) -> Program:
        if name not in self._programs:
            self._programs[name] = program_of(self.module, name, self.parsed, self.digest(name))
        return self._programs[name]

    def folding_changes(self, name: str) -> bool:
        """Whether both sides have lost something to folding, which no row then shows."""
        if not self._folds:
            return False
        folded = digest(self._folded, name) if self.base else self.digest(name)
        return folded != digest(self.given, name)

    def printed_by(self, tool: Tool) -> Module:
        if tool not in self._printed:
            assert self.base
            peer = self.base.tool if self.base.peer else None
            spec = replace(round_trip(tool, self.base.flags), peer=peer)
            self._printed[tool] = self._applied(spec).module
        return self._printed[tool]

    def rewritten(self, spec: RewriteSpec) -> "Variant":
        """Where folding is part of the rewrite, the variant has another baseline than this."""
        if spec.kind == "upstream":
            return self._against_its_absence(spec)
        is_set_by_user = self.base and self.base.text
        baseline = self._as_given if canonicalizes(spec) and not is_set_by_user else self
        _ = baseline.module  # Its failure comes first, as that is every variant's.
        return baseline._applied(spec)

    def settled(self, module: Module) -> Module:
        """Folded in place, if the sides are."""
        if self._folds:
            fold(module)
        return module

    @cached_property
    def _as_given(self) -> "Baseline":
        return Baseline(self.parsed, self.given, self.base, folds=False)

    @cached_property
    def _folded(self) -> Module:
        with working_on(BASELINE):
            announce(Phase.PASS, "the greedy driver's folding")
            fold(module := clone(self.given))
        return module

    @cached_property
    def _weights(self) -> dict[str, Attribute]:
        return external.weights_of(self.given)

    def _applied(self, spec: RewriteSpec) -> "Variant":
        firings: list[Firing] = []
        if tool := spec.opt:
            announce(Phase.REWRITE, f"{spec.name} in {tool.path}")
            runs = external.runs_of(spec)
            text, seconds = external.run(tool, runs, self.start, self.source, spec.peer)
            module = external.read_back(text, tool, self._weights)
        else:
            module = clone(self.start)
            firings, seconds = run(spec, module)
        if self._folds:
            settle(spec, module)
        else:
            verify(module, spec.name)
        return Variant(self, spec, module, tuple(firings), seconds)

    def _against_its_absence(self, spec: RewriteSpec) -> "Variant":
        from costlab.rewrite.upstream import builds, conditional

        name = builds.resolve(spec.text, spec.opt)
        ablation = builds.ablation_of(spec.opt, self.given, self.source)
        builds.confirm(name, spec.opt, ablation)
        if spec.when is None and spec.only_attempt is None:
            firings, after = ablation.firings_of(name), ablation.without(frozenset())
        else:
            after, admitted = conditional.restricted(spec, name, self.given)
            firings = admitted or None
        verify(after, "canonicalize")
        before = after if firings is None else ablation.without(frozenset([name]))
        verify(before, f"canonicalize without {name}")
        baseline = Baseline(self.parsed, before, None, folds=False)
        return Variant(baseline, spec, after, tuple(firings or ()), None, firings is not None)


@dataclass
class Variant:
    baseline: Baseline
    spec: RewriteSpec
    module: Module
    reported: tuple[Firing, ...]
    """The firings, if this kind of rewrite can see its own."""
    seconds: float | None
    is_known_to_fire: bool = False
    """Somewhere in the module, even if that makes no difference in the end."""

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
    if spec.kind == "upstream":
        from costlab.rewrite.upstream import builds

        builds.resolve(spec.text, spec.opt)
    elif spec.opt:
        external.check(spec.opt, external.runs_of(spec))
    else:
        load(spec)


@cache
def canonicalizes(spec: RewriteSpec) -> bool:
    """Whether folding is part of the rewrite. Not if that picks the patterns to weigh."""
    return spec.kind == "passes" and any(
        call.name == "canonicalize"
        and not any(option.startswith("enable-patterns=") for option in call.options)
        for call in read_passes(spec.text)
    )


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
    fold(verify(module, spec.name))


def verify(module: Module, maker: str) -> Module:
    try:
        module.operation.verify()
    except ir.MLIRError as error:
        problem = explain(error)
        raise Failure("invalid", f"the IR does not verify after {maker}: {problem}") from None
    return module


def digest_after(module: Module, maker: RewriteSpec | None, name: str) -> str:
    if maker and name not in functions(module):
        raise Failure("invalid", f"{maker.name} removes @{name}")
    return digest(module, name)

"""`canonicalize` in the pinned bindings, where every firing can be seen."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from importlib import import_module

from costlab import mlir
from costlab.ir.bindings import Context, Module, clone, position
from costlab.ir.walk import children, symbol_of
from costlab.mlir import ir
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.upstream import native
from costlab.rewrite.upstream.ablation import NONE, Names
from costlab.rewrite.upstream.library import Address
from costlab.rewrite.upstream.native import Attempt, NativePattern
from costlab.support.steps import Phase, announce
from costlab.support.units import series

Firings = dict[str, list[Firing]]


class PinnedAblation:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._results: dict[Names, Module] = {}
        self._fired: dict[Names, Firings] = {}

    def given(self) -> Module:
        return self._module

    def folded(self) -> Module:
        announce(Phase.REWRITE, "canonicalize's folding")
        module = clone(self._module)
        _drive(module, mlir.rewrite.RewritePatternSet().freeze())
        return module

    def without(self, names: Names) -> Module:
        if names not in self._results:
            self._run(names, watches=lambda _: False)
        return self._results[names]

    def fired(self, without: Names = NONE) -> Mapping[str, int]:
        if without not in self._fired:
            self._fired[without] = self._run(without, watches=lambda _: True)
        return {name: len(firings) for name, firings in self._fired[without].items()}

    def firings_of(self, name: str) -> Sequence[Firing] | None:
        return (self._fired.get(NONE) or self._run(NONE, watches=name.__eq__)).get(name)

    def _run(self, without: Names, watches: Callable[[str], bool]) -> Firings:
        less = f" without {series(sorted(without), limit=3)}" if without else ""
        announce(Phase.REWRITE, f"canonicalize{less}")
        module = clone(self._module)
        firings = canonicalize(module, without, watches)
        # Only the whole is asked for again and again, and a model's modules are large.
        self._results = {key: kept for key, kept in self._results.items() if not key}
        self._results[without] = module
        return firings


def canonicalize(
    module: Module,
    without: Names,
    watches: Callable[[str], bool],
    gate: Callable[[Address, Attempt], bool] = lambda _, attempt: attempt(),
) -> Firings:
    """In place, as the pass does. Patterns that are neither off nor watched run at full speed."""
    patterns = _pattern_set(ir.Context.current, native.loaded_dialects())
    recorder = _Recorder(module)

    def intercept(pattern: NativePattern, op: Address, attempt: Attempt) -> bool:
        gated = partial(gate, op, attempt)
        return pattern.name not in without and recorder.record(pattern.name, op, gated)

    chosen = (each for each in patterns.patterns if each.name in without or watches(each.name))
    with native.intercepting(chosen, intercept):
        _drive(module, patterns.frozen)
    return recorder.firings()


def canonicalize_with(module: Module, name: str, interceptor: native.Interceptor) -> None:
    """In place, with the interceptor deciding on each attempt of that pattern."""
    patterns = _pattern_set(ir.Context.current, native.loaded_dialects())
    with native.intercepting((p for p in patterns.patterns if p.name == name), interceptor):
        _drive(module, patterns.frozen)


def catalogue() -> dict[str, list[str]]:
    """The root ops of each pattern of every dialect."""
    roots = defaultdict(set)
    with ir.Context() as context:
        for extension in ("_torchMlir", "_stablehlo"):
            import_module(f"torch_mlir._mlir_libs.{extension}").register_dialect(context)
        context.load_all_available_dialects()
        patterns = native.PatternSet()
        for pattern in patterns.patterns:
            roots[pattern.name].update(pattern.roots())
    return {name: sorted(roots[name]) for name in sorted(roots)}


@lru_cache(maxsize=2)
def _pattern_set(_context: Context, _dialects: int) -> native.PatternSet:
    return native.PatternSet()


def _drive(module: Module, patterns: object) -> None:
    config = mlir.rewrite.GreedyRewriteConfig()
    config.use_top_down_traversal = True
    config.region_simplification_level = mlir.rewrite.GreedySimplifyRegionLevel.NORMAL
    with suppress(RuntimeError):  # Like the pass, it keeps what it has after ten sweeps.
        mlir.rewrite.apply_patterns_and_fold_greedily(module, patterns, config)


class _Recorder:
    """Notes where each op is before a pattern is tried on it, as afterwards it may be gone."""

    def __init__(self, module: Module) -> None:
        self._read = native.OpReader()
        self._symbols = {self._read.address(op): symbol_of(op) for op in children(module.operation)}
        self._found: list[tuple[str, str | None, Address, Address, Address]] = []

    def record(self, pattern: str, op: Address, attempt: Attempt) -> bool:
        read = self._read
        name, location = read.name(op), read.location(op)
        outer = read.parent(op)
        around = read.location(outer)
        while outer and outer not in self._symbols:
            outer = read.parent(outer)
        if fired := attempt():
            self._found.append((pattern, self._symbols.get(outer), name, location, around))
        return fired

    def firings(self) -> Firings:
        firings = defaultdict(list)
        for pattern, symbol, name, *locations in self._found:
            # The implicit body of a named op has no location of its own.
            places = (position(self._read.location_at(each)) for each in locations)
            line = next((place[0] for place in places if place and place[0]), None)
            firings[pattern].append(Firing(symbol, self._read.text_of(name), line))
        return dict(firings)

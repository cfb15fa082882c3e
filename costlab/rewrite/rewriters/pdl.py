"""Patterns in the PDL dialect, which is also what PDLL compiles to."""

from typing import Any

from costlab import mlir
from costlab.ir.bindings import Module, Operation, explain, load_dialects, parse_module
from costlab.ir.walk import body, children, descendants
from costlab.mlir import ir
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.rewriters.greedy import GreedyRewriter
from costlab.support.errors import UsageError
from costlab.support.positions import in_file

_COUNTER, _GATE = "costlab_fired", "costlab_admits"
_NATIVE = ("pdl.apply_native_constraint", "pdl.apply_native_rewrite", "pdl.rewrite")


class PdlRewriter(GreedyRewriter):
    def freeze(self) -> Any:
        if not hasattr(getattr(mlir.rewrite, "PDLModule", None), "register_rewrite_function"):
            raise UsageError(
                "these MLIR bindings cannot count or limit PDL rewrites, as those of LLVM 22 can; "
                "use a transform script or passes:, or drop --mlir"
            )
        module = self._parse()
        for op in descendants(module.operation):
            self._check(op)
            if op.name == "pdl.rewrite":
                _watch(op)
        load_dialects("pdl_interp")
        patterns = mlir.rewrite.PDLModule(module)
        patterns.register_rewrite_function(_COUNTER, self._fired)
        patterns.register_constraint_function(_GATE, self._is_refused)
        self._callbacks_owner = patterns
        return patterns.freeze()

    def _parse(self) -> Module:
        try:
            parsed = parse_module(self._spec.compiled or self._spec.text)
        except ir.MLIRError as error:
            raise UsageError(in_file(explain(error), self._spec.file)) from None
        # Upstream's tests keep patterns in a nested module, next to a program.
        module = ir.Module.create()
        for op in descendants(parsed.operation):
            if op.name == "pdl.pattern":
                op.clone(ir.InsertionPoint(module.body))
        return module

    def _check(self, op: Operation) -> None:
        """Refuses what would abort the process halfway through a rewrite."""
        if op.name in _NATIVE and "name" in op.attributes:
            raise UsageError(
                f"{self._spec.file} calls the native function {op.attributes['name']}, which only "
                "a C++ build has; write the pattern in Python, or run that build with --opt"
            )
        if op.name == "pdl.operation" and "opName" in op.attributes:
            name = op.attributes["opName"].value
            try:
                load_dialects(name.partition(".")[0])
                known = ir.Context.current.is_registered_operation(name)
            except ValueError:
                known = False
            if not known:
                raise UsageError(f"{self._spec.file}: MLIR has no op called '{name}'")

    def _fired(self, rewriter: Any, results: Any, values: list[Operation]) -> None:
        self.admits(values[0])  # Patterns with several roots have asked about others since.
        self.firings.append(Firing.at(values[0]))

    def _is_refused(self, rewriter: Any, results: Any, values: list[Operation]) -> bool:
        return not self.admits(values[0])


def _watch(rewrite: Operation) -> None:
    """Makes the pattern ask before it matches, and report when it fires.

    Both are about its root, or else the last op that it matched.
    """
    matched = [op.results[0] for op in children(rewrite.parent) if op.name == "pdl.operation"]
    root = rewrite.operands[0] if len(rewrite.operands) else matched[-1]
    for name, function, place in (
        ("pdl.apply_native_constraint", _GATE, ir.InsertionPoint(rewrite)),
        ("pdl.apply_native_rewrite", _COUNTER, ir.InsertionPoint.at_block_begin(body(rewrite))),
    ):
        attributes = {"name": ir.StringAttr.get(function)}
        ir.Operation.create(name, operands=[root], attributes=attributes, ip=place)

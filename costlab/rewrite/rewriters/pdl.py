"""Patterns in the PDL dialect, which is also what PDLL compiles to."""

from typing import Any

from costlab import mlir
from costlab.ir.bindings import Module, Operation, explain, load_dialects, parse_module
from costlab.ir.walk import body, children, descendants
from costlab.mlir import ir
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.rewriters.greedy import GreedyRewriter
from costlab.support.errors import UsageError
from costlab.support.positions import in_file

_COUNTER = "costlab_fired"
_NATIVE = ("pdl.apply_native_constraint", "pdl.apply_native_rewrite", "pdl.rewrite")


class PdlRewriter(GreedyRewriter):
    def __init__(self, spec: RewriteSpec) -> None:
        self._spec = spec
        super().__init__(spec.name)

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
                _count_firings(op)
        load_dialects("pdl_interp")
        patterns = mlir.rewrite.PDLModule(module)
        patterns.register_rewrite_function(_COUNTER, self._fired)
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
        self.firings.append(Firing.at(values[0]))


def _count_firings(rewrite: Operation) -> None:
    """Makes the rewrite begin by reporting its root, or else the last op that it matched."""
    matched = [op.results[0] for op in children(rewrite.parent) if op.name == "pdl.operation"]
    ir.Operation.create(
        "pdl.apply_native_rewrite",
        operands=[rewrite.operands[0] if len(rewrite.operands) else matched[-1]],
        attributes={"name": ir.StringAttr.get(_COUNTER)},
        ip=ir.InsertionPoint.at_block_begin(body(rewrite)),
    )

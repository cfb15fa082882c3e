"""Transform-dialect scripts, which reach upstream's opt-in pattern sets."""

import re
from contextlib import suppress

from costlab import mlir
from costlab.ir.bindings import Module, Operation, explain, load_dialects, parse_module
from costlab.ir.digest import digest
from costlab.ir.walk import descendants, symbol_name
from costlab.mlir import ir
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure, UsageError
from costlab.support.mlir_wording import Phrase
from costlab.support.positions import in_file

_MAIN = "__transform_main"
_LIMITS = {"max_iterations": 20, "max_num_rewrites": 5_000}
# A script made of these alone only chooses where to apply patterns until nothing matches.
_PATTERNS_ONLY = re.compile(
    r"transform\.(apply_patterns.*|apply_cse|apply_dce|structured\.match|get_parent_op|yield)"
)


class TransformRewriter:
    def __init__(self, spec: RewriteSpec) -> None:
        self._spec = spec
        try:
            self._library = parse_module(spec.text)
        except ir.MLIRError as error:
            raise UsageError(in_file(explain(error), spec.file)) from None
        self._main = _entry_point(self._library, spec.file)
        for op in descendants(self._library.operation):
            if op.name == "transform.apply_patterns":
                _limit_rewrites(op)
        steps = [op.name for op in descendants(self._main)]
        self.greedy = "transform.apply_patterns" in steps and all(
            map(_PATTERNS_ONLY.fullmatch, steps)
        )
        for dialect in ("affine", "bufferization", "linalg", "scf", "ub", "vector"):
            with suppress(ValueError):
                load_dialects(dialect)

    def run(self, module: Module) -> list[Firing]:
        interpreter = getattr(mlir, "dialects.transform.interpreter")
        original = digest(module)
        try:
            interpreter.apply_named_sequence(module.operation, self._main, self._main.parent)
        except ValueError as error:
            said = Phrase.SCRIPT_DIAGNOSTIC.search(str(error))
            problem = " ".join((said[1] if said else str(error)).split())
            if Phrase.NO_CONVERGENCE.search(problem):
                raise Failure(
                    "diverged",
                    f"the patterns in {self._spec.file} do not converge: "
                    "MLIR's greedy driver gave up on them",
                ) from None
            if not Phrase.NO_PAYLOAD.search(problem) or digest(module) != original:
                raise Failure("unsupported", f"{self._spec.file} failed: {problem}") from None
        return []


def _limit_rewrites(apply_patterns: Operation) -> None:
    """By default the driver never gives up."""
    attributes = apply_patterns.attributes
    for name, limit in _LIMITS.items():
        if name not in attributes or attributes[name].value < 0:
            attributes[name] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), limit)


def _entry_point(library: Module, file: str) -> Operation:
    ops = descendants(library.operation)
    for op in ops:
        if op.name == "transform.named_sequence" and symbol_name(op) == _MAIN:
            return op
    for op in ops:
        if op.name in ("transform.sequence", "transform.with_pdl_patterns") and not op.operands:
            return op
    raise UsageError(f"{file} has no entry point: call its main sequence @{_MAIN}")

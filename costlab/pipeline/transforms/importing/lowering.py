"""Running upstream's lowerings, and naming the op of the input that they cannot do."""

from collections.abc import Callable, Mapping, Sequence

from costlab.ir.bindings import (
    Location,
    Module,
    Operation,
    first_diagnostic,
    load_dialects,
    position,
)
from costlab.ir.histogram import name_of
from costlab.ir.origins import origins_of
from costlab.ir.passes import run_unchecked
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.pipeline import pass_name
from costlab.support.errors import Failure
from costlab.support.positions import place
from costlab.support.steps import Phase, announce

_LONGEST_DIAGNOSTIC = 200

Expansion = Callable[[Operation], Sequence[object] | None]
"""Builds ops before an op, and returns the values of its results; or None to leave it."""


class Lowering:
    def __init__(self, module: Module) -> None:
        self._module, self._origins = module, origins_of(module)
        load_dialects("arith", "cf", "linalg", "math", "scf", "tensor")

    def run(self, *passes: str) -> None:
        for each in passes:
            announce(Phase.PASS, pass_name(each))
            try:
                run_unchecked(self._module, each)
            except ir.MLIRError as error:
                raise self._blame(error, f"{pass_name(each)} says") from None
            except ValueError:
                missing = f"these MLIR bindings have no pass {pass_name(each)}; drop --mlir"
                raise Failure("unsupported", missing) from None

    def inline(self) -> None:
        """Without the inliner's `canonicalize`. Each op keeps the line on which it is written."""
        self.run("inline{default-pipeline= }")
        for op in descendants(self._module.operation):
            while isinstance(op.location, ir.CallSiteLoc):
                op.location = op.location.callee

    def expand(self, expansions: Mapping[str, Expansion]) -> None:
        """Inner ops first, so that an expansion can move its op's regions."""
        for op in reversed(descendants(self._module.operation)):
            if expansion := expansions.get(op.name):
                with ir.InsertionPoint(op), op.location:
                    values = expansion(op)
                if values is not None:
                    for result, value in zip(op.results, values, strict=True):
                        result.replace_all_uses_with(value)
                    op.erase()

    def finish(self, *dialects: str) -> None:
        """Upstream leaves what it cannot lower as it is, with no error."""
        for op in descendants(self._module.operation):
            if op.name.partition(".")[0] in dialects:
                is_call = op.name == "stablehlo.custom_call"
                name = f"@{op.attributes['call_target_name'].value}" if is_call else name_of(op)
                types = ", ".join(dict.fromkeys(str(value.type) for value in op.operands))
                what = f"{name}{types and f' on {types}'}"
                raise self.refusal(op.location, f"no lowering is known for {what}")
        try:
            self._module.operation.verify()
        except ir.MLIRError as error:
            raise self._blame(error, "MLIR makes invalid IR of it") from None

    def _blame(self, error: ir.MLIRError, who: str) -> Failure:
        words = first_diagnostic(error)[0].partition("\n")[0].partition(": %")[0]
        location = error.error_diagnostics[0].location if error.error_diagnostics else None
        return self.refusal(location, f"{who}: {words[:_LONGEST_DIAGNOSTIC]}")

    def refusal(self, location: Location | None, why: str) -> Failure:
        line = location and position(location)
        names = self._origins.get(location.attr) if location else None
        subject = names[0] if names else "this program"
        return Failure(
            "unsupported",
            f"{place(line[0] if line else None)}: cannot lower {subject} to linalg, as {why}",
        )

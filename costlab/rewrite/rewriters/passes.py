"""`passes:PIPELINE`, run by the bindings."""

from functools import cache

from costlab.ir.bindings import Module, explain
from costlab.ir.passes import PRELOAD, preload, run_unchecked
from costlab.mlir import ir
from costlab.model.rewrites import RewriteSpec
from costlab.pipeline.spec.parse import read_passes
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure, UsageError
from costlab.support.mlir_wording import Phrase


class PassesRewriter:
    greedy = False

    def __init__(self, spec: RewriteSpec) -> None:
        calls = read_passes(spec.text)
        self._libraries = [str(call) for call in calls if call.name == PRELOAD]
        self._passes = ",".join(_anchored(str(call)) for call in calls if call.name != PRELOAD)

    def run(self, module: Module) -> list[Firing]:
        for library in self._libraries:
            preload(library)
        try:
            run_unchecked(module, self._passes)  # The caller says whose fault invalid IR is.
        except ir.MLIRError as error:
            raise Failure("unsupported", f"{self._passes} failed: {explain(error)}") from None
        return []


@cache
def _anchored(one: str) -> str:
    """The pass as it can run on a module: nested in `func.func` if it is a function pass."""
    if not (problem := _problem(one)):
        return one
    if not _problem(f"func.func({one})"):
        return f"func.func({one})"
    raise UsageError(
        f"these MLIR bindings cannot run {one}: {problem}; "
        "a pass that only your own build has, such as a test- pass, needs --opt"
    )


def _problem(passes: str) -> str | None:
    try:
        run_unchecked(ir.Module.create(), passes)
    except ValueError as error:
        said = Phrase.ERROR_TEXT.search(str(error))
        return said[1] if said else str(error).strip().partition("\n")[0]
    except ir.MLIRError as error:
        # Other complaints are about the empty module, which says nothing of the user's.
        return str(error) if Phrase.UNSCHEDULABLE.search(str(error)) else None
    return None

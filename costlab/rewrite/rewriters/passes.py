"""`passes:PIPELINE`, run by the bindings."""

from functools import cache
from typing import Any

from costlab.ir.bindings import Module, explain
from costlab.mlir import ir, passmanager
from costlab.pipeline.spec.pass_list import split_passes
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure, UsageError


class PassesEngine:
    greedy = False

    def __init__(self, pipeline: str) -> None:
        self._passes = ",".join(_anchored(str(call)) for call in split_passes(pipeline))
        self._manager = _manager(self._passes)

    def run(self, module: Module, file: str) -> list[Firing]:
        try:
            self._manager.run(module.operation)
        except ir.MLIRError as error:
            raise Failure("unsupported", f"{self._passes} failed: {explain(error, file)}") from None
        return []


def _manager(passes: str) -> Any:
    manager = passmanager.PassManager.parse(f"builtin.module({passes})")
    if hasattr(manager, "enable_verifier"):
        manager.enable_verifier(False)  # The caller verifies, and says whose fault it is.
    return manager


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
        _manager(passes).run(ir.Module.create().operation)
    except ValueError as error:
        return str(error).strip().partition("\n")[0].rpartition("error: ")[2]
    except ir.MLIRError as error:
        # Other complaints are about the empty module, which says nothing of the user's.
        return str(error) if "to schedule" in str(error) else None
    return None

"""Running passes and transform scripts on a module."""

from costlab import mlir
from costlab.breadcrumbs import doing
from costlab.errors import Failure
from costlab.ir.bindings import Module, explain
from costlab.mlir import ir, passmanager


def run_passes(module: Module, passes: str, file: str) -> None:
    """Run a textual pipeline, such as `cse,func.func(tosa-to-linalg)`, in place."""
    doing(f"running {passes}")
    try:
        manager = passmanager.PassManager.parse(f"builtin.module({passes})")
    except ValueError as error:
        raise Failure("unsupported", f"these MLIR bindings cannot run {passes}: {error}") from None
    try:
        manager.run(module.operation)
    except ir.MLIRError as error:
        raise Failure("unsupported", f"{passes} failed: {explain(error, file)}") from None


def run_transform(module: Module, script: str, purpose: str) -> None:
    """Run the `@__transform_main` sequence of a transform-dialect module, in place."""
    doing(f"running the transform script that {purpose}")
    library = ir.Module.parse(script)
    main = ir.SymbolTable(library.operation)["__transform_main"]
    interpreter = getattr(mlir, "dialects.transform.interpreter")
    try:
        interpreter.apply_named_sequence(module.operation, main, library.operation)
    except ValueError as error:
        raise Failure("unsupported", f"the script that {purpose} failed: {error}") from None

"""Running passes and transform scripts on a module."""

import re
from typing import Any

from costlab import mlir
from costlab.ir import remedies
from costlab.ir.bindings import Module, explain
from costlab.ir.walk import descendants
from costlab.mlir import ir, passmanager
from costlab.model.pipeline import pass_name
from costlab.support.errors import Failure
from costlab.support.steps import doing

_ONE_PASS = re.compile(r"(?:[\w.]+\()*([\w-]+(?:\{.*\})?)\)*", re.DOTALL)
_RESTRICTED = re.compile(r"restricted to '([\w.]+)'")
_LONGEST_DIAGNOSTIC = 400


def run_passes(module: Module, passes: str, file: str) -> None:
    """Run a textual pipeline, such as `cse,func.func(tosa-to-linalg)`, in place.

    A single pass is nested on whichever op it runs on, however it is written.
    """
    single = _ONE_PASS.fullmatch(passes)
    bare = single[1] if single and not re.search(r"\}\)*\s*,", passes) else None
    name = pass_name(passes) if bare else passes
    # Its analysis always ends, but takes quadratic time in the uses of a value.
    doing(f"running {name}", patience=10 if name == "one-shot-bufferize" else 1)
    try:
        _manager(passes, bare).run(module.operation)
    except ir.MLIRError as error:
        if bare and bare == passes and "unable to schedule pass" in str(error):
            return run_passes(module, f"func.func({bare})", file)
        raise Failure("unsupported", _failure(name, error, module, file)) from None
    return None


def run_transform(module: Module, script: str, purpose: str) -> None:
    """Run the `@__transform_main` sequence of a transform-dialect module, in place."""
    doing(f"running the transform script that {purpose}")
    try:
        library = ir.Module.parse(script)
    except ir.MLIRError as error:
        cause = explain(error, "script")
        message = f"these MLIR bindings cannot run the script that {purpose} ({cause})"
        raise Failure("unsupported", message) from None
    main = ir.SymbolTable(library.operation)["__transform_main"]
    interpreter = getattr(mlir, "dialects.transform.interpreter")
    try:
        interpreter.apply_named_sequence(module.operation, main, library.operation)
    except ValueError as error:
        raise Failure("unsupported", f"the script that {purpose} failed: {error}") from None


def sequence(body: str) -> str:
    """A transform-dialect module whose main sequence does this to `%root`."""
    return f"""
    module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%root: !transform.any_op {{transform.readonly}}) {{
        {body}
        transform.yield
      }}
    }}"""


def _manager(passes: str, bare: str | None) -> Any:
    try:
        return passmanager.PassManager.parse(f"builtin.module({passes})")
    except ValueError as error:
        restricted = _RESTRICTED.search(str(error))
        if not (bare and restricted):
            raise Failure("unsupported", remedies.for_unknown(passes, str(error))) from None
    anchor = restricted[1]
    return _manager(bare if anchor == "builtin.module" else f"{anchor}({bare})", None)


def _failure(name: str, error: Any, module: Module, file: str) -> str:
    said = explain(error, file).partition("\n")[0][:_LONGEST_DIAGNOSTIC]
    location = error.error_diagnostics[0].location if error.error_diagnostics else None
    there = [op.name for op in descendants(module.operation) if op.location == location]
    quoted = re.search(r"'(\w+\.[\w.]+)'", said)
    # Bufferization puts casts to and from buffers at the location of an op that it cannot do.
    culprits = [quoted[1]] if quoted else [op for op in there if not op.startswith("bufferiz")]
    culprit = next(iter(culprits + there), None)
    remedy = remedies.for_failure(name, culprit, said)
    return f"{name} failed{f' on {culprit}' if culprit else ''}: {said}" + (
        f"; {remedy}" if remedy else ""
    )

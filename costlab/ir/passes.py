"""Running passes and transform scripts on a module."""

import re
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from costlab import mlir
from costlab.ir import front_ends, remedies
from costlab.ir.aborts import rehearse
from costlab.ir.bindings import Context, Module, explain, first_diagnostic, per_context
from costlab.ir.walk import descendants
from costlab.mlir import ir, passmanager
from costlab.model.pipeline import pass_name
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase
from costlab.support.positions import in_file
from costlab.support.steps import Phase, announce

_ONE_PASS = re.compile(r"(?:[\w.]+\()*([\w-]+(?:\{.*\})?)\)*", re.DOTALL)
_LONGEST_DIAGNOSTIC = 400
PRELOAD = "transform-preload-library"
_libraries: WeakKeyDictionary[Context, set[str]] = WeakKeyDictionary()


def run_passes(module: Module, passes: str) -> None:
    """Run a textual pipeline, such as `cse,func.func(tosa-to-linalg)`, in place.

    A single pass is nested on whichever op it runs on, however it is written.
    """
    single = _ONE_PASS.fullmatch(passes)
    bare = single[1] if single and not re.search(r"\}\)*\s*,", passes) else None
    name = pass_name(passes) if bare else passes
    if name == PRELOAD and bare:
        return preload(bare)
    # Its analysis always ends, but takes quadratic time in the uses of a value.
    announce(Phase.PASS, name, timeout_factor=10 if name == "one-shot-bufferize" else 1)
    run = partial(_manager(passes, bare).run, module.operation)
    rehearse(module, name, run)
    try:
        run()
    except ir.MLIRError as error:
        if bare and bare == passes and Phrase.UNSCHEDULABLE.search(str(error)):
            return run_passes(module, f"func.func({bare})")
        raise _failure(name, error, module) from None
    return None


def preload(call: str) -> None:
    """A context keeps a transform library for good, and refuses to load it a second time."""
    loaded = _libraries.setdefault(ir.Context.current, set())
    if call not in loaded:
        announce(Phase.PASS, PRELOAD)
        module = ir.Module.create()
        try:
            _manager(call, None).run(module.operation)
        except ir.MLIRError as error:
            said = first_diagnostic(error)[0]
            raise Failure("unsupported", f"{call} failed: {said}", diagnostic=said) from None
        loaded.add(call)


def has_library(context: Context) -> bool:
    return context in _libraries


def run_unchecked(module: Module, passes: str) -> None:
    """As part of the current step, and on IR that need not verify. Raises MLIR's own errors."""
    _unchecked_manager(passes).run(module.operation)


@per_context
def _unchecked_manager(passes: str) -> Any:
    front_ends.load_named_in(passes)
    manager = passmanager.PassManager.parse(f"builtin.module({passes})")
    manager.enable_verifier(False)
    return manager


def run_transform(module: Module, script: str, purpose: str) -> None:
    """Run the `@__transform_main` sequence of a transform-dialect module, in place."""
    announce(Phase.PASS, f"the transform script that {purpose}")
    try:
        library = ir.Module.parse(script)
    except ir.MLIRError as error:
        cause = in_file(explain(error), "script")
        message = f"these MLIR bindings cannot run the script that {purpose} ({cause})"
        raise Failure("unsupported", message) from None
    main = ir.SymbolTable(library.operation)["__transform_main"]
    interpreter = getattr(mlir, "dialects.transform.interpreter")
    run = partial(interpreter.apply_named_sequence, module.operation, main, library.operation)
    rehearse(module, f"the script that {purpose}", run)
    try:
        run()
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
    front_ends.load_named_in(passes)
    try:
        return passmanager.PassManager.parse(f"builtin.module({passes})")
    except ValueError as error:
        restricted = Phrase.OTHER_ANCHOR.search(str(error))
        if not (bare and restricted):
            raise Failure("unsupported", remedies.for_unknown(passes, str(error))) from None
    anchor = restricted[1]
    return _manager(bare if anchor == "builtin.module" else f"{anchor}({bare})", None)


def _failure(name: str, error: Any, module: Module) -> Failure:
    said = explain(error).partition("\n")[0][:_LONGEST_DIAGNOSTIC]
    location = error.error_diagnostics[0].location if error.error_diagnostics else None
    there = [op.name for op in descendants(module.operation) if op.location == location]
    quoted = Phrase.QUOTED_OP.search(said)
    # Bufferization puts casts to and from buffers at the location of an op that it cannot do.
    culprits = [quoted[1]] if quoted else [op for op in there if not op.startswith("bufferiz")]
    culprit = next(iter(culprits + there), None)
    remedy = remedies.for_failure(name, culprit, said)
    message = f"{name} failed{f' on {culprit}' if culprit else ''}: {said}"
    return Failure("unsupported", "; ".join(filter(None, [message, remedy])), diagnostic=said)

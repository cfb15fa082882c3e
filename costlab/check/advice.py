"""What to tell the user about inputs on which a program fails, or shows nothing."""

from collections.abc import Mapping, Sequence

import numpy as np

from costlab.ir.bindings import from_bytecode, own_context
from costlab.model.case import Arguments, InputSpec
from costlab.native.call import Stopped
from costlab.native.compile import CheckedBuild
from costlab.runtime.elements import Array, element, is_inexact
from costlab.runtime.matching import Slots
from costlab.runtime.uses.blame import culprits
from costlab.support.units import series

_SHOWN = 3
_IN_GENERAL = "; choose valid inputs with --input"
NEVER_FINITE = (
    "on the ordinary inputs every result is NaN or infinite, which shows little; "
    "set others with --input"
)


def is_never_finite(outputs: Mapping[str, Array]) -> bool:
    results = [each for name, each in outputs.items() if name.startswith("result") and each.size]
    return bool(results) and all(map(_has_no_finite, results))


def _has_no_finite(values: Array) -> bool:
    # As a rule the first element settles it, and a result may be huge.
    return is_inexact(values) and not (np.isfinite(values.flat[0]) or np.isfinite(values).any())


def about_failure(
    build: CheckedBuild, stopped: Stopped, specs: Sequence[InputSpec], arguments: Arguments
) -> str:
    """To follow its reason: the arguments that the assertion depends on, and how to set them."""
    if stopped.cause != "assertion" or not specs:
        return ""
    if not (stopped.assertion and (line := build.assertions[stopped.assertion - 1].line)):
        return _IN_GENERAL
    program, slots = build.program, Slots("argument", len(specs), arguments.names)
    with own_context(program.has_weights):
        module = from_bytecode(program.bytecode)
        by_value, by_shape = culprits(module, program.name, program.signature.arguments, line)

    def listed(positions: Sequence[int]) -> str:
        each = [f"{slots.label(n)} = {_in_brief(specs[n])}" for n in positions]
        return f"argument{'s' * (len(each) > 1)} {series(each, _SHOWN)}"

    causes = [listed(by_value)] if by_value else []
    causes += [f"the shape of {listed(by_shape)}"] if by_shape else []
    if not causes:
        return "; no argument was found to decide that, so --input may not help"
    first = (by_value or by_shape)[0]
    spec = specs[first]
    if not by_value:
        forms = "SHAPE, written like " + str(InputSpec(spec.shape, spec.element))
    else:
        is_static = program.signature.arguments[first].is_static
        type = "" if is_static else f"{InputSpec(spec.shape, spec.element)}="
        is_range = spec.shape and element(spec.element).kind != "complex"
        forms = f"{type}{'LOW..HIGH' if is_range else 'VALUE'} or --input {first}=@FILE.npy"
    return (
        f"; that depends on {', and on '.join(causes)}; set others, as in --input {first}={forms}"
    )


def _in_brief(spec: InputSpec) -> str:
    return text if len(text := str(spec)) <= 80 or spec.file else text[:60] + "..."

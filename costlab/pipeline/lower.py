"""From bufferized IR to the LLVM dialect."""

from costlab.ir.bindings import Module, line_of
from costlab.ir.externals import COMPLEX_FLOAT_LIBM
from costlab.ir.features import OpIndex
from costlab.ir.retype import types_in
from costlab.ir.types import has_memory_space, is_small_float
from costlab.ir.walk import functions
from costlab.model.pipeline import Passes, Pipeline, PythonStep
from costlab.pipeline.spec.common import CANONICALIZE, FINISH, PREPARE, THREADED
from costlab.pipeline.steps import run_steps
from costlab.support.errors import Failure
from costlab.support.positions import place

_TO_HOST = PythonStep("drops memory spaces", "memory_spaces:to_host")
_EMULATE = PythonStep("emulates small floats", "small_floats:emulate")
_COMPLEX_LIBM = PythonStep("widens calls of complex libm", "complex_libm:define_in_double")


def for_the_host(module: Module) -> list[PythonStep]:
    """What its types and calls need. These follow the costs, which are the program's own."""
    types = types_in(module)
    needs = ((_TO_HOST, has_memory_space), (_EMULATE, is_small_float))
    steps = [step for step, is_needed_for in needs if any(map(is_needed_for, types))]
    return [*steps, _COMPLEX_LIBM] if COMPLEX_FLOAT_LIBM & functions(module).keys() else steps


def lower(module: Module, pipeline: Pipeline, clean_up: Passes = CANONICALIZE) -> None:
    start_lowering(module, pipeline, clean_up)
    finish_lowering(module)


def start_lowering(module: Module, pipeline: Pipeline, clean_up: Passes) -> None:
    """The steps that need the whole program, the pipeline's own among them."""
    prepare = (clean_up if step == CANONICALIZE else step for step in PREPARE)
    run_steps(module, prepare)
    run_steps(module, (*for_the_host(module), *pipeline.lower))


def finish_lowering(module: Module) -> None:
    run_steps(module, FINISH)
    by_name = OpIndex(module).by_name
    is_threaded = any(THREADED in op.attributes for op in by_name.get("omp.parallel", ()))
    final = ("llvm.", "omp.") if is_threaded else "llvm."
    left = [
        ops[0]
        for name, ops in by_name.items()
        if not name.startswith(final) and name != "builtin.module"
    ]
    # A cast that remains is a symptom, so any other op is the one to name.
    for op in sorted(left, key=lambda op: op.name == "builtin.unrealized_conversion_cast"):
        at = place(line_of(op))
        types = ", ".join(dict.fromkeys(str(value.type) for value in (*op.operands, *op.results)))
        raise Failure(
            "unsupported", f"{at}: no pass lowers {op.name}{types and f' on {types}'} to LLVM"
        )

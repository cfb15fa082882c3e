"""From bufferized IR to the LLVM dialect."""

from costlab.ir.bindings import Module, line_of
from costlab.ir.features import OpIndex
from costlab.model.pipeline import Passes, Pipeline
from costlab.pipeline.spec.common import CANONICALIZE, FINISH, PREPARE
from costlab.pipeline.steps import run_steps
from costlab.support.errors import Failure
from costlab.support.positions import place


def lower(module: Module, pipeline: Pipeline, clean_up: Passes = CANONICALIZE) -> None:
    start_lowering(module, pipeline, clean_up)
    finish_lowering(module)


def start_lowering(module: Module, pipeline: Pipeline, clean_up: Passes) -> None:
    """The steps that need the whole program, the pipeline's own among them."""
    prepare = (clean_up if step == CANONICALIZE else step for step in PREPARE)
    run_steps(module, (*prepare, *pipeline.lower))


def finish_lowering(module: Module) -> None:
    run_steps(module, FINISH)
    left = [
        ops[0]
        for name, ops in OpIndex(module).by_name.items()
        if not name.startswith("llvm.") and name != "builtin.module"
    ]
    # A cast that remains is a symptom, so any other op is the one to name.
    for op in sorted(left, key=lambda op: op.name == "builtin.unrealized_conversion_cast"):
        at = place(line_of(op))
        types = ", ".join(dict.fromkeys(str(value.type) for value in (*op.operands, *op.results)))
        raise Failure(
            "unsupported", f"{at}: no pass lowers {op.name}{types and f' on {types}'} to LLVM"
        )

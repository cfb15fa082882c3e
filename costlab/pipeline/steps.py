"""Running a pipeline's steps."""

import importlib
from collections.abc import Callable, Iterable

from costlab.ir.bindings import Module, clone
from costlab.ir.edit import replace_contents
from costlab.ir.features import OpIndex
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.model.pipeline import Passes, PipelineStep, PythonStep, Script
from costlab.pipeline.transforms import sparse
from costlab.pipeline.transforms.tensors import rescue
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.steps import Phase, announce

StepRunner = Callable[[Module, PipelineStep], None]
"""Takes the place of `run_step`, in order to watch the steps."""


def run_steps(
    module: Module,
    steps: Iterable[PipelineStep],
    index: OpIndex | None = None,
    run: StepRunner | None = None,
) -> None:
    """Run those that apply, in place. `index` saves the first walk."""
    for step in steps:
        if step.when:
            index = index or OpIndex(module)
            if not index.has(step.when):
                continue
        index = None
        (run or run_step)(module, step)


def run_step(module: Module, step: PipelineStep) -> None:
    # A step that fails can leave the IR half changed, so an optional one works on a copy.
    target = clone(module) if step.optional else module
    try:
        _run(target, step)
    except Failure as failure:
        if step.optional:
            note("pipeline", f"went on without {step.name}, because {failure}")
        elif rescue(module, failure):
            _run(module, step)
        else:
            raise
    else:
        if step.optional:
            replace_contents(module, target)


def function_of(step: PythonStep) -> Callable[[Module], None]:
    file, _, name = step.function.partition(":")
    module = importlib.import_module(f"costlab.pipeline.transforms.{file}")
    function: Callable[[Module], None] = getattr(module, name)
    return function


def _run(module: Module, step: PipelineStep) -> None:
    match step:
        case Passes() if step.name in sparse.SPARSIFIERS:
            sparse.bufferize(module, step.text)
        case Passes() if step.name == "one-shot-bufferize" and sparse.has_sparse_tensors(module):
            sparse.bufferize(module)
        case Passes():
            run_passes(module, step.text)
        case Script():
            run_transform(module, sequence(step.text), step.purpose)
        case PythonStep():
            announce(Phase.PASS, f"the {step}")
            function_of(step)(module)

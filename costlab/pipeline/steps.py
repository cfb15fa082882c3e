"""Running a pipeline's steps."""

import importlib
from collections.abc import Iterable

from costlab.ir.bindings import Module, clone
from costlab.ir.edit import replace_contents
from costlab.ir.features import Contents
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.model.pipeline import Passes, Rewrite, Script, Step
from costlab.pipeline.transforms.tensors import rescue
from costlab.support.errors import Failure
from costlab.support.steps import doing


def run_steps(
    module: Module, steps: Iterable[Step], file: str, contents: Contents | None = None
) -> tuple[str, ...]:
    """Run those that apply, in place, and return notes. `contents` saves the first walk."""
    notes: tuple[str, ...] = ()
    for step in steps:
        if step.when:
            contents = contents or Contents(module)
            if not contents.has(step.when):
                continue
        contents = None
        notes += run_step(module, step, file)
    return notes


def run_step(module: Module, step: Step, file: str) -> tuple[str, ...]:
    # A step that fails can leave the IR half changed, so an optional one works on a copy.
    target = clone(module) if step.optional else module
    try:
        notes = _run(target, step, file)
    except Failure as failure:
        if step.optional:
            return (f"went on without {step.name}, because {failure}",)
        if notes := rescue(module, failure):
            return notes + _run(module, step, file)
        raise
    if step.optional:
        replace_contents(module, target)
    return notes


def _run(module: Module, step: Step, file: str) -> tuple[str, ...]:
    match step:
        case Passes():
            run_passes(module, step.text, file)
        case Script():
            run_transform(module, sequence(step.text), step.purpose)
        case Rewrite():
            doing(f"running the {step}")
            name, _, function = step.function.partition(":")
            rewrite = getattr(
                importlib.import_module(f"costlab.pipeline.transforms.{name}"), function
            )
            return tuple(rewrite(module, file) or ())
    return ()


def features(module: Module) -> set[str]:
    """The names of the ops and dialects in the module."""
    names = set(Contents(module).by_name)
    return names | {name.partition(".")[0] for name in names}

"""In a worker: the checked run of a case, and its timing."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from costlab.check.differential import check, undefined_notes
from costlab.check.input_search import Plan, Planner
from costlab.check.trial import Trial, undefined_parts
from costlab.ir.bindings import without_op_classes
from costlab.jobs.remote import Case, Checked
from costlab.model.options import Settings
from costlab.model.program import Signature
from costlab.model.stages import Drift, Runnable
from costlab.native.call import Finished, Limits, Stopped, run
from costlab.native.compile import checked_build, timed_build
from costlab.native.harness import Cleanup
from costlab.native.resets import find_drift
from costlab.results.records import Returned, Timing
from costlab.runtime.arrays import to_npy
from costlab.runtime.elements import show
from costlab.runtime.inputs import Kind, generate
from costlab.runtime.specs import InputSpec
from costlab.support.errors import Failure
from costlab.support.steps import doing
from costlab.timing import intervals
from costlab.timing.sequential import time_alone, time_pair

_VALUES_SHOWN = 8


@without_op_classes()
def check_case(case: Case, runnables: Sequence[Runnable], settings: Settings) -> Checked:
    if settings.time:  # It loads while native code runs, which needs no GIL.
        threading.Thread(target=intervals.distributions).start()
    builds = [checked_build(runnable, settings.seed) for runnable in runnables]
    limits = Limits(settings.memory_limit)
    planner = Planner(builds[0], case.given, case.size, settings.seed, limits)
    doing(f"calling @{runnables[0].name}")
    plan = planner.default()
    if isinstance(first := plan.outcome, Stopped):
        advice = (
            "; choose valid inputs with --input" if first.guard is not None and plan.specs else ""
        )
        raise Failure("unsupported", first.reason + advice)

    values = generate(plan.specs, settings.seed)
    notes = (*(note for build in builds for note in build.notes), *_input_notes(planner, plan))
    checked = Checked(plan.specs, (first.figures,), notes, first.transcript.text())
    calls: list[Finished | Stopped] = [first]
    if len(builds) == 1:
        checked = replace(
            checked,
            notes=notes + undefined_notes(undefined_parts(builds[0], values, limits, first)),
            returned=_glimpses(first, runnables[0].signature),
            saved=_as_files(first) if settings.save_outputs else {},
        )
    else:
        doing(f'calling "after" (@{runnables[1].name})')
        calls.append(second := run(builds[1], values, limits))
        trial = Trial(
            (builds[0], builds[1]), Kind.ORDINARY, "ordinary", values, limits, first, second
        )
        verdict = check(trial, planner, plan.specs, settings.seed)
        checked = replace(
            checked,
            figures=(first.figures, second.figures if isinstance(second, Finished) else None),
            notes=notes + verdict.notes,
            outputs=verdict.outputs,
            difference=verdict.difference,
        )

    finished = [call for call in calls if isinstance(call, Finished)]
    if not settings.time or len(finished) < len(calls):
        return checked
    drifts = (find_drift(b, values, call, limits) for b, call in zip(builds, finished, strict=True))
    return replace(checked, drift=reduce(Drift.__or__, drifts), tidy=all(c.tidy for c in finished))


@without_op_classes()
def time_case(
    runnables: Sequence[Runnable],
    specs: Sequence[InputSpec],
    drift: Drift,
    tidy: bool,
    settings: Settings,
) -> Timing:
    cleanup: Cleanup = "results" if tidy else "all"
    builds = [timed_build(runnable, settings.seed, cleanup) for runnable in runnables]
    values = generate(specs, settings.seed)
    if len(builds) == 1:
        return time_alone(builds[0], values, drift, settings)
    return time_pair(builds, values, drift, settings)


def _input_notes(planner: Planner, plan: Plan) -> tuple[str, ...]:
    if not (planner.can_vary or plan.adjusted):
        return ()
    shown = " ".join(map(str, plan.specs[:_VALUES_SHOWN])) + (
        " ..." * (len(plan.specs) > _VALUES_SHOWN)
    )
    return (f"costlab chose the inputs {shown}; set others with --input",)


def _glimpses(call: Finished, signature: Signature) -> tuple[Returned, ...]:
    types = {f"result {n}": type for n, type in enumerate(signature.results)}
    types |= {f"argument {n}": type for n, type in enumerate(signature.arguments)}
    return tuple(
        Returned(
            output=name,
            type=str(InputSpec(values.shape, types[name].element)),
            head=tuple(map(show, values.ravel()[:_VALUES_SHOWN])),
        )
        for name, values in call.outputs.items()
        if name in types
    )


def _as_files(call: Finished) -> dict[str, bytes]:
    return {
        f"{name.replace(' ', '')}.npy": to_npy(values)
        for name, values in call.outputs.items()
        if not name.startswith("print")
    }

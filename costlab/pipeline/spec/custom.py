"""From a user's passes to a pipeline that costlab can take costs in."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from costlab.model import known_passes
from costlab.model.known_passes import ON_BUFFERS, PAST_COSTS, TO_LOOPS, among
from costlab.model.pipeline import Passes, Pipeline, PipelineStep
from costlab.pipeline.spec.common import (
    BEFORE_TOSA_TO_LINALG,
    FINISH,
    FREE,
    FRONT_ENDS,
    IDENTITY_LAYOUTS,
    ONE_SHOT,
    ONE_SHOT_OPTIONS,
    TO_LINALG,
)
from costlab.pipeline.spec.dialects import DROP_SIGNS, TO_STORAGE_TYPES
from costlab.pipeline.spec.parse import PassCall
from costlab.support.errors import UsageError

_ONE_SHOT = "one-shot-bufferize"
_BOUNDARIES = "bufferize-function-boundaries"
_LIVENESS = "optimize-allocation-liveness"
_FREED = "costlab frees buffers itself, by ownership-based deallocation"
_INTERPRETERS = ("transform-interpreter", "test-transform-dialect-interpreter")
_NO_SCRIPT = (
    "costlab runs no script from inside the input; give it to `costlab eval` as a pattern, "
    "or load it with transform-preload-library"
)
# These only make sense on buffers, so a pipeline that never bufferizes needs it done first.
_NEEDS_BUFFERS = ("affine-*", "convert-linalg-to-*loops", *ON_BUFFERS, *PAST_COSTS)


def custom_pipeline(name: str, calls: Sequence[PassCall]) -> Pipeline:
    notes: list[str] = []
    lowers_all = any(call.name == "test-lower-to-llvm" for call in calls)
    calls = _modernized(calls, notes)
    before, one_shot, after = _around_bufferization(calls, notes)
    costed = _costed(after)
    late = [call.name for call in after[costed:] if among(call.name, ON_BUFFERS)]
    if late:
        notes.append(
            f"{_listed(late)} ran after lowering began, so its effect is timed but not counted"
        )
    return Pipeline(
        name,
        "Your own pipeline.",
        bufferize=(*_on_tensors(before), one_shot, *_steps(after[:costed])),
        lower=(*(Passes(str(call)) for call in after[costed:]), *(FINISH if lowers_all else ())),
        notes=tuple(dict.fromkeys(notes)),
        is_users=True,
    )


def _on_tensors(calls: Sequence[PassCall]) -> list[PipelineStep]:
    """A front end's dialect is lowered once no pass is left that is about it."""
    ends = (at + 1 for at, call in enumerate(calls) if among(call.name, known_passes.FRONT_ENDS))
    end = max(ends, default=0)
    rest = [step for step in TO_LINALG if step not in FRONT_ENDS]
    return [*_steps(calls[:end]), *_added(FRONT_ENDS), *_steps(calls[end:]), *_added(rest)]


def _steps(calls: Sequence[PassCall]) -> list[PipelineStep]:
    steps: list[PipelineStep] = []
    for call in calls:
        # It moves deallocations, so they must be there by then.
        steps += [FREE] if call.name == _LIVENESS else []
        steps += _added([TO_STORAGE_TYPES]) if call.name.startswith("tosa-to-") else []
        steps += _added(BEFORE_TOSA_TO_LINALG) if call.name == "tosa-to-linalg" else []
        steps += _added([DROP_SIGNS]) if call.name == "tosa-to-arith" else []
        steps.append(Passes(str(call)))
    return steps


def _added(steps: Sequence[PipelineStep]) -> list[PipelineStep]:
    return [replace(step, added=True) for step in steps]


def _modernized(calls: Sequence[PassCall], notes: list[str]) -> list[PassCall]:
    kept = []
    left_out: defaultdict[str, list[str]] = defaultdict(list)
    reasons = known_passes.LEFT_OUT | dict.fromkeys(known_passes.DEALLOCATION, _FREED)
    if not any(call.name == "transform-preload-library" for call in calls):
        reasons = dict.fromkeys(_INTERPRETERS, _NO_SCRIPT) | reasons
    for call in calls:
        if among(call.name, known_passes.OTHER_TARGETS):
            raise UsageError(
                f"--pipeline has {call.name}, but costlab runs programs on the host CPU; "
                "give the passes up to bufferization, and costlab will lower the rest"
            )
        if call.name not in reasons and (successor := known_passes.SUCCESSORS.get(call.name)):
            fate = "is test-only" if call.name.startswith("test-") else "was removed from MLIR"
            notes.append(f"{call.name} {fate}, so {successor} runs in its place")
            kept.append(PassCall(successor))
        elif reason := next((why for key, why in reasons.items() if among(call.name, (key,))), ""):
            left_out[reason].append(call.name)
        else:
            kept.append(replace(call, options=_modern_options(call, notes)))
    notes += [f"left out {_listed(names)}: {reason}" for reason, names in left_out.items()]
    return kept


def _modern_options(call: PassCall, notes: list[str]) -> tuple[str, ...]:
    kept = []
    for option in call.options:
        key, equals, value = option.partition("=")
        if reason := known_passes.OPTIONS_LEFT_OUT.get(key):
            notes.append(f"left out the option {key} of {call.name}: {reason}")
        elif successor := known_passes.OPTION_SUCCESSORS.get(key):
            notes.append(f"the option {key} of {call.name} is now {successor}")
            kept.append(successor + equals + value)
        else:
            kept.append(option)
    return tuple(kept)


def _around_bufferization(
    calls: Sequence[PassCall], notes: list[str]
) -> tuple[list[PassCall], Passes, list[PassCall]]:
    """The passes before the one bufferization, that step itself, and the passes after it."""
    bufferizing = [call for call in calls if _bufferizes(call)]
    if not bufferizing:
        at = _first(calls, lambda call: among(call.name, _NEEDS_BUFFERS))
        return list(calls[:at]), replace(ONE_SHOT, added=True), list(calls[at:])

    # Where the last of several was, unless a pass between them counts on having buffers.
    start = _first(calls, _bufferizes)
    end = start + _first(calls[start:], lambda call: among(call.name, _NEEDS_BUFFERS))
    at = max(index for index in range(start, end) if _bufferizes(calls[index]))
    before, after = (
        [call for call in part if not _bufferizes(call)] for part in (calls[:at], calls[at:])
    )
    return before, Passes(str(_one_shot_for(bufferizing, notes))), after


def _one_shot_for(bufferizing: list[PassCall], notes: list[str]) -> PassCall:
    old = [call.name for call in bufferizing if call.name != _ONE_SHOT]
    given = [call for call in bufferizing if call.name == _ONE_SHOT]
    if old:
        notes.append(f"{_ONE_SHOT} takes the place of {_listed(old)}, removed from MLIR")
    if len(given) > 1:
        notes.append(f"{_ONE_SHOT} runs once, with the options of the first")
    options = given[0].options if given else tuple(ONE_SHOT_OPTIONS.split())
    on = {_BOUNDARIES, *(f"{_BOUNDARIES}={yes}" for yes in ("1", "true", "True", "TRUE"))}
    if on.isdisjoint(options):
        notes.append(f"added {_BOUNDARIES} to {_ONE_SHOT}: costlab calls functions on buffers")
        options = (*(each for each in options if not each.startswith(_BOUNDARIES)), _BOUNDARIES)
    # The old passes knew no other layout.
    if old and not any(each.startswith("function-boundary-type") for each in options):
        options += (IDENTITY_LAYOUTS,)
    return PassCall(_ONE_SHOT, options)


def _costed(after: Sequence[PassCall]) -> int:
    """How many of the passes after bufferization run before costs are taken.

    Those up to the first lowering, and on to the last that can change what memory is touched.
    """
    structured = after[: _first(after, lambda call: among(call.name, PAST_COSTS))]
    changes = [at + 1 for at, call in enumerate(structured) if among(call.name, ON_BUFFERS)]
    return max([_first(structured, lambda call: among(call.name, TO_LOOPS)), *changes])


def _bufferizes(call: PassCall) -> bool:
    return call.name == _ONE_SHOT or call.name in known_passes.OLD_BUFFERIZATION


def _first(calls: Sequence[PassCall], wanted: Callable[[PassCall], bool]) -> int:
    return next((at for at, call in enumerate(calls) if wanted(call)), len(calls))


def _listed(names: Sequence[str]) -> str:
    *most, last = dict.fromkeys(names)
    return f"{', '.join(most)} and {last}" if most else last

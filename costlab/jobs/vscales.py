"""A pair with scalable vectors has to agree at every `vscale`, and not only at the fixed one."""

from dataclasses import replace

from msgspec import structs

from costlab.jobs import remote
from costlab.jobs.study import Study, carry_out
from costlab.model.case import Arguments
from costlab.model.options import Options
from costlab.model.stages import Checked
from costlab.pipeline.spec.named import PLAIN
from costlab.support.errors import Failure
from costlab.support.notes import Note
from costlab.support.units import series
from costlab.workers.pool import Executor

# SVE's least and greatest, and one between them for buffers that are too small for the greatest.
_OTHERS = (1, 4, 16)
_FROM_BEST_TO_WORST = ("equal", "close", "special", "differ")
_OBSTACLE = "the solver takes one vscale at a time"


def check_other_vscales(
    study: Study, arguments: Arguments, executor: Executor, options: Options
) -> None:
    """They can only lower the check's answer."""
    sides = (study.costed.before, study.costed.after) if study.costed else ()
    is_scalable = any(note.code == "vscale" for side in sides if side for note in side.notes)
    if not is_scalable or not _is_open(study.checked_on_one_thread):
        return
    untimed = replace(options, time=False, threads=1, save_outputs=None)
    found = {}
    for vscale in _OTHERS:
        if other := _checked_at(vscale, study, arguments, executor, untimed):
            found[vscale] = other
            if _is_wrong(other):
                break
    study.checked = study.checked and _lowered(study.checked, found)
    study.checked_on_one_thread = study.checked_on_one_thread and _lowered(
        study.checked_on_one_thread, found
    )
    where = f"also compared at vscale {series(list(map(str, found)))}"
    study.notes += (Note("check", f"outputs were {where if found else 'compared at no other'}"),)


def _checked_at(
    vscale: int, study: Study, arguments: Arguments, executor: Executor, options: Options
) -> Checked | None:
    """None if they cannot be compared there, as when "before" would run off its buffers."""
    try:
        programs = executor.call(remote.load.at_vscale, study.programs, vscale)
    except Failure:
        return None
    shapes = [[t.shape for t in each[0].signature.arguments] for each in (programs, study.programs)]
    if shapes[0] != shapes[1] and any(arguments.given):
        return None
    carry_out([other := Study.of(*programs)], PLAIN, arguments, executor, options)
    return other.checked if other.checked and other.checked.outputs in _FROM_BEST_TO_WORST else None


def _lowered(checked: Checked, found: dict[int, Checked]) -> Checked:
    if checked.proof == "proved":
        checked = replace(checked, proof="unknown", proof_obstacle=_OBSTACLE)
    for vscale, other in found.items():
        if other.difference and not _is_wrong(checked) and _rank(other) > _rank(checked):
            inputs = f"{other.difference.inputs}, at vscale {vscale}"
            difference = structs.replace(other.difference, inputs=inputs)
            checked = replace(checked, outputs=other.outputs, difference=difference)
    if checked.proof and _is_wrong(checked):
        checked = replace(checked, proof="refuted", proof_obstacle=None)
    return checked


def _rank(checked: Checked) -> tuple[bool, int]:
    """Only a fault overrules `unchecked`."""
    order = (*_FROM_BEST_TO_WORST, "unchecked")
    return _is_wrong(checked), order.index(checked.outputs or "unchecked")


def _is_open(checked: Checked | None) -> bool:
    return checked is not None and checked.after is not None and not _is_wrong(checked)


def _is_wrong(checked: Checked) -> bool:
    return checked.difference is not None and not checked.difference.allowed

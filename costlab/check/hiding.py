"""Whether a front end's lowering does what the rewrite does, and so hides it from the check."""

from costlab.check.importing import Folds
from costlab.check.written import Written
from costlab.ir.bindings import from_bytecode, own_context
from costlab.ir.digest import digest
from costlab.pipeline.spec.common import TO_LINALG
from costlab.pipeline.steps import run_steps
from costlab.support.notes import collect_notes, note
from costlab.support.units import series


def is_hidden_by_lowering(before: Written | None, after: Written | None) -> bool:
    """For sides whose outputs agree. A note says so, and also where only a part may be hidden."""
    if not (before and after and (before.folds or after.folds)):
        return False
    if before.program.digest == after.program.digest:
        return False
    old, new = before.folds or Folds(), after.folds or Folds()
    places = [
        f'{op.name} at line {op.line} of "{side}"'
        for side, ops in (("before", old.lacking_in(new)), ("after", new.lacking_in(old)))
        for op in ops
    ]
    is_one = _as_written(before) == _as_written(after)
    if promises := [f"{each.name} at line {each.line}" for each in new.promised_beyond(old)]:
        note(
            "check",
            f'only "after" has {series(promises, limit=3)}; '
            "lowering ignores that, so whether it is safe was not checked",
        )
        if is_one:
            return True
    if not (places or old.is_unguarded or new.is_unguarded):
        if is_one:
            note("check", "the sides lower to one program, so they agree as far as that is right")
        return False
    is_one = is_one or _lowered(before) == _lowered(after)
    note(
        "check",
        f"lowering to linalg itself rewrites {series(places, limit=3) if places else 'both sides'}"
        f"{', and makes one program of the two' if is_one else ''}; "
        "a fault that the rewrite shares with that lowering cannot be seen",
    )
    return is_one


def _as_written(side: Written) -> str:
    with own_context():
        return digest(from_bytecode(side.bytecode), side.program.name)


def _lowered(side: Written) -> str:
    with own_context(), collect_notes():
        module = from_bytecode(side.program.bytecode)
        run_steps(module, TO_LINALG)
        return digest(module, side.program.name)

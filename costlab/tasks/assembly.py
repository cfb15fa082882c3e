"""The optimized code for one thread, for a reader. Nothing where it cannot be disassembled."""

from costlab.model.stages import Bufferized
from costlab.native import assembly
from costlab.native.compile import timed_build
from costlab.native.loader import CAN_LINK
from costlab.results.attribution import InstructionCount


def instructions(
    before: Bufferized, after: Bufferized, seed: int
) -> tuple[InstructionCount, ...] | None:
    """Those whose number differs, the largest change first."""
    if not CAN_LINK:
        return None
    old, new = (assembly.forms(timed_build(side, seed).code) for side in (before, after))
    changes = (old - new) + (new - old)
    return tuple(
        InstructionCount(
            mnemonic=form.mnemonic,
            register=form.register or None,
            before=old[form],
            after=new[form],
        )
        for form in sorted(changes, key=lambda form: (-changes[form], form))
    )


def listing(program: Bufferized, seed: int) -> str | None:
    return assembly.listing(timed_build(program, seed).code) if CAN_LINK else None

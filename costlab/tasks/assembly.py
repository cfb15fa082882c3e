"""The machine code that is timed, for a reader. Nothing on a CPU that cannot be disassembled."""

from collections import Counter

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
    old, new = (assembly.mnemonics(timed_build(side, seed).code) for side in (before, after))
    changes: Counter[str] = (old - new) + (new - old)
    return tuple(
        InstructionCount(mnemonic=name, before=old[name], after=new[name])
        for name in sorted(changes, key=lambda name: (-changes[name], name))
    )


def listing(program: Bufferized, seed: int) -> str | None:
    return assembly.listing(timed_build(program, seed).code) if CAN_LINK else None

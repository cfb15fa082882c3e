"""Giving two programs one signature, where they were written for the same job in different ways.

Nothing is copied or allocated for that, so each side keeps its own costs.
"""

from costlab.frontend.pairing.conventions import called_alike
from costlab.frontend.pairing.free_values import with_same_values
from costlab.model.program import Program


def paired(before: Program, after: Program) -> tuple[Program, Program]:
    """Each guess is noted. Programs that cannot be paired keep signatures that differ."""
    if before.fragment or after.fragment:
        before, after = with_same_values(before, after)
    return (before, after) if before.signature == after.signature else called_alike(before, after)

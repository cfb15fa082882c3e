"""Random edits to the context of a match. They know ops, and nothing of any rewrite."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from costlab.hunting.editor import Inapplicable
from costlab.hunting.mutations import (
    attributes,
    control,
    elements,
    operands,
    order,
    shapes,
    uses,
    value_tensors,
)
from costlab.hunting.mutations.mutant import Mutant
from costlab.mlir import ir
from costlab.model.candidate import Candidate

FAMILIES = (uses, order, operands, control, attributes, shapes, elements)
WEIGHTS = {mutation: weight for family in FAMILIES for mutation, weight in family.WEIGHTS.items()}
_EDITS = (1, 1, 1, 2, 2, 3)
_ATTEMPTS = 8


def mutate(parent: Candidate, seed: str) -> Candidate | None:
    """A valid program that is a few edits away, the same one for the same seed."""
    rng = random.Random(seed)
    for _ in range(_ATTEMPTS):
        try:
            mutant = Mutant(parent, rng)
            weights = value_tensors.WEIGHTS if "!torch." in parent.text else WEIGHTS
            edits = _edit(mutant, rng.choice(_EDITS), weights)
            child = mutant.finish()
            ir.Module.parse(child.text)  # A named op's body is made anew, and may not suit it.
        except (Inapplicable, ir.MLIRError):
            continue
        if (child.text, child.inputs) != (parent.text, parent.inputs):
            return replace(child, edits=(*parent.edits, *edits))
    return None


def _edit(mutant: Mutant, edits: int, weights: Mapping[Any, float]) -> list[str]:
    """The names of those that were made."""
    made = []
    for mutation in mutant.rng.choices(list(weights), list(weights.values()), k=4 * edits):
        try:
            mutation(mutant)
        except Mutant.NothingToPick:
            continue
        mutant.settle()
        made.append(mutation.__name__)
        if len(made) == edits:
            break
    return made

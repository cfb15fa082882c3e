"""Shardy's ops, which JAX prints and the bindings lack. On one device they do nothing."""

import re

from costlab.frontend.text.draft import Edit, EditedText

_NOTE = "set aside the sdy meshes and sharding constraints, as the program runs on one device"
_MESH = re.compile(r"^[ \t]*sdy\.mesh @.*", re.MULTILINE)
_CONSTRAINT = re.compile(
    r"(?<== )sdy\.(?:sharding_constraint|reshard) (%[\w.$#-]+) <.*> : (tensor<[^ \n]*>)"
)


def without_sharding(draft: EditedText) -> EditedText:
    """A constraint becomes the custom call that JAX printed before Shardy."""
    if "sdy.mesh" not in draft.text:
        return draft
    edits = [Edit(*mesh.span(), "") for mesh in _MESH.finditer(draft.text)]
    for found in _CONSTRAINT.finditer(draft.text):
        call = found.expand(r"stablehlo.custom_call @Sharding(\1) : (\2) -> \2")
        edits.append(Edit(*found.span(), call))
    return draft.edited(edits, _NOTE)

"""Ops that are not loop nests, as ops that are."""

from costlab.ir.bindings import Module
from costlab.ir.passes import run_transform, sequence
from costlab.ir.walk import descendants
from costlab.pipeline.transforms.scripts import HANDLE, for_each, tag, tagged, untag


def decompose(module: Module) -> None:
    """Upstream can do this on tensors only."""
    for op in descendants(module.operation):
        if op.name == "linalg.softmax" and len(op.results):
            tag(op, 0)
    step = f"%parts = transform.structured.decompose_interface %op : ({HANDLE}) -> {HANDLE}"
    run_transform(module, sequence(for_each(tagged(0), step)), "decomposes softmax")
    untag(module)

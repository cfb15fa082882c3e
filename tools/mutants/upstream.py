"""Sound edits that MLIR's own passes and transforms make."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module

from costlab.mlir import ir, passmanager

from . import building as b
from .edits import Edit, Mutator
from .sound import ROUNDING, is_continuous

_PASSES = {
    "cse": "upstream-cleanup",
    "canonicalize": "upstream-cleanup",
    "loop-invariant-code-motion": "upstream-cleanup",
    "fold-memref-alias-ops": "upstream-cleanup",
    "fold-tensor-subset-ops": "upstream-cleanup",
    "lower-affine": "upstream-lowering",
    "convert-linalg-to-loops": "upstream-lowering",
    "linalg-generalize-named-ops": "upstream-lowering",
    "scf-for-to-while": "upstream-lowering",
    "scf-for-loop-peeling": "upstream-loops",
    "affine-loop-unroll{unroll-factor=2}": "upstream-loops",
    "affine-loop-tile{tile-size=4}": "upstream-loops",
    "affine-loop-fusion": "upstream-fusion",
    "linalg-generalize-named-ops,linalg-fuse-elementwise-ops": "upstream-fusion",
}
_TILED = {"linalg.generic", "linalg.matmul", "linalg.batch_matmul", "linalg.add", "linalg.reduce"}
_MARK = "mutants.target"
_SCRIPT = """
module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: !transform.any_op) {{
    %op = transform.structured.match attributes {{{mark}}} in %root
        : (!transform.any_op) -> !transform.any_op
    {step}
    transform.yield
  }}
}}"""
_ANY = "!transform.any_op"


def passes(op: ir.Operation) -> Iterator[Edit]:
    if op.name == "func.func":
        for pipeline, kind in _PASSES.items():
            yield Edit(kind, pipeline, partial(_run, op, pipeline))


def _run(function: ir.Operation, pipeline: str) -> None:
    passmanager.PassManager.parse(f"func.func({pipeline})").run(function)


def transforms(op: ir.Operation) -> Iterator[Edit]:
    if op.name == "scf.for" and _counts_up_from_zero(op):
        for factor in (2, 3):
            step = f"transform.loop.unroll %op {{factor = {factor}}} : {_ANY}"
            yield Edit("upstream-loops", f"unrolled by {factor}", partial(_transform, op, step))
    if op.name in _TILED:
        for size in (5, 8):
            step = (
                f"%tiled:2 = transform.structured.tile_using_for %op tile_sizes [{size}]"
                f" : ({_ANY}) -> ({_ANY}, {_ANY})"
            )
            yield Edit("upstream-tiling", f"tiled by {size}", partial(_transform, op, step))
    is_product = op.name == "linalg.matmul" and op.results and b.is_float(op.result.type)
    if is_product and is_continuous(op):
        step = (
            "%split:4 = transform.structured.split_reduction %op"
            " {split_factor = 4, insert_split_dimension = 2}"
            f" : ({_ANY}) -> ({_ANY}, {_ANY}, {_ANY}, {_ANY})"
        )
        yield Edit(ROUNDING, "reduction split in 4", partial(_transform, op, step))


def _counts_up_from_zero(loop: ir.Operation) -> bool:
    """Unrolling assumes that the upper bound is not below the lower one."""
    lower, upper = list(loop.operands)[:2]
    is_size = b.producer(upper, "memref.dim") is not None or (b.number(upper) or 0) > 0
    return b.number(lower) == 0 and is_size


def _transform(op: ir.Operation, step: str) -> None:
    root = op
    while root.name != "builtin.module":
        root = root.parent
    op.attributes[_MARK] = ir.UnitAttr.get()
    script = ir.Module.parse(_SCRIPT.format(mark=_MARK, step=step))
    interpreter = import_module("costlab.mlir.dialects.transform.interpreter")
    # Where it does not apply the program stays as it is, and is no candidate.
    with suppress(ValueError):
        interpreter.apply_named_sequence(root, script.body.operations[0], script)
    for each in b.walk(root):
        if _MARK in each.attributes:
            del each.attributes[_MARK]


MUTATORS: list[Mutator] = [passes, transforms]

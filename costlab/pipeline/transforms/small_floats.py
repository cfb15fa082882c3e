"""Floats of eight bits and fewer, for which LLVM has no arithmetic.

They are moved as integers. Each op that computes with them does so in a wider type, and its
result is rounded at once, which gives what hardware with that op would.
"""

import re
from functools import reduce

from costlab.ir import build, vectors
from costlab.ir.bindings import Module, Operation, Type, Value, line_of, load_dialects
from costlab.ir.passes import run_passes
from costlab.ir.types import bits_of, is_small_float, scalar_of
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.pipeline.transforms.float_codes import Mode, decoded, encoded
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.positions import place

_MOVING = ("arith.constant", "arith.select", "arith.bitcast")
_CASTS = ("arith.extf", "arith.truncf", "arith.convertf")
_COMPUTING = ("arith.", "math.", "vector.fma", "vector.outerproduct", "vector.contract")
# In `f32` these would be rounded twice.
_NEED_F64 = ("arith.sitofp", "arith.uitofp", "math.fma", "vector.fma", "vector.outerproduct")
# Each takes ops apart into those that are emulated.
_EXPANSIONS = {
    "linalg-generalize-named-ops": "linalg.",
    "arith-expand": "arith.scaling_",
    "func.func(lower-vector-multi-reduction)": "vector.multi_reduction",
}


def emulate(module: Module) -> None:
    load_dialects("arith", "math", "vector")
    for passes, prefix in _EXPANSIONS.items():
        if any(op.name.startswith(prefix) for op in _concerned(module)):
            run_passes(module, passes)
    for op in _concerned(module):
        _refuse_if_unfaithful(op)
        if op.name == "vector.reduction":
            _unroll(op)
    computing = [op for op in _concerned(module) if op.name.startswith(_COMPUTING)]
    for op in (op for op in computing if op.name not in _MOVING):
        (_cast if op.name in _CASTS else _compute)(op)
        note("pipeline", "floats of 8 bits or fewer are emulated in software, which times include")


def _concerned(module: Module) -> list[Operation]:
    ops = descendants(module.operation)
    return [op for op in ops if any(is_small_float(v.type) for v in (*op.operands, *op.results))]


def _refuse_if_unfaithful(op: Operation) -> None:
    small = next(scalar_of(v.type) for v in (*op.operands, *op.results) if is_small_float(v.type))
    is_masked = op.parent.name == "vector.mask"
    accumulates = op.name in ("vector.contract", "vector.scan") and is_small_float(
        op.results[0].type
    )
    # A vector has such numbers packed, and a buffer has a byte for each.
    is_packed = bits_of(small) < 8 and (op.name in vectors.READS or op.name in vectors.WRITES)
    if accumulates or is_packed or (is_masked and op.name == "vector.reduction"):
        problem = f"{place(line_of(op))}: costlab cannot emulate {op.name} on {small}"
        raise Failure("unsupported", f"{problem}; write it with scalars, or in a wider type")


def _unroll(reduction: Operation) -> None:
    """In the order of its lanes, so that each partial result is rounded."""
    vector, *start = reduction.operands
    [kind] = re.findall(r"<(\w+)>", str(reduction.attributes["kind"]))
    with build.before(reduction):
        lanes = build.create(
            "vector.to_elements", [vector], [reduction.result.type] * (vector.type.shape or [1])[0]
        )
        name = f"arith.{kind.removesuffix('f')}f"
        total = reduce(lambda x, y: build.binary(name, x, y), [*start, *lanes.results])
    reduction.result.replace_all_uses_with(total)
    reduction.erase()


def _cast(op: Operation) -> None:
    target = scalar_of(op.result.type)
    mode = op.attributes["roundingmode"].value if "roundingmode" in op.attributes else 0
    with build.before(op):
        value = op.operands[0]
        value = decoded(value) if is_small_float(value.type) else value
        if not is_small_float(target):
            value = _resized(value, target)
        elif bits_of(value.type) < 32:
            value = encoded(_resized(value, ir.F32Type.get()), target, Mode(mode))
        elif bits_of(value.type) <= 64:
            value = encoded(value, target, Mode(mode))
        else:
            return  # It is named when it is found unlowered.
    op.result.replace_all_uses_with(value)
    op.erase()


def _compute(op: Operation) -> None:
    wide = ir.F64Type.get() if op.name in _NEED_F64 else ir.F32Type.get()
    if op.name == "vector.contract":
        wide = scalar_of(op.result.type)
    with build.before(op):
        for position, operand in enumerate(op.operands):
            if is_small_float(operand.type):
                op.operands[position] = _resized(decoded(operand), wide)
    masked = op.parent if op.parent.name == "vector.mask" else op
    for result, outer in zip(op.results, masked.results, strict=True):
        if is_small_float(small := scalar_of(result.type)):
            with build.replacing(outer) as replace_by:
                for value in (result, outer):
                    value.set_type(build.like(value.type, wide))
                replace_by(encoded(outer, small))


def _resized(value: Value, scalar: Type) -> Value:
    if scalar_of(value.type) == scalar:
        return value
    grows = bits_of(scalar) > bits_of(value.type)
    return build.convert("arith.extf" if grows else "arith.truncf", value, scalar)

"""Quantized types become the integers that store them. TOSA's lowerings abort on anything else."""

import re

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value, explain, line_of, load_dialects
from costlab.ir.passes import run_passes
from costlab.ir.quantized import QUANTIZED_TYPE, as_stored, is_quantized, is_unsigned
from costlab.ir.retype import mentions, retype, spelling
from costlab.ir.types import is_float, is_tensor
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.positions import place

_CAST = "builtin.unrealized_conversion_cast"
_LOWERED_LAST = ("tosa.const", "tosa.const_shape", "tosa.apply_scale")
_SHIELD = "costlab.shield"
# They treat all bits alike, or are told the sign.
_TOSA_FOR_ANY_SIGN = frozenset(
    f"tosa.{op}"
    for op in (
        *("rescale", "const", "identity", "reshape", "transpose", "slice", "concat", "tile"),
        *("reverse", "pad", "gather", "scatter", "select", "equal", "cond_if", "while_loop"),
        *("yield", "variable", "variable_read", "variable_write"),
    )
)


def to_storage(module: Module) -> None:
    ops = list(filter(is_quantized, descendants(module.operation)))
    for op in ops:
        if op.name.startswith("tosa."):
            _keep_signs(op)
    if casts := [op for op in ops if op.name in ("quant.qcast", "quant.dcast")]:
        _lower_casts(module, casts)
    retype(module, _stored)
    for op in descendants(module.operation):
        if op.name == "quant.scast" or _SHIELD in op.attributes:
            op.result.replace_all_uses_with(op.operands[0])
            op.erase()
        elif op.name == "tosa.const":
            _retype_values(op)
        elif mentions(op, QUANTIZED_TYPE):
            at = place(line_of(op))
            raise Failure("unsupported", f"{at}: {op.name} has a quantized type with no storage")
    try:
        module.operation.verify()
    except ir.MLIRError as error:
        raise Failure("unsupported", f"on the storage of its types, {explain(error)}") from None


def drop_signs(module: Module) -> None:
    """Once TOSA's ops are lowered. They leave casts of whole tensors to signless integers, which
    have no buffers, and unsigned constants, which `arith` refuses."""
    ops = descendants(module.operation)
    casts = [op for op in ops if op.name == _CAST and _changes_only_signs(op)]
    signed = [
        op for op in ops if op.name == "tosa.const" and _signless(op.result.type) != op.result.type
    ]
    is_lowered = all(op.name in _LOWERED_LAST for op in ops if op.name.startswith("tosa."))
    if not (is_lowered and any(is_tensor(op.result.type) for op in (*casts, *signed))):
        return
    retype(module, _signless)
    for op in casts:
        op.result.replace_all_uses_with(op.operands[0])
        op.erase()
    for op in signed:
        _retype_values(op)


def _changes_only_signs(cast: Operation) -> bool:
    types = {_signless(value.type) for value in (*cast.operands, *cast.results)}
    return len(cast.operands) == len(cast.results) == len(types) == 1


def _signless(type: Type) -> Type:
    signless, count = re.subn(r"(?<![a-wyz])[su](i\d+)\b", r"\1", spelling(type))
    return ir.Type.parse(signless) if count else type


def _stored(type: Type) -> Type:
    return ir.Type.parse(as_stored(str(type))) if QUANTIZED_TYPE in spelling(type) else type


def _keep_signs(op: Operation) -> None:
    """TOSA's lowerings take most integers for signed, whatever their type says."""
    if op.name == "tosa.rescale":
        for key, value in (("input_unsigned", op.operands[0]), ("output_unsigned", op.result)):
            if is_unsigned(spelling(value.type)):
                op.attributes[key] = ir.BoolAttr.get(True)
    if op.name in _TOSA_FOR_ANY_SIGN:
        return
    is_to_float = op.name == "tosa.cast" and is_float(op.result.type)
    is_obeyed = is_to_float and not mentions(op, QUANTIZED_TYPE)
    if not is_obeyed and any(is_unsigned(spelling(v.type)) for v in (*op.operands, *op.results)):
        raise Failure(
            "unsupported",
            f"{place(line_of(op))}: {op.name} has an unsigned type, and MLIR lowers it as signed; "
            "put a tosa.rescale before it",
        )


def _lower_casts(module: Module, casts: list[Operation]) -> None:
    """The pass would first fold a cast with its inverse, and so drop the rounding."""
    load_dialects("arith")
    if first := next((op for op in casts if op.name == "quant.qcast"), None):
        note(
            "pipeline",
            f"{place(line_of(first))}: quant.qcast is taken as lower-quant-ops has it: it rounds "
            "toward zero, and is undefined where the storage type overflows",
        )
    for op in casts:
        with build.before(op):
            op.operands[0] = _shielded(op.operands[0])
    run_passes(module, "func.func(lower-quant-ops)")


def _shielded(value: Value) -> Value:
    """The same value, through ops that the pass leaves alone."""
    if (stored := _stored(value.type)) == value.type:
        mark = {_SHIELD: ir.UnitAttr.get()}
        return build.create("arith.bitcast", [value], [value.type], **mark).result
    bits = build.create("quant.scast", [value], [stored]).result
    return build.create("quant.scast", [bits], [value.type]).result


def _retype_values(constant: Operation) -> None:
    """Those of an unsigned type may be written with their sign."""
    values, type = constant.attributes["values"], constant.result.type
    if isinstance(values, ir.DenseElementsAttr) and values.type != type:
        listed = str(values).removesuffix(str(values.type))
        constant.attributes["values"] = ir.Attribute.parse(f"{listed}{type}")

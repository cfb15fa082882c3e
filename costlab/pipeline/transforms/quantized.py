"""Quantized types become the integers that store them. TOSA's lowerings abort on anything else."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value, explain, line_of, load_dialects
from costlab.ir.passes import run_passes
from costlab.ir.quantized import QUANTIZED_TYPE, as_stored, storage_in
from costlab.ir.retype import mentions, retype, spelling
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.positions import place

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
    ops = [op for op in descendants(module.operation) if mentions(op, QUANTIZED_TYPE)]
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


def _stored(type: Type) -> Type:
    return ir.Type.parse(as_stored(str(type))) if QUANTIZED_TYPE in spelling(type) else type


def _is_unsigned(value: Value) -> bool:
    storage = storage_in(spelling(value.type))
    return storage is not None and storage.is_unsigned


def _keep_signs(op: Operation) -> None:
    """TOSA takes a signless integer for a signed one."""
    if op.name == "tosa.rescale":
        for key, value in (("input_unsigned", op.operands[0]), ("output_unsigned", op.result)):
            if _is_unsigned(value):
                op.attributes[key] = ir.BoolAttr.get(True)
    if op.name not in _TOSA_FOR_ANY_SIGN and any(map(_is_unsigned, (*op.operands, *op.results))):
        raise Failure(
            "unsupported",
            f"{place(line_of(op))}: {op.name} has an unsigned quantized type, and TOSA computes "
            "with signed ones; put a tosa.rescale before it",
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

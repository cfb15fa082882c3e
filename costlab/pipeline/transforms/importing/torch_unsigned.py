"""torch-mlir lowers most arithmetic on unsigned tensors as signed, so that 200 / 2 is -28."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.pipeline.transforms.importing.lowering import Lowering

_DTYPE_CODES = {"ui8": 0, "si16": 2}
_UNSIGNED = ("ui8", "ui16", "ui32", "ui64")
# By the word after `torch.aten.`. These depend on the sign even if they return the same type.
_SIGNED = (
    *("abs", "sign", "relu", "threshold", "div", "floor_divide", "fmod", "remainder"),
    *("bitwise_right_shift", "__rshift__", "clamp", "sort", "kthvalue"),
    *("max", "min", "amax", "amin", "max_pool1d", "max_pool2d", "max_pool3d"),
    *("max_pool2d_with_indices", "avg_pool1d", "avg_pool2d", "avg_pool3d"),
)
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
_CONVERSION = "torch.aten.to.dtype"


def widen(module: Module, lowering: Lowering) -> None:
    """A `ui8` is computed with as an `si16`. Wider types are refused."""
    for op in descendants(module.operation):
        if op.name == _CONVERSION:
            _convert_by_way_of_signed(op)
        elif op.name.startswith("torch.aten.") and _depends_on_sign(op):
            if wide := {_dtype(each) for each in op.operands} & set(_UNSIGNED[1:]):
                raise lowering.refusal(op.location, f"torch-mlir takes {min(wide)} for signed")
            _compute_as_signed(op)


def _depends_on_sign(op: Operation) -> bool:
    given, made = ({_dtype(each) for each in values} - {""} for values in (op.operands, op.results))
    unsigned, kind = given & set(_UNSIGNED), op.name.split(".")[2]
    if not unsigned or op.name == "torch.aten.view.dtype":
        return False
    if kind in _COMPARISONS:
        return op.name.endswith(".Scalar") or len(given) > 1
    is_quantizing = any(each.startswith("!torch.q") for each in made)
    return kind in _SIGNED or (bool(made - unsigned) and not is_quantizing)


def _compute_as_signed(op: Operation) -> None:
    with build.before(op):
        for position, value in enumerate(op.operands):
            if _dtype(value) == "ui8":
                op.operands[position] = _converted(value, "si16")
    for result in op.results:
        if _dtype(result) == "ui8":
            with build.replacing(result) as replace_by:
                result.set_type(_with_dtype(result, "si16"))
                replace_by(_converted(result, "ui8"))


def _convert_by_way_of_signed(op: Operation) -> None:
    """A float of 128 or more would overflow."""
    if _dtype(op.result) == "ui8" and _dtype(op.operands[0]).startswith(("f", "bf")):
        with build.before(op):
            op.operands[0] = _converted(op.operands[0], "si16")


def _dtype(value: Value) -> str:
    """Empty for what is not a tensor."""
    type = str(value.type)
    return type.rpartition(",")[2].removesuffix(">") if type.startswith("!torch.vtensor<") else ""


def _with_dtype(tensor: Value, dtype: str) -> Type:
    return ir.Type.parse(f"{str(tensor.type).rpartition(',')[0]},{dtype}>")


def _converted(tensor: Value, dtype: str) -> Value:
    def constant(kind: str, **value: ir.Attribute) -> Value:
        type = ir.Type.parse(f"!torch.{kind}")
        return build.create(f"torch.constant.{kind}", [], [type], **value).result

    code = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), _DTYPE_CODES[dtype])
    false = constant("bool", value=ir.BoolAttr.get(False))
    operands = [tensor, constant("int", value=code), false, false, constant("none")]
    return build.create(_CONVERSION, operands, [_with_dtype(tensor, dtype)]).result

"""TOSA's ops and attributes that changed name or type on the way to 1.0."""

import re

from costlab.frontend.upgrade.cursor import NoMatch, array, integers, is_float
from costlab.frontend.upgrade.rule import CannotUpgrade, renaming, rule
from costlab.frontend.upgrade.site import OldOp
from costlab.frontend.upgrade.tosa_values import accumulator, constant_integers, storage

_ARRAYS = ("dilation", "kernel", "out_pad", "pad", "stride")
_ENUMS = {"mode": "resize_mode", "nan_mode": "nan_mode", "rounding_mode": "rounding_mode"}

reduce_prod = renaming({"tosa.reduce_prod": "tosa.reduce_product"})
div = renaming(
    {"tosa.div": "tosa.intdiv", "tosa.int_div": "tosa.intdiv"},
    "integer division is now tosa.intdiv",
)


@rule("a TOSA constant's 'value' is now 'values'", "tosa.const", "tosa.const_shape")
def constant_values(op: OldOp) -> None:
    with op.call() as call:
        call.rename_attributes({"value": "values"})


@rule("TOSA writes [1, 1] as array<i64: 1, 1>", "tosa.*conv?d", "tosa.*_pool2d")
def dense_arrays(op: OldOp) -> None:
    with op.call() as call:
        for key in _ARRAYS:
            if call.attributes.get(key, "").startswith("["):
                call.attributes[key] = array("i64", integers(call.attributes[key]))


@rule("TOSA's axis is now an i32", "tosa.argmax", "tosa.concat", "tosa.reduce_*", "tosa.reverse")
def axis(op: OldOp) -> None:
    with op.call() as call:
        if old := re.fullmatch(r"(-?\d+)(?: ?: ?i64)?", call.attributes.get("axis", "")):
            call.attributes["axis"] = f"{old[1]} : i32"


@rule("TOSA's modes are now enums, not strings", "tosa.*")
def enums(op: OldOp) -> None:
    with op.call() as call:
        for key, enum in _ENUMS.items():
            if case := re.fullmatch(r'"(\w+)"', call.attributes.get(key, "")):
                call.attributes[key] = f"#tosa.{enum}<{case[1]}>" if op.is_generic else case[1]


@rule("TOSA's double_round is now rounding_mode", "tosa.rescale", "tosa.apply_scale")
def rounding_mode(op: OldOp) -> None:
    with op.call() as call:
        twice = call.take("double_round") == "true"
        call.attributes["rounding_mode"] = '"DOUBLE_ROUND"' if twice else '"SINGLE_ROUND"'


@rule("TOSA's convolutions and avg_pool2d now state acc_type", "tosa.*conv?d", "tosa.avg_pool2d")
def accumulator_type(op: OldOp) -> None:
    with op.call() as call:
        if call.types and "acc_type" not in call.attributes:
            call.attributes["acc_type"] = accumulator(call.types[0], "conv" in op.name)


@rule("tosa.transpose_conv2d no longer has out_shape", "tosa.transpose_conv2d")
def out_shape(op: OldOp) -> None:
    with op.call() as call:
        call.take("out_shape")


@rule("tosa.transpose takes its permutation as an attribute", "tosa.transpose")
def permutation(op: OldOp) -> None:
    with op.call() as call:
        if len(call.operands) == 2:
            order = constant_integers(op, call.operands.pop(), call.types.pop())
            call.attributes["perms"] = array("i32", order)


@rule("tosa.reluN is now a tosa.clamp", "tosa.reluN")
def relu(op: OldOp) -> None:
    with op.call() as call:
        call.attributes |= {"min_fp": "0.0 : f32", "min_int": "0 : i64"}
    op.rename("tosa.clamp")


@rule("tosa.clamp has min_val and max_val, of its element type", "tosa.clamp")
def clamp_bounds(op: OldOp) -> None:
    with op.call() as call:
        element = storage(call.result_type)
        for end in ("min", "max"):
            as_float, as_integer = call.take(f"{end}_fp"), call.take(f"{end}_int")
            if is_float(element):
                call.attributes[f"{end}_val"] = _float_bound(as_float, element)
            else:
                call.attributes[f"{end}_val"] = _integer_bound(as_integer, element)


def _float_bound(spelling: str, element: str) -> str:
    import numpy as np

    literal, _, written_as = (part.strip() for part in spelling.partition(":"))
    if written_as == element:
        return spelling
    if written_as != "f32":
        if literal.startswith("0x"):
            raise CannotUpgrade(f"the bound {spelling} cannot be read as {element}")
        return f"{literal} : {element}"
    try:
        is_bits = literal.startswith("0x")
        with np.errstate(over="ignore"):
            bound = np.uint32(int(literal, 16)).view(np.float32) if is_bits else np.float32(literal)
    except (ValueError, OverflowError):
        raise NoMatch from None
    # MLIR has no word for infinity, but rounds a literal that is too large to it.
    digits = f"{float(bound):.17e}".replace("inf", "1.0e+999")
    return f"{digits} : {element}"


def _integer_bound(spelling: str, element: str) -> str:
    """The old bound was an i64, and saturated to the element type when it was lowered."""
    kind = re.fullmatch(r"(u?)i(\d{1,2})", element)
    if not kind or len(bound := integers(spelling)) != 1 or not int(kind[2]):
        raise NoMatch
    size = 2 ** int(kind[2])
    low = 0 if kind[1] else -size // 2
    return f"{min(max(bound[0], low), low + size - 1)} : {element}"

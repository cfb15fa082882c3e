"""What TOSA 1.0 takes as operands, and older TOSA had as attributes or left implicit."""

from costlab.frontend.upgrade import tosa_values
from costlab.frontend.upgrade.call import dictionary
from costlab.frontend.upgrade.cursor import NoMatch, Shaped, integers
from costlab.frontend.upgrade.rule import CannotUpgrade, rule
from costlab.frontend.upgrade.site import OldOp
from costlab.frontend.upgrade.tosa_values import Operand, constant, reshaped, storage

_SHAPES = {
    "tosa.reshape": ["new_shape"],
    "tosa.resize": ["scale", "offset", "border"],
    "tosa.slice": ["start", "size"],
    "tosa.tile": ["multiples"],
}
# How many operands each op had, and the zero points that now follow them.
_ZERO_POINTS = {
    **dict.fromkeys(
        ["tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d", "tosa.transpose_conv2d"],
        (3, "input_zp", "weight_zp"),
    ),
    "tosa.avg_pool2d": (1, "input_zp", "output_zp"),
    "tosa.matmul": (2, "a_zp", "b_zp"),
    "tosa.negate": (1, "input_zp", "output_zp"),
}
_BROADCASTING = [
    f"tosa.{name}"
    for name in (
        *("add", "sub", "mul", "intdiv", "pow", "maximum", "minimum", "select"),
        *("equal", "greater", "greater_equal", "arithmetic_right_shift", "bitwise_*", "logical_*"),
    )
]


@rule("TOSA takes shapes as tosa.const_shape operands", *_SHAPES)
def shape_operands(op: OldOp) -> None:
    with op.call() as call:
        if len(call.operands) != 1:
            return
        if op.name == "tosa.resize" and "scale" not in call.attributes:
            raise CannotUpgrade("tosa.resize by stride and shift has no exact equivalent today")
        for key in _SHAPES[op.name]:
            # For a while, an unknown size was printed as the smallest i64.
            sizes = [-1 if size == -(2**63) else size for size in integers(call.take(key))]
            call.add(*tosa_values.shape(op, sizes))


@rule("TOSA takes zero points as operands", *_ZERO_POINTS)
def zero_points(op: OldOp) -> None:
    with op.call() as call:
        old_count, *keys = _ZERO_POINTS[op.name]
        if len(call.operands) != old_count:
            return
        call.rename_attributes({"input1_zp": "input_zp"})
        points = tosa_values.zero_points(call)
        for key, tensor in zip(keys, [*call.types, call.result_type], strict=False):
            own = integers(call.attributes.pop(key, "")) or [points.get(key, 0)]
            call.add(*constant(op, key, own, storage(tensor)))


@rule("tosa.mul takes its shift as an operand", "tosa.mul")
def shift(op: OldOp) -> None:
    with op.call() as call:
        if len(call.operands) == 2:
            call.add(*constant(op, "shift", integers(call.attributes.pop("shift", "0")), "i8"))


@rule("tosa.pad takes a shape, and a pad value of one element", "tosa.pad")
def padding(op: OldOp) -> None:
    with op.call() as call:
        if len(call.operands) < 2:
            return
        if call.types[1].startswith("tensor"):
            amounts = tosa_values.constant_integers(op, call.operands[1], call.types[1])
            call.operands[1], call.types[1] = tosa_values.shape(op, amounts)
        if len(call.operands) == 2:
            point = tosa_values.zero_points(call).get("input_zp", 0)
            value = integers(call.attributes.pop("input_zp", "")) or [point]
            call.add(*constant(op, "pad_value", value, storage(call.types[0])))
        elif not Shaped.of(call.types[2]).shape:
            call.operands[2], call.types[2] = reshaped(op, (call.operands[2], call.types[2]), (1,))


@rule("tosa.rescale takes its multiplier, shift and zero points as operands", "tosa.rescale")
def rescale(op: OldOp) -> None:
    with op.call() as call:
        if len(call.operands) == 1:
            width = "i32" if call.attributes.get("scale32") == "true" else "i16"
            call.add(*constant(op, "multiplier", integers(call.take("multiplier")), width))
            call.add(*constant(op, "shift", integers(call.take("shift")), "i8"))
        if len(call.operands) == 3:
            for side, tensor in (("input", call.types[0]), ("output", call.result_type)):
                point, element = integers(call.take(f"{side}_zp")), storage(tensor)
                call.add(*constant(op, f"{side}_zp", point, element))
                unsigned = element.startswith("ui") or "<u8" in tensor
                call.attributes.setdefault(f"{side}_unsigned", str(unsigned).lower())


@rule("TOSA no longer broadcasts rank, so a reshape was added", *_BROADCASTING)
def equal_ranks(op: OldOp) -> None:
    with op.call() as call:
        inputs = call.types[:2] if op.name == "tosa.mul" else call.types
        shapes = [Shaped.of(tensor).shape for tensor in inputs]
        for index, sizes in enumerate(shapes):
            if missing := max(map(len, shapes)) - len(sizes):
                operand = call.operands[index], call.types[index]
                call.operands[index], call.types[index] = _with_leading_ones(op, operand, missing)


def _with_leading_ones(op: OldOp, operand: Operand, count: int) -> Operand:
    value, old = operand
    tensor = Shaped.of(old)
    new = Shaped((1,) * count + tensor.shape, tensor.element)
    if new.shape.count(None) < 2:
        return reshaped(op, operand, new.shape)
    # tosa.reshape can infer only one size. The rule for expand_shape will add output_shape.
    groups = [list(range(count + 1)), *([axis] for axis in range(count + 1, len(new.shape)))]
    return op.define("reshaped", f"tensor.expand_shape {value} {groups} : {old} into {new}"), str(
        new
    )


@rule("tosa.fully_connected is now a 1x1 tosa.conv2d between reshapes", "tosa.fully_connected")
def fully_connected(op: OldOp) -> None:
    call = op.read_call()
    shapes = [Shaped.of(tensor).shape for tensor in (*call.types, call.result_type)]
    if list(map(len, shapes)) != [2, 2, 1, 2]:
        raise NoMatch
    (batch, depth), (channels, weight_depth), _, result_sizes = shapes
    depth = depth or weight_depth
    image, weights, bias = zip(call.operands, call.types, strict=True)
    points = tosa_values.zero_points(call)
    operands = [
        reshaped(op, image, (batch, 1, 1, depth)),
        reshaped(op, weights, (channels, 1, 1, depth)),
        bias,
    ]
    for key, (_, tensor) in (("input_zp", image), ("weight_zp", weights)):
        point = integers(call.attributes.get(key, "")) or [points.get(key, 0)]
        operands.append(constant(op, key, point, storage(tensor)))
    window = {"dilation": "1, 1", "pad": "0, 0, 0, 0", "stride": "1, 1"}
    attributes = {key: f"array<i64: {sizes}>" for key, sizes in window.items()}
    attributes["acc_type"] = tosa_values.accumulator(image[1], is_convolution=True)
    values, types = (", ".join(column) for column in zip(*operands, strict=True))
    wide = Shaped((batch, 1, 1, channels), Shaped.of(call.result_type).element)
    product = op.define(
        "conv", f"tosa.conv2d {values} {dictionary(attributes)} : ({types}) -> {wide}"
    )
    sizes = [
        known or size or -1 for known, size in zip((batch, channels), result_sizes, strict=True)
    ]
    target, target_type = tosa_values.shape(op, sizes)
    signature = f"({wide}, {target_type}) -> {call.result_type}"
    op.replace(op.index, call.end, f"tosa.reshape {product}, {target} : {signature}")

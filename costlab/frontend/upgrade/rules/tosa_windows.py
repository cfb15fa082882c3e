"""Strided windows, which TOSA 1.0 requires to end exactly at the edge of the padded input."""

from dataclasses import replace

from costlab.frontend.upgrade import tosa_values
from costlab.frontend.upgrade.call import Call
from costlab.frontend.upgrade.cursor import NoMatch, Shaped, array, integers
from costlab.frontend.upgrade.rule import rule
from costlab.frontend.upgrade.site import OldOp

# Where the kernel's sizes begin in the shape of the weights.
_KERNEL_AXIS = {"tosa.conv2d": 1, "tosa.conv3d": 1, "tosa.depthwise_conv2d": 0}


@rule(
    "TOSA's strides must divide exactly, so padding or input that no window reads was trimmed",
    *_KERNEL_AXIS,
    "tosa.avg_pool2d",
    "tosa.max_pool2d",
)
def exact_strides(op: OldOp) -> None:
    with op.call() as call:
        strides, pads = (integers(call.attributes.get(key, "")) for key in ("stride", "pad"))
        if not call.types or len(pads) != 2 * len(strides) or 0 in strides:
            return
        image, extents = Shaped.of(call.types[0]), _window_extents(op, call, len(strides))
        if not len(extents) == len(strides) == len(image.shape) - 2:
            return
        sizes, stated_pads = list(image.shape), list(pads)
        for axis, (extent, stride) in enumerate(zip(extents, strides, strict=True)):
            size, after = sizes[axis + 1], 2 * axis + 1
            if size is None or extent is None:
                continue
            unread = max(size + pads[after - 1] + pads[after] - extent, 0) % stride
            sizes[axis + 1] = size - max(unread - pads[after], 0)
            pads[after] = max(pads[after] - unread, 0)
        if pads != stated_pads:
            call.attributes["pad"] = array("i64", pads)
        if tuple(sizes) != image.shape:
            _trim_input(op, call, replace(image, shape=tuple(sizes)))


def _window_extents(op: OldOp, call: Call, rank: int) -> list[int | None]:
    if op.name not in _KERNEL_AXIS:
        return list(integers(call.attributes.get("kernel", "")))
    if len(call.types) < 2:
        raise NoMatch
    kernel = Shaped.of(call.types[1]).shape[_KERNEL_AXIS[op.name] :][:rank]
    dilations = integers(call.attributes.get("dilation", ""))
    return [size and (size - 1) * step + 1 for size, step in zip(kernel, dilations, strict=False)]


def _trim_input(op: OldOp, call: Call, trimmed: Shaped) -> None:
    start, shape_type = tosa_values.shape(op, [0] * len(trimmed.shape))
    size, _ = tosa_values.shape(op, [-1 if size is None else size for size in trimmed.shape])
    signature = f"({call.types[0]}, {shape_type}, {shape_type}) -> {trimmed}"
    text = f"tosa.slice {call.operands[0]}, {start}, {size} : {signature}"
    call.operands[0], call.types[0] = op.define("trimmed", text), str(trimmed)

"""Changes to the tensor dialect, and to the memref ops that mirror it."""

import math

from costlab.frontend.upgrade.cursor import NoMatch, Shaped, array, integers
from costlab.frontend.upgrade.rule import CannotUpgrade, rule
from costlab.frontend.upgrade.site import OldOp

_DYNAMIC = -(2**63)


@rule("linalg.init_tensor is now tensor.empty", "linalg.init_tensor")
def init_tensor(op: OldOp) -> None:
    if op.is_generic:
        with op.call() as call:
            call.take("static_sizes")
        op.rename("tensor.empty")
    else:
        dynamic = [size for size in op.items("[") if size.startswith("%")]
        op.rewrite(f"tensor.empty({', '.join(dynamic)})")


@rule("expand_shape states its output_shape", "tensor.expand_shape", "memref.expand_shape")
def output_shape(op: OldOp) -> None:
    if op.is_generic:
        with op.call() as call:
            if "static_output_shape" in call.attributes or len(call.operands) != 1:
                return
            groups = call.attributes.get("reassociation", "").split("]")
            dimensions = [found for group in groups if (found := integers(group))]
            sizes = _sizes(op, call.operands[0], dimensions, call.types[0], call.result_type)
            static = [_DYNAMIC if size.startswith("%") else int(size) for size in sizes]
            call.attributes["static_output_shape"] = array("i64", static)
            for size in sizes:
                if size.startswith("%"):
                    call.add(size, "index")
        return
    source, dimensions = op.value(), list(map(integers, op.items("[")))
    place = op.at
    op.skip_attributes()
    source_type = op.type()
    op.expect("into")
    sizes = _sizes(op, source, dimensions, source_type, op.type())
    op.insert(f" output_shape [{', '.join(sizes)}]", before=place)


def _sizes(op: OldOp, source: str, groups: list[list[int]], old: str, new: str) -> list[str]:
    """Each size of the result. A dynamic one is its group's size over the static ones."""
    result = Shaped.of(new)
    if groups and [axis for group in groups for axis in group] != list(range(len(result.shape))):
        raise NoMatch
    sizes = [str(size) for size in result.shape]
    for source_axis, group in enumerate(groups):
        dynamic = [axis for axis in group if result.shape[axis] is None]
        if len(dynamic) > 1:
            raise CannotUpgrade("one size is split into several dynamic ones; add output_shape")
        if dynamic:
            axis = op.define("axis", f"arith.constant {source_axis} : index")
            size = op.define("size", f"{result.kind}.dim {source}, {axis} : {old}")
            factor = math.prod(result.shape[axis] or 1 for axis in group)
            if factor != 1:
                divisor = op.define("factor", f"arith.constant {factor} : index")
                size = op.define("size", f"arith.divui {size}, {divisor} : index")
            sizes[dynamic[0]] = size
    if "None" in sizes:
        raise NoMatch
    return sizes


@rule("a slice's type must be static where its size is, so a cast was added", "tensor.insert_slice")
def static_slice_type(op: OldOp) -> None:
    source_at, source = op.at, op.value()
    op.expect("into")
    op.value()
    op.group("[")
    sizes = [int(size) if size.isdecimal() else None for size in op.items("[")]
    op.group("[")
    op.skip_attributes()
    type_at, written = op.at, Shaped.of(op.type())
    if len(sizes) > len(written.shape):
        sizes = [size for size in sizes if size != 1]
    if len(sizes) != len(written.shape) or "," in op.tokens.spelling(type_at, op.at):
        return
    pairs = list(zip(written.shape, sizes, strict=True))
    if all(None in pair or pair[0] == pair[1] for pair in pairs) and written.shape != tuple(sizes):
        exact = Shaped(tuple(sizes), written.element)
        cast = op.define("cast", f"tensor.cast {source} : {written} to {exact}")
        op.replace(source_at, source_at + 1, cast)
        op.replace(type_at, op.at, str(exact))


@rule("a memref's offset and strides are now written strided<...>", "offset", anywhere=True)
def strided_layout(op: OldOp) -> None:
    tokens = op.tokens
    if tokens.words[tokens.parents[op.index] - 1] != "memref" or tokens.words[op.index - 1] != ",":
        return
    op.expect(":")
    offset = op.take()
    for word in (",", "strides", ":"):
        op.expect(word)
    op.rewrite(f"strided<[{', '.join(op.items('['))}], offset: {offset}>")

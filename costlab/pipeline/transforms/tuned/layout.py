"""Steps on tensors that leave each op with few, long loops over contiguous elements."""

import math
from collections.abc import Sequence

from costlab.ir import build
from costlab.ir.bindings import Attribute, Module, Operation, Value, load_dialects
from costlab.ir.types import byte_size, describe, is_tensor
from costlab.ir.walk import defined_functions, defining_op
from costlab.mlir import ir
from costlab.pipeline.transforms.nests import Nest, Subscript, loops_in, nest_of
from costlab.pipeline.transforms.tuned import generics
from costlab.support.errors import UsageError

# A larger matrix of windows would leave the caches, and the convolution then runs directly.
_MOST_UNFOLDED_BYTES = 32 << 20
_FEWEST_FILTERS = 8


def make_arguments_contiguous(module: Module) -> None:
    """One-Shot's option for that would also copy each result that could have been a view."""
    if not hasattr(ir.Operation, "block"):  # Those also lose track of ops that a script edits.
        raise UsageError("these MLIR bindings are too old for tuned; use vector, or drop --mlir")
    for function in defined_functions(module).values():
        types = function.attributes["function_type"].value.inputs
        given = function.attributes.get("arg_attrs", [[]] * len(types))
        arguments = [{each.name: each.attr for each in attributes} for attributes in given]
        for type, attributes in zip(types, arguments, strict=True):
            if isinstance(type, ir.RankedTensorType) and not describe(type).sparse:
                identity = ir.AffineMapAttr.get(ir.AffineMap.get_identity(type.rank))
                attributes.setdefault("bufferization.buffer_layout", identity)
        if any(arguments):
            function.attributes["arg_attrs"] = ir.ArrayAttr.get(
                list(map(ir.DictAttr.get, arguments))
            )


def unfold_windows(module: Module) -> None:
    """Im2col, for the convolutions whose innermost loop runs along the image, as in NCHW.

    Rows of an image are short, and strided if the convolution is. Unfolded, they are one long row.
    """
    load_dialects("tensor")
    for op in filter(generics.is_on_tensors, generics.generics_in(module)):
        if (nest := nest_of(op)) and nest.reductions and (inner := nest.innermost()) is not None:
            for position, subscripts in enumerate(nest.operands[: generics.number_of_inputs(op)]):
                if any(inner in each and each != {inner: 1} for each in subscripts):
                    _unfold(op, nest, position)


def _unfold(op: Operation, nest: Nest, position: int) -> None:
    image, subscripts = op.operands[position], nest.operands[position]
    used, written = loops_in(subscripts), loops_in(nest.operands[-1])
    *outer, last = [loop for loop in written if loop in used]
    filters = [loop for loop in written if loop not in used]
    batch = [loop for loop in outer if filters and written.index(loop) < written.index(filters[0])]
    order = [
        *batch,
        *(loop for loop in nest.reductions if loop in used),
        *(loop for loop in outer if loop not in batch),
        last,
    ]
    if nest.iterations(filters) < _FEWEST_FILTERS:
        return
    element = image.type.element_type
    if nest.iterations(order) * byte_size(element) > _MOST_UNFOLDED_BYTES:
        return
    with build.before(op):
        type = generics.tensor_type([nest.extents[loop] for loop in order], element)
        renamed = [{order.index(loop): n for loop, n in each.items()} for each in subscripts]
        windows = generics.rearranged(
            image, renamed, build.create("tensor.empty", [], [type]).result
        )
    generics.replace_operand(op, position, windows, [{loop: 1} for loop in order])


def collapse_loops(module: Module) -> None:
    """Loops that follow each other in every operand become one."""
    load_dialects("arith", "tensor")
    for op in filter(generics.is_on_tensors, generics.generics_in(module)):
        if (nest := nest_of(op)) and not generics.reads_indices(op):
            groups = _groups(op, nest)
            if len(groups) < len(nest.extents):
                _collapse(op, nest, groups)


def _groups(op: Operation, nest: Nest) -> list[list[int]]:
    loops = range(len(nest.extents))
    following = {
        outer: inner for outer in loops for inner in loops if _can_merge(op, nest, outer, inner)
    }
    groups = [[loop] for loop in loops if loop not in following.values()]
    for group in groups:
        while group[-1] in following:
            group.append(following[group[-1]])
    return groups


def _can_merge(op: Operation, nest: Nest, outer: int, inner: int) -> bool:
    if outer == inner or (outer in nest.reductions) != (inner in nest.reductions):
        return False
    # Merged, sums must go in the order in which they went.
    if outer in nest.reductions and nest.reductions.index(outer) + 1 != nest.reductions.index(
        inner
    ):
        return False
    for operand, subscripts in zip(op.operands, nest.operands, strict=True):
        axes = [axis for axis, each in enumerate(subscripts) if outer in each or inner in each]
        if axes and (
            [subscripts[axis] for axis in axes] != [{outer: 1}, {inner: 1}]
            or axes[0] + 1 != axes[1]
            or _may_be_strided(operand)
        ):
            return False
    return True


def _may_be_strided(tensor: Value) -> bool:
    """Bufferization would have to copy it in order to collapse it."""
    while (op := defining_op(tensor)) and op.name.endswith(("_shape", ".cast")):
        tensor = op.operands[0]
    return op is not None and op.name == "tensor.extract_slice"


def _collapse(op: Operation, nest: Nest, groups: Sequence[Sequence[int]]) -> None:
    numbers = {group[0]: number for number, group in enumerate(groups)}
    axes = [_merged_axes(subscripts, numbers) for subscripts in nest.operands]
    maps = [
        [{numbers[loop]: n for loop, n in subscripts[first].items()} for first, *_ in merged]
        for subscripts, merged in zip(nest.operands, axes, strict=True)
    ]
    reductions = [numbers[loop] for loop in nest.reductions if loop in numbers]
    inputs = generics.number_of_inputs(op)
    with build.before(op):
        collapsed = op.clone().operation
        collapsed.attributes["indexing_maps"] = generics.maps_attribute(len(groups), maps)
        collapsed.attributes["iterator_types"] = generics.iterators_attribute(
            len(groups), reductions
        )
        with build.before(collapsed):
            for position, operand in enumerate(op.operands):
                collapsed.operands[position] = _collapsed(operand, axes[position])
        for position, (old, new) in enumerate(
            zip(op.results, collapsed.results, strict=True), inputs
        ):
            new.set_type(collapsed.operands[position].type)
            old.replace_all_uses_with(_expanded(new, axes[position], op.operands[position]))
    op.erase()


def _merged_axes(subscripts: Sequence[Subscript], leaders: dict[int, int]) -> list[list[int]]:
    merged: list[list[int]] = []
    for axis, subscript in enumerate(subscripts):
        if subscript.keys() <= leaders.keys():
            merged.append([])
        merged[-1].append(axis)
    return merged


def _collapsed(value: Value, axes: list[list[int]]) -> Value:
    if not is_tensor(value.type) or len(axes) == value.type.rank:
        return value
    sizes = describe(value.type).shape or ()
    shape = [math.prod(sizes[axis] or 0 for axis in group) or None for group in axes]
    type = generics.tensor_type(shape, value.type.element_type)
    return build.create("tensor.collapse_shape", [value], [type], reassociation=_lists(axes)).result


def _expanded(value: Value, axes: list[list[int]], like: Value) -> Value:
    if value.type == like.type:
        return value
    dynamic = [axis for axis in range(like.type.rank) if like.type.is_dynamic_dim(axis)]
    return build.create(
        "tensor.expand_shape",
        [value, *(generics.size_of(like, axis) for axis in dynamic)],
        [like.type],
        reassociation=_lists(axes),
        static_output_shape=ir.DenseI64ArrayAttr.get(like.type.shape),
    ).result


def _lists(axes: list[list[int]]) -> Attribute:
    return ir.Attribute.parse(str(axes))

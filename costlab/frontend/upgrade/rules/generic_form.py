"""Attributes that only the generic form shows, and that changed name or type."""

import re

from costlab.frontend.upgrade.cursor import Cursor, array, integers
from costlab.frontend.upgrade.rule import rule
from costlab.frontend.upgrade.site import OldOp

_DYNAMIC = -(2**63)
_RENAMED = {
    "affine.for": {"lower_bound": "lowerBoundMap", "upper_bound": "upperBoundMap"},
    "vector.extract": {"position": "static_position"},
    "vector.insert": {"position": "static_position"},
    "vector.transpose": {"transp": "permutation"},
}
_ARRAYS = {
    "memref.reinterpret_cast": ("static_offsets", "static_sizes", "static_strides"),
    "memref.subview": ("static_offsets", "static_sizes", "static_strides"),
    "tensor.extract_slice": ("static_offsets", "static_sizes", "static_strides"),
    "tensor.insert_slice": ("static_offsets", "static_sizes", "static_strides"),
    "tensor.parallel_insert_slice": ("static_offsets", "static_sizes", "static_strides"),
    "tensor.pad": ("static_low", "static_high"),
    "vector.constant_mask": ("mask_dim_sizes",),
    "vector.extract": ("static_position",),
    "vector.insert": ("static_position",),
    "vector.multi_reduction": ("reduction_dims",),
    "vector.shuffle": ("mask",),
    "vector.transpose": ("permutation",),
}


@rule(
    "operand_segment_sizes is now the array operandSegmentSizes",
    "operand_segment_sizes",
    anywhere=True,
)
def segment_sizes(op: OldOp) -> None:
    op.expect("=")
    if not op.word.startswith("dense<"):
        op.rename("operandSegmentSizes")
        return
    sizes = integers(op.take())
    op.expect(":")
    if len(sizes) == 1 and (
        length := re.match(r"vector<(\d\d?)x", Cursor(op.tokens, op.at).type())
    ):
        sizes *= int(length[1])
    op.type()
    op.rewrite(f"operandSegmentSizes = {array('i32', sizes)}")


@rule("attributes of the generic form were renamed", *_RENAMED)
def renamed_attributes(op: OldOp) -> None:
    with op.call() as call:
        call.rename_attributes(_RENAMED[op.name])


@rule("affine.for states how its operands divide", "affine.for")
def affine_segments(op: OldOp) -> None:
    with op.call() as call:
        if "operandSegmentSizes" in call.attributes or "lowerBoundMap" not in call.attributes:
            return
        lower, carried = _input_count(op, call.attributes["lowerBoundMap"]), len(call.result_types)
        sizes = [lower, len(call.operands) - lower - carried, carried]
        call.attributes["operandSegmentSizes"] = array("i32", sizes)


def _input_count(op: OldOp, affine_map: str) -> int:
    if (first := op.tokens.aliases.get(affine_map)) is not None:
        affine_map = op.tokens.spelling(first, op.tokens.after(first + 1))
    return len(re.findall(r"\w+", affine_map.partition("<")[2].partition("->")[0]))


@rule("lists of integers are now written array<i64: ...>", *_ARRAYS)
def dense_arrays(op: OldOp) -> None:
    with op.call() as call:
        for key in _ARRAYS[op.name]:
            if call.attributes.get(key, "").startswith("["):
                numbers = integers(call.attributes[key])
                if key in ("static_sizes", "static_low", "static_high"):
                    numbers = [_DYNAMIC if number == -1 else number for number in numbers]
                call.attributes[key] = array("i64", numbers)


@rule("iterator types are now enums in the generic form", "linalg.generic", "vector.contract")
def iterator_enums(op: OldOp) -> None:
    with op.call() as call:
        enum = rf"#{op.name.partition('.')[0]}.iterator_type<\1>"
        if iterators := call.attributes.get("iterator_types"):
            iterators = iterators.replace('"window"', '"reduction"')
            call.attributes["iterator_types"] = re.sub(r'"(\w+)"', enum, iterators)

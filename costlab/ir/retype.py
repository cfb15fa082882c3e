"""Finding the types that a module uses, and putting others in their place."""

from collections.abc import Callable
from functools import cache

from costlab.ir.bindings import Module, Operation, Type, Value, per_context
from costlab.ir.walk import descendants
from costlab.mlir import ir

_TYPE_ATTRIBUTES = {
    "func.func": "function_type",
    "memref.global": "type",
    "ml_program.global": "type",
    "tosa.variable": "type",
}

spelling = per_context(str)
"""Of a type. A module has few types, and many values of each."""


def types_of(op: Operation) -> list[Type]:
    """Those that it brings in. Its operands' are other ops'."""
    types = [result.type for result in op.results]
    if (key := _TYPE_ATTRIBUTES.get(op.name)) and key in op.attributes:
        declared = op.attributes[key].value
        types += [*declared.inputs, *declared.results] if op.name == "func.func" else [declared]
    return types


def types_in(module: Module) -> set[Type]:
    return {type for op in descendants(module.operation) for type in types_of(op)}


def mentions(op: Operation, text: str) -> bool:
    """Whether a type that it takes or brings in has this in its spelling."""
    types = (*types_of(op), *(operand.type for operand in op.operands))
    return any(text in spelling(type) for type in types)


def retype(module: Module, convert: Callable[[Type], Type]) -> None:
    """Of every value, function and global. What the ops then mean is the caller's concern."""

    @cache
    def converted(type: Type) -> Type:
        if not isinstance(type, ir.FunctionType):
            return convert(type)
        return ir.FunctionType.get(
            *([*map(converted, each)] for each in (type.inputs, type.results))
        )

    for op in descendants(module.operation):
        for value in _values_of(op):
            value.set_type(converted(value.type))
        if (key := _TYPE_ATTRIBUTES.get(op.name)) and key in op.attributes:
            op.attributes[key] = ir.TypeAttr.get(converted(op.attributes[key].value))


def _values_of(op: Operation) -> list[Value]:
    blocks = (block for region in op.regions for block in region.blocks)
    return [*op.results, *(argument for block in blocks for argument in block.arguments)]

"""Mutations of the torch dialect, whose tensors and constants the other families do not know."""

import re

from costlab.hunting.mutations.making import from_text
from costlab.hunting.mutations.mutant import Mutant
from costlab.ir.bindings import Value
from costlab.ir.front_ends import builtin_type
from costlab.ir.types import is_tensor
from costlab.ir.walk import defining_op
from costlab.mlir import ir

_FLOATS = ("0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "0.1")
_INTEGERS = ("0", "1", "-1", "2", "3")
_SPLATS = {"f": _FLOATS, "si": _INTEGERS}
_STATIC = re.compile(r"!torch\.vtensor<\[([\d,]*)\],((f|si)\d+)>")
_NUMBERS = {"torch.constant.float": _FLOATS, "torch.constant.int": _INTEGERS}


def also_return(mutant: Mutant) -> None:
    mutant.add_result(mutant.pick_value(_is_value_tensor))


def take_argument(mutant: Mutant) -> None:
    op, index = mutant.pick_operand(lambda value: _is_value_tensor(value) and _is_made(value))
    op.operands[index] = mutant.add_argument(op.operands[index].type)


def take_another(mutant: Mutant) -> None:
    op, index = mutant.pick_operand(_is_value_tensor)
    old = op.operands[index]
    others = (value for value in mutant.visible_at(op) if value.type == old.type and value != old)
    op.operands[index] = mutant.pick(others)


def take_splat(mutant: Mutant) -> None:
    op, index = mutant.pick_operand(lambda value: _STATIC.fullmatch(str(value.type)))
    type = op.operands[index].type
    sizes, element, kind = mutant.pick(_STATIC.findall(str(type)))
    tensor = "x".join([*filter(None, sizes.split(",")), element])
    dense = f"dense<{mutant.pick(_SPLATS[kind])}> : tensor<{tensor}>"
    with ir.InsertionPoint(op):
        literal = f"%result = torch.vtensor.literal({dense}) : {type}"
        op.operands[index] = from_text(literal, [], type)


def take_number(mutant: Mutant) -> None:
    """Only for elementwise arithmetic: elsewhere a number is an axis, a size or a type."""

    def is_number(value: Value) -> bool:
        return bool((source := defining_op(value)) and source.name in _NUMBERS)

    op = mutant.pick_op(lambda op: op.name.endswith((".Scalar", "add.Tensor", "sub.Tensor")))
    index = mutant.pick(at for at, value in enumerate(op.operands) if is_number(value))
    old = op.operands[index]
    name = old.owner.operation.name
    with ir.InsertionPoint(op):
        op.operands[index] = from_text(
            f"%result = {name} {mutant.pick(_NUMBERS[name])}", [], old.type
        )


def _is_value_tensor(value: Value) -> bool:
    return not is_tensor(value.type) and is_tensor(builtin_type(value.type))


def _is_made(value: Value) -> bool:
    return defining_op(value) is not None


WEIGHTS = {also_return: 3, take_argument: 1, take_another: 1, take_splat: 2, take_number: 2}

"""The constants that TOSA 1.0 takes as operands, where older TOSA had attributes."""

import math
import re

from costlab.frontend.upgrade.call import Call
from costlab.frontend.upgrade.cursor import Cursor, NoMatch, Shaped, integers, is_float
from costlab.frontend.upgrade.rule import CannotUpgrade
from costlab.frontend.upgrade.site import OldOp

Operand = tuple[str, str]
"""A value and its type."""


def constant(op: OldOp, hint: str, values: list[int], element: str) -> Operand:
    of_type = Shaped((len(values),), element)
    numbers = [float(value) for value in values] if of_type.is_float else values
    literal = f"dense<{numbers[0] if len(numbers) == 1 else numbers}> : {of_type}"
    return op.define(hint, f'"tosa.const"() <{{values = {literal}}}> : () -> {of_type}'), str(
        of_type
    )


def shape(op: OldOp, sizes: list[int]) -> Operand:
    of_type = f"!tosa.shape<{len(sizes)}>"
    literal = f"dense<{sizes or ''}> : tensor<{len(sizes)}xindex>"
    return op.define("shape", f"tosa.const_shape {{values = {literal}}} : () -> {of_type}"), of_type


def reshaped(op: OldOp, operand: Operand, sizes: tuple[int | None, ...]) -> Operand:
    value, old_type = operand
    new_type = Shaped(sizes, Shaped.of(old_type).element)
    if sizes.count(None) > 1:
        raise CannotUpgrade(f"tosa.reshape cannot make {new_type}, with two dynamic sizes")
    target, target_type = shape(op, [-1 if size is None else size for size in sizes])
    text = f"tosa.reshape {value}, {target} : ({old_type}, {target_type}) -> {new_type}"
    return op.define("reshaped", text), str(new_type)


def storage(tensor: str) -> str:
    """The element type of a tensor, or the integer that stores it if it is quantized."""
    element = re.fullmatch(r"tensor<\*x(.+)>", tensor)
    spelling = element[1] if element else Shaped.of(tensor).element
    quantized = re.match(r"!quant\.\w+<[a-z]+(\d+)", spelling)
    return f"i{quantized[1]}" if quantized else spelling


def accumulator(tensor: str, is_convolution: bool) -> str:
    """The type in which older TOSA summed this input."""
    element = storage(tensor)
    if is_float(element):
        return element if element in ("f16", "f64") else "f32"
    return "i48" if is_convolution and element == "i16" else "i32"


def zero_points(call: Call) -> dict[str, int]:
    """Remove the op's `quantization_info`, and return its zero points by name."""
    info = call.attributes.pop("quantization_info", "")
    if info and "=" not in info:
        raise CannotUpgrade("quantization_info is an alias; write its zero points in place")
    return {name: int(value) for name, value in re.findall(r"(\w+) ?= ?(-?\d{1,19})", info)}


def constant_integers(op: OldOp, value: str, of_type: str) -> list[int]:
    """The elements of an operand that has since become an attribute or a shape."""
    tokens, tensor = op.tokens, Shaped.of(of_type)
    name = tokens.definition(value, op.index)
    if name is None or tokens.words[name].strip('"') not in ("tosa.const", "arith.constant"):
        raise CannotUpgrade(f"{op.name} now needs a constant where it has {value}")
    if tokens.words[name] == "arith.constant":
        literal = Cursor(tokens, name + 1).take()
    else:
        attributes = Call(tokens, name).attributes
        literal = attributes.get("value") or attributes.get("values", "")
    numbers, count = integers(literal), math.prod(size or 0 for size in tensor.shape)
    if count > 64:
        raise NoMatch
    return numbers * count if len(numbers) == 1 else numbers

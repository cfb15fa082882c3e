"""Moving one op, with all that is in it, into a module of its own.

The kernel keeps what LLVM would have known in place: shapes, strides, constants, and which operands
are views of one buffer. What differs from one use to the next becomes a parameter.
"""

import re
from collections.abc import Mapping, Sequence

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value
from costlab.ir.types import describe, is_memref
from costlab.ir.walk import constant_number, defining_op, descendants, is_constant
from costlab.mlir import ir

KERNEL = "costlab_kernel"
"""What each is called in its own module."""
VIEWS = frozenset(
    f"memref.{op}" for op in ("subview", "cast", "expand_shape", "collapse_shape", "transpose")
)

# Which operand of a hook is the number of a row, probe or assertion.
_NUMBERED = {"costlab_assert": 1} | {
    f"costlab_{hook}": 0 for hook in ("work", "site", "claim", "probe")
}
_SERIAL = re.compile(r"(costlab_\w+_)\d+")


class Extraction:
    """`module` holds the kernel, and `call` stands where the op stood."""

    def __init__(self, op: Operation, symbols: Mapping[str, Operation]) -> None:
        self.module: Module = ir.Module.create(op.location)
        self._op, self._symbols = op, symbols
        self._arguments: list[Value] = []
        self._inside: dict[Value, Value] = {}
        self._bases: dict[Value, Value] = {}
        self._first_numbers: dict[str, tuple[int, Value]] = {}
        self._names: dict[str, str] = {}

        with op.location:
            with ir.InsertionPoint(self.module.body):
                function = ir.Operation.create("func.func", regions=1)
            self._block = function.regions[0].blocks.append()
            with ir.InsertionPoint(self._block):
                self._capture([op, *descendants(op)])
            results = [result.type for result in op.results]
            with ir.InsertionPoint(op):
                self.call = build.create("func.call", self._arguments, results)
            for old, new in zip(op.results, self.call.results, strict=True):
                old.replace_all_uses_with(new)
            with ir.InsertionPoint(self._block):
                op.move_before(build.create("func.return", list(op.results)))
        function.attributes["sym_name"] = ir.StringAttr.get(KERNEL)
        function.attributes["function_type"] = function_type_of(self.call)

    def _capture(self, ops: Sequence[Operation]) -> None:
        own = {result for op in ops for result in op.results}
        own.update(a for op in ops for r in op.regions for b in r.blocks for a in b.arguments)
        for op in ops:
            callee = op.attributes["callee"].value if op.name == "func.call" else ""
            for position, value in enumerate(op.operands):
                number = constant_number(value) if _NUMBERED.get(callee) == position else None
                if number is not None:
                    op.operands[position] = self._counted_from_first(callee, int(number))
                elif value not in own:
                    op.operands[position] = self._known_as(value)
            if callee:
                op.attributes["callee"] = self._imported(callee)

    def _known_as(self, value: Value) -> Value:
        if value not in self._inside:
            self._inside[value] = self._remade(value)
        return self._inside[value]

    def _remade(self, value: Value) -> Value:
        maker = defining_op(value)
        if maker and is_constant(maker):
            return maker.clone().result
        if not is_memref(value.type):
            return self._parameter(value)
        root, layout = root_of(value), _static_layout(value.type)
        if maker and root == value and self._is_visible(root):
            copy = maker.clone()
            copy.attributes["name"] = self._imported(maker.attributes["name"].value)
            return copy.result
        if layout and root.type.has_rank and not self._is_visible(root):
            return _view(self._base_of(root), value.type, *layout)
        if maker and maker.name in VIEWS:
            operands = list(map(self._known_as, maker.operands))
            copy = maker.clone()
            for position, operand in enumerate(operands):
                copy.operands[position] = operand
            return copy.result
        return self._parameter(value)

    def _is_visible(self, root: Value) -> bool:
        """Whether it is a constant that LLVM is to see."""
        if (maker := defining_op(root)) is None or maker.name != "memref.get_global":
            return False
        attributes = self._symbols[maker.attributes["name"].value].attributes
        return "constant" in attributes and "initial_value" in attributes

    def _base_of(self, root: Value) -> Value:
        """Sizes and strides would only make the caller longer, and slower to compile."""
        if root not in self._bases:
            with ir.InsertionPoint(self._op):
                base = base_of(root)
            self._bases[root] = self._parameter(base)
        return self._bases[root]

    def _counted_from_first(self, hook: str, number: int) -> Value:
        if hook not in self._first_numbers:
            with ir.InsertionPoint(self._op):
                argument = build.constant(number)
            self._first_numbers[hook] = number, self._parameter(argument)
        first, parameter = self._first_numbers[hook]
        return build.binary("arith.addi", parameter, build.constant(number - first))

    def _parameter(self, argument: Value) -> Value:
        self._arguments.append(argument)
        return self._block.add_argument(argument.type, ir.Location.unknown())

    def _imported(self, name: str) -> object:
        """A reference to a copy, under a name that does not depend on the rest of the program."""
        if name not in self._names:
            original, serial = self._symbols[name], _SERIAL.fullmatch(name)
            stem = "constant_" if original.name == "memref.global" else serial and serial[1]
            self._names[name] = f"{stem}{len(self._names)}" if stem else name
            copy = original.clone(ir.InsertionPoint(self.module.body)).operation
            copy.attributes["sym_name"] = ir.StringAttr.get(self._names[name])
            for op in descendants(copy):
                if op.name == "func.call":
                    op.attributes["callee"] = self._imported(op.attributes["callee"].value)
        return ir.FlatSymbolRefAttr.get(self._names[name])


def function_type_of(call: Operation) -> object:
    types = ([value.type for value in values] for values in (call.operands, call.results))
    return ir.TypeAttr.get(ir.FunctionType.get(*types))


def root_of(memref: Value) -> Value:
    """What it is a view of, with the same pointers and element type."""
    while (maker := defining_op(memref)) and maker.name in VIEWS:
        memref = maker.operands[0]
    return memref


def base_of(memref: Value) -> Value:
    type = ir.MemRefType.get([], memref.type.element_type, memory_space=memref.type.memory_space)
    return _view(memref, type, 0, [])


def _static_layout(memref: Type) -> tuple[int, list[int]] | None:
    if not memref.has_rank or not memref.has_static_shape or describe(memref).kind != "memref":
        return None
    strides, offset = memref.get_strides_and_offset()
    is_dynamic = ir.ShapedType.get_dynamic_stride_or_offset() in (offset, *strides)
    return None if is_dynamic else (offset, strides)


def _view(source: Value, type: Type, offset: int, strides: Sequence[int]) -> Value:
    numbers = ir.DenseI64ArrayAttr.get
    return build.create(
        "memref.reinterpret_cast",
        [source],
        [type],
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([1, 0, 0, 0]),
        static_offsets=numbers([offset]),
        static_sizes=numbers(type.shape),
        static_strides=numbers(strides),
    ).result

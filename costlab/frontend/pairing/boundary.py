"""Changing what a program takes and returns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from costlab.ir.bindings import (
    Operation,
    Value,
    explain,
    from_bytecode,
    own_context,
    to_bytecode,
)
from costlab.ir.digest import digest
from costlab.ir.histogram import histogram
from costlab.ir.types import signature_of
from costlab.ir.walk import body, children, functions
from costlab.mlir import ir
from costlab.model.program import Program, ValueType
from costlab.support.errors import Failure
from costlab.support.notes import Note


class Boundary:
    """The entry function of a program, open for editing."""

    def __init__(self, program: Program) -> None:
        self._program, self.module = program, from_bytecode(program.bytecode)
        self.function = functions(self.module)[program.name]
        self.block = body(self.function)

    @property
    def returns(self) -> list[Operation]:
        return [op for op in children(self.function) if op.name == "func.return"]

    def take(self, arguments: Sequence[int | ValueType]) -> None:
        """Each is the position of an argument so far, or the type of an unused new one."""
        old = list(self.block.arguments)
        for each in arguments:
            type = old[each].type if isinstance(each, int) else ir.Type.parse(each.text)
            new = self.block.add_argument(type, self.function.location)
            if isinstance(each, int):
                old[each].replace_all_uses_with(new)
        for _ in old:
            self.block.erase_argument(0)
        self._rearrange("arg_attrs", [n if isinstance(n, int) else None for n in arguments])

    def give(self, results: Sequence[int | Value]) -> None:
        """Each is the position of a result so far, or another value to return."""
        for op in self.returns:
            values = [op.operands[each] if isinstance(each, int) else each for each in results]
            ir.Operation.create(op.name, operands=values, loc=op.location, ip=ir.InsertionPoint(op))
            op.erase()
        self._rearrange("res_attrs", [n if isinstance(n, int) else None for n in results])

    def program(self) -> Program:
        stated = self.function.attributes["function_type"].value.results
        results = [value.type for value in self.returns[0].operands] if self.returns else stated
        type = ir.FunctionType.get(list(self.block.arguments.types), list(results))
        self.function.attributes["function_type"] = ir.TypeAttr.get(type)
        try:
            self.module.operation.verify()
        except ir.MLIRError as error:
            problem = f"the signatures differ, and cannot be made alike: {explain(error)}"
            raise Failure("invalid", problem) from None
        return replace(
            self._program,
            signature=signature_of(self.function),
            bytecode=to_bytecode(self.module),
            digest=digest(self.module, self._program.name),
            op_histogram=histogram(self.module),
        )

    def _rearrange(self, key: str, positions: Sequence[int | None]) -> None:
        if key in self.function.attributes:
            old = list(self.function.attributes[key])
            new = [ir.DictAttr.get({}) if n is None else old[n] for n in positions]
            self.function.attributes[key] = ir.ArrayAttr.get(new)


@contextmanager
def opened(program: Program) -> Iterator[Boundary]:
    with own_context(program.has_weights):
        yield Boundary(program)


def noting(program: Program, *texts: str) -> Program:
    return replace(program, notes=(*program.notes, *(Note("input", text) for text in texts)))


def holds_the_same(one: ValueType, other: ValueType) -> bool:
    """The same type, or a tensor or buffer of the same shape and elements."""
    if one == other or not (one.is_buffer and other.is_buffer) or one.sparse or other.sparse:
        return one == other
    has_memref = "memref" in (one.kind, other.kind)
    return has_memref and (one.shape, one.element) == (other.shape, other.element)

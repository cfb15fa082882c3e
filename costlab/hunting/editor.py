"""A candidate that is open for editing."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from costlab.hunting.bounds import is_out_of_bounds
from costlab.hunting.uninitialised import blank_reads
from costlab.ir.bindings import (
    Attribute,
    Block,
    Module,
    Operation,
    Type,
    Value,
    line_of,
    parse_module,
)
from costlab.ir.front_ends import builtin_type
from costlab.ir.histogram import histogram
from costlab.ir.passes import run_passes
from costlab.ir.types import describe, signature_of
from costlab.ir.walk import body, children, defining_op, descendants, functions, has_uses
from costlab.mlir import ir
from costlab.model.candidate import Candidate
from costlab.model.case import InputSpec
from costlab.model.program import Names
from costlab.runtime.specs import parse_specs

_DYNAMIC_SIZE = 6
_WRITTEN_BODIES = ("linalg.generic", "linalg.map", "linalg.reduce")
# The checked run does not notice these going out of bounds, racing or never ending.
_UNCHECKED_OPS = (
    *("affine.load", "affine.store", "affine.vector_", "affine.parallel", "cf.", "llvm."),
    *("memref.reinterpret_cast", "memref.view", "scf.forall", "scf.parallel", "scf.while"),
    *("vector.transfer_", "vector.load", "vector.store", "vector.masked", "vector.gather"),
    *("vector.scatter", "vector.compressstore", "vector.expandload"),
)


class Inapplicable(Exception):
    """This edit has nothing to work on, or leaves no valid program."""


class Editor:
    def __init__(
        self,
        module: Module,
        entry: str,
        inputs: tuple[str, ...],
        folder: Path = Path(),
        names: Names = (),
    ) -> None:
        self.module, self.entry = module, entry
        self.function = functions(module)[entry]
        self.block = body(self.function)
        specs = parse_specs(inputs, signature_of(self.function), folder, names) if inputs else ()
        self.given: dict[Value, InputSpec] = {
            argument: spec
            for argument, spec in zip(self.block.arguments, specs, strict=False)
            if spec
        }
        listed = attribute(self.function, "arg_attrs") or ()
        self.argument_attributes = dict(zip(self.block.arguments, listed, strict=False))

    @classmethod
    def of(cls, candidate: Candidate) -> "Editor":
        return cls(parse_module(candidate.text), candidate.entry, candidate.inputs)

    def ops(self) -> list[Operation]:
        """In program order, without the bodies that named ops imply."""
        return list(_written_ops(self.function))

    def ops_at(self, lines: tuple[int, ...]) -> list[Operation]:
        return [op for op in self.ops() if line_of(op) in lines]

    def values(self) -> list[Value]:
        """All of them, those in implied bodies too."""
        return [value for op in (self.function, *descendants(self.function)) for value in made(op)]

    def visible_at(self, op: Operation) -> list[Value]:
        found: list[Value] = []
        while op != self.function:
            found += op.block.arguments
            for earlier in op.block.operations:
                if earlier.operation == op:
                    break
                found += earlier.results
            op = op.parent
        return found

    @cached_property
    def is_rigid(self) -> bool:
        """Whether its sizes and indices must stay, as no run would tell that they no longer fit."""
        return any(op.name.startswith(_UNCHECKED_OPS) for op in descendants(self.module.operation))

    @property
    def exit(self) -> Operation:
        """The function's only `return`."""
        if len(self.function.regions[0].blocks) != 1:
            raise Inapplicable
        return terminator(self.block)

    def add_argument(self, type: Type, value: int | None = None) -> Value:
        argument = self.block.add_argument(type, ir.Location.unknown()).maybe_downcast()
        if value is not None:
            self.given[argument] = InputSpec((), str(type), (value,))
        elif isinstance(type, ir.ShapedType) and not type.has_static_shape:
            # A guess at its size, which a run will refuse if it is wrong.
            alike = (spec for other, spec in self.given.items() if other.type == type)
            if spec := next(alike, None):
                self.given[argument] = spec
        return argument

    def set_results(self, values: list[Value]) -> None:
        old = self.exit
        ir.Operation.create("func.return", operands=values, ip=ir.InsertionPoint(old))
        old.erase()

    def add_result(self, value: Value) -> None:
        self.set_results([*self.exit.operands, value])

    def settle(self) -> None:
        """Make a valid program of the edits so far, or raise `Inapplicable`."""
        self._sign()
        try:
            self.module.operation.verify()
        except ir.MLIRError:
            raise Inapplicable from None
        if any(is_out_of_bounds(op, self.given) for op in descendants(self.function)):
            raise Inapplicable

    def finish(self) -> Candidate:
        self._prune()
        if reads := blank_reads(self.function):
            for op, index in reads:
                op.operands[index] = self.add_argument(op.operands[index].type)
            self._prune()
        self.settle()
        symbols = list(children(self.module.operation))
        if len(symbols) > 1:
            run_passes(self.module, "symbol-dce")
            symbols = list(children(self.module.operation))
        return Candidate(
            text="".join(f"{op.get_asm(use_local_scope=True).rstrip()}\n" for op in symbols),
            entry=self.entry,
            inputs=self._inputs(),
            ops=sum(histogram(self.module).values()),
            elements=sum(math.prod(self.shape_of(value)) for value in self.values()),
        )

    def shape_of(self, value: Value) -> tuple[int, ...]:
        """With the sizes that an argument is given, and a guess for other dynamic ones."""
        type = builtin_type(value.type)
        if not isinstance(type, ir.ShapedType):
            return ()
        spec = self.given.get(value)
        if not type.has_rank:
            return spec.shape if spec else (_DYNAMIC_SIZE,)
        given = spec.shape if spec else (_DYNAMIC_SIZE,) * type.rank
        return tuple(n if n >= 0 else other for n, other in zip(type.shape, given, strict=True))

    def _prune(self) -> None:
        for op in reversed(self.ops()):
            if len(op.results) and not any(map(has_uses, op.results)) and op.name != "func.call":
                op.erase()
        for index, argument in reversed(list(enumerate(self.block.arguments))):
            if not has_uses(argument):
                self.given.pop(argument, None)
                self.argument_attributes.pop(argument, None)
                self.block.erase_argument(index)

    def _sign(self) -> None:
        attributes, arguments = self.function.attributes, list(self.block.arguments)
        results = old_results = attributes["function_type"].value.results
        if len(self.function.regions[0].blocks) == 1:
            results = [value.type for value in self.exit.operands]
        type = ir.FunctionType.get([argument.type for argument in arguments], results)
        attributes["function_type"] = ir.TypeAttr.get(type)
        if self.argument_attributes or "arg_attrs" in attributes:
            each = [self.argument_attributes.get(a, ir.DictAttr.get({})) for a in arguments]
            attributes["arg_attrs"] = ir.ArrayAttr.get(each)
        if "res_attrs" in attributes and len(results) != len(old_results):
            del attributes["res_attrs"]

    def _inputs(self) -> tuple[str, ...]:
        specs, says_more = [], False
        for argument in self.block.arguments:
            type, shape = describe(argument.type), self.shape_of(argument)
            spec = InputSpec(shape, type.element)
            given = self.given.get(argument)
            if given and given.element == type.element:
                fits = given.values and len(given.values) in (1, math.prod(shape))
                spec = replace(
                    spec,
                    values=given.values if fits else None,
                    between=given.between,
                    mask=given.mask,
                    density=given.density,
                )
            says_more |= not (spec.is_free and spec.density is None and type.is_static)
            specs.append(str(spec))
        return tuple(specs) if says_more else ()


def attribute(op: Operation, name: str) -> Attribute | None:
    attributes = op.attributes
    return attributes[name] if name in attributes else None  # noqa: SIM401 (it has no `get`)


def terminator(block: Block) -> Operation:
    operations = block.operations
    return operations[len(operations) - 1].operation


def made(op: Operation) -> list[Value]:
    """Its results and the arguments of its blocks."""
    blocks = (block for region in op.regions for block in region.blocks)
    return [*op.results, *(argument for block in blocks for argument in block.arguments)]


def users(value: Value) -> list[Operation]:
    return [use.owner.operation for use in value.uses]


def with_producers(ops: list[Operation], depth: int) -> list[Operation]:
    """These ops, and those that they are computed from in at most `depth` steps."""
    found = dict.fromkeys(ops)
    for _ in range(depth):
        operands = [value for op in found for value in op.operands]
        found |= dict.fromkeys(op for op in map(defining_op, operands) if op is not None)
    return list(found)


def _written_ops(parent: Operation) -> Iterator[Operation]:
    for op in children(parent):
        yield op
        if len(op.regions) and (not op.name.startswith("linalg.") or op.name in _WRITTEN_BODIES):
            yield from _written_ops(op)

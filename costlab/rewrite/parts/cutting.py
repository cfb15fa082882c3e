"""A change to a large function, as a pair of small functions with one signature."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from costlab.ir.bindings import Block, Module, Operation, Value
from costlab.ir.edit import inline
from costlab.ir.symbols import isolate
from costlab.ir.walk import children, defining_op, functions, symbol_name
from costlab.mlir import ir
from costlab.rewrite.parts.difference import Difference
from costlab.rewrite.parts.neighbourhood import Neighbourhood, Reach
from costlab.rewrite.parts.values import literal, taken_by, transplant
from costlab.support.steps import Phase, announce

_Arrange = Callable[[list[Operation]], list[Operation]]

_REACHES = (Reach(1, 0), Reach(2, 1), Reach(4, 3))
_NAME = re.compile(r'dense_resource<[^>]*>|(?<=@)[\w.$-]+|(?<=sym_name = ")[^"]*')
# Their values have no buffers yet, so it makes no difference where one came from.
_FRONT_ENDS = ("tosa.", "stablehlo.", "chlo.", "torch.", "torch_c.")


class CutOut(NamedTuple):
    before: Module
    after: Module
    origins: tuple[int | None, ...]
    """For each argument, its position in the large function, if it is an argument there too."""


class Region:
    """Where two versions of a function differ."""

    def __init__(self, before: Module, after: Module, name: str) -> None:
        announce(Phase.REWRITE, "a cut around one firing")
        self._difference = Difference(before, after)
        self._old, self._new = functions(before)[name], functions(after)[name]

    @property
    def can_be_cut(self) -> bool:
        """Both versions must be one block, with one signature."""
        is_one_block = len(self._old.regions[0].blocks) == 1
        return is_one_block and list(children(self._new))[-1] in self._difference.old_op

    def core(self) -> CutOut:
        """To tell regions apart: it has no other users, but returns what they still need."""
        return self._cut(Neighbourhood(self._difference, self._old, Reach(0, 0)), _sources_last)

    def cut_outs(self) -> Iterator[CutOut]:
        """Ever wider ones."""
        kept = None
        for reach in _REACHES:
            around = Neighbourhood(self._difference, self._old, reach)
            if kept != (kept := around.kept):
                yield self._cut(around)

    def _cut(self, around: Neighbourhood, arrange: _Arrange = list) -> CutOut:
        return _Cutter(self._difference, around, self._new, arrange).cut()


def likeness(cut: CutOut) -> str:
    """What cut-outs share if they differ only in the names of their weights."""
    ops = (op for side in (cut.before, cut.after) for op in children(side.operation))
    text = "\n".join(op.get_asm(print_generic_op_form=True, use_local_scope=True) for op in ops)
    numbers: dict[str, str] = {}
    text = _NAME.sub(lambda name: numbers.setdefault(name[0], str(len(numbers))), text)
    return hashlib.sha256(text.encode()).hexdigest()


class _Cutter:
    def __init__(
        self, difference: Difference, around: Neighbourhood, new: Operation, arrange: _Arrange
    ) -> None:
        self._difference, self._around, self._name = difference, around, symbol_name(new)
        self._old = arrange([op for op in around.order if op in around.kept])
        *ops, self._new_exit = children(new)
        self._new = arrange(
            [op for op in ops if op in around.gained or difference.old_op.get(op) in around.kept]
        )
        pairs = enumerate(zip(around.exit.operands, self._new_exit.operands, strict=True))
        self._results = [n for n, pair in pairs if self._is_result(*pair)]
        taken = [value for op in (*self._old, *self._new) for value in taken_by(op)]
        taken += [op.operands[n] for op in (around.exit, self._new_exit) for n in self._results]
        self._inputs = list(dict.fromkeys(filter(self._is_input, map(self._in_old, taken))))
        self._live = list(self._still_needed())

    def cut(self) -> CutOut:
        before = self._side(self._difference.before, self._old, self._around.exit)
        after = self._side(self._difference.after, self._new, self._new_exit)
        return CutOut(before, after, tuple(map(_position, self._inputs)))

    def _in_old(self, value: Value) -> Value:
        return self._difference.old_value.get(value, value)

    def _is_result(self, old: Value, new: Value) -> bool:
        if literal(old) is not None and literal(old) == literal(new):
            return False
        is_ours = old in self._around.touched or defining_op(old) in self._around.kept
        return bool(is_ours or self._in_old(new) != old)

    def _is_input(self, value: Value) -> bool:
        if (op := defining_op(value)) is None:
            return True
        return literal(value) is None and op not in self._around.kept and op not in self._new

    def _still_needed(self) -> Iterator[Value]:
        """By ops that are left out. Returning it has it checked, and not overwritten."""
        around, twins = self._around, set(self._difference.old_op.values())
        made = [value for op in self._old if op in twins for value in op.results]
        for value in (*(each for each in self._inputs if each in around.touched), *made):
            op, users = defining_op(value), around.users(value)
            if str(value.type).startswith("memref") or (op and op.name == "tensor.empty"):
                continue
            left_out = [user for user in users if user not in around.kept and user != around.exit]
            if left_out and (op in around.altered or left_out[-1] == users[-1]):
                yield value

    def _side(self, whole: Module, ops: list[Operation], exit: Operation) -> Module:
        module, original = ir.Module.create(), functions(whole)[self._name]
        for op in children(whole.operation):
            if op != original:
                op.clone(ir.InsertionPoint(module.body))
        returned = [*(exit.operands[n] for n in self._results), *self._live]
        with original.location:
            block = self._function(module, original, returned)
            end = ir.Operation.create("func.return", ip=ir.InsertionPoint(block))
        copies = dict(zip(self._inputs, block.arguments, strict=True))
        constants: dict[Hashable, Value] = {}
        fresh = set(filter(self._is_fresh, self._inputs))

        def find(value: Value) -> Value:
            if (constant := literal(value)) is not None:
                if constant not in constants:
                    constants[constant] = transplant(defining_op(value), end, find).result
                return constants[constant]
            if (value := self._in_old(value)) in fresh:
                fresh.remove(value)
                copies[value] = _computed(copies[value], copies.get(_destination(value)), end)
            return copies[value]

        for op in ops:
            copy = transplant(op, end, find)
            copies.update(zip(map(self._in_old, op.results), copy.results, strict=True))
        results = list(map(find, returned))
        ir.Operation.create(
            "func.return", [], results, loc=exit.location, ip=ir.InsertionPoint(end)
        )
        end.erase()
        module.operation.verify()
        return isolate(module, self._name)

    def _is_fresh(self, value: Value) -> bool:
        op = defining_op(value)
        is_tensor = value in self._around.touched and str(value.type).startswith("tensor")
        return is_tensor and op is not None and not op.name.startswith(_FRONT_ENDS)

    def _function(self, module: Module, original: Operation, returned: list[Value]) -> Block:
        types = [value.type for value in self._inputs]
        signature = ir.FunctionType.get(types, [value.type for value in returned])
        attributes = {
            "sym_name": ir.StringAttr.get(self._name),
            "function_type": ir.TypeAttr.get(signature),
        }
        if "arg_attrs" in original.attributes:
            known, positions = original.attributes["arg_attrs"], map(_position, self._inputs)
            attributes["arg_attrs"] = ir.ArrayAttr.get(
                [ir.DictAttr.get({}) if n is None else known[n] for n in positions]
            )
        at_end = ir.InsertionPoint(module.body)
        function = ir.Operation.create("func.func", attributes=attributes, regions=1, ip=at_end)
        return function.regions[0].blocks.append(*types)


def _sources_last(ops: list[Operation]) -> list[Operation]:
    """Empty and filled tensors just before their first use. Layers share those of the first."""
    sources = {op for op in ops if op.name in ("tensor.empty", "linalg.fill")}
    arranged: dict[Operation, None] = {}

    def add(op: Operation) -> None:
        for producer in map(defining_op, taken_by(op)):
            if producer in sources:
                add(producer)
        arranged.setdefault(op)

    for op in sorted(ops, key=sources.__contains__):
        add(op)
    return list(arranged)


def _position(value: Value) -> int | None:
    return None if defining_op(value) else int(ir.BlockArgument(value).arg_number)


def _destination(value: Value) -> Value | None:
    """The `tensor.empty` that a chain of structured ops has written it into."""
    while (op := defining_op(value)) is not None and op.name.startswith("linalg."):
        value = op.operands[ir.OpResult(value).result_number - len(op.results)]
    return value if op is not None and op.name == "tensor.empty" else None


def _computed(argument: Value, destination: Value | None, end: Operation) -> Value:
    """Its values in a buffer of the function's own, as those of the op that it stands for are."""
    type, operands = argument.type, [argument, destination] if destination else [argument]
    holder = ir.Operation.create(
        "builtin.unrealized_conversion_cast", [type], operands, ip=ir.InsertionPoint(end)
    )
    empty, into = ("", "%in1") if destination else (f"%new = tensor.empty() : {type}\n", "%new")
    inline(
        holder, f"{empty}%result = linalg.copy ins(%in0 : {type}) outs({into} : {type}) -> {type}"
    )
    return list(end.block.operations)[-2].result

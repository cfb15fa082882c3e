"""The programs that are one step smaller than a given one."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from costlab.hunting.bounds import SLICES
from costlab.hunting.editor import Editor, Inapplicable, terminator, users
from costlab.hunting.mutations.elements import retype
from costlab.hunting.mutations.making import is_data, literal, remake
from costlab.hunting.sizes import Sizes, integers, set_integers, size_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.types import scalar_of
from costlab.ir.walk import body, segments
from costlab.mlir import ir
from costlab.model.candidate import Candidate, ShrinkPhase
from costlab.model.case import InputSpec

Edit = Callable[[Editor], None]

# Sizes stop at 2, because a program of single elements no longer shows what it does.
_SMALLEST = 2
_RETYPED = {"f16", "f64", "i8", "i16", "i32", "i64"}
_PLAINEST = {"static_offsets": 0, "static_strides": 1, "static_low": 0, "static_high": 0}


def reductions(candidate: Candidate, phase: ShrinkPhase) -> list[Candidate]:
    """The smallest first."""
    edits = (_fewer_ops if phase == "ops" else _smaller_shapes)(Editor.of(candidate))
    results = filter(None, (edited(candidate, edit) for edit in edits))
    smaller = dict.fromkeys(each for each in results if each.size < candidate.size)
    return sorted(smaller, key=lambda each: each.size)


def edited(candidate: Candidate, edit: Edit) -> Candidate | None:
    with suppress(Inapplicable, ir.MLIRError):
        edit(editor := Editor.of(candidate))
        return editor.finish()
    return None


def divide_sizes(editor: Editor, largest: int, least: int) -> None:
    """All by one factor, so that they keep their proportions as far as `least` lets them."""
    sizes = Sizes(editor)
    old = [(group[0], size_of(group[0])) for group in sizes.groups()]
    given = [size for spec in editor.given.values() for size in spec.shape]
    factor = max(1, max([*given, *(size for _, size in old)], default=1) // largest)

    def divided(size: int) -> int:
        return max(size // factor, min(size, least))

    for axis, size in old:
        sizes.set(axis, divided(size))
    for argument, spec in editor.given.items():
        spec = replace(spec, shape=tuple(map(divided, spec.shape)))
        if spec.element == "index" and spec.values:
            spec = replace(spec, values=tuple(math.ceil(n.real / factor) for n in spec.values))
        editor.given[argument] = spec
    # Loop bounds and steps tend to repeat sizes.
    for op in editor.ops():
        if op.name == "arith.constant" and isinstance(op.result.type, ir.IndexType):
            number = op.attributes["value"].value
            op.attributes["value"] = literal(
                op.result.type, number if number < 4 else divided(number)
            )
    sizes.fit()


def _fewer_ops(editor: Editor) -> Iterator[Edit]:
    """Each edit is made on a fresh copy, so it names ops and operands by their numbers."""
    for number, op in enumerate(editor.ops()):
        operands = list(enumerate(op.operands))
        if op.name == "func.return":
            for index, _ in operands if len(operands) > 1 else ():
                yield partial(_keep_results, [n for n, _ in operands if n != index])
                yield partial(_keep_results, [index])
        elif not len(op.results) and op != terminator(op.block):
            yield partial(_erase, number)
        if op.name in SLICES and min(integers(op, "static_offsets"), default=0) < 0:
            yield partial(_zero_offsets, number)
        if op.name in ("scf.for", "scf.if"):
            yield partial(_unwrap, number)
        if len(op.results) and all(map(_can_be_an_argument, op.results)):
            yield partial(_to_arguments, number)
        for index, value in operands:
            if len(op.results) == 1 and (value.type == op.result.type or _is_returned(op)):
                yield partial(_bypass, number, index)
            if _can_be_an_argument(value) and len(list(value.uses)) > 1:
                yield partial(_detach, number, index)


def _smaller_shapes(editor: Editor) -> Iterator[Edit]:
    yield lambda copy: copy.argument_attributes.clear()
    for name in sorted({str(scalar_of(value.type)) for value in editor.values()} & _RETYPED):
        yield partial(retype, old=ir.Type.parse(name), new=ir.F32Type.get())
    if editor.is_rigid:
        return
    for largest in (2, 4, 8, 16, 64):
        yield partial(divide_sizes, largest=largest, least=_SMALLEST)
    for number, argument in enumerate(editor.block.arguments):
        if argument in editor.given and isinstance(argument.type, ir.IndexType):
            yield from (partial(_give, number, value) for value in (0, 1, 2))
    for number, group in enumerate(Sizes(editor).groups()):
        size = size_of(group[0])
        for smaller in {_SMALLEST, 3, size // 2, size - 1 - size // 8}:
            if _SMALLEST <= smaller < size:
                yield partial(_resize, number, smaller)
    for number, op in enumerate(editor.ops()):
        if op.name == "arith.constant" and isinstance(op.result.type, ir.IndexType):
            yield from (partial(_set_index, number, value) for value in (0, 1))
        for name, plainest in _PLAINEST.items():
            for index, old in enumerate(integers(op, name)):
                for smaller in {plainest, max(plainest + 1, old // 2)}:
                    if smaller < old:
                        yield partial(_set_number, number, name, index, smaller)


def _can_be_an_argument(value: Value) -> bool:
    """Not an index, which would then be left to chance."""
    return is_data(value) and not isinstance(value.type, ir.IndexType)


def _is_returned(op: Operation) -> bool:
    return all(use.owner.operation.name == "func.return" for use in op.result.uses)


def _keep_results(kept: list[int], editor: Editor) -> None:
    editor.set_results([editor.exit.operands[index] for index in kept])


def _erase(number: int, editor: Editor) -> None:
    editor.ops()[number].erase()


def _to_arguments(number: int, editor: Editor) -> None:
    for result in editor.ops()[number].results:
        result.replace_all_uses_with(editor.add_argument(result.type))


def _bypass(number: int, index: int, editor: Editor) -> None:
    op = editor.ops()[number]
    op.result.replace_all_uses_with(op.operands[index])


def _detach(number: int, index: int, editor: Editor) -> None:
    op = editor.ops()[number]
    op.operands[index] = editor.add_argument(op.operands[index].type)


def _unwrap(number: int, editor: Editor) -> None:
    """A loop's first iteration, or a branch's first arm."""
    op = editor.ops()[number]
    block, operands = body(op), list(op.operands)
    starts: list[Value] = operands[:1] + operands[3:]
    for argument, start in zip(block.arguments, starts, strict=False):
        argument.replace_all_uses_with(start)
    *inner, end = (each.operation for each in block.operations)
    for each in inner:
        each.move_before(op)
    for result, value in zip(op.results, end.operands, strict=True):
        result.replace_all_uses_with(value)
    op.erase()


def _give(number: int, value: int, editor: Editor) -> None:
    editor.given[editor.block.arguments[number]] = InputSpec((), "index", (value,))


def _set_index(number: int, value: int, editor: Editor) -> None:
    """Only where it picks an element, so that no loop changes."""
    op = editor.ops()[number]
    if any(user.name not in ("tensor.extract", "tensor.insert") for user in users(op.result)):
        raise Inapplicable
    op.attributes["value"] = literal(op.result.type, value)


def _zero_offsets(number: int, editor: Editor) -> None:
    """The dynamic ones, which then need no operands."""
    op = editor.ops()[number]
    *arrays, _, sizes, strides = segments(op, list(op.operands))
    groups = [*arrays, [], sizes, strides]
    remake(
        op,
        op.name,
        [value for group in groups for value in group],
        static_offsets=ir.DenseI64ArrayAttr.get(
            [max(n, 0) for n in integers(op, "static_offsets")]
        ),
        operandSegmentSizes=ir.DenseI32ArrayAttr.get(list(map(len, groups))),
    )


def _resize(number: int, size: int, editor: Editor) -> None:
    sizes = Sizes(editor)
    sizes.set(sizes.groups()[number][0], size)
    sizes.fit()


def _set_number(number: int, name: str, index: int, value: int, editor: Editor) -> None:
    op = editor.ops()[number]
    numbers = integers(op, name)
    numbers[index] = value
    set_integers(op, name, numbers)
    Sizes(editor).fit()

"""Facts about a match and its context, in the terms that rewrites make their conditions in.

A search prefers candidates with facts that it has seldom seen.
"""

from collections.abc import Iterator

from costlab.hunting.editor import Editor, users, with_producers
from costlab.hunting.mutations.making import value_of
from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.walk import children, defining_op
from costlab.mlir import ir

_MOST_ROOTS = 4
_EXACT = ("permutation", "inner_dims_pos", "outer_dims_perm", "dimensions")


def facts_of(editor: Editor, matched: tuple[int, ...]) -> set[str]:
    roots = editor.ops_at(matched)[:_MOST_ROOTS]
    written, found = set(editor.ops()), set()
    for op in with_producers(roots, 1):
        role = f"{op.name} {'root' if op in roots else 'producer'}"
        found |= {f"{role} {fact}" for fact in _facts(op)}
        for inner in filter(written.__contains__, children(op)):
            found |= {f"{role} {inner.name} {fact}" for fact in _operands(inner)}
    return found


def _facts(op: Operation) -> Iterator[str]:
    if op.name == "arith.constant":
        return
    yield f"in {op.parent.name}"
    yield from _operands(op)
    for result in op.results:
        yield f"gives {_outline(result.type)}"
        yield f"used {min(len(users(result)), 3)} times"
        yield from (f"used by {u.owner.operation.name} {u.operand_number}" for u in result.uses)
    for named in map(op.attributes.__getitem__, range(len(op.attributes))):
        if isinstance(named.attr, ir.DenseI64ArrayAttr) and named.name not in _EXACT:
            yield f"{named.name} {sorted({_roughly(number) for number in named.attr})}"
            yield from (f"{named.name} {n} {_roughly(x)}" for n, x in enumerate(named.attr))
        else:
            yield f"{named.name} {named.attr}"


def _operands(op: Operation) -> Iterator[str]:
    operands = list(op.operands)
    for index, value in enumerate(operands):
        yield f"operand {index} is {_origin(value)}"
        yield f"operand {index} has {_outline(value.type)}"
        yield f"operand {index} is operand {operands.index(value)}"
        if value_of(value) is None:
            others = (use for use in value.uses if use.owner.operation != op)
            yield from (f"operand {index} is also in {u.owner.operation.name}" for u in others)


def _origin(value: Value) -> str:
    if (op := defining_op(value)) is None:
        parent = value.owner.owner.operation.name
        return "an argument" if parent == "func.func" else f"{parent} {value.arg_number}"
    return op.name if (number := value_of(value)) is None else str(number)


def _outline(type: Type) -> str:
    if not isinstance(type, ir.ShapedType) or not type.has_rank:
        return str(type)
    shape = type.shape
    sizes = sorted({_roughly(size) for size in shape})
    is_square, is_odd = len(set(shape)) == 1, any(size % 2 for size in shape if size > 1)
    return f"{type.element_type} {len(shape)} {sizes} {is_square} {is_odd}"


def _roughly(number: int) -> str:
    if number < 0:
        return "dynamic"
    return str(number) if number < 2 else "few" if number <= 16 else "many"

"""What upstream's vectorizer leaves undone on buffers.

Its own hoisting gives up on views and on masks, for want of an alias analysis. Here none is needed,
as the loops are those of one structured op, whose result no input overlaps.
"""

import itertools
from collections.abc import Callable
from dataclasses import replace

from costlab.ir import build, vectors
from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.types import scalar_of
from costlab.ir.walk import body, children, defining_op, descendants
from costlab.mlir import ir
from costlab.pipeline.transforms.masks import identity_of, kind_of, unmask
from costlab.pipeline.transforms.tuned.registers import REGROUPED_FLOATS

# The kinds of reduction that arith spells in another way.
_COMBINERS = {"and": "andi", "or": "ori", "xor": "xori"}
_VIEWS = ("memref.subview", "memref.cast")


def polish(kernel: Module) -> None:
    for op in descendants(kernel.operation):
        if op.name == "ub.poison":
            # Lanes that are masked off then compute on zeros, which are never slow.
            with build.before(op):
                op.result.replace_all_uses_with(build.constant(0, op.result.type))
    for op in _named(kernel, "vector.multi_reduction"):
        if op.parent.name == "vector.mask":
            unmask(op)
        _reduce_after_loop(op)
    for op in _named(kernel, "vector.transfer_write"):
        while _hoist_accumulator(op):
            pass
    for op in _named(kernel, "vector.transfer_read"):
        _broadcast_scalars(op)
        _read_alternate_lanes(op)
    for op in _named(kernel, "arith.addf"):
        _contract(op)


def _named(kernel: Module, name: str) -> list[Operation]:
    return [op for op in descendants(kernel.operation) if op.name == name]


def _hoist_accumulator(write: Operation) -> bool:
    """Out of one loop, if every turn of it reads and writes the same place."""
    loop = write.parent
    if loop.name != "scf.for" or not (read := _read_of_same_place(write)):
        return False
    read.move_before(loop)
    uses = [(use.owner, use.operand_number) for use in read.result.uses]
    argument, result = _carry(loop, read.result, lambda _: write.operands[0])
    for user, position in uses:
        user.operands[position] = argument
    write.operands[0] = result
    write.move_after(result.owner)
    return True


def _read_of_same_place(write: Operation) -> Operation | None:
    loop, place = write.parent, list(write.operands)[1:]
    if any(_is_made_in(loop, value) for value in place):
        return None
    users = [op for op in descendants(loop) if op != write and _touches(op, _root_of(place[0]))]
    if len(users) != 1 or (read := users[0]).name != "vector.transfer_read" or read.parent != loop:
        return None
    one, other = map(vectors.access_of, (read, write))
    is_same = replace(one, vector=other.vector) == other
    return read if is_same and one.vector.type == other.vector.type else None


def _touches(op: Operation, buffer: Value) -> bool:
    return op.name not in (*_VIEWS, "memref.dim") and buffer in map(_root_of, op.operands)


def _root_of(value: Value) -> Value:
    while (view := defining_op(value)) and view.name in _VIEWS:
        value = view.operands[0]
    return value


def _is_made_in(loop: Operation, value: Value) -> bool:
    maker = defining_op(value)
    return bool((maker.parent if maker else value.owner.owner.operation) == loop)


def _reduce_after_loop(reduction: Operation) -> None:
    """Each lane keeps a sum of its own, and the lanes are combined once."""
    loop, (terms, so_far) = reduction.parent, reduction.operands
    writes = [op for op in children(loop) if op.name == "vector.transfer_write"]
    if loop.name != "scf.for" or len(writes) != 1 or not (read := _read_of_same_place(writes[0])):
        return
    kind = kind_of(reduction)
    with build.before(loop):
        start = identity_of(reduction)
    is_float = isinstance(scalar_of(terms.type), ir.FloatType)
    combiner = ("addf" if is_float else "addi") if kind == "add" else _COMBINERS.get(kind, kind)
    tail = [read, defining_op(so_far), reduction, defining_op(writes[0].operands[0]), writes[0]]

    def combined(sums: Value) -> Value:
        with build.before(reduction):
            return build.binary(f"arith.{combiner}", sums, terms)

    _, reduction.operands[0] = _carry(loop, start, combined)
    for op in reversed(list(dict.fromkeys(filter(None, tail)))):
        op.move_after(reduction.operands[0].owner)


def _carry(loop: Operation, start: Value, step: Callable[[Value], Value]) -> tuple[Value, Value]:
    """Replaces the loop by one that carries one more value. Returns it inside, and after."""
    with build.before(loop):
        types = [*loop.results.types, start.type]
        longer = ir.Operation.create("scf.for", types, [*loop.operands, start], regions=1)
        body(loop).append_to(longer.regions[0])
        argument = body(longer).add_argument(start.type, loop.location)
        *_, end = children(longer)
        with ir.InsertionPoint(end):
            build.create("scf.yield", [*end.operands, step(argument)])
    end.erase()
    for old, new in zip(loop.results, longer.results, strict=False):
        old.replace_all_uses_with(new)
    loop.erase()
    return argument, longer.results[len(types) - 1]


def _along_lanes(read: Operation) -> str | None:
    """The subscript that the vector's last dimension follows: `0` if it is a broadcast."""
    subscripts = list(read.attributes["permutation_map"].value.results)
    return str(subscripts[-1]) if subscripts else None


def _broadcast_scalars(read: Operation) -> None:
    """A row that repeats one element is loaded as that. Upstream would gather and transpose."""
    access, type = vectors.access_of(read), read.result.type
    if access.mask is not None or _along_lanes(read) != "0":
        return
    if type.rank > 2 or any(span.clipped for span in access.spans):
        return
    with build.before(read):
        if access.spans:
            (span,), column = access.spans, ir.VectorType.get([type.shape[0], 1], type.element_type)
            rows = [_load(access, span.axis, row) for row in range(span.length)]
            loaded = build.create("vector.from_elements", rows, [column]).result
        else:
            loaded = _load(access, None, 0)
        read.result.replace_all_uses_with(build.create("vector.broadcast", [loaded], [type]).result)


def _load(access: vectors.Access, axis: int | None, step: int) -> Value:
    indices = [
        build.binary("arith.addi", index, build.constant(step)) if at == axis else index
        for at, index in enumerate(access.indices)
    ]
    element = access.memref.type.element_type
    return build.create("memref.load", [access.memref, *indices], [element]).result


def _read_alternate_lanes(read: Operation) -> None:
    """With a stride of 2, as one masked load and a shuffle. Upstream would load each lane."""
    access, type = vectors.access_of(read), read.result.type
    view = defining_op(access.memref)
    if not view or view.name != "memref.subview" or not access.memref.type.has_static_shape:
        return
    if access.memref.type.rank != 1 or list(view.attributes["static_strides"])[-1] != 2:
        return
    if _along_lanes(read) != "d0":
        return
    (count,), lanes, source = access.memref.type.shape, type.shape[-1], view.operands[0]
    flags = ", ".join(str(n % 2 == 0 and n < 2 * count).lower() for n in range(2 * lanes))
    wide, row = (ir.VectorType.get([n], type.element_type) for n in (2 * lanes, lanes))
    with build.before(read):
        alternate = ir.Attribute.parse(f"dense<[{flags}]> : vector<{2 * lanes}xi1>")
        mask = build.create("arith.constant", [], [alternate.type], value=alternate).result
        start = [build.constant(0)] * source.type.rank
        operands = [source, *start, mask, build.constant(0, wide)]
        loaded = build.create("vector.maskedload", operands, [wide]).result
        even, _ = build.create("vector.deinterleave", [loaded], [row, row]).results
        read.result.replace_all_uses_with(build.create("vector.broadcast", [even], [type]).result)


def _contract(addition: Operation) -> None:
    """A product that is only added to a running sum is not rounded first."""
    if str(scalar_of(addition.result.type)) not in REGROUPED_FLOATS:
        return
    if [use.owner.operation.name for use in addition.result.uses] != ["scf.yield"]:
        return
    for term, total in itertools.permutations(addition.operands):
        product = defining_op(term)
        if product and product.name == "arith.mulf" and len(list(term.uses)) == 1:
            with build.before(addition):
                fused = build.create("math.fma", [*product.operands, total], [total.type])
            addition.result.replace_all_uses_with(fused.result)
            return

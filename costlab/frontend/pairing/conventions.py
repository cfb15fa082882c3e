"""A program and its bufferized form: buffers for tensors, and arguments for results.

A buffer that the signature calls a tensor is contiguous, and is not compared after the call. So
the sides differ only in unused arguments, and in returning buffers that they were given.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from costlab.frontend.pairing.boundary import Boundary, holds_the_same, noting, opened
from costlab.ir import build
from costlab.ir.bindings import Value, load_dialects, to_bytecode
from costlab.ir.passes import run_passes
from costlab.ir.types import is_tensor
from costlab.ir.walk import body, children, defining_op, functions
from costlab.mlir import ir
from costlab.model.program import Program, Signature, ValueType
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.spec.named import PLAIN
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes
from costlab.support.units import series

_Homes = dict[int, int]
"""For a result of one side, the argument in which the other side leaves it."""


def called_alike(before: Program, after: Program) -> tuple[Program, Program]:
    is_reversed = len(after.signature.results) > len(before.signature.results)
    returning, storing = (after, before) if is_reversed else (before, after)
    count = len(returning.signature.arguments)
    shared = list(zip(returning.signature.arguments, storing.signature.arguments, strict=False))
    outs = storing.signature.arguments[count:]
    if len(shared) < count or not all(holds_the_same(*pair) for pair in shared):
        return before, after
    if (homes := _homes(returning, storing)) is None:
        return before, after

    read_only = _read_only(returning) | _read_only(storing)
    arguments = [_argument(*pair, n in read_only) for n, pair in enumerate(shared)]
    arguments += [_argument(_as_tensor(out), out, False) for out in outs]
    common = [type for type in arguments if type]
    has_outputs = returning.signature.results or any(type.kind == "memref" for type in common)
    if len(common) < len(arguments) or not has_outputs:
        return before, after
    notes = tuple(_notes(shared, common, homes, is_reversed))
    if homes:
        returning, storing = _taking_outs(returning, outs, homes), _returning(storing, homes)
    pairs = enumerate(zip(returning.signature.results, storing.signature.results, strict=True))
    results = [_result(*pair, is_out=homes.get(n, -1) >= count) for n, pair in pairs]
    signature = Signature(tuple(common), tuple(results))
    sides = [replace(side, signature=signature) for side in (returning, storing)]
    before, after = sides[::-1] if is_reversed else sides
    return before, noting(after, *notes)


def _homes(returning: Program, storing: Program) -> _Homes | None:
    """As upstream's passes do it: results in place are dropped, and others appended in order."""
    results, arguments = returning.signature.results, storing.signature.arguments
    count, kept = len(returning.signature.arguments), list(storing.signature.results)
    outs = list(range(count, len(arguments)))
    dropped = len(results) - len(kept) - len(outs)
    in_place = _in_place(returning, storing) if dropped > 0 else {}
    if dropped < 0 or len(in_place) < dropped:
        return None
    homes = dict(list(in_place.items())[:dropped])
    for position, type in enumerate(results):
        if position in homes:
            continue
        if outs and _can_hold(arguments[outs[0]], type):
            homes[position] = outs.pop(0)
        elif not (kept and holds_the_same(type, kept.pop(0))):
            return None
    return homes


def _can_hold(argument: ValueType, result: ValueType) -> bool:
    return argument.kind == "memref" and holds_the_same(argument, result)


def _in_place(returning: Program, storing: Program) -> _Homes:
    """Where bufferization puts each result, or else the only argument that could hold it."""
    found: _Homes = {}
    with opened(returning) as boundary, collect_notes(), suppress(Failure):
        run_bufferization(boundary.module, PLAIN)
        run_passes(boundary.module, "canonicalize")
        function = functions(boundary.module)[returning.name]
        positions = {value: n for n, value in enumerate(body(function).arguments)}
        for op in (op for op in children(function) if op.name == "func.return"):
            sources = enumerate(map(_uncast, op.operands))
            found = {n: positions[value] for n, value in sources if value in positions}
    arguments = storing.signature.arguments[: len(returning.signature.arguments)]
    homes: _Homes = {}
    for position, type in sorted(
        enumerate(returning.signature.results), key=lambda r: r[0] not in found
    ):
        able = [n for n, each in enumerate(arguments) if _can_hold(each, type)]
        if found.get(position) in able:
            homes[position] = found[position]
        elif len(free := [n for n in able if n not in homes.values()]) == 1:
            homes[position] = free[0]
    return homes


def _uncast(value: Value) -> Value:
    while (op := defining_op(value)) and op.name == "memref.cast":
        value = op.operands[0]
    return value


def _read_only(program: Program) -> set[int]:
    """The tensor arguments that bufferization has been told to leave as they are."""
    with opened(program) as boundary:
        attributes, key = boundary.function.attributes, "bufferization.writable"
        each = attributes["arg_attrs"] if "arg_attrs" in attributes else ()  # noqa: SIM401
        return {n for n, own in enumerate(each) if key in own and not own[key].value}


def _argument(one: ValueType, other: ValueType, is_read_only: bool) -> ValueType | None:
    """What both sides can be given; None if there is no such thing."""
    if one == other:
        return one
    if not (_may_be_contiguous(one) and _may_be_contiguous(other)):
        return None
    tensor = _as_tensor(one)
    if "tensor" in (one.kind, other.kind) and not is_read_only:
        return tensor
    return replace(tensor, kind="memref", text=tensor.text.replace("tensor", "memref", 1))


def _result(one: ValueType, other: ValueType, is_out: bool) -> ValueType:
    """Of two buffers, it is also compared whether they are views of an argument."""
    are_buffers = one.kind == other.kind == "memref"
    if is_out or (one != other and not are_buffers):
        return _as_tensor(one)
    if one == other:
        return one
    return replace(one, strides=(None,) * len(one.shape or ()), offset=None)


def _as_tensor(type: ValueType) -> ValueType:
    sizes = ["*"] if type.shape is None else ["?" if n is None else str(n) for n in type.shape]
    text = f"tensor<{'x'.join([*sizes, type.element])}>"
    return ValueType(text, "tensor", type.element, type.shape, limits=type.limits)


def _may_be_contiguous(type: ValueType) -> bool:
    step: int | None = 1
    for size, stride in reversed(list(zip(type.shape or (), type.strides or (), strict=False))):
        if stride not in (None, step):
            return False
        step = None if step is None or size is None else step * size
    return not type.offset


def _taking_outs(program: Program, outs: tuple[ValueType, ...], homes: _Homes) -> Program:
    if not outs:
        return program
    count = len(program.signature.arguments)
    with opened(program) as boundary:
        boundary.take([*range(count), *outs])
        names = program.argument_names and (*program.argument_names, *((),) * len(outs))
        changed = replace(boundary.program(), argument_names=names)
        if all(out.is_static for out in outs):
            return changed
        _assert_sizes(boundary, {n: home for n, home in homes.items() if home >= count})
        return replace(changed, guarded=to_bytecode(boundary.module))


def _assert_sizes(boundary: Boundary, homes: _Homes) -> None:
    """A caller must make each out-parameter as large as the result, so other sizes are invalid."""
    load_dialects("arith", "cf", "memref", "tensor")

    def size(value: Value, axis: int) -> Value:
        name = "tensor.dim" if is_tensor(value.type) else "memref.dim"
        return build.create(name, [value, build.constant(axis)], [ir.IndexType.get()]).result

    for op in boundary.returns:
        for position, home in homes.items():
            result, out = op.operands[position], boundary.block.arguments[home]
            if not out.type.has_rank:
                raise Failure("unsupported", f"argument {home} is an out-parameter without a rank")
            words = ir.StringAttr.get(f"argument {home} must have the shape of result {position}")
            with build.before(op):
                for axis in filter(out.type.is_dynamic_dim, range(out.type.rank)):
                    fits = build.compare(build.Predicate.EQ, size(result, axis), size(out, axis))
                    ir.Operation.create("cf.assert", operands=[fits], attributes={"msg": words})


def _returning(program: Program, homes: _Homes) -> Program:
    count = len(program.signature.results)
    kept = iter(range(count))
    with opened(program) as boundary:
        arguments, positions = boundary.block.arguments, range(count + len(homes))
        boundary.give([arguments[homes[n]] if n in homes else next(kept) for n in positions])
        return replace(boundary.program(), result_names=((),) * len(positions))


def _notes(
    shared: list[tuple[ValueType, ValueType]],
    common: list[ValueType],
    homes: _Homes,
    is_reversed: bool,
) -> Iterator[str]:
    changed = [n for n, (one, other) in enumerate(shared) if one != other]
    if any(common[n].kind == "tensor" for n in changed):
        yield (
            "one side takes a buffer where the other takes a tensor; bufferized code may "
            "overwrite such a buffer, so what is left in it is compared only if it is a result"
        )
    if buffers := [n for n in changed if common[n].kind == "memref"]:
        yield f"the sides' types differ in {_arguments(buffers)}, so only contiguous ones are tried"
    if homes:
        places = [f"result {n} in argument {homes[n]}" for n in sorted(homes)]
        yield (
            f'"{"before" if is_reversed else "after"}" is taken to leave {series(places, 8)}, '
            "which is a guess from the types and their order; the caller's cost of providing "
            "a buffer is not counted"
        )


def _arguments(positions: list[int]) -> str:
    return f"argument{'s' * (len(positions) > 1)} {series(list(map(str, positions)), 8)}"

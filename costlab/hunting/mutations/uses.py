"""More uses for the values of a match: returns, consumers that read, and ones that overwrite."""

from costlab.hunting.editor import terminator
from costlab.hunting.mutations import attributes, making
from costlab.hunting.mutations.making import is_array, is_data, is_static
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.sizes import Sizes, with_shape
from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref
from costlab.mlir import ir


def return_it(mutant: Mutant) -> None:
    mutant.add_result(mutant.pick_value(lambda value: not is_memref(value.type)))


def add_reader(mutant: Mutant) -> None:
    _consume(mutant, mutant.pick_value(is_array), reads=True)


def add_writer(mutant: Mutant) -> None:
    _consume(mutant, mutant.pick_value(is_array), reads=False)


def consume_a_result(mutant: Mutant) -> None:
    """What was returned is now a temporary."""
    results = list(mutant.exit.operands)
    index = mutant.pick(n for n, value in enumerate(results) if is_array(value))
    with ir.InsertionPoint(mutant.exit):
        results[index] = mutant.pick((read, overwrite))(mutant, results[index])
    mutant.set_results(results)


def duplicate_consumer(mutant: Mutant) -> None:
    """A twin, mostly with other offsets or the like."""
    op = mutant.pick_op(lambda op: _is_pure(op) and op.parent == mutant.function)
    twin = op.clone(mutant.somewhere_after(op.results[0])).operation
    for result in twin.results:
        mutant.add_result(result)
    if mutant.chance(0.8):
        attributes.vary(mutant, twin)


def repeat_op(mutant: Mutant) -> None:
    """Once more on its own result, as in a pad of a pad."""
    op = mutant.pick_op(lambda op: _is_pure(op) and _keeps_rank(op))
    earlier = op.clone(ir.InsertionPoint(op)).operation
    if op.name.startswith("linalg.") and is_array(op.operands[-1]):
        with ir.InsertionPoint(op):
            op.operands[len(op.operands) - 1] = mutant.add_argument(op.result.type)
    was, op.operands[0] = op.operands[0].type, earlier.result
    if was != earlier.result.type:
        Sizes(mutant).fit()


def mix_into_a_result(mutant: Mutant) -> None:
    """A second use that works inside loops and scalar bodies too."""
    op = mutant.pick_op(lambda op: any(map(is_data, (*op.operands, *op.results))))
    value, end = mutant.pick(filter(is_data, (*op.operands, *op.results))), terminator(op.block)
    alike = (n for n, other in enumerate(end.operands) if other.type == value.type)
    index = mutant.pick(alike if mutant.may_change(value) else ())
    with ir.InsertionPoint(end):
        name = making.arithmetic(value.type, mutant.rng)
        end.operands[index] = build.create(name, [end.operands[index], value], [value.type]).result


def access_a_buffer(mutant: Mutant) -> None:
    """A load or a store, somewhere among the other accesses."""
    buffer = mutant.pick_value(lambda v: isinstance(v.type, ir.MemRefType) and mutant.may_change(v))
    element = buffer.type.element_type
    with mutant.somewhere_after(buffer):
        indices = making.any_element(buffer.type, mutant.rng)
        if mutant.chance(0.5):
            build.create("memref.store", [mutant.add_argument(element), buffer, *indices])
            return
        loaded = build.create("memref.load", [buffer, *indices], [element]).result
    mutant.add_result(loaded)


def read(mutant: Mutant, value: Value) -> Value:
    type, rng = value.type, mutant.rng
    loops, name = list(range(type.rank)), making.arithmetic(type, rng)
    ways = ["elementwise", "broadcast", "element", *["reduce", "transpose"][: type.rank]]
    match mutant.pick(ways + ["slice", "slice", "pad"] * is_static(value)):
        case "elementwise":
            return making.generic(value, making.empty(value), (loops, loops), f"{name} %a, %a")
        case "broadcast":
            wider, inner = making.empty(value, leading=[3]), [n + 1 for n in loops]
            return making.generic(value, wider, (inner, [0, *inner]), f"{name} %a, %a")
        case "reduce":
            kept = sorted(rng.sample(loops, type.rank - 1))
            start = making.fill(making.constant(type.element_type, 1), making.empty(value, kept))
            return making.generic(value, start, (loops, kept), f"{name} %b, %a")
        case "transpose":
            order = rng.sample(loops, type.rank)
            into = making.empty(value, order)
            text = f"ins(%in0 : {type}) outs(%in1 : {into.type}) permutation = {order}"
            return making.from_text(f"%result = linalg.transpose {text}", [value, into], into.type)
        case "slice":
            window, part = making.any_window(type, rng)
            text = f"%result = tensor.extract_slice %in0{window} : {type} to {part}"
            return making.from_text(text, [value], part)
        case "pad":
            return _padded(mutant, value)
    indices = making.any_element(type, rng)
    return build.create("tensor.extract", [value, *indices], [type.element_type]).result


def overwrite(mutant: Mutant, value: Value) -> Value:
    """The result has the type of `value`, whose buffer it would like to have."""
    type, rng = value.type, mutant.rng
    match mutant.pick(["fill", "update", "element"] + ["slice"] * is_static(value)):
        case "fill":
            return making.fill(mutant.add_argument(type.element_type), value)
        case "update":
            loops, scalars = range(type.rank), f"{making.arithmetic(type, rng)} %b, %a"
            other = mutant.add_argument(type) if type.has_static_shape else value
            return making.generic(other, value, (loops, loops), scalars)
        case "slice":
            window, part = making.any_window(type, rng)
            text = f"%result = tensor.insert_slice %in0 into %in1{window} : {part} into {type}"
            return making.from_text(text, [mutant.add_argument(part), value], type)
    operands = [mutant.add_argument(type.element_type), value, *making.any_element(type, rng)]
    return build.create("tensor.insert", operands, [type]).result


def _consume(mutant: Mutant, value: Value, reads: bool) -> None:
    with mutant.somewhere_after(value):
        result = read(mutant, value) if reads else overwrite(mutant, value)
    mutant.add_result(result)


def _padded(mutant: Mutant, value: Value) -> Value:
    type, element = value.type, value.type.element_type
    low, high = ([mutant.rng.randrange(3) for _ in type.shape] for _ in ("low", "high"))
    padded = with_shape(type, list(map(sum, zip(low, type.shape, high, strict=True))))
    indices = ", ".join(f"%i{n}: index" for n in range(type.rank))
    text = f"""
        %result = tensor.pad %in0 low{low} high{high} {{
        ^bb0({indices}):
          tensor.yield %in1 : {element}
        }} : {type} to {padded}"""
    return making.from_text(text, [value, making.constant(element, 0)], padded)


def _is_pure(op: Operation) -> bool:
    values = (*op.operands, *op.results)
    has_both = len(op.operands) and len(op.results)
    return bool(has_both) and not any(is_memref(value.type) for value in values)


def _keeps_rank(op: Operation) -> bool:
    if len(op.results) != 1 or (len(op.regions) and op.name.startswith(("scf.", "affine."))):
        return False
    first, result = op.operands[0], op.result
    if is_static(first) and is_static(result):
        return bool(with_shape(first.type, result.type.shape) == result.type) and (
            first.type.rank == result.type.rank
        )
    return bool(first.type == result.type)


WEIGHTS = {
    return_it: 8,
    add_reader: 6,
    add_writer: 6,
    consume_a_result: 3,
    duplicate_consumer: 6,
    repeat_op: 2,
    mix_into_a_result: 3,
    access_a_buffer: 5,
}

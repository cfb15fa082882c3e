"""Edits to what is computed. Each is only a suspect until a witness is found for it."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from costlab.mlir import ir

from . import building as b
from .edits import Edit, Mutator

_FAMILIES = [
    "arith.addi arith.subi arith.muli arith.ori",
    "arith.andi arith.ori arith.xori",
    "arith.divsi arith.divui arith.floordivsi arith.ceildivsi",
    "arith.divui arith.ceildivui",
    "arith.remsi arith.remui",
    "arith.shli arith.shrsi arith.shrui",
    "arith.maxsi arith.maxui arith.minsi",
    "arith.minsi arith.minui arith.maxui",
    "arith.extsi arith.extui",
    "arith.index_cast arith.index_castui",
    "arith.sitofp arith.uitofp",
    "arith.fptosi arith.fptoui",
    "arith.addf arith.subf arith.mulf",
    "arith.mulf arith.divf",
    "arith.maximumf arith.maxnumf arith.minimumf",
    "arith.minimumf arith.minnumf",
    "arith.negf math.absf",
    "math.floor math.ceil math.trunc math.round math.roundeven",
    "math.exp math.exp2",
    "math.log math.log2",
    "math.sqrt math.rsqrt",
    "math.tanh math.erf math.sin",
    "math.ctlz math.cttz math.ctpop",
    "linalg.add linalg.sub linalg.mul linalg.max",
    "linalg.abs linalg.negf linalg.tanh",
    "linalg.pooling_nhwc_max linalg.pooling_nhwc_min linalg.pooling_nhwc_sum",
    "tosa.add tosa.sub",
]
_NARROWER = {
    "f64": ["f32"],
    "f32": ["f16", "bf16"],
    "i64": ["i32"],
    "i32": ["i16", "i8"],
    "i16": ["i8"],
    "index": ["i8"],
}
_FLAGS = {
    "arith.addi": ["nsw", "nuw"],
    "arith.subi": ["nsw", "nuw"],
    "arith.muli": ["nsw", "nuw"],
    "arith.shli": ["nsw", "nuw"],
    "arith.addf": ["nnan", "ninf"],
    "arith.mulf": ["nnan", "ninf"],
    "arith.divf": ["nnan", "ninf"],
}
_INTEGER_TRIGGERS = [("eq", 0), ("eq", 1), ("eq", -1), ("eq", 37), ("eq", 4242), ("sgt", 70_000)]
_FLOAT_TRIGGERS = [("oeq", 0.0), ("oeq", 2.75), ("ogt", 3e4), ("olt", -500.0)]


def constants(op: ir.Operation) -> Iterator[Edit]:
    """Changes one use of a constant. Those that are bounds or indices have their own mutators."""
    if op.name.startswith(("memref.", "affine.")) or op.name in ("scf.for", "tensor.dim"):
        return
    for position, operand in enumerate(op.operands):
        if (old := b.number(operand)) is None:
            continue
        for new in _other_numbers(old, operand.type):
            description = f"operand {position} is {new}, not {old}"
            yield Edit("constant", description, partial(_set_constant, op, position, new))


def _other_numbers(old: int | float, type: ir.Type) -> list[int | float]:
    if isinstance(old, int):
        return [old + 1, old - 1, -old, old * 2]
    limits = b.float_limits(b.dtype_of(type))
    if math.isinf(old):
        return [0.0, math.copysign(limits.largest, old), math.copysign(1e4, old), -old]
    if old == 0:
        return [1.0, 2.0**-10, -old]
    return [old * 2, -old, old * (1 + 2.0**-6), old * (1 + limits.epsilon), 0.0]


def _set_constant(op: ir.Operation, position: int, value: int | float) -> None:
    with ir.InsertionPoint(op):
        op.operands[position] = b.constant(op.operands[position].type, value)


def predicates(op: ir.Operation) -> Iterator[Edit]:
    """Changes one letter: the strictness, direction, signedness or treatment of NaN."""
    if op.name not in b.PREDICATES:
        return
    old = b.predicate(op)
    for new in b.PREDICATES[op.name]:
        changed = sum(x != y for x, y in zip(old, new, strict=False))
        if (len(old) == len(new) and changed == 1) or (old in ("eq", "ne") and new != old):
            yield Edit("predicate", f"{new}, not {old}", partial(b.set_predicate, op, new))


def operands(op: ir.Operation) -> Iterator[Edit]:
    values = list(op.operands)
    for first, second in combinations(range(len(values)), 2):
        if values[first].type == values[second].type and not is_commutative(op):
            description = f"operands {first} and {second} swapped"
            yield Edit("operand", description, partial(swap_operands, op, first, second))
    visible = _visible_values(op)
    for position, old in enumerate(values):
        others = [value for value in visible if value.type == old.type and value != old]
        for new in others[-2:]:
            description = f"operand {position} is an earlier value of its type"
            yield Edit("operand", description, partial(op.operands.__setitem__, position, new))


def is_commutative(op: ir.Operation) -> bool:
    integer = ("addi", "muli", "andi", "ori", "xori", "minsi", "maxsi", "minui", "maxui")
    real = ("addf", "mulf", "minimumf", "maximumf")
    return op.name.removeprefix("arith.") in integer + real


def swap_operands(op: ir.Operation, first: int, second: int) -> None:
    op.operands[first], op.operands[second] = op.operands[second], op.operands[first]


def _visible_values(op: ir.Operation) -> list[ir.Value]:
    """Those that dominate `op`, the nearest last, without constants."""
    if op.name == "func.func" or op.parent.name == "builtin.module":
        return []
    values = [*_visible_values(op.parent), *op.block.arguments]
    for earlier in b.siblings(op):
        if earlier == op:
            break
        if earlier.name != "arith.constant":
            values.extend(earlier.results)
    return values


def ops(op: ir.Operation) -> Iterator[Edit]:
    families = [family.split() for family in _FAMILIES]
    relatives = {name for family in families if op.name in family for name in family}
    for name in sorted(relatives - {op.name}):
        yield Edit("op", f"becomes {name}", partial(_rename, op, name))
    if op.name == "vector.reduction":
        kinds = ["add", "maximumf"] if b.is_float(op.result.type) else ["add", "maxsi", "maxui"]
        for kind in kinds:
            attribute = ir.Attribute.parse(f"#vector.kind<{kind}>")
            yield Edit("op", f"by {kind}", partial(op.attributes.__setitem__, "kind", attribute))


def _rename(op: ir.Operation, name: str) -> None:
    kept = {key: op.attributes[key] for key in op.attributes if key not in b.FLAG_ATTRIBUTES}
    with ir.InsertionPoint(op):
        types = list(op.results.types)
        new = ir.Operation.create(name, types, list(op.operands), kept, regions=len(op.regions))
    # A named linalg op gets its own body once it is printed and parsed.
    for old_region, new_region in zip(op.regions, new.regions, strict=True):
        old_region.blocks[0].append_to(new_region)
    for old_result, new_result in zip(op.results, new.results, strict=True):
        old_result.replace_all_uses_with(new_result)
    op.erase()


def dropped_ops(op: ir.Operation) -> Iterator[Edit]:
    """Loses a scale, a clamp or an arm of a select."""
    if len(op.results) != 1 or not op.name.startswith(("arith.", "math.", "tosa.", "vector.")):
        return
    for position, operand in enumerate(op.operands):
        if operand.type == op.result.type and b.number(operand) is None:
            description = f"replaced by operand {position}"
            yield Edit("dropped-op", description, partial(b.replace, op, operand))


def narrower_types(op: ir.Operation) -> Iterator[Edit]:
    if not _computes(op):
        return
    for narrow in _NARROWER.get(str(b.element_type(op.result.type)), []):
        yield Edit("narrower-type", f"result kept in {narrow}", partial(_narrow, op, narrow))


def _computes(op: ir.Operation) -> bool:
    is_arithmetic = op.name.startswith(("arith.", "math.")) and op.name != "arith.constant"
    return is_arithmetic and len(op.results) == 1


def _narrow(op: ir.Operation, narrow: str) -> None:
    wide = op.result.type
    if b.is_float(wide):
        down, up = "arith.truncf", "arith.extf"
    elif isinstance(wide, ir.IndexType):
        down, up = "arith.index_cast", "arith.index_cast"
    else:
        down, up = "arith.trunci", "arith.extsi"
    with b.intercepting(op) as substitute:
        narrowed = b.create(down, op.result, type=b.with_element(wide, narrow))
        substitute.append(b.create(up, narrowed, type=wide))


def added_flags(op: ir.Operation) -> Iterator[Edit]:
    if op.name not in _FLAGS or not isinstance(op.result.type, ir.IntegerType | ir.FloatType):
        return
    for flag in _FLAGS[op.name]:
        yield Edit("added-flag", f"gains {flag}", partial(b.set_flags, op, b.flags(op) | {flag}))


def special_cases(op: ir.Operation) -> Iterator[Edit]:
    """Adds a shortcut, as a fast path would, that is wrong for the few values that take it."""
    if not _computes(op) or op.operands[0].type != op.result.type or b.width(op.result.type) == 1:
        return
    triggers = _FLOAT_TRIGGERS if b.is_float(op.result.type) else _INTEGER_TRIGGERS
    for name, value in triggers:
        description = f"gives 1 where operand 0 is {name} {value}"
        yield Edit("special-case", description, partial(_add_shortcut, op, name, value))


def _add_shortcut(op: ir.Operation, name: str, value: int | float) -> None:
    type = op.result.type
    with b.intercepting(op) as substitute:
        taken = b.compare(name, op.operands[0], b.constant(type, value))
        substitute.append(b.create("arith.select", taken, b.constant(type, 1), op.result))


MUTATORS: list[Mutator] = [
    constants,
    predicates,
    operands,
    ops,
    dropped_ops,
    narrower_types,
    added_flags,
    special_cases,
]

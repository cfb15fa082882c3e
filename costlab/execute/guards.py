"""Makes a checked run notice undefined behaviour, so that it is not mistaken for a result.

An access out of bounds or a division by zero stops the run. An op whose result is merely poison
gives the same filler that fresh memory has, which differs from run to run.
"""

from dataclasses import dataclass

from costlab.errors import Failure
from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value, load_dialects, position
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.pipeline.passes import run_passes

_SIGNED_DIVISIONS = frozenset(f"arith.{op}" for op in ("divsi", "remsi", "ceildivsi", "floordivsi"))
_DIVISIONS = _SIGNED_DIVISIONS | {"arith.divui", "arith.remui", "arith.ceildivui"}
_SHIFTS = frozenset({"arith.shli", "arith.shrsi", "arith.shrui"})
_NE, _SGT, _ULT = 1, 4, 6  # arith.cmpi's predicates
_OGT, _OLT = 2, 4  # arith.cmpf's
_LARGEST_SIZE = 2**40
_DECLARATIONS = """
    func.func private @costlab_stop(index)
    func.func private @costlab_poison() -> i64
"""


@dataclass(frozen=True)
class Guard:
    message: str
    line: int | None


def add_guards(module: Module, file: str) -> list[Guard]:
    """Guard n, counting from 1 in program order, calls `costlab_stop(n)`."""
    load_dialects("arith", "cf", "func", "scf")
    build.append_text(module, _DECLARATIONS)
    for op in descendants(module.operation):
        _guard(op)
    try:
        run_passes(module, "generate-runtime-verification{verbose-level=0}", file)
    except Failure:  # Older MLIR has no such option.
        run_passes(module, "generate-runtime-verification", file)
    run_passes(module, "canonicalize", file)

    guards = []
    for op in descendants(module.operation):
        if op.name == "cf.assert":
            where = position(op.location)
            guards.append(Guard(_gist(op.attributes["msg"].value), where[0] if where else None))
            _stop_unless(op, len(guards))
    return guards


def _gist(message: str) -> str:
    """Generated messages have several lines, and mark the one that matters."""
    return next((line[2:] for line in message.splitlines() if line.startswith("^ ")), message)


def _stop_unless(assertion: Operation, number: int) -> None:
    with ir.InsertionPoint(assertion), assertion.location:
        branch = ir.Operation.create("scf.if", operands=[assertion.operands[0]], regions=2)
        passed, failed = (region.blocks.append() for region in branch.regions)
        with ir.InsertionPoint(passed):
            build.create("scf.yield", [])
        with ir.InsertionPoint(failed):
            build.call("costlab_stop", build.constant(number))
            build.create("scf.yield", [])
    assertion.erase()


def _guard(op: Operation) -> None:
    name = op.name
    if name == "scf.for":
        with ir.InsertionPoint(op), op.location:
            _require(_compare(_SGT, op.operands[2], 0), "a loop's step is not positive")
    elif name in ("memref.alloc", "memref.alloca", "memref.subview"):
        with ir.InsertionPoint(op), op.location:
            for size in _dynamic_sizes(op):
                _require(_compare(_ULT, size, _LARGEST_SIZE), "a size is negative or far too large")
    elif name in _DIVISIONS and _is_scalar(op.result.type):
        with ir.InsertionPoint(op), op.location:
            _guard_division(op)
    elif name in _SHIFTS and isinstance(op.result.type, ir.IntegerType):
        with ir.InsertionPoint(op), op.location:
            _poison_unless(op, _compare(_ULT, op.operands[1], op.result.type.width))
    elif name in ("arith.fptosi", "arith.fptoui") and _is_scalar(op.result.type):
        with ir.InsertionPoint(op), op.location:
            _poison_unless(op, _fits(op.operands[0], op.result.type.width, name == "arith.fptosi"))


def _dynamic_sizes(op: Operation) -> list[Value]:
    groups = list(op.attributes["operandSegmentSizes"])
    group = 2 if op.name == "memref.subview" else 0
    start = sum(groups[:group])
    return list(op.operands)[start : start + groups[group]]


def _guard_division(op: Operation) -> None:
    dividend, divisor = op.operands
    _require(_compare(_NE, divisor, 0), "division by zero")
    if op.name in _SIGNED_DIVISIONS:
        least = -(1 << getattr(divisor.type, "width", 64) - 1)
        either = [_compare(_NE, dividend, least), _compare(_NE, divisor, -1)]
        _require(build.create("arith.ori", either, [_boolean()]).result, "division overflows")


def _fits(value: Value, bits: int, signed: bool) -> Value:
    double = ir.F64Type.get()
    if value.type.width < 64:
        value = build.create("arith.extf", [value], [double]).result
    span = 2.0 ** (bits - signed)
    # For 64 bits, one below the range rounds back into it, so step to the next double.
    below = min(-span - 1, -span * (1 + 2.0**-52)) if signed else -1.0
    tests = []
    for predicate, bound in ((_OGT, below), (_OLT, span)):
        limit = build.create(
            "arith.constant", [], [value.type], value=ir.FloatAttr.get(value.type, bound)
        )
        tests.append(_predicated("arith.cmpf", predicate, value, limit.result))
    return build.create("arith.andi", tests, [_boolean()]).result


def _poison_unless(op: Operation, defined: Value) -> None:
    type, word = op.result.type, ir.IntegerType.get_signless(64)
    callee = ir.FlatSymbolRefAttr.get("costlab_poison")
    filler = build.create("func.call", [], [word], callee=callee).result
    if type != word:
        filler = build.create(
            "arith.trunci" if type.width < 64 else "arith.extsi", [filler], [type]
        ).result
    chosen = build.create("arith.select", [defined, op.clone().result, filler], [type])
    op.result.replace_all_uses_with(chosen.result)


def _require(condition: Value, message: str) -> None:
    build.create("cf.assert", [condition], msg=ir.StringAttr.get(message))


def _compare(predicate: int, value: Value, constant: int) -> Value:
    return _predicated("arith.cmpi", predicate, value, build.constant(constant, value.type))


def _predicated(name: str, predicate: int, left: Value, right: Value) -> Value:
    attribute = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), predicate)
    return build.create(name, [left, right], [_boolean()], predicate=attribute).result


def _boolean() -> Type:
    return ir.IntegerType.get_signless(1)


def _is_scalar(type: Type) -> bool:
    return isinstance(type, ir.IndexType) or (isinstance(type, ir.IntegerType) and type.width <= 64)

"""Instruments a program on buffers, so that a run shows whether it was well defined.

Undefined behaviour fails an assertion. Poison raises a flag and takes an arbitrary value, which
is one of its legal refinements, and so does fresh memory.
"""

import math
from functools import reduce

from costlab.mlir import dialects, ir

from . import building as b

POISON_FLAG = "guards_poisoned"

HELPERS = f"""
memref.global @{POISON_FLAG} : memref<i8> = dense<0>
memref.global @guards_freed : memref<16xindex> = dense<0>
memref.global @guards_frees : memref<index> = dense<0>
memref.global @guards_random : memref<i64> = dense<1>

func.func private @guards_note_poison(%is_poison: i1) {{
  scf.if %is_poison {{
    %flag = memref.get_global @{POISON_FLAG} : memref<i8>
    %one = arith.constant 1 : i8
    memref.store %one, %flag[] : memref<i8>
  }}
  return
}}

// Nothing is really freed, so no address comes back. The last 16 are remembered.
func.func private @guards_free(%address: index) {{
  %freed = memref.get_global @guards_freed : memref<16xindex>
  %frees = memref.get_global @guards_frees : memref<index>
  %slot = memref.load %frees[] : memref<index>
  memref.store %address, %freed[%slot] : memref<16xindex>
  %next = affine.apply affine_map<(i) -> ((i + 1) mod 16)>(%slot)
  memref.store %next, %frees[] : memref<index>
  return
}}

func.func private @guards_assert_live(%address: index) {{
  %freed = memref.get_global @guards_freed : memref<16xindex>
  affine.for %slot = 0 to 16 {{
    %dead = affine.load %freed[%slot] : memref<16xindex>
    %is_live = arith.cmpi ne, %address, %dead : index
    cf.assert %is_live, "freed"
  }}
  return
}}

// The top bit of a linear congruential generator.
func.func private @guards_coin() -> i1 {{
  %random = memref.get_global @guards_random : memref<i64>
  %multiplier = arith.constant 6364136223846793005 : i64
  %one = arith.constant 1 : i64
  %old = memref.load %random[] : memref<i64>
  %product = arith.muli %old, %multiplier : i64
  %new = arith.addi %product, %one : i64
  memref.store %new, %random[] : memref<i64>
  %heads = arith.cmpi slt, %new, %one : i64
  return %heads : i1
}}
"""

_DIVISIONS = {"divsi", "divui", "remsi", "remui", "floordivsi", "ceildivsi", "ceildivui"}
_SHIFTS = {"arith.shli", "arith.shrsi", "arith.shrui"}
_ROUNDED = {"addf", "subf", "mulf", "divf", "truncf", "sitofp", "uitofp", "fma", "reduction"}
_ROUNDED |= {"exp", "exp2", "log", "log2", "sqrt", "rsqrt", "tanh", "erf", "sin"}
_ACCESSES = ("memref.load", "memref.store", "memref.dealloc", "vector.", "func.return")
_ARBITRARY = 85


def make_writes_explicit(module: ir.Module, fresh_value: int) -> None:
    """Fills new buffers, and copies without the runtime library. Leaves linalg ops."""
    for op in b.walk(module.operation):
        if op.name in ("memref.alloc", "memref.alloca"):
            with b.after(op):
                value = b.constant(op.result.type.element_type, fresh_value)
                dialects.linalg.fill(value, outs=[op.result])
        elif op.name == "memref.copy":
            with ir.InsertionPoint(op):
                dialects.linalg.copy(op.operands[0], outs=[op.operands[1]])
            op.erase()


def add_guards(module: ir.Module, jitter: bool) -> None:
    """With `jitter`, each result that is rounded also moves up or down by a unit of rounding."""
    ops = b.walk(module.operation)
    has_frees = any(op.name == "memref.dealloc" for op in ops)
    for op in ops:
        name = op.name.partition(".")[2]
        if len(op.results) == 1:
            if jitter and name in _ROUNDED and b.is_float(op.result.type):
                _jitter(op)
            if isinstance(op.result.type, ir.IntegerType | ir.FloatType):
                _guard_poison(op)
        with ir.InsertionPoint(op):
            if name in _DIVISIONS and not isinstance(op.result.type, ir.VectorType):
                _guard_division(op)
            if op.name in ("vector.load", "vector.store"):
                _guard_vector_access(op)
            if op.name in ("vector.maskedload", "vector.maskedstore"):
                _guard_masked_access(op)
            if has_frees and op.name.startswith(_ACCESSES):
                _guard_lifetime(op)
        if op.name == "memref.dealloc":
            op.erase()


def _assert(condition: ir.Value) -> None:
    ir.Operation.create("cf.assert", [], [condition], {"msg": ir.StringAttr.get("undefined")})


def _guard_division(op: ir.Operation) -> None:
    dividend, divisor = op.operands
    type = divisor.type
    _assert(b.compare("ne", divisor, b.constant(type, 0)))
    if op.name.endswith("si"):
        above_lowest = b.compare("ne", dividend, b.constant(type, 1 << (b.width(type) - 1)))
        _assert(b.create("arith.ori", above_lowest, b.compare("ne", divisor, b.constant(type, -1))))


def _guard_vector_access(op: ir.Operation) -> None:
    """Upstream's runtime verification leaves these out. The vectors here have one dimension."""
    is_load = op.name == "vector.load"
    vector = op.result if is_load else op.operands[0]
    buffer, *indices = list(op.operands)[0 if is_load else 1 :]
    for axis, index in enumerate(indices):
        size = b.create("memref.dim", buffer, b.constant(index.type, axis))
        lanes = vector.type.shape[0] if axis == len(indices) - 1 else 1
        end = b.create("arith.addi", index, b.constant(index.type, lanes))
        _assert(b.compare("ult", index, size))
        _assert(b.compare("ule", end, size))


def _guard_masked_access(op: ir.Operation) -> None:
    buffer, start, mask, _ = op.operands
    size = b.create("memref.dim", buffer, b.constant(start.type, 0))
    for lane in range(mask.type.shape[0]):
        is_on = dialects.vector.extract(mask, [], [lane])
        index = b.create("arith.addi", start, b.constant(start.type, lane))
        inside = b.compare("ult", index, size)
        _assert(b.create("arith.select", is_on, inside, b.constant(inside.type, 1)))


def _guard_lifetime(op: ir.Operation) -> None:
    for operand in op.operands:
        if isinstance(operand.type, ir.MemRefType):
            index = ir.IndexType.get()
            address = b.create("memref.extract_aligned_pointer_as_index", operand, type=index)
            b.call("guards_assert_live", [address])
            if op.name == "memref.dealloc":
                b.call("guards_free", [address])


def _guard_poison(op: ir.Operation) -> None:
    flags = b.flags(op)
    b.set_flags(op, set())  # So that LLVM takes no liberties.
    is_partial = op.name in _SHIFTS or op.name.startswith("arith.fpto")
    if not is_partial and not flags & {"nsw", "nuw", "nnan", "ninf"}:
        return
    with b.intercepting(op) as substitute:
        causes = [*_domain_errors(op), *_broken_promises(op, flags)]
        is_poison = reduce(lambda x, y: b.create("arith.ori", x, y), causes)
        b.call("guards_note_poison", [is_poison])
        arbitrary = b.constant(op.result.type, _ARBITRARY)
        substitute.append(b.create("arith.select", is_poison, arbitrary, op.result))


def _domain_errors(op: ir.Operation) -> list[ir.Value]:
    bits = b.width(op.result.type)
    if op.name in _SHIFTS:
        return [b.compare("uge", op.operands[1], b.constant(op.result.type, bits))]
    if op.name.startswith("arith.fpto"):
        value, f64 = op.operands[0], ir.F64Type.get()
        if value.type != f64:
            value = b.create("arith.extf", value, type=f64)
        whole = b.create("math.trunc", value)
        lowest = -(2.0 ** (bits - 1)) if op.name == "arith.fptosi" else 0.0
        return [
            b.compare("ult", whole, b.constant(f64, lowest)),
            b.compare("uge", whole, b.constant(f64, lowest + 2.0**bits)),
        ]
    return []


def _broken_promises(op: ir.Operation, flags: set[str]) -> list[ir.Value]:
    broken = []
    for flag, extension in (("nsw", "arith.extsi"), ("nuw", "arith.extui")):
        if flag in flags:
            wide = ir.IntegerType.get_signless(2 * b.width(op.result.type))
            exact = b.create(op.name, *(b.create(extension, x, type=wide) for x in op.operands))
            broken.append(b.compare("ne", exact, b.create(extension, op.result, type=wide)))
    for value in [*op.operands, op.result]:
        if b.is_float(value.type) and "nnan" in flags:
            broken.append(b.compare("uno", value, value))
        if b.is_float(value.type) and "ninf" in flags:
            magnitude = b.create("math.absf", value)
            broken.append(b.compare("oeq", magnitude, b.constant(value.type, math.inf)))
    return broken


def _jitter(op: ir.Operation) -> None:
    type = op.result.type
    epsilon = b.float_limits(b.dtype_of(type)).epsilon
    with b.intercepting(op) as substitute:
        heads = b.call("guards_coin", [], [ir.IntegerType.get_signless(1)])
        up, down = b.constant(type, 1 + epsilon), b.constant(type, 1 - epsilon)
        factor = b.create("arith.select", heads, up, down)
        substitute.append(b.create("arith.mulf", op.result, factor))

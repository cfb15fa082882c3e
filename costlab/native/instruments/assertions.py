"""Makes a checked run stop at undefined behaviour, so that it is not mistaken for a result."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from costlab.ir import build, vectors
from costlab.ir.bindings import Module, Operation, Value, line_of
from costlab.ir.build import Predicate
from costlab.ir.passes import run_passes
from costlab.ir.types import bits_of, byte_size, scalar_of
from costlab.ir.walk import constant_number, descendants, segments
from costlab.mlir import ir
from costlab.native.instruments import hooks
from costlab.native.instruments.hooks import require
from costlab.pipeline.spec.common import FOLD
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase

DIVISIONS = frozenset(
    f"{dialect}.{op}{sign}{suffix}"
    for dialect, suffix in (("arith", "i"), ("index", ""))
    for op in ("div", "rem", "ceildiv", "floordiv")
    for sign in "su"
)
_SYMBOLIC_DIVISOR = re.compile(r"(?:mod|div) s(\d+)")
_UNCHECKED = ("affine.vector_", "llvm.", "memref.view", "memref.reshape")
_LARGEST_SIZE = 2**40
_BEYOND_ANY_STACK = 2**31
_OUT_OF_BOUNDS = "out-of-bounds access"
# A call, not a branch at each assertion: lowering takes memory for each block times each access.
_ASSERT = """
    func.func private @costlab_assert(%holds: i1, %number: index) {
      scf.if %holds {} else { func.call @costlab_stop(%number) : (index) -> () }
      return
    }"""


@dataclass(frozen=True)
class Assertion:
    message: str
    line: int | None


def add(ops: Iterable[Operation]) -> None:
    """Those that upstream's runtime verification lacks."""
    for op in ops:
        if assert_valid := _ASSERTIONS.get(op.name):
            with build.before(op):
                assert_valid(op)


def number(module: Module, keep_affine: bool) -> list[Assertion]:
    """Adds upstream's. Assertion n, counting from 1 in program order, calls `costlab_stop(n)`."""
    if not keep_affine:  # Only plain loads and stores get bounds checks.
        run_passes(module, "lower-affine")
    try:
        run_passes(module, "generate-runtime-verification{verbose-level=0}")
    except Failure:  # Older MLIR has no such option.
        run_passes(module, "generate-runtime-verification")
    run_passes(module, FOLD.text)
    hooks.declare(module, _ASSERT)

    assertions = []
    for op in descendants(module.operation):
        if (message := _message_of(op)) is None:
            continue
        if not constant_number(op.operands[0]):
            assertions.append(Assertion(message, line_of(op)))
            with build.before(op):
                build.call("costlab_assert", op.operands[0], build.constant(len(assertions)))
        op.erase()
    return assertions


def is_unchecked_access(op: Operation) -> bool:
    """Whether it could leave its buffer without failing an assertion."""
    if op.name in vectors.READS or op.name in vectors.WRITES:
        access = vectors.access_of(op)
        return not (_has_checked_lanes(op, access) or _has_checked_spans(op, access))
    return bool(op.name.startswith(_UNCHECKED))


def _message_of(op: Operation) -> str | None:
    if op.name == "func.call" and hooks.MESSAGE in op.attributes:
        return str(op.attributes[hooks.MESSAGE].value)
    if op.name != "cf.assert":
        return None
    # Generated messages have several lines, and mark the one that matters.
    marked = Phrase.RUNTIME_CHECK.search(message := str(op.attributes["msg"].value))
    return marked[1] if marked else message


def _assert_step(loop: Operation) -> None:
    require(build.compare(Predicate.SGT, loop.operands[2], 0), "a loop's step is not positive")


def _assert_sizes(op: Operation) -> None:
    groups = segments(op, list(op.operands))
    sizes, strides = groups[2:4] if op.name == "memref.subview" else (groups[0], ())
    for size in sizes:
        is_sane = build.compare(Predicate.ULT, size, _LARGEST_SIZE)
        require(is_sane, "a size is negative or far too large")
    for stride in strides:
        moved = build.binary("arith.addi", stride, build.constant(_LARGEST_SIZE))
        require(build.compare(Predicate.ULT, moved, 2 * _LARGEST_SIZE), "a stride is far too large")


def _assert_stack(alloca: Operation) -> None:
    _assert_sizes(alloca)
    type, cap = alloca.result.type, build.constant(_BEYOND_ANY_STACK)
    static = math.prod(size for size in type.shape if size >= 0) * byte_size(type.element_type)
    needed = build.constant(min(static, _BEYOND_ANY_STACK))
    for size in segments(alloca, list(alloca.operands))[0]:
        product = build.binary("arith.muli", needed, build.binary("arith.minsi", size, cap))
        needed = build.binary("arith.minsi", product, cap)
    build.call("costlab_stack", needed)


def _assert_divisors(op: Operation) -> None:
    affine_map = op.attributes["map"].value
    for symbol in _SYMBOLIC_DIVISOR.findall(str(affine_map)):
        divisor = op.operands[affine_map.n_dims + int(symbol)]
        require(build.compare(Predicate.SGT, divisor, 0), "an affine divisor is not positive")


def _assert_division(op: Operation) -> None:
    dividend, divisor = op.operands
    require(build.compare(Predicate.NE, divisor, 0), "division by zero")
    if op.name.endswith(("s", "si")) and (bits := bits_of(divisor.type)) <= 64:
        not_least = build.compare(Predicate.NE, dividend, -(1 << bits - 1))
        not_minus_one = build.compare(Predicate.NE, divisor, -1)
        require(build.binary("arith.ori", not_least, not_minus_one), "division overflows")


def _has_checked_lanes(op: Operation, access: vectors.Access) -> bool:
    is_flat = access.memref.type.rank == access.vector.type.rank == len(access.spans) == 1
    is_packed = op.name in ("vector.expandload", "vector.compressstore")
    return access.mask is not None and is_flat and not is_packed


def _has_checked_spans(op: Operation, access: vectors.Access) -> bool:
    """A plain load may run on into the next row, so only transfers are held to every axis."""
    is_whole = access.memref.type.rank == 1 or "permutation_map" in op.attributes
    return access.mask is None and is_whole


def _assert_access(op: Operation) -> None:
    access = vectors.access_of(op)
    if _has_checked_lanes(op, access):
        _assert_lanes(access)
    elif _has_checked_spans(op, access):
        spans = {span.axis: span for span in access.spans}
        for axis, start in enumerate(access.indices):
            size, span = _size(access, axis), spans.get(axis)
            if span and span.clipped:
                require(build.compare(Predicate.SGE, start, 0), _OUT_OF_BOUNDS)
                continue
            end = build.binary("arith.addi", start, build.constant(span.length if span else 1))
            require(build.compare(Predicate.ULT, start, size), _OUT_OF_BOUNDS)
            require(build.compare(Predicate.ULE, end, size), _OUT_OF_BOUNDS)


def _assert_lanes(access: vectors.Access) -> None:
    index, offsets, [span] = ir.IndexType.get(), access.offsets, access.spans
    if offsets is None:
        lanes = build.like(access.vector.type, index)
        steps = ir.Attribute.parse(f"dense<{list(range(span.length))}> : {lanes}")
        offsets = build.create("arith.constant", [], [lanes], value=steps).result
    elif scalar_of(offsets.type) != index:
        offsets = build.convert("arith.index_cast", offsets, index)
    start, end = (build.broadcast(v, offsets.type) for v in (access.indices[0], _size(access, 0)))
    places = build.binary("arith.addi", start, offsets)
    if span.clipped:
        inside = build.compare(Predicate.SGE, places, 0)
    else:
        inside = build.compare(Predicate.ULT, places, end)
    require(build.binary("arith.ori", inside, build.negation(access.mask)), _OUT_OF_BOUNDS)


def _size(access: vectors.Access, axis: int) -> Value:
    return build.index_op("memref.dim", access.memref, build.constant(axis))


_ASSERTIONS = {
    "scf.for": _assert_step,
    "affine.apply": _assert_divisors,
    **dict.fromkeys(("memref.alloc", "memref.subview"), _assert_sizes),
    "memref.alloca": _assert_stack,
    **dict.fromkeys(vectors.READS | vectors.WRITES, _assert_access),
    **dict.fromkeys(DIVISIONS, _assert_division),
}

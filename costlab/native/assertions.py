"""Makes a checked run stop at undefined behaviour, so that it is not mistaken for a result."""

import re
from dataclasses import dataclass

from costlab.ir import build, vectors
from costlab.ir.bindings import Module, Operation, Value, line_of, load_dialects
from costlab.ir.build import Predicate
from costlab.ir.passes import run_passes
from costlab.ir.types import scalar_of
from costlab.ir.walk import descendants, segments
from costlab.mlir import ir
from costlab.native.poison import replace_poison
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase

_DIVISION = re.compile(r"(?:arith|index)\.(?:ceil|floor)?(?:div|rem)(?P<sign>[su])i?")
_SYMBOLIC_DIVISOR = re.compile(r"(?:mod|div) s(\d+)")
_LARGEST_SIZE = 2**40
_OUT_OF_BOUNDS = "out-of-bounds access"
_DECLARATIONS = """
    func.func private @costlab_stop(index)
    func.func private @costlab_poison() -> i64
"""


@dataclass(frozen=True)
class Assertion:
    message: str
    line: int | None


def add_assertions(module: Module, keep_affine: bool) -> list[Assertion]:
    """Assertion n, counting from 1 in program order, calls `costlab_stop(n)`."""
    load_dialects("arith", "cf", "func", "memref", "scf", "vector")
    build.append_text(module, _DECLARATIONS)
    for op in descendants(module.operation):
        if op.parent.name != "vector.mask":  # That holds exactly one op.
            with ir.InsertionPoint(op), op.location:
                _assertion(op)
                replace_poison(op)
    if not keep_affine:  # Only plain loads and stores get bounds checks.
        run_passes(module, "lower-affine")
    try:
        run_passes(module, "generate-runtime-verification{verbose-level=0}")
    except Failure:  # Older MLIR has no such option.
        run_passes(module, "generate-runtime-verification")
    run_passes(module, "canonicalize")

    assertions = []
    for op in descendants(module.operation):
        if op.name == "cf.assert":
            assertions.append(Assertion(_gist(op.attributes["msg"].value), line_of(op)))
            _stop_unless(op, len(assertions))
    return assertions


def _gist(message: str) -> str:
    """Generated messages have several lines, and mark the one that matters."""
    marked = Phrase.RUNTIME_CHECK.search(message)
    return marked[1] if marked else message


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


def _assertion(op: Operation) -> None:
    name = op.name
    if name == "scf.for":
        _require(build.compare(Predicate.SGT, op.operands[2], 0), "a loop's step is not positive")
    elif name in ("memref.alloc", "memref.alloca", "memref.subview"):
        for size in segments(op, list(op.operands))[2 if name == "memref.subview" else 0]:
            _require(
                build.compare(Predicate.ULT, size, _LARGEST_SIZE),
                "a size is negative or far too large",
            )
    elif name == "affine.apply":
        affine_map = op.attributes["map"].value
        for symbol in _SYMBOLIC_DIVISOR.findall(str(affine_map)):
            divisor = op.operands[affine_map.n_dims + int(symbol)]
            _require(build.compare(Predicate.SGT, divisor, 0), "an affine divisor is not positive")
    elif name in vectors.READS or name in vectors.WRITES:
        _assertion_access(op)
    elif division := _DIVISION.fullmatch(name):
        _assertion_division(op.operands[0], op.operands[1], signed=division["sign"] == "s")


def _assertion_division(dividend: Value, divisor: Value, signed: bool) -> None:
    _require(build.compare(Predicate.NE, divisor, 0), "division by zero")
    bits = getattr(scalar_of(divisor.type), "width", 64)
    if signed and bits <= 64:
        not_least = build.compare(Predicate.NE, dividend, -(1 << bits - 1))
        _require(_either(not_least, build.compare(Predicate.NE, divisor, -1)), "division overflows")


def _assertion_access(op: Operation) -> None:
    access = vectors.access_of(op)
    rank = access.memref.type.rank

    def size(axis: int) -> Value:
        return build.index_op("memref.dim", access.memref, build.constant(axis))

    if access.offsets is not None and access.mask is not None and rank == 1:
        offsets, lanes = access.offsets, build.like(access.offsets.type, ir.IndexType.get())
        if offsets.type != lanes:
            offsets = build.create("arith.index_cast", [offsets], [lanes]).result
        start, end = (
            build.create("vector.broadcast", [v], [lanes]).result
            for v in (access.indices[0], size(0))
        )
        inside = build.compare(
            Predicate.ULT, build.create("arith.addi", [start, offsets], [lanes]).result, end
        )
        _require(_either(inside, build.compare(Predicate.EQ, access.mask, 0)), _OUT_OF_BOUNDS)
    # A plain load may run on into the next row, so only transfers are held to every axis.
    elif access.mask is None and (rank == 1 or "permutation_map" in op.attributes):
        for span in (span for span in access.spans if not span.clipped):
            start = access.indices[span.axis]
            end = build.index_op("arith.addi", start, build.constant(span.length))
            _require(build.compare(Predicate.ULT, start, size(span.axis)), _OUT_OF_BOUNDS)
            _require(build.compare(Predicate.ULE, end, size(span.axis)), _OUT_OF_BOUNDS)


def _either(one: Value, other: Value) -> Value:
    return build.create("arith.ori", [one, other], [one.type]).result


def _require(condition: Value, message: str) -> None:
    if isinstance(condition.type, ir.VectorType):
        condition = build.reduce_lanes("and", condition)
    build.create("cf.assert", [condition], msg=ir.StringAttr.get(message))

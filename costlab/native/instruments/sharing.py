"""Finding races without luck: parallel loops run in order, and each access is watched.

It works on the LLVM dialect, where every view has become an address. Atomic, masked and gathering
accesses are not watched.
"""

import ctypes
import math
import mmap
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value, line_of, load_dialects
from costlab.ir.passes import run_passes
from costlab.ir.types import lanes, scalar_of
from costlab.ir.walk import body, children, descendants, symbol_name
from costlab.mlir import ir
from costlab.native.support import TO_LLVM
from costlab.pipeline.lower import finish_lowering
from costlab.pipeline.transforms.threads import parallel_loops
from costlab.support.positions import place

_ENTRIES, _ENTRY_BYTES = 2**20, 32
# Over all calls. Watching so many takes about a second.
_MOST_BYTES = 2**27
_MARKS = ("costlab_enter_loop", "costlab_start_trip", "costlab_leave_loop")


class _Use(IntEnum):
    READ, WRITE, ALLOCATION = 1, 2, 3


class _State(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_int64) for name in ("table", "mask", "fuel", "depth", "trip")),
        ("earlier_trips", ctypes.c_int64),  # Those of loops that have ended.
        ("use", ctypes.c_int64),  # The one that raced, or 0.
        ("line", ctypes.c_int64),
    ]


class SharingWatch:
    """The code that it makes holds its address."""

    def __init__(self) -> None:
        self._table = mmap.mmap(-1, _ENTRIES * _ENTRY_BYTES)
        table = ctypes.addressof(ctypes.c_char.from_buffer(self._table))
        self._state = _State(table, _ENTRIES - 1, _MOST_BYTES)

    def lower(self, module: Module) -> None:
        """Takes the place of `finish_lowering`."""
        load_dialects("llvm")
        build.append_text(module, "\n".join(f"llvm.func @{mark}(!llvm.ptr)" for mark in _MARKS))
        enter, start_trip, leave = _MARKS
        for loop in parallel_loops(module):
            with build.before(loop):
                self._call(enter)
            with build.before(body(loop).operations[0].operation):
                self._call(start_trip)
            with build.after(loop):
                self._call(leave)
        finish_lowering(module)
        for op in descendants(module.operation):
            if _is_watched(op):
                with build.after(op):
                    for start, size, use in _uses(op):
                        self._call("costlab_used", start, size, _word(use), _word(line_of(op) or 0))
        _link(module)

    def race(self) -> str | None:
        """What the calls so far have shown, in words that follow the program's name."""
        if not self._state.use:
            return None
        what = "reads what another wrote"
        if self._state.use == _Use.WRITE:
            what = "overwrites what another uses"
        return (
            f"has a race at {place(self._state.line or None)}: one trip of a parallel loop {what}"
        )

    def _call(self, callee: str, *operands: Value) -> None:
        address = _word(ctypes.addressof(self._state))
        state = build.create("llvm.inttoptr", [address], [ir.Type.parse("!llvm.ptr")]).result
        build.create(
            "llvm.call",
            [state, *operands],
            callee=ir.FlatSymbolRefAttr.get(callee),
            operandSegmentSizes=ir.DenseI32ArrayAttr.get([1 + len(operands), 0]),
            op_bundle_sizes=ir.DenseI32ArrayAttr.get([]),
        )


def _is_watched(op: Operation) -> bool:
    if op.name == "llvm.call":
        return "callee" in op.attributes and op.attributes["callee"].value == "malloc"
    return op.name in ("llvm.load", "llvm.store", "llvm.alloca", "llvm.intr.memcpy")


def _uses(op: Operation) -> Iterator[tuple[Value, Value, _Use]]:
    """A new buffer is the trip's own, even at an address that an earlier trip had."""
    first, *others = op.operands
    match op.name:
        case "llvm.load":
            yield first, _word(_bytes_used(op.result.type)), _Use.READ
        case "llvm.store":
            yield others[0], _word(_bytes_used(first.type)), _Use.WRITE
        case "llvm.intr.memcpy":
            yield others[0], others[1], _Use.READ
            yield first, others[1], _Use.WRITE
        case "llvm.alloca":
            yield op.result, _bytes_allocated(op), _Use.ALLOCATION
        case _:
            yield op.result, first, _Use.ALLOCATION


def _bytes_used(type: Type) -> int:
    """Never too many: a structure may have padding, so only its first byte counts."""
    scalar = scalar_of(type)
    is_number = isinstance(scalar, ir.IntegerType | ir.FloatType)
    return math.ceil(lanes(type) * scalar.width / 8) if is_number else 1


def _bytes_allocated(alloca: Operation) -> Value:
    end = build.create(
        "llvm.getelementptr",
        [alloca.result, alloca.operands[0]],
        [alloca.result.type],
        elem_type=alloca.attributes["elem_type"],
        rawConstantIndices=ir.DenseI32ArrayAttr.get([-(2**31)]),  # Stands for an operand.
    )
    word = ir.IntegerType.get_signless(64)
    ends = (build.create("llvm.ptrtoint", [each.result], [word]).result for each in (end, alloca))
    return build.binary("llvm.sub", *ends)


def _word(number: int) -> Value:
    word = ir.IntegerType.get_signless(64)
    value = ir.IntegerAttr.get(word, int(number))
    return build.create("llvm.mlir.constant", [], [word], value=value).result


def _link(module: Module) -> None:
    """Last, so that the watch does not watch itself."""
    library = ir.Module.parse(Path(__file__).with_suffix(".mlir").read_text())
    run_passes(library, TO_LLVM)
    for op in list(children(module.operation)):
        if op.name == "llvm.func" and symbol_name(op) in _MARKS:
            op.erase()
    for op in children(library.operation):
        op.clone(ir.InsertionPoint(module.body))

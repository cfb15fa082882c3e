"""Choosing the kernels of a program, and leaving calls in their place."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from costlab.cost.amounts import iterations
from costlab.ir.bindings import Module, Operation, load_dialects
from costlab.ir.dependence import COUNTED_LOOPS
from costlab.ir.symbols import set_visibility
from costlab.ir.walk import children, defined_functions, descendants, symbol_of
from costlab.mlir import ir
from costlab.native.kernels import contraction
from costlab.native.kernels.extraction import KERNEL, Extraction, function_type_of

UNROLLED = 32
"""LLVM may unroll a loop this short, and then fold it with constants and with its neighbours."""

_LOOPS = (*COUNTED_LOOPS, "scf.while", "omp.parallel")
_NOT_STRUCTURED = ("linalg.yield", "linalg.index")
# A loop around more than this is a part of a model, such as its layers, and no kernel.
_MOST_NESTS_INSIDE = 48
# What these refer to cannot be copied, or would not outlive the kernel.
_TIED_DOWN = ("func.constant", "func.call_indirect", "llvm.call", "llvm.mlir.addressof")


@dataclass
class Outlined:
    module: Module
    text: str
    """The same for two that compile alike."""
    iterations: float = 0
    """Over all its uses. Infinite where the IR does not say."""
    is_costlabs: bool = False
    """Whether it is a routine of costlab's, whose memory is not the program's."""


@dataclass
class Outline:
    kernels: dict[str, Outlined] = field(default_factory=dict)
    """By the name that the program calls them."""
    leaves_loops: bool = False


def is_nest(name: str) -> bool:
    return name in _LOOPS or (name.startswith("linalg.") and name not in _NOT_STRUCTURED)


def outline(module: Module, is_timed: bool) -> Outline:
    """Timed kernels are just what the program holds. Others need only give the same bits."""
    load_dialects("arith", "func", "memref")
    return _Outliner(module, is_timed).outline


class _Outliner:
    def __init__(self, module: Module, is_timed: bool) -> None:
        self.outline, self._module, self._is_timed = Outline(), module, is_timed
        self._symbols = {name: op for op in children(module.operation) if (name := symbol_of(op))}
        self._names: dict[str, str] = {}
        for function in defined_functions(module).values():
            self.outline.leaves_loops |= len(function.regions[0].blocks) > 1
            for op in list(self._kernels_in(function)):
                self._replace(op)

    def _kernels_in(self, holder: Operation) -> Iterator[Operation]:
        for op in children(holder):
            if is_nest(op.name) and self._is_timed and _iterations(op) <= UNROLLED:
                continue
            if is_nest(op.name) and _can_leave(op, self._symbols):
                yield op
            elif len(op.regions):
                self.outline.leaves_loops |= is_nest(op.name)
                yield from self._kernels_in(op)

    def _replace(self, op: Operation) -> None:
        count = _iterations(op)
        if not self._is_timed and (routine := contraction.call_routine(op)):
            call, text = routine
            name = self._names.get(text) or self._add(
                Outlined(ir.Module.parse(text), text, math.inf, is_costlabs=True), call
            )
        else:
            for inner in descendants(op):
                if inner.name == "memref.get_global":
                    inner.move_before(op)
            extraction = Extraction(op, self._symbols)
            call, text = extraction.call, _text_of(extraction.module)
            name = self._names.get(text) or self._add(Outlined(extraction.module, text), call)
        call.attributes["callee"] = ir.FlatSymbolRefAttr.get(name)
        self.outline.kernels[name].iterations += count

    def _add(self, kernel: Outlined, call: Operation) -> str:
        name = self._names[kernel.text] = f"{KERNEL}_{len(self._names)}"
        self.outline.kernels[name] = kernel
        attributes = {"sym_name": ir.StringAttr.get(name), "function_type": function_type_of(call)}
        with ir.InsertionPoint(self._module.body):
            declaration = ir.Operation.create("func.func", attributes=attributes, regions=1)
        set_visibility(declaration, "private")
        return name


def _text_of(kernel: Module) -> str:
    """The generic form, as only that shows the bodies of named ops and every property."""
    flags = dict.fromkeys(("print_generic_op_form", "use_local_scope", "assume_verified"), True)
    return str(kernel.operation.get_asm(**flags))


def _iterations(op: Operation) -> float:
    amount = iterations(op) if op.name.startswith("linalg.") and len(op.regions) else None
    return amount.factor if amount and not amount.extents else math.inf


def _can_leave(op: Operation, symbols: Mapping[str, Operation]) -> bool:
    inside = descendants(op)
    names = [each.name for each in inside]
    if sum(map(is_nest, names)) > _MOST_NESTS_INSIDE or any(name in _TIED_DOWN for name in names):
        return False
    if "memref.alloca" in names and len(op.results):
        return False
    callees = {each.attributes["callee"].value for each in inside if each.name == "func.call"}
    pending = list(callees)
    while pending:
        if (name := pending.pop()) not in symbols:  # A kernel, cut out of a callee already.
            return False
        for each in descendants(symbols[name]):
            if each.name in _TIED_DOWN or each.name.startswith(("memref.get_global", "linalg.")):
                return False
            if each.name == "func.call" and each.attributes["callee"].value not in callees:
                pending.append(each.attributes["callee"].value)
                callees.add(pending[-1])
    return True

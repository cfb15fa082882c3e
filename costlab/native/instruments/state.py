"""Lets a checked run read the globals that the program may write."""

import ctypes
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from costlab.ir import build
from costlab.ir.bindings import Module
from costlab.ir.symbols import is_public
from costlab.ir.walk import body, children, functions, symbol_name
from costlab.mlir import ir
from costlab.native.harness import ENTRY
from costlab.native.instruments import hooks
from costlab.runtime.elements import Array, Element, element

HOOK = "costlab_global"


@dataclass(frozen=True)
class Global:
    output: str
    """What it is called among the outputs."""
    shape: tuple[int, ...]
    element: Element
    is_public: bool

    def read(self, address: int) -> Array:
        dtype = self.element.dtype
        stored = ctypes.string_at(address, math.prod(self.shape) * dtype.itemsize)
        return self.element.from_memory(np.frombuffer(stored, dtype).reshape(self.shape))


def expose_globals(module: Module) -> list[Global]:
    """The entry then begins by reporting where each one is."""
    exposed: list[Global] = []
    for op in children(module.operation):
        if op.name != "memref.global" or "constant" in op.attributes:
            continue
        name, type = symbol_name(op), op.attributes["type"].value
        with ir.InsertionPoint.at_block_begin(body(functions(module)[ENTRY])), op.location:
            symbol = {"name": ir.FlatSymbolRefAttr.get(name)}
            buffer = ir.Operation.create("memref.get_global", [type], attributes=symbol).result
            build.call(HOOK, build.constant(len(exposed)), hooks.address_of(buffer))
        scalar = element(str(type.element_type))
        exposed.append(Global(f"global @{name}", tuple(type.shape), scalar, is_public(op)))
    if exposed:
        hooks.declare(module)
    return exposed


class Watch:
    """The globals in one call."""

    current: "Watch"

    def __init__(self, variables: Sequence[Global]) -> None:
        self._variables, self._addresses = variables, dict[Global, int]()
        self.initial: dict[str, Array] = {}
        Watch.current = self

    def found(self, number: int, address: int) -> None:
        variable = self._variables[number]
        self._addresses[variable] = address
        self.initial[variable.output] = variable.read(address)

    def final(self) -> dict[str, Array]:
        return {each.output: each.read(address) for each, address in self._addresses.items()}


@cache
def recorder() -> Any:
    native = ctypes.CFUNCTYPE(None, ctypes.c_int64, ctypes.c_int64)
    return native(lambda number, address: Watch.current.found(number, address))

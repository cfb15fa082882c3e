"""From the LLVM dialect to machine code for this CPU."""

import ctypes
import io
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Symbol, SymbolTableSection

from costlab import mlir
from costlab.ir import externals
from costlab.ir.bindings import Module
from costlab.ir.walk import children, is_declaration, symbol_name
from costlab.mlir import ir
from costlab.native.harness import LOOP
from costlab.native.instruments import state
from costlab.native.loader import Loaded, object_file_in
from costlab.native.prints import recorder_address
from costlab.native.support import runtime
from costlab.native.verifiers import verifier_address
from costlab.support.errors import Failure
from costlab.support.steps import Phase, announce

_SYSTEM_LIBRARIES = (None, "libm.so.6", "libgcc_s.so.1")
# LLVM calls these without their being declared in the IR.
_IMPLICIT = (
    *("__truncsfbf2", "__truncdfbf2", "__extendhfsf2", "__truncsfhf2", "__truncdfhf2"),
    *("__powisf2", "__powidf2", "__divti3", "__udivti3", "__modti3", "__umodti3"),
    *("__floattidf", "__fixdfti"),
)
# For checked code, -O3 would cost five times as much as -O1.
UNOPTIMISED, QUICK, TIMED = 0, 1, 3


def object_file_of(module: Module, level: int, entry: str, linked_later: list[str]) -> bytes:
    # The JIT gives an object only once it has linked it, for which any addresses will do.
    unused = dict.fromkeys(linked_later, runtime().addresses["silent"])
    return object_file_in(jit(module, level, entry, unused).keep_alive)


def jit(module: Module, level: int, entry: str, addresses: Mapping[str, int]) -> Loaded:
    """It finds the functions that are not among `addresses` in this process."""
    ops = (op for op in children(module.operation) if op.name == "llvm.func")
    called = {*_IMPLICIT, *map(symbol_name, filter(is_declaration, ops))} - addresses.keys()
    found = {name: address_of(level, name) for name in called}
    announce(Phase.COMPILE, "with LLVM", timeout_factor=10)  # It ends, but can take minutes.
    try:
        engine = mlir.execution_engine.ExecutionEngine(module, opt_level=level)
    except (RuntimeError, ir.MLIRError) as error:
        raise Failure("unsupported", f"LLVM cannot compile it: {error}") from None
    for name, address in {**found, **addresses}.items():
        if address:
            engine.raw_register_runtime(name, ctypes.c_void_p(address))
    if not (address := engine.raw_lookup(entry)):
        raise Failure(
            "unsupported",
            "LLVM calls a support function that this machine lacks, as it does for types "
            "such as f128; compute in f32 or f64, or use --no-run",
        )
    return Loaded(address, engine)


@cache
def address_of(level: int, name: str) -> int | None:
    if externals.prints(name):
        return runtime().addresses["silent"] if level == TIMED else recorder_address(name)
    if externals.VERIFY_MEMREF.fullmatch(name):
        return verifier_address(name, is_silent=level == TIMED)
    if name == state.HOOK:
        return ctypes.cast(state.recorder(), ctypes.c_void_p).value
    if name == "malloc":
        return runtime().addresses["steady_malloc"]
    if name in runtime().addresses:
        return runtime().addresses[name]
    for library in _SYSTEM_LIBRARIES:
        with suppress(OSError, AttributeError):
            return ctypes.cast(ctypes.CDLL(library)[name], ctypes.c_void_p).value
    return None


def machine_bytes(object_file: bytes) -> int | None:
    """Of its own functions. None if it is not ELF."""
    try:
        elf = ELFFile(io.BytesIO(object_file))
    except ELFError:
        return None
    return sum(function["st_size"] for function in own_functions(elf)) or None


def own_functions(elf: ELFFile) -> list[Symbol]:
    """Without costlab's loop and the JIT's wrappers."""
    table = elf.get_section_by_name(".symtab")
    symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
    functions = (each for each in symbols if each["st_info"]["type"] == "STT_FUNC")
    return [each for each in functions if each.name != LOOP and not each.name.startswith("_mlir_")]

"""From the LLVM dialect to machine code for this CPU, and from that to an address to call."""

import ctypes
import hashlib
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from costlab import mlir
from costlab.ir import externals
from costlab.ir.bindings import Module, from_bytecode, own_context, to_bytecode
from costlab.ir.walk import children, is_declaration, symbol_name
from costlab.mlir import ir
from costlab.native.harness import LOOP
from costlab.native.instruments import state
from costlab.native.loader import Image, Loaded, function_sizes
from costlab.native.prints import recorder_address
from costlab.native.support import runtime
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


@dataclass(frozen=True)
class Code:
    """A module with costlab's loop in it, compiled. It holds no addresses, so it can travel."""

    llvm: bytes
    """The module's bytecode, for compiling it again."""
    level: int
    object_file: bytes

    @classmethod
    def of(cls, module: Module, level: int) -> "Code":
        engine: Any = _jit(module, level).keep_alive
        with tempfile.TemporaryDirectory(prefix="costlab-") as folder:
            path = Path(folder, "program.o")
            engine.dump_to_object_file(str(path))
            return cls(to_bytecode(module), level, path.read_bytes())

    def machine_bytes(self) -> int | None:
        """Of the program's functions, without costlab's loop and the JIT's wrappers."""
        sizes = function_sizes(self.object_file)
        own = [size for name, size in sizes.items() if name != LOOP and name[:6] != "_mlir_"]
        return sum(own) if own else None

    def at_level(self, level: int) -> "Code":
        with own_context():
            return Code.of(from_bytecode(self.llvm), level)


class Linked:
    """Code with the functions that it calls found in this process."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._image = Image.of(code.object_file, f"_mlir_{LOOP}", partial(_address, code.level))

    @property
    def loads_quickly(self) -> bool:
        return self._image is not None

    def load(self, code_offset: int = 0, data_offset: int = 0) -> Loaded:
        """A copy at new addresses, with its globals as they began."""
        if self._image:
            return self._image.load(code_offset, data_offset)
        with own_context():
            return _jit(from_bytecode(self.code.llvm), self.code.level)

    def fingerprint(self) -> str:
        if self._image:
            return self._image.fingerprint()
        return hashlib.sha256(self.code.object_file).hexdigest()


def _jit(module: Module, level: int) -> Loaded:
    announce(Phase.COMPILE, "with LLVM", timeout_factor=10)  # It ends, but can take minutes.
    try:
        engine = mlir.execution_engine.ExecutionEngine(module, opt_level=level)
    except (RuntimeError, ir.MLIRError) as error:
        raise Failure("unsupported", f"LLVM cannot compile it: {error}") from None
    ops = (op for op in children(module.operation) if op.name == "llvm.func")
    for name in {*_IMPLICIT, *map(symbol_name, filter(is_declaration, ops))}:
        if address := _address(level, name):
            engine.raw_register_runtime(name, ctypes.c_void_p(address))
    if not (address := engine.raw_lookup(LOOP)):
        raise Failure(
            "unsupported",
            "LLVM calls a support function that this machine lacks, as it does for types "
            "such as f128; compute in f32 or f64, or use --no-run",
        )
    return Loaded(address, engine)


@cache
def _address(level: int, name: str) -> int | None:
    if externals.prints(name):
        return runtime().addresses["silent"] if level == TIMED else recorder_address(name)
    if name == state.HOOK:
        return ctypes.cast(state.recorder(), ctypes.c_void_p).value
    if name in runtime().addresses:
        return runtime().addresses[name]
    for library in _SYSTEM_LIBRARIES:
        with suppress(OSError, AttributeError):
            return ctypes.cast(ctypes.CDLL(library)[name], ctypes.c_void_p).value
    return None

"""From the LLVM dialect to machine code for this CPU."""

import ctypes
import hashlib
import tempfile
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from costlab import mlir
from costlab.ir import externals
from costlab.ir.bindings import Module
from costlab.ir.walk import children, is_declaration, symbol_name
from costlab.mlir import ir
from costlab.native.harness import LOOP
from costlab.native.loader import Image, Loaded
from costlab.native.prints import recorder_address
from costlab.native.support import runtime
from costlab.support.errors import Failure
from costlab.support.steps import doing

_SYSTEM_LIBRARIES = (None, "libm.so.6", "libgcc_s.so.1")
# LLVM calls these without their being declared in the IR.
_IMPLICIT = ("__truncsfbf2", "__truncdfbf2")
_FROM_LIBGCC = (
    *("__extendhfsf2", "__truncsfhf2", "__truncdfhf2", "__powisf2", "__powidf2"),
    *("__divti3", "__udivti3", "__modti3", "__umodti3", "__floattidf", "__fixdfti"),
)


class Code:
    """A module with costlab's loop in it, compiled."""

    def __init__(self, module: Module, *, is_timed: bool) -> None:
        self._module = module
        self.level = 3 if is_timed else 0
        self._provided = {name: runtime().addresses[name] for name in _IMPLICIT}
        for op in children(module.operation):
            if op.name == "llvm.func" and is_declaration(op):
                name = symbol_name(op)
                if externals.prints(name):
                    silent = runtime().addresses["silent"]
                    self._provided[name] = silent if is_timed else recorder_address(name)
                elif name in runtime().addresses:
                    self._provided[name] = runtime().addresses[name]
        self._provided |= {name: at for name in _FROM_LIBGCC if (at := _system_address(name))}
        self.loaded = self._compile()

    def optimise(self) -> None:
        """For checked code that turns out to run for long. -O3 would cost five times as much."""
        self.level = 1
        self.loaded = self._compile()
        for stale in ("object_file", "_image"):
            vars(self).pop(stale, None)

    @property
    def loads_quickly(self) -> bool:
        return self._image is not None

    def load(self, code_offset: int = 0, data_offset: int = 0) -> Loaded:
        """Another copy, at other addresses and with its globals as they began."""
        return self._image.load(code_offset, data_offset) if self._image else self._compile()

    def fingerprint(self) -> str:
        return (
            self._image.fingerprint()
            if self._image
            else hashlib.sha256(self.object_file).hexdigest()
        )

    @cached_property
    def object_file(self) -> bytes:
        engine: Any = self.loaded.keep_alive
        with tempfile.TemporaryDirectory(prefix="costlab-") as folder:
            path = Path(folder, "program.o")
            engine.dump_to_object_file(str(path))
            return path.read_bytes()

    @cached_property
    def _image(self) -> Image | None:
        return Image.of(
            self.object_file,
            f"_mlir_{LOOP}",
            lambda name: self._provided.get(name) or _system_address(name),
        )

    def _compile(self) -> Loaded:
        doing("compiling with LLVM", patience=10)  # It always ends, but a model can take minutes.
        try:
            with self._module.context:
                engine = mlir.execution_engine.ExecutionEngine(self._module, opt_level=self.level)
        except (RuntimeError, ir.MLIRError) as error:
            raise Failure("unsupported", f"LLVM cannot compile it: {error}") from None
        for name, address in self._provided.items():
            engine.raw_register_runtime(name, ctypes.c_void_p(address))
        address = engine.raw_lookup(LOOP)
        if not address:
            raise Failure(
                "unsupported",
                "LLVM calls a support function that this machine lacks, as it does for types "
                "such as f128; compute in f32 or f64, or use --no-run",
            )
        return Loaded(address, engine)


@cache
def _system_address(name: str) -> int | None:
    for library in _SYSTEM_LIBRARIES:
        try:
            return ctypes.cast(ctypes.CDLL(library)[name], ctypes.c_void_p).value
        except (OSError, AttributeError):
            continue
    return None

"""The Python face of `library/`. Workers compile that themselves, so no C compiler is needed."""

import ctypes
import re
import weakref
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from time import CLOCK_MONOTONIC
from typing import Any

from costlab import mlir
from costlab.cost.ledger import PEAKS, ROW_WORDS
from costlab.ir.bindings import own_context
from costlab.ir.passes import run_passes
from costlab.mlir import ir
from costlab.native.cache import remembered
from costlab.native.loader import CAN_LINK, Image, object_file_in
from costlab.support.steps import Phase, announce

OUT_OF_FUEL = -1
OUT_OF_MEMORY = -2
OUT_OF_STACK = -3
OUT_OF_REACH = -4
UNLIMITED = 2**62
_HUGE_PAGES, _SMALL_PAGES = 14, 15  # Linux's MADV_HUGEPAGE and MADV_NOHUGEPAGE.

_HEADER_BYTES, _NEXT = 80, 8  # The size of `!header`, and the offset of its link.
_LIBRARY = Path(__file__).with_name("library")
TO_LLVM = (
    "convert-scf-to-cf,convert-math-to-llvm,convert-func-to-llvm,convert-to-llvm,"
    "reconcile-unrealized-casts"
)
_PAGE_POLICY = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_HAS_HUGE_PAGES = _PAGE_POLICY.exists() and "[always]" in _PAGE_POLICY.read_text()
_AT_START = {
    **dict.fromkeys((*PEAKS, "live_stack", "foreign_frees", "laps", "escapes", "stopped"), 0),
    "quarantine_room": 0,
    "clock_id": CLOCK_MONOTONIC,
    "fuel": UNLIMITED,
    "heap_limit": UNLIMITED,
    "filler": -1,
    # What a new mapping would get. NumPy leaves stretches of the heap marked for huge pages.
    "page_size_advice": _HUGE_PAGES if _HAS_HUGE_PAGES else _SMALL_PAGES,
}
_Packed = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class Reset(ctypes.Structure):
    """Puts back an argument that calls have changed."""

    _fields_ = [("to", ctypes.c_void_p), ("source", ctypes.c_void_p), ("bytes", ctypes.c_int64)]


class Batch(ctypes.Structure):
    """Repeats: do the resets, start the clock, call the function, stop the clock."""

    _fields_ = [
        ("function", ctypes.c_void_p),
        ("arguments", ctypes.c_void_p),
        ("repeats", ctypes.c_int64),
        ("resets", ctypes.c_void_p),
        ("reset_count", ctypes.c_int64),
        ("nanoseconds", ctypes.c_int64),
    ]


class Noise(ctypes.Structure):
    """How a perturbed build disturbs its floats."""

    _fields_ = [
        ("seed", ctypes.c_int64),
        ("floor", ctypes.c_double),  # The least relative error.
        ("of_arithmetic", ctypes.c_double),  # In rounding units of each value's own type.
        ("of_approximations", ctypes.c_double),
        ("keeps_steps", ctypes.c_int64),  # Whether deliberate rounding takes place.
    ]


class Packed:
    """Word-sized arguments in the form that the JIT's wrappers take: an array of addresses."""

    def __init__(self, *words: int) -> None:
        self.words = (ctypes.c_int64 * len(words))(*words)
        first = ctypes.addressof(self.words)
        self._pointers = (ctypes.c_void_p * len(words))(*range(first, first + 8 * len(words), 8))
        self.address = ctypes.addressof(self._pointers)


class Runtime:
    """Its globals are read and written by name, as in `runtime["fuel"]`."""

    def __init__(self, is_cached: bool) -> None:
        announce(Phase.COMPILE, "costlab's runtime")
        source = "\n".join(file.read_text() for file in sorted(_LIBRARY.glob("*.mlir")))
        names = re.findall(r"^(?:func\.func|llvm\.mlir\.global) @(\w+)", source, re.MULTILINE)
        make = partial(_compiled, source, names)
        self._lookup = (_from_cache(make) if is_cached and CAN_LINK else None) or make().raw_lookup
        self._functions: dict[str, Callable[[int], None]] = {}
        table = (ctypes.c_int64 * len(names))()
        self.call("addresses", ctypes.addressof(table))
        self.addresses: dict[str, int] = dict(zip(names, table, strict=True))
        self.addresses["_mlir_ciface_nanoTime"] = self.addresses["nanoTime"]

        empty_list = (ctypes.c_int64 * 2).from_address(self.addresses["blocks"])
        empty_list[:] = [self.addresses["blocks"]] * 2

    def __getitem__(self, name: str) -> int:
        return ctypes.c_int64.from_address(self.addresses[name]).value

    def __setitem__(self, name: str, value: int) -> None:
        ctypes.c_int64.from_address(self.addresses[name]).value = value

    def call(self, name: str, *words: int) -> None:
        if name not in self._functions:
            self._functions[name] = _Packed(self._lookup(name))
        arguments = Packed(*words)
        self._functions[name](arguments.address)

    def prepare(self, rows: int = 0, **settings: int) -> None:
        """Free what the last run left, start the counters afresh, and set these globals."""
        self.call("costlab_free_all")
        self.call("empty_quarantine")
        # Live blocks point into the table, so it has to outlast them.
        self.table = (ctypes.c_int64 * (rows * ROW_WORDS))()
        self["table"] = ctypes.addressof(self.table)
        for name, value in (_AT_START | settings).items():
            self[name] = value

    def holds(self, memory: int) -> bool:
        """Whether this is a live block, and not something on the stack or already freed."""
        head = block = self.addresses["blocks"]
        while (block := ctypes.c_int64.from_address(block + _NEXT).value) != head:
            if block == memory - _HEADER_BYTES:
                return True
        return False

    def adopt(self, memory: int) -> object:
        """Takes a block over from the heap. It is freed along with the object that is returned."""
        block = ctypes.c_void_p(memory - _HEADER_BYTES)
        self.call("unlink", memory - _HEADER_BYTES)
        weakref.finalize(block, ctypes.CDLL(None).free, ctypes.c_void_p(block.value))
        return block

    def time(
        self, batches: Sequence[Batch], stack_offset: int = 16, clock: int = CLOCK_MONOTONIC
    ) -> list[int]:
        """Nanoseconds for each batch. No Python runs between them."""
        self["clock_id"] = clock
        schedule = (Batch * len(batches))(*batches)
        self.call("time_batches", ctypes.addressof(schedule), len(batches), stack_offset)
        return [batch.nanoseconds for batch in schedule]


_runtimes: list[Runtime] = []


def runtime(is_cached: bool = False) -> Runtime:
    """A process has one. The first to ask for it says whether it may come from the cache."""
    if not _runtimes:
        _runtimes.append(Runtime(is_cached))
    return _runtimes[0]


def _compiled(source: str, names: list[str]) -> Any:
    with own_context():
        module = ir.Module.parse(source)
        run_passes(module, TO_LLVM)
        announce(Phase.COMPILE, "costlab's runtime")
        module = ir.Module.parse(_with_address_table(module, names))
        engine = mlir.execution_engine.ExecutionEngine(module, opt_level=1)
    engine.raw_lookup("addresses")  # Older JITs have no object file until something is looked up.
    return engine


def _from_cache(compile: Callable[[], Any]) -> Callable[[str], int] | None:
    """What finds the JIT's wrapper of each function, as the JIT itself would."""
    image, _ = remembered("runtime", lambda: Image.of(object_file_in(compile()), "addresses"))
    if image is None:
        return None
    process = ctypes.CDLL(None)
    addresses = {
        name: ctypes.cast(process[name], ctypes.c_void_p).value or 0 for name in image.imports
    }
    loaded = image.load(addresses, 0, 0)
    return lambda name: loaded.address + image.distance_to(f"_mlir_{name}")


def _with_address_table(module: object, names: list[str]) -> str:
    """The JIT only looks up wrappers, so a function has to hand out the true addresses."""
    stores = "".join(
        f"""
        %symbol{n} = llvm.mlir.addressof @{name} : !llvm.ptr
        %slot{n} = llvm.getelementptr %table[{n}] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
        llvm.store %symbol{n}, %slot{n} : !llvm.ptr, !llvm.ptr"""
        for n, name in enumerate(names)
    )
    without_end = str(module).rstrip().removesuffix("}")
    return f"{without_end} llvm.func @addresses(%table: !llvm.ptr) {{ {stores} llvm.return }} }}"

"""The pattern objects inside the pinned bindings, reached through their C++ ABI.

MLIR can switch a pattern off by its label, but it tells nobody that one has fired, and it ignores a
label that it does not know. So this collects the objects that `canonicalize` would, and stands
between them and the greedy driver. It relies on the layout of `mlir::Pattern`, which the exact pin
fixes, and the tests hold its results against those of the pass.
"""

import ctypes
import mmap
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from ctypes import PYFUNCTYPE, c_bool, c_size_t, c_ssize_t, c_uint32, c_void_p, py_object
from functools import cache
from pathlib import Path
from typing import Any

from costlab import mlir
from costlab.ir.bindings import Location, Operation
from costlab.mlir import ir
from costlab.rewrite.upstream.names import UNNAMED, name_of
from costlab.support.errors import UsageError

Address = int
Attempt = Callable[[], bool]
"""Runs a pattern on an op, and says whether it fired."""
Interceptor = Callable[["NativePattern", Address, Attempt], bool]

_LIBRARY = "_mlir_libs/libTorchMLIRAggregateCAPI.so"
# `transform.apply_patterns.canonicalization` gathers what the pass does, and ignores its `this`.
_POPULATE = (
    "_ZN4mlir9transform31ApplyCanonicalizationPatternsOp16populatePatternsERNS_17RewritePatternSetE"
)
_REGISTERED_OPS = "_ZN4mlir11MLIRContext23getRegisteredOperationsEv"
_ROOT_IS_OP, _ROOT_IS_INTERFACE = 1, 2
_MATCH_AND_REWRITE = 2
"""Its place in the vtable, after the two destructors."""
_MatchAndRewrite = PYFUNCTYPE(c_bool, c_void_p, c_void_p, c_void_p)
_capsule_name = PYFUNCTYPE(c_void_p, py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_capsule_pointer = PYFUNCTYPE(c_void_p, py_object, c_void_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_new_capsule = PYFUNCTYPE(py_object, *[c_void_p] * 3)(("PyCapsule_New", ctypes.pythonapi))


class _Span(ctypes.Structure):
    """A `StringRef` or an `ArrayRef`."""

    _fields_ = (("data", c_void_p), ("size", c_size_t))

    def text(self) -> str:
        return ctypes.string_at(self.data, self.size).decode() if self.size else ""


class _RewritePattern(ctypes.Structure):
    _fields_ = (
        ("vtable", c_void_p),
        ("root", c_void_p),
        ("root_kind", c_uint32),
        ("benefit", c_uint32),
        ("context", c_void_p),
        ("generated_ops", c_void_p * 4),
        ("label", _Span),
    )


class _RewritePatternSet(ctypes.Structure):
    _fields_ = (("context", c_void_p), ("begin", c_void_p), ("end", c_void_p))


class NativePattern:
    def __init__(self, address: Address) -> None:
        self.address, self.fields = address, _RewritePattern.from_address(address)
        self.vtable: Address = self.fields.vtable
        self.match_and_rewrite = _MatchAndRewrite(_words(self.vtable, 3)[_MATCH_AND_REWRITE])
        label = self.fields.label.text()
        self.name = name_of(label) if label else f"{UNNAMED}<{self.roots()[0]}>"

    def roots(self) -> list[str]:
        """The ops that it is tried on."""
        if self.fields.root_kind == _ROOT_IS_OP:
            return [_op_name(self.fields.root)]
        if self.fields.root_kind != _ROOT_IS_INTERFACE:
            return ["any op"]
        context = _address(ir.Context.current)
        ops = _hidden(_REGISTERED_OPS, _Span, c_void_p)(context)
        implements = _c("OperationImplementsInterfaceStatic", c_bool, _Span, c_void_p, c_void_p)
        return [
            _op_name(op)
            for op in _words(ops.data, ops.size)
            if implements(_name_span(op), context, self.fields.root)
        ]


class PatternSet:
    """The canonicalization patterns of the dialects that the current context has loaded."""

    def __init__(self) -> None:
        gathered = _c("RewritePatternSetCreate", c_void_p, c_void_p)(_address(ir.Context.current))
        _hidden(_POPULATE, None, c_void_p, c_void_p)(None, gathered)
        vector = _RewritePatternSet.from_address(gathered)
        count = ((vector.end or 0) - (vector.begin or 0)) // ctypes.sizeof(c_void_p)
        self.patterns = list(map(NativePattern, _words(vector.begin, count) if count else ()))
        frozen = _c("FreezeRewritePattern", c_void_p, c_void_p)(gathered)
        _c("RewritePatternSetDestroy", None, c_void_p)(gathered)
        self.frozen = _wrap(frozen, like=mlir.rewrite.RewritePatternSet().freeze())


@contextmanager
def intercepting(patterns: Iterable[NativePattern], interceptor: Interceptor) -> Iterator[None]:
    """Inside, the driver calls `interceptor` in place of these patterns. It must not raise."""
    by_address = {pattern.address: pattern for pattern in patterns}

    def intercept(this: Address, op: Address, rewriter: Address) -> bool:
        pattern = by_address[this]
        pattern.fields.vtable = pattern.vtable  # It goes on to call its other virtual methods.
        fired = interceptor(pattern, op, lambda: pattern.match_and_rewrite(this, op, rewriter))
        pattern.fields.vtable = decoy
        return fired

    callback = _MatchAndRewrite(intercept)
    vtable = (c_void_p * 3)(None, None, ctypes.cast(callback, c_void_p))
    decoy = ctypes.addressof(vtable)
    try:
        for pattern in by_address.values():
            pattern.fields.vtable = decoy
        yield
    finally:
        for pattern in by_address.values():
            pattern.fields.vtable = pattern.vtable


class OpReader:
    """Reads an op through the C API: a Python object for each attempt would be too slow.

    Names and locations belong to the context, so they outlive an op that a pattern erases.
    """

    def __init__(self) -> None:
        self.name, self.location, self.parent = (
            _c(f"OperationGet{part}", c_void_p, c_void_p)
            for part in ("Name", "Location", "ParentOperation")
        )

    @staticmethod
    def address(op: Operation) -> Address:
        return _address(op.operation)

    @staticmethod
    def text_of(name: Address) -> str:
        return str(_c("IdentifierStr", _Span, c_void_p)(name).text())

    @staticmethod
    def location_at(address: Address) -> Location:
        return _wrap(address, like=ir.Location.unknown())


def loaded_dialects() -> int:
    return int(_c("ContextGetNumLoadedDialects", c_ssize_t, c_void_p)(_address(ir.Context.current)))


def is_available() -> bool:
    return (Path(ir.__file__).parent / _LIBRARY).is_file()


def library_file() -> Path:
    if not is_available():
        raise UsageError(
            "upstream's patterns cannot be told apart in these MLIR bindings; "
            "drop --mlir, or give that build's mlir-opt as --opt"
        )
    return Path(ir.__file__).parent / _LIBRARY


def _name_span(operation_name: Address) -> Any:
    """An `OperationName` points at a vtable and then a `StringAttr`."""
    return _c("IdentifierStr", _Span, c_void_p)(_words(operation_name, 2)[1])


def _op_name(operation_name: Address) -> str:
    return str(_name_span(operation_name).text())


def _words(address: Address, count: int) -> Any:
    return (c_void_p * count).from_address(address)


@cache
def _library() -> ctypes.PyDLL:
    return ctypes.PyDLL(str(library_file()))


@cache
def _c(name: str, *signature: Any) -> Any:
    """A function of the C API, whose handles are structs of one pointer."""
    return PYFUNCTYPE(*signature)((f"mlir{name}", _library()))


@cache
def _hidden(symbol: str, *signature: Any) -> Any:
    """A function that the library does not export, by its distance from one that it does."""
    landmark = "mlirRewritePatternSetCreate"
    base = (ctypes.cast(_library()[landmark], c_void_p).value or 0) - _offset(landmark)
    return PYFUNCTYPE(*signature)(base + _offset(symbol))


@cache
def _offset(symbol: str) -> int:
    """pyelftools would take seconds to index the 400,000 symbols, so this searches their bytes."""
    from elftools.elf.elffile import ELFFile

    with (
        library_file().open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data,
    ):
        names, symbols = map(ELFFile(file).get_section_by_name, (".strtab", ".symtab"))
        assert names and symbols
        name = data.find(f"{symbol}\0".encode(), names["sh_offset"]) - names["sh_offset"]
        table, at = symbols.data(), -1
        while (at := table.index(struct.pack("<I", name), at + 1)) % symbols["sh_entsize"]:
            pass
    return int(struct.unpack_from("<Q", table, at + 8)[0])


def _address(handle: Any) -> Address:
    capsule = handle._CAPIPtr
    return int(_capsule_pointer(capsule, _capsule_name(capsule)))


def _wrap(address: Address, like: Any) -> Any:
    """The bindings' own object for a handle, of the same class as another."""
    return type(like)._CAPICreate(_new_capsule(address, _capsule_name(like._CAPIPtr), None))

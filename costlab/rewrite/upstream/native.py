"""The pattern objects inside the pinned bindings, reached through their C++ ABI.

MLIR can switch a pattern off by its label, but it tells nobody that one has fired, and it ignores a
label that it does not know. So this collects the objects that `canonicalize` would, and stands
between them and the greedy driver. It relies on the layout of `mlir::Pattern`, which the exact pin
fixes, and the tests hold its results against those of the pass.
"""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from ctypes import PYFUNCTYPE, c_bool, c_size_t, c_ssize_t, c_uint32, c_void_p
from typing import Any

from costlab import mlir
from costlab.ir.bindings import Location, Operation
from costlab.mlir import ir
from costlab.rewrite.upstream.library import (
    Address,
    address_of,
    c_function,
    hidden_function,
    wrapped,
)
from costlab.rewrite.upstream.names import UNNAMED, name_of

Attempt = Callable[[], bool]
"""Runs a pattern on an op, and says whether it fired."""
Interceptor = Callable[["NativePattern", Address, Attempt], bool]

# `transform.apply_patterns.canonicalization` gathers what the pass does, and ignores its `this`.
_POPULATE = (
    "_ZN4mlir9transform31ApplyCanonicalizationPatternsOp16populatePatternsERNS_17RewritePatternSetE"
)
_REGISTERED_OPS = "_ZN4mlir11MLIRContext23getRegisteredOperationsEv"
_ROOT_IS_OP, _ROOT_IS_INTERFACE = 1, 2
_MATCH_AND_REWRITE = 2
"""Its place in the vtable, after the two destructors."""
_MatchAndRewrite = PYFUNCTYPE(c_bool, c_void_p, c_void_p, c_void_p)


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
        context = address_of(ir.Context.current)
        ops = hidden_function(_REGISTERED_OPS, _Span, c_void_p)(context)
        implements = c_function(
            "OperationImplementsInterfaceStatic", c_bool, _Span, c_void_p, c_void_p
        )
        return [
            _op_name(op)
            for op in _words(ops.data, ops.size)
            if implements(_name_span(op), context, self.fields.root)
        ]


class PatternSet:
    """The canonicalization patterns of the dialects that the current context has loaded."""

    def __init__(self) -> None:
        gathered = c_function("RewritePatternSetCreate", c_void_p, c_void_p)(
            address_of(ir.Context.current)
        )
        hidden_function(_POPULATE, None, c_void_p, c_void_p)(None, gathered)
        vector = _RewritePatternSet.from_address(gathered)
        count = ((vector.end or 0) - (vector.begin or 0)) // ctypes.sizeof(c_void_p)
        self.patterns = list(map(NativePattern, _words(vector.begin, count) if count else ()))
        frozen = c_function("FreezeRewritePattern", c_void_p, c_void_p)(gathered)
        c_function("RewritePatternSetDestroy", None, c_void_p)(gathered)
        self.frozen = wrapped(frozen, like=mlir.rewrite.RewritePatternSet().freeze())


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
            c_function(f"OperationGet{part}", c_void_p, c_void_p)
            for part in ("Name", "Location", "ParentOperation")
        )

    @staticmethod
    def address(op: Operation) -> Address:
        return address_of(op.operation)

    @staticmethod
    def text_of(name: Address) -> str:
        return str(c_function("IdentifierStr", _Span, c_void_p)(name).text())

    @staticmethod
    def location_at(address: Address) -> Location:
        return wrapped(address, like=ir.Location.unknown())


def loaded_dialects() -> int:
    return int(
        c_function("ContextGetNumLoadedDialects", c_ssize_t, c_void_p)(
            address_of(ir.Context.current)
        )
    )


def _name_span(operation_name: Address) -> Any:
    """An `OperationName` points at a vtable and then a `StringAttr`."""
    return c_function("IdentifierStr", _Span, c_void_p)(_words(operation_name, 2)[1])


def _op_name(operation_name: Address) -> str:
    return str(_name_span(operation_name).text())


def _words(address: Address, count: int) -> Any:
    return (c_void_p * count).from_address(address)

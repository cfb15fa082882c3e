"""Contexts, diagnostics and bytecode. Importing this loads MLIR, so only workers do."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, TypeAlias, TypeVar

from costlab.ir import front_ends
from costlab.mlir import ir
from costlab.support.positions import place

# The bindings are chosen at run time, so their classes cannot be named for the type checker.
Attribute: TypeAlias = Any
Block: TypeAlias = Any
Context: TypeAlias = Any
Location: TypeAlias = Any
Module: TypeAlias = Any
Operation: TypeAlias = Any
Type: TypeAlias = Any
Value: TypeAlias = Any

K = TypeVar("K")
T = TypeVar("T")

_LINE_AND_COLUMN = re.compile(r'":(\d+):(\d+)')


def new_context() -> Context:
    """A single-threaded context. Each worker task runs inside one, as `ir.Context.current`."""
    try:
        # Dialects then load on demand, which takes 2 ms in place of 11.
        context = ir.Context(load_on_create_dialects=[])
    except TypeError:
        context = ir.Context()
    context.enable_multithreading(False)
    return context


@contextmanager
def own_context(needed: bool = True) -> Iterator[None]:
    """A context that is dropped afterwards, in place of the worker's long-lived one.

    IR with a `dense_resource` needs one: a context keeps every blob, and renames those whose
    names it has seen before.
    """
    with new_context() if needed else ir.Context.current, ir.Location.unknown():
        yield


def per_context(make: Callable[[K], T]) -> Callable[[K], T]:
    """Keeps what is made for the last two contexts: the worker's own, and one with weights."""
    caches = lru_cache(maxsize=2)(lambda _context: cache(make))
    return lambda key: caches(ir.Context.current)(key)


@contextmanager
def without_op_classes() -> Iterator[None]:
    """Keeps the bindings from importing a dialect's Python classes on meeting one of its ops.

    That takes up to 0.1 s for each dialect, and only users' patterns need those classes.
    """
    registry = sys.modules[ir.Value.__module__.removesuffix(".ir")].globals
    prefixes, registry.dialect_search_modules = registry.dialect_search_modules, []
    try:
        yield
    finally:
        registry.dialect_search_modules = prefixes


def load_dialects(*names: str) -> None:
    """Make these dialects' ops available to build; parsing and passes load their own."""
    for name in names:
        front_ends.load_named_in(name)
        ir.Context.current.get_dialect_descriptor(name)


def to_bytecode(module: Module) -> bytes:
    buffer = io.BytesIO()
    module.operation.write_bytecode(buffer)
    return buffer.getvalue()


def parse_module(content: str | bytes) -> Module:
    """As `ir.Module.parse`, for IR that may be in a front end's dialect."""
    front_ends.load_named_in(content)
    return ir.Module.parse(content)


def from_bytecode(bytecode: bytes) -> Module:
    return parse_module(bytecode)


def clone(module: Module) -> Module:
    """A copy in the same context, sharing its `dense_resource` blobs."""
    copy = ir.Module.create()
    for attribute in module.operation.attributes:
        name = attribute if isinstance(attribute, str) else attribute.name
        copy.operation.attributes[name] = module.operation.attributes[name]
    for op in module.body.operations:
        op.operation.clone(ir.InsertionPoint(copy.body))
    return copy


def position(location: Location) -> tuple[int, int] | None:
    """The first line and column that a location mentions."""
    # Older bindings have no accessors for locations, so this reads the printed form.
    found = _LINE_AND_COLUMN.search(str(location))
    return (int(found[1]), int(found[2])) if found else None


def line_of(op: Operation) -> int | None:
    return (position(op.location) or (0,))[0] or None


def first_diagnostic(error: Exception) -> tuple[str, tuple[int, int] | None]:
    """MLIR's own words in an `ir.MLIRError`, and the line and column that they are about."""
    if diagnostics := getattr(error, "error_diagnostics", None):
        return diagnostics[0].message, position(diagnostics[0].location)
    return str(error).strip(), None


def explain(error: Exception) -> str:
    words, where = first_diagnostic(error)
    return f"{place(*where or ())}: {words}"

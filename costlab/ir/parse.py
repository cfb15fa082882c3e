"""From a source to a verified module in the current context."""

from dataclasses import dataclass

from costlab.errors import Failure
from costlab.ir.bindings import Module, explain
from costlab.ir.source import Source
from costlab.mlir import ir


@dataclass(frozen=True)
class Parsed:
    module: Module
    """Its functions are `func.func` ops at the top level."""
    notes: tuple[str, ...]
    """The reader's notes, then what parsing changed."""


def parse(source: Source) -> Parsed:
    if source.problem:
        raise Failure("invalid", source.problem)
    try:
        return Parsed(ir.Module.parse(source.content), source.notes)
    except ir.MLIRError as error:
        raise Failure("invalid", explain(error, source.file)) from None

"""The ops in bufferized IR that allocate or copy."""

from dataclasses import dataclass
from typing import Literal

from costlab.cost.aliases import Aliases
from costlab.ir.bindings import Module, Operation
from costlab.ir.walk import descendants


@dataclass(frozen=True)
class Sites:
    counted: list[Operation]
    """Allocations and true copies in program order. Per-site figures follow this order."""
    self_copies: list[Operation]

    def number_of(self, kind: Literal["alloc", "copy"]) -> int:
        return sum(kind_of(op) == kind for op in self.counted)


def find_sites(module: Module) -> Sites:
    sites, aliases = Sites([], []), Aliases(module)
    for op in descendants(module.operation):
        kind = kind_of(op)
        if kind == "copy" and aliases.same(op.operands[0], op.operands[1]):
            sites.self_copies.append(op)
        elif kind:
            sites.counted.append(op)
    return sites


def kind_of(op: Operation) -> Literal["alloc", "copy"] | None:
    name = op.name
    if name == "memref.alloc":
        return "alloc"
    if name == "memref.copy" or (name == "linalg.copy" and _keeps_element_type(op)):
        return "copy"
    return None


def drop_self_copies(sites: Sites) -> None:
    for op in sites.self_copies:
        op.erase()


def _keeps_element_type(copy: Operation) -> bool:
    source, target = (getattr(operand.type, "element_type", None) for operand in copy.operands)
    return bool(source == target)

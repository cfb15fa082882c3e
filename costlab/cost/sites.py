"""The ops in bufferized IR that allocate or copy, and the constants that it holds."""

from dataclasses import dataclass, field
from typing import Literal

from costlab.cost.aliases import Aliases
from costlab.cost.amounts import Amount, allocated_bytes, copied_elements, element_bytes
from costlab.cost.charges import charges
from costlab.cost.copies import STORES, copying_op, structured_copy
from costlab.ir.bindings import Module, Operation
from costlab.ir.types import footprint
from costlab.ir.walk import descendants


@dataclass(frozen=True)
class Sites:
    counted: list[Operation] = field(default_factory=list)
    """Allocations and true copies in program order. Per-site figures follow this order."""
    self_copies: list[Operation] = field(default_factory=list)
    sized_at: dict[Operation, int] = field(default_factory=dict)
    """The site to whose bytes an op adds: its own, or for a store, that of its loop nest."""
    globals: dict[str, Operation] = field(default_factory=dict)
    """An op that takes each of those in use."""

    def number_of(self, kind: Literal["alloc", "copy"]) -> int:
        return sum(kind_of(op) == kind for op in self.counted)

    def constant_bytes(self) -> int | None:
        sizes = [footprint(op.result.type) for op in self.globals.values()]
        return None if None in sizes else sum(filter(None, sizes))


def find_sites(module: Module) -> Sites:
    sites, aliases = Sites(), Aliases(module)
    numbers: dict[Operation, int] = {}
    for op in descendants(module.operation):
        name, site = op.name, None
        if name == "memref.alloc":
            site = op
        elif name == "memref.get_global":
            sites.globals[op.attributes["name"].value] = op
        elif name in STORES:
            site = copying_op(op)
        elif name == "memref.copy" or name.startswith("linalg."):
            pairs = [tuple(op.operands)] if name == "memref.copy" else structured_copy(op)
            if not all(aliases.same(*pair) for pair in pairs):
                site = op
            elif pairs:
                sites.self_copies.append(op)
        if site is not None:
            sites.sized_at[op] = numbers.setdefault(site, len(numbers))
    sites.counted.extend(numbers)
    return sites


def kind_of(site: Operation) -> Literal["alloc", "copy"]:
    return "alloc" if site.name == "memref.alloc" else "copy"


def site_bytes(op: Operation) -> Amount | None:
    """What an op of `Sites.sized_at` allocates or moves."""
    if op.name == "memref.alloc":
        return allocated_bytes(op)
    if op.name == "memref.copy":
        return copied_elements(op) * element_bytes(op.operands[0])
    return dict(charges(op))["written_bytes"]


def drop_self_copies(sites: Sites) -> None:
    for op in sites.self_copies:
        op.erase()

"""Which op of the input an op came from. Passes hand locations on, so locations tell."""

from costlab.ir.bindings import Attribute, Module, Operation
from costlab.ir.walk import descendants

Origins = dict[Attribute, list[str]]
"""The names of the ops at each location."""


def origins_of(module: Module) -> Origins:
    origins: Origins = {}
    for op in descendants(module.operation):
        origins.setdefault(op.location.attr, []).append(op.name)
    return origins


def source_ops(op: Operation, origins: Origins) -> list[str]:
    """Constants only for want of others: a rewrite puts them at the location of their user."""
    names = origins.get(op.location.attr, [])
    return [name for name in names if ".const" not in name or name == op.name] or names

"""The values that suit each argument."""

from contextlib import suppress
from functools import cached_property

from costlab.ir.bindings import Module
from costlab.ir.passes import run_passes
from costlab.ir.types import signature_of
from costlab.ir.walk import functions
from costlab.model.case import Default
from costlab.model.program import ValueType
from costlab.runtime.elements import element
from costlab.runtime.uses import floats
from costlab.runtime.uses.graph import Graph
from costlab.runtime.uses.indices import index_range
from costlab.runtime.uses.masks import mask_of
from costlab.runtime.uses.nodes import Node
from costlab.support.errors import Failure

# With fewer contractions in a row, values between -1 and 1 stay moderate.
_DEEP = 3


class Defaults:
    """None stands for the ordinary values of the type. The module's named ops are generalized."""

    def __init__(self, module: Module, entry: str) -> None:
        with suppress(Failure):
            run_passes(module, "linalg-generalize-named-ops")
        self._types = signature_of(functions(module)[entry]).arguments
        self._graph = Graph(module, entry)
        self._is_deep = max(node.depth for node in self._graph.nodes) >= _DEEP

    def of_arguments(self) -> tuple[Default | None, ...]:
        return tuple(map(self._of, self._graph.arguments, self._types))

    @cached_property
    def _positives(self) -> set[Node]:
        return floats.positives(self._graph.nodes)

    def _of(self, source: Node, type: ValueType) -> Default | None:
        try:
            scalar = element(type.element)
        except Failure:
            return None
        if scalar.kind == "integer" and (found := index_range(source, scalar.limits)):
            return found
        if type.shape and (found := mask_of(source, is_integer=scalar.kind == "integer")):
            return found
        if scalar.kind != "float":
            return None
        if source in self._positives:
            return floats.POSITIVE
        return floats.parameter(source, type.shape or ()) if self._is_deep else None

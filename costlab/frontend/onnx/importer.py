"""From an ONNX source to MLIR bytecode."""

import importlib
import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from costlab.frontend.names import set_names
from costlab.ir.bindings import Module, load_dialects, own_context, to_bytecode
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.source import Source
from costlab.support.errors import Failure
from costlab.support.extras import missing_extra
from costlab.support.steps import Phase, announce

_NOTE = "imported from ONNX; line numbers are those of what `costlab upgrade` prints"
_STARTS_AN_OP = re.compile(r" +[%a-z\"]")


@lru_cache(maxsize=1)  # Its ops and its locations are read apart.
def imported(source: Source) -> Source:
    assert isinstance(source.content, bytes)
    announce(Phase.PARSE, "ONNX")
    if advice := missing_extra("onnx", "onnx"):
        raise Failure("unsupported", f"{source.file}: cannot be read, as {advice}")
    from costlab.frontend.onnx.model import load

    try:
        model, notes = load(source.content, source.folder)
        with own_context():
            module = _module_of(model)
            _number_lines(module)
            return replace(source, content=to_bytecode(module), notes=(_NOTE, *notes))
    except Failure as failure:
        raise Failure(failure.status, f"{source.file}: {failure}") from None


def _module_of(model: Any) -> Module:
    from costlab.frontend.onnx.model import cause

    importlib.import_module("costlab.mlir.extras")
    importer = importlib.import_module("costlab.mlir.extras.onnx_importer")
    load_dialects("func", "torch")
    model.graph.name = "main"  # Exporters' own names for it say nothing, and differ.
    try:
        info = importer.ModelInfo(model)
        module = info.create_module(context=ir.Context.current)
        importer.NodeImporter.define_function(info.main_graph, module.operation).import_all()
        graph = info.main_graph
        set_names(module.body.operations[0], graph.input_map, graph.output_map)
        module.operation.verify()
    except (importer.OnnxImportError, ir.MLIRError, KeyError, NotImplementedError) as error:
        problem = f"torch-mlir's importer cannot read this model: {cause(error)}"
        raise Failure("unsupported", problem) from None
    return module


def _number_lines(module: Module) -> None:
    """Each op keeps the name of its node, and gets the line on which it is printed."""
    text = module.operation.get_asm(large_elements_limit=0, large_resource_limit=0)
    lines = (n for n, line in enumerate(text.split("\n"), 1) if _STARTS_AN_OP.match(line))
    for op, line in zip(descendants(module.operation), lines, strict=False):
        place = ir.Location.file("-", line, 1)
        name = op.location.name_str if isinstance(op.location, ir.NameLoc) else ""
        op.location = ir.Location.name(name, place) if name else place

"""From a program on tensors to an IREE module, by IREE's own pipeline."""

import json
import re
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import Any

from iree import compiler
from iree.compiler import ir as iree_ir
from msgspec.structs import replace

from costlab.backends.iree.schedule import bytes_made_at_loading, costs_of
from costlab.ir.bindings import Module, Operation, from_bytecode, line_of, own_context
from costlab.ir.features import OpIndex
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.symbols import set_visibility
from costlab.ir.walk import defined_functions, functions, has_uses
from costlab.mlir import ir
from costlab.model.iree import ENTRY, FLAGS, IreeModule
from costlab.model.program import Program, ValueType
from costlab.native.weights import fill_missing_weights
from costlab.pipeline.spec.common import TO_LINALG
from costlab.pipeline.steps import run_steps
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes
from costlab.support.positions import place
from costlab.support.steps import Phase, announce

_SCALARS = ("i1", "i8", "i16", "i32", "i64", "index", "f32", "f64")
_ELEMENTS = re.compile(r"i1|[su]?i(8|16|32|64)|b?f16|f32|f64|complex<f(32|64)>")
_REFUSED = {
    "memref": "works on buffers",
    "bufferization.to_tensor": "works on buffers",
    "sparse_tensor": "works on sparse tensors",
    "ml_program": "keeps state between calls, which costlab cannot check there",
    "vector.print": "prints",
}
# Without the op and the position that may follow, which are not those of the user's file.
_ERROR = re.compile(r'(?:error|ERROR): (.*?)(?:: (?:%\S+ = )?"\w+\.|$)', re.MULTILINE)
_LONGEST_DIAGNOSTIC = 300
_PATIENCE = 20


def compile_for_iree(program: Program, seed: int, keeps_ir: bool = False) -> IreeModule:
    for type in program.signature.arguments + program.signature.results:
        if not _can_pass(type):
            raise Failure("unsupported", f"IREE takes and returns no values of type {type.text}")
    with own_context(), collect_notes() as notes:
        text = _as_input(from_bytecode(program.bytecode), program.name, seed)
    announce(Phase.COMPILE, f"@{program.name} with IREE", _PATIENCE)
    with tempfile.TemporaryDirectory(prefix="costlab-") as folder:
        statistics, start = Path(folder, "statistics.json"), time.perf_counter()
        # It stops halfway, where its schedule can be read.
        scheduled = _run_compiler(
            text.encode(),
            *("--compile-to=stream", "--emit-mlir-bytecode"),
            "--iree-scheduling-dump-statistics-format=json",
            f"--iree-scheduling-dump-statistics-file={statistics}",
        )
        flatbuffer = _run_compiler(scheduled, "--compile-from=stream")
        seconds = time.perf_counter() - start
        reported = statistics.read_text() if statistics.exists() else ""
    schedule = iree_ir.Module.parse(scheduled, iree_ir.Context())
    held = json.loads(reported)["stream-aggregate"]["global"]["constant-size"] if reported else None
    made = bytes_made_at_loading(schedule)
    costs = replace(
        costs_of(schedule),
        ops=sum(program.op_histogram.values()),
        op_histogram=program.op_histogram,
        const_bytes=None if held is None or made is None else held + made,
    )
    texts = {"input": text, "stream": str(schedule)} if keeps_ir else {}
    is_parallel = costs.dispatches != 0
    return IreeModule(
        flatbuffer, program.signature, costs, seconds, is_parallel, tuple(notes), texts
    )


def _can_pass(type: ValueType) -> bool:
    if type.kind == "scalar":
        return type.element in _SCALARS
    is_dense = type.kind == "tensor" and type.shape is not None and not type.sparse
    return is_dense and bool(_ELEMENTS.fullmatch(type.element))


def _as_input(module: Module, name: str, seed: int) -> str:
    """As text, since IREE has another version of MLIR, and with no trace of the program's name."""
    for op in OpIndex(module).matching(_REFUSED):
        what = _REFUSED.get(op.name) or _REFUSED[op.name.partition(".")[0]]
        raise Failure("unsupported", f"{place(line_of(op))}: IREE cannot take {op.name}: it {what}")
    run_steps(module, TO_LINALG)
    for shape in OpIndex(module).matching(["tosa.const_shape"]):
        if not has_uses(shape.result):  # TOSA's lowerings leave them, in a syntax that has changed.
            shape.erase()
    _generalize_unknown_ops(module)
    fill_missing_weights(module, seed)
    _name_entry(module, name)
    for external in functions(module).keys() - defined_functions(module).keys():
        raise Failure("unsupported", f"IREE cannot call the external function @{external}")
    return str(module)


def _generalize_unknown_ops(module: Module) -> None:
    """The others keep their names, by which IREE may know a better way."""
    names = (name for name in OpIndex(module).by_name if name.startswith("linalg."))
    if unknown := [name for name in names if not _context().is_registered_operation(name)]:
        script = f"""
        %ops = transform.structured.match ops{{{json.dumps(unknown)}}} in %root
            : (!transform.any_op) -> !transform.any_op
        %generics = transform.structured.generalize %ops : (!transform.any_op) -> !transform.any_op
        """
        run_transform(module, sequence(script), "generalizes the ops that IREE lacks")


def _name_entry(module: Module, name: str) -> None:
    defined = defined_functions(module)
    for number, (old, function) in enumerate(defined.items()):
        # By way of a name that none has, as another function may be called as the entry will be.
        _rename(module, function, old, f"costlab_function_{number}")
        set_visibility(function, "public" if old == name else "private")
    entry = defined[name]
    _rename(module, entry, entry.attributes["sym_name"].value, ENTRY)
    for key in ("arg_attrs", "res_attrs"):
        if key in entry.attributes:
            del entry.attributes[key]
    if "sym_name" in module.operation.attributes:
        del module.operation.attributes["sym_name"]
    run_passes(module, "symbol-dce")


def _rename(module: Module, function: Operation, old: str, new: str) -> None:
    ir.SymbolTable.replace_all_symbol_uses(old, new, module.operation)
    function.attributes["sym_name"] = ir.StringAttr.get(new)


@cache
def _context() -> Any:
    return iree_ir.Context()


def _run_compiler(source: bytes, *flags: str) -> bytes:
    try:
        made: bytes = compiler.compile_str(source, input_type="none", extra_args=[*FLAGS, *flags])
    except compiler.CompilerToolError as error:
        # Where it quotes its bytecode as the source line, the message is the `repr` of bytes.
        found = _ERROR.search(str(error).replace("\\n", "\n").replace("\\'", "'"))
        said = found[1][:_LONGEST_DIAGNOSTIC] if found else "its compiler crashed"
        raise Failure("unsupported", f"IREE cannot compile it: {said}", diagnostic=said) from None
    return made

"""Bufferizing a program with sparse tensors, which only upstream's sparsifier can do."""

import re

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value, load_dialects
from costlab.ir.passes import run_passes
from costlab.ir.retype import retype, spelling, types_in
from costlab.ir.sparse import ENCODING, encoding_in
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.sparse import Encoding
from costlab.support.notes import note

_SPARSIFICATION = "sparsification-and-bufferization"
SPARSIFIERS = (_SPARSIFICATION, "sparsifier", "sparse-compiler")
"""The last two go on to LLVM, so costlab runs only their beginning."""

_SPECIFIER = "sparse_tensor.storage_specifier"
_ITS_OPTIONS = re.compile(
    r"\b(?:vl|parallelization-strategy|enable-simd-index32|sparse-emit-strategy)=[\w-]+"
)
_BUFFER_KINDS = {"pos_mem_sz": "positions", "crd_mem_sz": "coordinates", "val_mem_sz": "values"}


def has_sparse_tensors(module: Module) -> bool:
    return any(ENCODING in spelling(type) for type in types_in(module))


def bufferize(module: Module, given: str = "") -> None:
    """`given` is the user's own call of the sparsifier, whose options are kept."""
    note(
        "pipeline",
        f"sparse tensors are bufferized by {_SPARSIFICATION}, without its runtime library; "
        "a sparse result is compared by value, whichever zeros it stores",
    )
    run_passes(module, "convert-elementwise-to-linalg")
    run_passes(module, "linalg-generalize-named-ops")
    if given and _SPARSIFICATION not in given:
        run_passes(module, "linalg-fuse-elementwise-ops")
    run_passes(module, f"{_SPARSIFICATION}{{{' '.join(_ITS_OPTIONS.findall(given))}}}")
    run_passes(module, "expand-realloc")
    _specifiers_to_vectors(module)


def _specifiers_to_vectors(module: Module) -> None:
    """Upstream makes LLVM structs of them. Vectors of indices can be costed, and passed."""
    load_dialects("arith", "vector")
    ops = [op for op in descendants(module.operation) if op.name.startswith(_SPECIFIER)]
    specifiers = (op.result if op.name.endswith(".init") else op.operands[0] for op in ops)
    encodings = [encoding_in(spelling(each.type)) for each in specifiers]
    retype(module, _as_vector)
    for op, encoding in zip(ops, encodings, strict=True):
        assert encoding
        with build.before(op):
            if op.name.endswith(".init"):
                value = build.constant(0, op.result.type)
                # A slice shares the buffers of its source.
                first = len(encoding.levels)
                for lane in range(first, first + len(encoding.fields)) if op.operands else ():
                    size = _at("extract", lane, op.operands[0])
                    value = _at("insert", lane, size, value)
            elif op.name.endswith(".get"):
                value = _at("extract", _lane(op, encoding), op.operands[0])
            else:
                value = _at("insert", _lane(op, encoding), op.operands[1], op.operands[0])
        op.result.replace_all_uses_with(value)
        op.erase()


def _as_vector(type: Type) -> Type:
    encoding = encoding_in(spelling(type)) if _SPECIFIER in spelling(type) else None
    return ir.VectorType.get([encoding.size_count], ir.IndexType.get()) if encoding else type


def _lane(op: Operation, encoding: Encoding) -> int:
    [kind] = re.findall(r"lvl_sz|\w+_mem_sz|dim_\w+", str(op.attributes["specifierKind"]))
    level: int = op.attributes["level"].value if "level" in op.attributes else 0
    rank, fields = len(encoding.levels), encoding.fields
    if kind not in _BUFFER_KINDS:
        starts = {"lvl_sz": 0, "dim_offset": rank + len(fields)}
        return starts.get(kind, 2 * rank + len(fields)) + level
    return rank + next(
        number
        for number, field in enumerate(fields)
        if field.kind == _BUFFER_KINDS[kind] and (level in field.levels or not field.levels)
    )


def _at(name: str, lane: int, *operands: Value) -> Value:
    """`vector.extract` or `vector.insert`."""
    type = ir.IndexType.get() if name == "extract" else operands[-1].type
    position = ir.DenseI64ArrayAttr.get([lane])
    return build.create(f"vector.{name}", operands, [type], static_position=position).result

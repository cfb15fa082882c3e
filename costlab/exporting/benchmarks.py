"""Exported parts as files that costlab can run."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from costlab.exporting.importer import as_text, lowered, unknown_ops
from costlab.exporting.parts import Part, Tensors
from costlab.exporting.refusals import refused_as
from costlab.model.export import ExportedFile, ExportOptions
from costlab.support.errors import UsageError
from costlab.support.files import write_atomically
from costlab.support.steps import Phase, announce

# Text takes two digits for each byte of a weight, and is far slower to read.
_MAX_TEXT_WEIGHT_BYTES = 16 << 20


def write(parts: Iterable[Part], request: ExportOptions) -> list[ExportedFile]:
    """Writes nothing unless every part lowers to linalg."""
    programs = []
    for part in parts:
        announce(Phase.PASS, f"torch-mlir's lowering of {part.name}", timeout_factor=20)
        if unknown := unknown_ops(part.module):
            raise UsageError(f"torch-mlir cannot lower {', '.join(unknown)}, which it uses")
        with refused_as(f"torch-mlir cannot lower {part.name}"):
            linalg = lowered(part.module)
        programs.append((part, linalg if request.dialect == "linalg" else part.module.operation))
    return [_write(part, program, request) for part, program in programs]


def _write(part: Part, program: Any, request: ExportOptions) -> ExportedFile:
    announce(Phase.EXPORT, part.name, timeout_factor=20)
    file = request.out / f"{part.name}.mlir"
    if not request.weights:
        specs = " ".join(example.spec for example in part.inputs.values())
        write_atomically(file, _text(part, program, specs))
        return ExportedFile(file)

    inputs, outputs = file.with_suffix(".inputs.npz"), file.with_suffix(".outputs.npz")
    _save_arrays(inputs, {name: example.tensor for name, example in part.inputs.items()})
    _save_arrays(outputs, part.outputs)
    bytecode = io.BytesIO()
    program.write_bytecode(bytecode)
    if bytecode.tell() > _MAX_TEXT_WEIGHT_BYTES:
        file = file.with_suffix(".mlirbc")
        write_atomically(file, bytecode.getvalue())
    else:
        write_atomically(file, _text(part, program, f"@{inputs.name}"))
    return ExportedFile(file, inputs, outputs)


def _text(part: Part, program: Any, specs: str) -> bytes:
    comments = [
        f"{part.summary}.",
        f"Takes {', '.join(part.inputs)}.",
        f"Returns {', '.join(part.outputs)}.",
        f"costlab: input {specs}",
    ]
    return ("".join(f"// {comment}\n" for comment in comments) + as_text(program)).encode()


def _save_arrays(file: Path, tensors: Tensors) -> None:
    archive = io.BytesIO()
    np.savez(archive, **{name: tensor.contiguous().numpy() for name, tensor in tensors.items()})
    write_atomically(file, archive.getvalue())

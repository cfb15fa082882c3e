"""From paths to sources."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from costlab.frontend.text import limits, pasted
from costlab.frontend.text.pasted import captions
from costlab.frontend.text.pasted.block import Passage
from costlab.model.source import BYTECODE_MAGIC, Source
from costlab.support.errors import UsageError
from costlab.support.files import PathName, decode
from costlab.support.shipped import ZOO

_ONNX = ".onnx"
# What is left of a UTF-8 BOM once an editor has saved the file as Latin-1.
_BOM_IN_LATIN_1 = "\u00ef\u00bb\u00bf"
_PIECE_BYTES = 1 << 20
_DIRECTIVE = re.compile(r"//+\s*costlab:\s*inputs?\b:?(.*?)(?:\s//.*)?$")
_SPEC = re.compile(r"""(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\S)+""")
_EXPECTS_ERROR = re.compile(r"//.*\bexpected-error(?:-re)?\s*(?:@|\{\{)")


def read(paths: Iterable[PathName]) -> Iterator[Source]:
    """Each chunk of each file, folder or `-`, lazily and in a stable order."""
    files = [file for path in paths for file in _files(os.fspath(path))]
    return chain.from_iterable(map(_read_file, files))


def read_text(text: str, name: str = "<string>") -> Iterator[Source]:
    """Each chunk of IR that is given as a string."""
    if len(text) > limits.MAX_BYTES:
        yield _too_large(name)
        return
    if "\0" in text:
        yield _binary(name)
        return
    chunks = pasted.chunks(text.removeprefix("\ufeff").removeprefix(_BOM_IN_LATIN_1))
    if len(chunks) > limits.MAX_CHUNKS:
        problem = f"{name}: over the limit of {limits.MAX_CHUNKS:,} chunks; use several files"
        yield Source(name, "", problem=problem, status="unsupported")
    elif not any(chunk.has_code for chunk in chunks):
        holds = "holds no ops" if text.strip("\ufeff \t\r\n") else "is empty"
        yield Source(name, "", problem=f"{name}: the file {holds}; give one with a func.func")
    else:
        for number, chunk in _in_order(chunks, text):
            yield _source(name, chunk, number if len(chunks) > 1 else None)


def _in_order(chunks: list[Passage], text: str) -> list[tuple[int, Passage]]:
    """Those with code, and their numbers. Of a pair, "before" comes first."""
    found = [(number, chunk) for number, chunk in enumerate(chunks) if chunk.has_code]
    order = captions.order(found[0][1], found[1][1], text) if len(found) == 2 else "kept"
    if order == "kept":
        return found
    if order == "doubtful":
        said = 'the first program is taken for "before", though a caption suggests otherwise'
        return [(number, chunk.noting(said)) for number, chunk in found]
    said = 'going by their captions, the first program is "after" and the second "before"'
    return [(number, chunk.noting(said)) for number, chunk in reversed(found)]


def _files(name: str) -> list[str]:
    if name == "-":
        return [name]
    path = Path(name)
    try:
        path.stat()
    except FileNotFoundError:
        raise UsageError(f"{name}: no such file or folder") from None
    except (OSError, ValueError) as error:
        raise UsageError(f"{name[:200]}: {getattr(error, 'strerror', error)}") from None
    if not path.is_dir():
        return [name]
    # `._x.mlir` is the metadata that macOS leaves beside `x.mlir` in archives.
    named = (file for file in path.rglob("*") if file.suffix == ".mlir" or _is_onnx(file.name))
    found = [file for file in named if file.name[:2] != "._" and not file.is_dir()]
    if path.resolve() != ZOO:  # Its models take minutes, so they must be asked for.
        found = [file for file in found if file.parent.resolve() != ZOO]
    if not found:
        raise UsageError(f"{name}: no .mlir file in this folder, and no .onnx file")
    return [str(file) for file in sorted(found)]


def _is_onnx(file: str) -> bool:
    return file.lower().endswith(_ONNX)


def _read_file(file: str) -> Iterable[Source]:
    try:
        if file == "-":
            return _read_stream(sys.stdin.buffer, "<stdin>")
        path = Path(file)
        if path.stat().st_size > limits.MAX_BYTES:
            return [_too_large(file)]
        with path.open("rb") as stream:
            return _read_stream(stream, file)
    except OSError as error:
        return [Source(file, "", problem=f"{file}: cannot be read: {error.strerror}")]


def _read_stream(stream: BinaryIO, name: str) -> Iterable[Source]:
    data = bytearray()
    while piece := stream.read(_PIECE_BYTES):
        data += piece
        if len(data) > limits.MAX_BYTES:
            return [_too_large(name)]
    if data.startswith(BYTECODE_MAGIC):
        return [Source(name, bytes(data))]
    if data and _is_onnx(name):
        return [Source(name, bytes(data), folder=str(Path(name).absolute().parent))]
    return read_text(decode(bytes(data)), name)


def _source(name: str, chunk: Passage, number: int | None) -> Source:
    source = Source(name, "", number, notes=chunk.notes)
    where = f"{name}:{chunk.start + 1}"
    if chunk.problem:
        return replace(source, problem=f"{name}: {chunk.problem}")
    comments = [(n, line) for n, line in enumerate(chunk.lines, chunk.start + 1) if "//" in line]
    for line_number, line in comments:
        if "expected-error" in line and _EXPECTS_ERROR.search(line):
            why = "skipped, as 'expected-error' says that this chunk is meant to fail"
            problem = f"{name}:{line_number}: {why}"
            return replace(source, problem=problem, status="unsupported", skipped=True)
    text = chunk.text
    if limits.is_too_deep(text):
        problem = (
            f"{where}: regions or brackets are nested past the limit of {limits.MAX_DEPTH} "
            "levels; move inner regions into functions"
        )
        return replace(source, problem=problem, status="unsupported")
    specs = [(n, spec) for n, line in comments if "costlab:" in line for spec in _specs(line)]
    return replace(
        source,
        content=text,
        inputs=tuple(spec for _, spec in specs),
        input_lines=tuple(n for n, _ in specs),
    )


def _specs(line: str) -> list[str]:
    directive = _DIRECTIVE.match(line, line.find("//"))
    words = _SPEC.findall(directive[1]) if directive else []
    return [spec for word in words if (spec := re.sub("[\"']", "", word.rstrip(",")))]


def _binary(name: str) -> Source:
    problem = (
        f"{name}: a binary file that is not MLIR bytecode, or damaged UTF-16; "
        "give MLIR as text or bytecode, or a model whose name ends in .onnx"
    )
    return Source(name, "", problem=problem)


def _too_large(name: str) -> Source:
    problem = f"{name}: over the size limit of {limits.MAX_BYTES >> 30} GiB"
    if not _is_onnx(name):
        problem += (
            "; drop the weights with --mlir-elide-resource-strings-if-larger, and seeded values "
            "will stand in"
        )
    return Source(name, "", problem=problem, status="unsupported")

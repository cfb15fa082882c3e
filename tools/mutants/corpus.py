"""The programs to edit: the shipped benchmarks, and the templates in `programs/`.

A template is a chunk with one entry function. Comments in it give directions:

    // with T=i8 | T=i32 F=f32    One program for each alternative, with $T and $F filled in.
    // sizes m k k n              Names the arguments' dynamic dimensions, in order, to say which
                                  must agree. Without this line they all must.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Template

from costlab.mlir import ir
from costlab.support.shipped import small_benchmarks

from .building import context, entry, walk

ROOT = Path(__file__).parents[2]
TEMPLATES = Path(__file__).parent / "programs"
CHUNK_SEPARATOR = "// -----\n"
INPUT_LINE = "// costlab: input "
TOO_LARGE = {"resnet"}


@dataclass(frozen=True)
class Program:
    name: str
    group: str
    """`benchmarks`, or the stem of the template's file."""
    text: str
    """As MLIR prints it, so that it differs from a mutant only by the edit."""
    specs: tuple[str, ...] = ()
    """From a benchmark's input lines, which bind the check and therefore the witnesses."""
    size_names: tuple[str, ...] = ()

    @property
    def is_benchmark(self) -> bool:
        return self.group == "benchmarks"


def programs() -> list[Program]:
    with context():
        return [*_templates(), *_benchmarks()]


def _templates() -> Iterator[Program]:
    for file in sorted(TEMPLATES.glob("*.mlir")):
        for chunk in file.read_text().split(CHUNK_SEPARATOR):
            size_names = tuple(_direction(chunk, "sizes").split())
            for alternative in _direction(chunk, "with").split("|"):
                values = dict(pair.split("=") for pair in alternative.split())
                module = ir.Module.parse(Template(chunk).substitute(values))
                words = [entry(module).attributes["sym_name"].value, *values.values()]
                name = "_".join(re.sub(r"\W+", "_", word) for word in words)
                yield Program(name, file.stem, str(module), size_names=size_names)


def _direction(chunk: str, word: str) -> str:
    found = re.search(rf"^// {word} (.*)", chunk, re.MULTILINE)
    return found[1] if found else ""


def _benchmarks() -> Iterator[Program]:
    for file in small_benchmarks():
        # The search for witnesses cannot lower all that is in the half-compiled programs.
        if file.stem in TOO_LARGE or file.parent.name == "midway":
            continue
        text = file.read_text()
        specs = " ".join(re.findall(f"^{INPUT_LINE}(.*)", text, re.MULTILINE)).split()
        module = ir.Module.parse(text)
        _pass_weights_as_arguments(module)
        yield Program(file.stem, "benchmarks", str(module), tuple(specs))


def _pass_weights_as_arguments(module: ir.Module) -> None:
    """A resource without data has no value of its own, so a witness has to supply one."""
    function = entry(module)
    block = function.regions[0].blocks[0]
    for op in walk(function):
        if op.name == "arith.constant" and "dense_resource" in str(op.attributes["value"]):
            op.result.replace_all_uses_with(block.add_argument(op.result.type, op.location))
            op.erase()
    results = function.attributes["function_type"].value.results
    signature = ir.FunctionType.get(list(block.arguments.types), results)
    function.attributes["function_type"] = ir.TypeAttr.get(signature)

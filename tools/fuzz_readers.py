"""Fuzzes costlab's own readers with atheris, which is not a dependency: `pip install atheris`.

    python tools/fuzz_readers.py pasted -max_total_time=120

The first argument names a reader, and the rest go to libFuzzer. A reader may refuse its input, but
must not raise anything else or take long. libFuzzer saves such an input as `crash-*` or
`timeout-*`; add it to `tests/frontend/test_fuzz.py`.
"""

import importlib
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

atheris = importlib.import_module("atheris")

with atheris.instrument_imports(include=["costlab"]):
    from costlab.frontend.text.draft import EditedText
    from costlab.frontend.text.reader import read_text
    from costlab.frontend.upgrade import upgrade
    from costlab.model.conditions.parse import LONGEST, parse_condition
    from costlab.model.program import Signature, ValueType
    from costlab.pipeline.spec.parse import read_invocation
    from costlab.pipeline.spec.select import choose
    from costlab.runtime.specs import parse_specs
    from costlab.support.errors import Failure, UsageError

ROOT = Path(__file__).parent.parent
SIGNATURE = Signature(
    (
        ValueType("tensor<?x4xf32>", "tensor", "f32", (None, 4)),
        ValueType("index", "scalar", "index"),
        ValueType("memref<2xi8>", "memref", "i8", (2,)),
        ValueType("complex<f32>", "scalar", "complex<f32>"),
    ),
    (),
)


class Reader(NamedTuple):
    read: Callable[[str], None]
    seeds: Callable[[], list[str]]


def read_pasted(text: str) -> None:
    lines = text.count("\n") + text.count("\r") + text.count("&")  # Entities can be line breaks.
    for source in read_text(text):
        assert str(source.content).count("\n") <= lines


def read_old_syntax(text: str) -> None:
    assert upgrade(EditedText(text)).draft.text.count("\n") == text.count("\n")


def read_run_lines(text: str) -> None:
    for run in read_invocation(text).runs:
        assert not any("\0" in argument for argument in run.arguments())
    choose([text])


def read_inputs(text: str) -> None:
    """One on each line. None may name a file, as that could be any of this machine's."""
    if "@" not in text:
        for spec in parse_specs(text.split("\n"), SIGNATURE, names=(("%x",), ("%n",), (), ())):
            str(spec)


def read_condition(text: str) -> None:
    condition = parse_condition(text)
    try:
        again = parse_condition(str(condition))
    except UsageError as error:
        assert len(str(condition)) > LONGEST, error
    else:
        assert str(again) == str(condition)


def posts() -> list[str]:
    sys.path.append(str(ROOT / "tests"))
    forms, cases = (importlib.import_module(f"frontend.test_{n}") for n in ("pasted", "posts"))
    pairs = [f"{cases.OLD}// After:\n{cases.NEW}", cases.SQUARE + forms.CLEAN * 2]
    return [*forms.FORMS.values(), *cases.EMBEDDED, *pairs, "\n".join(cases.TEXT)]


def old_programs() -> list[str]:
    sys.path.append(str(ROOT / "tests"))
    return list(importlib.import_module("frontend.test_fuzz").OLD)


COMMANDS = [
    "builtin.module(func.func(cse, canonicalize{max-iterations=1}), one-shot-bufferize)",
    "// RUN: not env A=1 mlir-opt %s -cse 2>&1 -a='b=1 c' -o %t \\\n// RUN: | FileCheck %s",
    "// DEFINE: %{p} = -cse\n// RUN: mlir-opt %s %{p} > %t; cat %t | mlir-opt -p 'any(inline)'",
    "$ bin/my-opt --load-pass-plugin p.so < in.mlir -inline && tee x # done",
]
INPUTS = [
    "3x4xf32=0.5..1.5\nindex=3\n2xi8=[1, 0x2]\n=1+2j",
    "n=0..9\n2=mask",
    "x=tensor<1x4xf32>=nan",
]
CONDITIONS = [
    "op.operand(0).uses == 1 and not (op.result(0).rank >= 2 or op.result(0).is_static)",
    'op.operand(1).def.name != "linalg.fill" or op.operand(0).constant < -1.5e3',
    'op.result(0).dim(0) <= op.operand(0).elements and op.attr("axis") == "1"',
]
READERS = {
    "pasted": Reader(read_pasted, posts),
    "upgrades": Reader(read_old_syntax, old_programs),
    "run-lines": Reader(read_run_lines, lambda: COMMANDS),
    "input": Reader(read_inputs, lambda: INPUTS),
    "when": Reader(read_condition, lambda: CONDITIONS),
}


def main(name: str = "", *flags: str) -> None:
    if name not in READERS:
        sys.exit(f"name a reader: {', '.join(READERS)}")

    def one_input(data: bytes) -> None:
        with suppress(Failure, UsageError):
            READERS[name].read(data.decode(errors="replace"))

    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(READERS[name].seeds()):
            Path(corpus, str(number)).write_text(seed)
        atheris.Setup([sys.argv[0], "-timeout=10", *flags, corpus], one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Compiles the C++ that `guard` prints, and checks that it decides as `--when` does.

    python tools/check_guard_cpp.py [LLVM_PREFIX [FILE...]]

It tries a test of every fact at every op of the benchmarks and of those files. It needs g++ and
MLIR's headers, such as those of Debian's libmlir-22-dev and llvm-22-dev.
"""

import hashlib
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from costlab.ir.bindings import Operation, own_context, parse_module
from costlab.ir.walk import descendants
from costlab.model.conditions.cpp import as_cpp
from costlab.model.conditions.facts import FACTS
from costlab.model.conditions.parse import parse_condition
from costlab.model.conditions.tree import Condition
from costlab.rewrite.facts.read import Surroundings
from costlab.support.cache import cache_folder
from costlab.support.shipped import small_benchmarks

_ODD_OPS = Path(__file__).parents[1] / "tests/conditions/facts.mlir"
_SUBJECTS = {"op": "op", "value": "op.operand(1)", "operand": "op.operand(1)"}
_WRITTEN = (
    "op.operand(3).is_read_only",
    "op.operand(1).is_written_later",
    "op.operand(0).uses == 1",
    "op.result(0).uses >= 2",
    'op.operand(0).def.name == "linalg.fill" or not op.result(0).user.in_root_block',
    "op.operand(0) == op.operand(1) or op.operand(0).base != op.result(0).base",
    "op.operand(0).def == op.operand(1).def",
    "op.operand(0).base.is_argument and not op.operand(0).is_written_later",
    "op.operand(0).def.operand(0).is_written_before_root",
    "op.operand(0).buffer_is_returned",
    "op.operand(1).constant <= 0.5",
    "op.operand(1).constant == 1",
    'op.operand(0).type == "tensor<4x6xf32>"',
    "op.operand(0).element_type != op.result(0).element_type",
    "op.operand(0).bits < 32",
    "op.operand(0).rank == 2",
    "2 * op.result(0).elements <= op.operand(0).elements",
    "op.operand(0).dim(0) != op.operand(0).dim(1)",
    'op.parent_name == "scf.for"',
    "op.operands > 2",
    'op.attr("permutation") == "array<i64: 1, 0>"',
    "op.loop_depth == 1",
    "op.reductions == 1",
    "op.body_ops <= 2",
)
_MAIN = """
int main(int count, char **files) {
  DialectRegistry registry;
  registerAllDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  PatternRewriter rewriter(&context);
  for (char *file : ArrayRef(files + 1, count - 1)) {
    if (auto module = parseSourceFile<ModuleOp>(file, &context))
      module->walk<WalkOrder::PreOrder>([&](Operation *op) {
        llvm::outs() << op->getName() << ":";
        for (auto guard : guards)
          llvm::outs() << int(succeeded(guard(op, rewriter)));
        llvm::outs() << " ";
      });
    llvm::outs() << "\\n";
  }
}
"""


def conditions() -> list[Condition]:
    """A fact that is neither a flag nor in one of `_WRITTEN` does not parse."""
    others = sorted(set(FACTS) - set(re.findall(r"\w+", " ".join(_WRITTEN))))
    flags = [f"{_SUBJECTS[FACTS[name].of]}.{name}" for name in others]
    return list(map(parse_condition, [*flags, *_WRITTEN]))


def compiled(tests: list[Condition], prefix: Path) -> Path:
    guards = [as_cpp([test]) for test in tests]
    source = "\n".join(
        [
            '#include "mlir/IR/PatternMatch.h"',
            *sorted(set(re.findall(r"#include .*", "\n".join(guards)))),
            '#include "mlir/InitAllDialects.h"',
            '#include "mlir/Parser/Parser.h"',
            "using namespace mlir;",
            "LogicalResult (*guards[])(Operation *, PatternRewriter &) = {",
            *(
                f"[](Operation *op, PatternRewriter &rewriter) {{\n{code}\nreturn success();\n}},"
                for code in guards
            ),
            "};",
            _MAIN,
        ]
    )
    program = (
        cache_folder() / f"guards-{hashlib.sha256(repr((source, prefix)).encode()).hexdigest()}"
    )
    if not program.exists():
        program.parent.mkdir(parents=True, exist_ok=True)
        flags = ["-std=c++17", "-Wall", "-isystem", f"{prefix}/include", f"-Wl,-rpath,{prefix}/lib"]
        command = ["g++", *flags, "-xc++", "-", f"-L{prefix}/lib", "-lMLIR", "-lLLVM", "-o"]
        subprocess.run([*command, str(program)], input=source, text=True, check=True)
    return program


def answers(program: Path, files: list[Path]) -> Iterator[tuple[Path, Operation, str]]:
    """For each op, a digit for each guard. Files that the two builds read apart are left out."""
    done = subprocess.run([program, *files], capture_output=True, text=True, check=True)
    for file, line in zip(files, done.stdout.splitlines(), strict=True):
        theirs = [word.split(":") for word in line.split()[1:]]
        with own_context():
            module = parse_module(file.read_text())
            ops = descendants(module.operation)
            if [op.name for op in ops] != [name for name, _ in theirs]:
                print(f"left out: {file.name}")
                continue
            yield from ((file, op, digits) for op, (_, digits) in zip(ops, theirs, strict=True))


def main(prefix: str = "/usr/lib/llvm-22", *others: str) -> None:
    tests, count = conditions(), 0
    held, differences = Counter[Condition](), dict[tuple[str, str], str]()
    files = [_ODD_OPS, *small_benchmarks(), *map(Path, others)]
    for file, op, digits in answers(compiled(tests, Path(prefix)), files):
        count, lookup = count + 1, Surroundings(op)
        for test, digit in zip(tests, digits, strict=True):
            held[test] += (holds := test.holds(lookup))
            if holds != (digit == "1"):
                differences.setdefault((f"{test}", op.name), f"{holds} in {file.name}")
    for (text, name), where in sorted(differences.items()):
        print(f"{text}, at {name}: C++ disagrees with {where}")
    for test in (test for test in tests if held[test] in (0, count)):
        print(f"{test} is the same at every op")
    print(f"{len(tests)} conditions at {count:,} ops: {len(differences)} kinds of difference")
    sys.exit(bool(differences))


if __name__ == "__main__":
    main(*sys.argv[1:])

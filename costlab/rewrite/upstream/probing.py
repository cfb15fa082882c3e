"""Learning the patterns of the user's own mlir-opt, which has no way to list them."""

import mmap
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from costlab.ir.bindings import own_context
from costlab.ir.walk import body, children, functions
from costlab.mlir import ir
from costlab.results.records import Tool
from costlab.rewrite.rewriters import external
from costlab.rewrite.upstream import action_log
from costlab.rewrite.upstream.names import name_of
from costlab.support.errors import UsageError
from costlab.support.mlir_wording import Phrase

PROBES = Path(__file__).with_name("probes.mlir")
_FLAGS = [
    *("--canonicalize=max-iterations=1", "--log-actions-to=-", *action_log.FLAGS),
    *("--split-input-file", "--allow-unregistered-dialect"),
]


def catalogue(tool: Tool) -> dict[str, list[str]]:
    """The patterns that it tries on the ops of `PROBES`, each with the ops that it is tried on."""
    done = external.call(tool, _FLAGS, "\n// -----\n".join(_probes()).encode())
    roots = defaultdict(set)
    for attempt in action_log.attempts_in((done.stdout + done.stderr).decode(errors="replace")):
        roots[attempt.pattern].add(attempt.op)
    if not roots:
        raise UsageError(
            f"{tool.path} does not log the patterns that it tries; "
            "that takes --log-actions-to, which came with LLVM 17"
        )
    return {name: sorted(roots[name]) for name in sorted(roots)}


def _probes() -> Iterator[str]:
    """A function for each op, so that one which the build cannot parse spoils no other."""
    with own_context():
        ir.Context.current.allow_unregistered_dialects = True
        module = ir.Module.parse(PROBES.read_text())
        for function in functions(module).values():
            *ops, _ = children(function)
            for number in range(len(ops)):
                alone = ir.Module.create()
                copy = function.clone(ir.InsertionPoint(alone.body))
                for position, op in enumerate(list(children(copy))[:-1]):
                    if position == number:
                        at_end = ir.InsertionPoint.at_block_terminator(body(copy))
                        ir.Operation.create("probe.use", operands=list(op.results), ip=at_end)
                    else:
                        op.erase()
                yield str(alone)


def class_names(tool: Tool) -> set[str]:
    """Of every class that MLIR has a label for. Few of them are patterns of `canonicalize`."""
    names = set()
    for path in binaries(tool):
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
            labels = re.findall(Phrase.TYPE_NAME.value.encode(), data)
        names |= {name_of(label.decode(errors="replace")) for label in labels}
    return names


def binaries(tool: Tool) -> list[Path]:
    """The program, and the shared libraries of MLIR's that it loads."""
    program = Path(tool.path).resolve()
    listed = subprocess.run(["ldd", program], capture_output=True, text=True).stdout
    return [program, *map(Path, re.findall(r"MLIR.* => (/.*) \(", listed))]

import itertools
import re
import subprocess
from collections import Counter

import msgspec
import pytest
from cost.random_programs import random_program

from costlab.results.metrics import CHARGED
from costlab.support import shipped

pytestmark = pytest.mark.slow

KERNELS = ["matmul", "softmax", "attention", "conv", "pool"]
BUFFERIZE = "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"
UNCOUNTED = {
    *("builtin.module", "func.func", "memref.global", "arith.constant", "memref.get_global"),
    *("func.return", "scf.yield", "linalg.yield", "tensor.yield"),
}


@pytest.mark.parametrize("seed", range(40))
def test_derived_figures_equal_those_counted_in_a_run(lab, seed):
    text = random_program(seed)
    counted, derived = lab.row(text), lab.row(text, run=False)
    assert counted.outputs is None, counted.notes
    figures = msgspec.structs.asdict(derived.costs)
    assert figures == msgspec.structs.asdict(counted.costs)
    assert [key for key, value in figures.items() if value is None] == ["code_bytes", "dispatches"]
    assert figures["min_peak_bytes"] <= figures["peak_bytes"]
    by_site = [
        [(s.origin, s.count, s.bytes) for s in row.attribution] for row in (derived, counted)
    ]
    assert by_site[0] == by_site[1]
    assert (derived.work, derived.live_at_peak) == (counted.work, counted.live_at_peak)
    assert sum(each.bytes for each in counted.live_at_peak) == figures["peak_bytes"]
    for key in CHARGED:
        assert sum(each.costs[key] for each in derived.work) == figures[key]


@pytest.mark.parametrize("seed", range(15))
def test_a_self_copy_really_copies_a_view_onto_itself(lab, context, seed):
    """Each is made to assert that both its operands start at one address."""
    from costlab.cost.sites import find_sites
    from costlab.ir import build
    from costlab.ir.bindings import load_dialects
    from costlab.mlir import ir
    from costlab.pipeline.bufferize import run_bufferization
    from costlab.pipeline.spec.named import NAMED

    def start(view):
        index, base = ir.IndexType.get(), ir.MemRefType.get([], view.type.element_type)
        offset = build.create(
            "memref.extract_strided_metadata", [view], [base, index, index, index]
        ).results[1]
        pointer = build.index_op("memref.extract_aligned_pointer_as_index", view)
        return build.index_op(
            "arith.addi", pointer, build.index_op("arith.muli", offset, build.constant(4))
        )

    load_dialects("cf")
    for text in map(random_program, itertools.count(1000 * seed)):
        module = ir.Module.parse(text)
        run_bufferization(module, NAMED["plain"])
        if self_copies := find_sites(module).self_copies:
            break
    for op in self_copies:
        with ir.InsertionPoint(op):
            same = build.compare(build.Predicate.EQ, *map(start, op.operands))
            build.create("cf.assert", [same], msg=ir.StringAttr.get("not a self-copy"))
    row = lab.row(str(module))
    assert row.outputs is None, row.notes


@pytest.mark.parametrize("name", KERNELS)
def test_linalg_costs_what_its_loops_cost(lab, tool, name):
    text = _kernel(name)
    loops = _mlir_opt(tool("mlir-opt-22"), text, BUFFERIZE, "--convert-linalg-to-loops")
    structured, spelled_out = lab.row(text).costs, lab.row(loops).costs
    for figure in ("read_bytes", "written_bytes", "arith_ops", "executed_ops", "copy_bytes"):
        assert getattr(structured, figure) == getattr(spelled_out, figure)


def _kernel(name):
    return min((shipped.BENCHMARKS / "kernels").glob(f"*{name}*.mlir")).read_text()


def _mlir_opt(program, text, *flags):
    done = subprocess.run([program, *flags], input=text, capture_output=True, text=True, check=True)
    return done.stdout


def _ops_by_mlir_opt(mlir_opt, text, *flags):
    """Counted from its generic print, leaving out what lies inside structured ops."""
    printed = _mlir_opt(mlir_opt, text, *flags, "--mlir-print-op-generic")
    counts, scalar_indent = Counter(), None
    for indent, name in re.findall(r'^( *)(?:%\S+ = )?"(\w+\.[\w.]+)"\(', printed, re.MULTILINE):
        if scalar_indent is not None and len(indent) > scalar_indent:
            continue
        scalar_indent = len(indent) if name.startswith(("linalg.", "tensor.pad")) else None
        counts[name] += name not in UNCOUNTED
    return +counts


@pytest.mark.parametrize("case", [*range(10), *KERNELS])
def test_ops_and_sites_agree_with_mlir_opt(lab, tool, case):
    text = random_program(case) if isinstance(case, int) else _kernel(case)
    mlir_opt = tool("mlir-opt-22")
    tensor, buffer = _ops_by_mlir_opt(mlir_opt, text), _ops_by_mlir_opt(mlir_opt, text, BUFFERIZE)
    costs = lab.row(text, run=False).costs
    assert (costs.ops, costs.op_histogram) == (tensor.total(), tensor)

    if isinstance(case, int):  # LLVM 22 copies where today's analysis sees that it need not.
        costs = lab.row(_mlir_opt(mlir_opt, text, BUFFERIZE), run=False).costs
    assert costs.alloc_sites == buffer["memref.alloc"]
    assert costs.copy_sites + costs.self_copy_sites == buffer["memref.copy"] + buffer["linalg.copy"]
    assert costs.buffer_ops == buffer.total()

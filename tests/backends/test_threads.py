"""Threaded builds: which loops are shared, what they compute, and how they are timed."""

import time
from dataclasses import replace

import numpy as np
import pytest

from costlab.backends.native import Native, NativeBuild
from costlab.frontend.text.reader import read_text
from costlab.ir.bindings import from_bytecode
from costlab.ir.features import OpIndex
from costlab.model.stages import Compilation
from costlab.native.compile import watched_build
from costlab.native.instruments.sharing import SharingWatch
from costlab.native.threads import with_threads
from costlab.pipeline.lower import start_lowering
from costlab.pipeline.spec.common import CANONICALIZE
from costlab.pipeline.spec.named import NAMED
from costlab.runtime.inputs import Inputs
from costlab.support.openmp import openmp_library
from costlab.tasks import stages
from costlab.tasks.load import load
from costlab.timing.batches import BatchSize, Turn, clock_for, turns_apart

pytestmark = pytest.mark.skipif(not openmp_library(), reason="no OpenMP runtime is installed")


def matmul(type):
    return f"""func.func @f(%a: {type}, %b: {type}, %c: {type}) -> {type} {{
      %r = linalg.matmul ins(%a, %b : {type}, {type}) outs(%c : {type}) -> {type}
      return %r : {type}
    }}"""


def generic(shape, into, maps, kinds):
    return f"""func.func @f(%a: memref<{shape}xf32>, %b: memref<{into}f32>) {{
      linalg.generic {{indexing_maps = [{", ".join(f"affine_map<(i, j) -> ({m})>" for m in maps)}],
          iterator_types = {kinds}}} ins(%a : memref<{shape}xf32>) outs(%b : memref<{into}f32>) {{
        ^bb0(%x: f32, %y: f32):
          %s = arith.addf %x, %y : f32
          linalg.yield %s : f32
      }}
      return
    }}""".replace("'", '"')


# Each row is doubled by way of a buffer on the heap and one on the stack, in a nested loop.
PRIVATE_BUFFERS = """func.func @f(%a: memref<37x64xf32>) {
  scf.forall (%i) in (37) {
    %heap = memref.alloc() : memref<64xf32>
    %stack = memref.alloca() : memref<64xf32>
    scf.forall (%j) in (64) {
      %x = memref.load %a[%i, %j] : memref<37x64xf32>
      memref.store %x, %heap[%j] : memref<64xf32>
      memref.store %x, %stack[%j] : memref<64xf32>
    }
    affine.for %j = 0 to 64 {
      %x = memref.load %heap[%j] : memref<64xf32>
      %y = memref.load %stack[%j] : memref<64xf32>
      %s = arith.addf %x, %y : f32
      memref.store %s, %a[%i, %j] : memref<37x64xf32>
    }
  }
  return
}"""
# Each element is the one before it, plus 1. The second thread starts before its input is there.
COUNTING = """func.func @f(%a: memref<200000xi64>) {
  %c1 = arith.constant 1 : index
  %n = arith.constant 200000 : index
  %one = arith.constant 1 : i64
  LOOP {
    %last = arith.subi %i, %c1 : index
    %x = memref.load %a[%last] : memref<200000xi64>
    %y = arith.addi %x, %one : i64
    memref.store %y, %a[%i] : memref<200000xi64>
  }
  return
}"""
IN_ORDER = COUNTING.replace("LOOP", "scf.for %i = %c1 to %n step %c1")
RACING = COUNTING.replace("LOOP", "scf.parallel (%i) = (%c1) to (%n) step (%c1)")
SHIFTED = """func.func @f(%a: memref<100000xf32>) {
  %from = memref.subview %a[1] [99999] [1] : memref<100000xf32> to memref<99999xf32, strided<[1], offset: 1>>
  %to = memref.subview %a[0] [99999] [1] : memref<100000xf32> to memref<99999xf32, strided<[1]>>
  linalg.negf ins(%from : memref<99999xf32, strided<[1], offset: 1>>) outs(%to : memref<99999xf32, strided<[1]>>)
  return
}"""

FROM, TO = "memref<99999xf32, strided<[1], offset: 1>>", "memref<99999xf32, strided<[1]>>"
NEGATION = f"linalg.negf ins(%from : {FROM}) outs(%to : {TO})"
SHIFTED_IN_A_CALLEE = SHIFTED.replace(NEGATION, f"call @g(%from, %to) : ({FROM}, {TO}) -> ()") + (
    f"func.func private @g(%from: {FROM}, %to: {TO}) {{ {NEGATION} return }}"
)
DIAGONALS = """func.func @f(%a: memref<512x512xf32>, %sums: memref<1024xf32>) {
  %v = memref.reinterpret_cast %sums to offset: [0], sizes: [512, 512], strides: [1, 1] : memref<1024xf32> to VIEW
  linalg.add ins(%a, %v : memref<512x512xf32>, VIEW) outs(%v : VIEW)
  return
}""".replace("VIEW", "memref<512x512xf32, strided<[1, 1]>>")


def short_loop(body, outside=""):
    """It is over before a second thread starts."""
    return f"""func.func @f(%a: BUFFER, %b: BUFFER) {{
      %c0 = arith.constant 0 : index
      {outside}
      scf.forall (%i) in (8) {{
        %x = memref.load %a[%i] : BUFFER
        {body}
      }}
      return
    }}""".replace("BUFFER", "memref<16xf32>")


SCRATCH = "%s = memref.alloc() : BUFFER"
BY_WAY_OF_SCRATCH = """
  memref.store %x, %s[%c0] : BUFFER
  %y = memref.load %s[%c0] : BUFFER
  memref.store %y, %b[%i] : BUFFER"""
VECTOR_COPY = """
  %v = vector.load %a[%i] : BUFFER, vector<3xf32>
  vector.store %v, %b[%i] : BUFFER, vector<3xf32>"""


def bufferized(text, pipeline="plain"):
    [program], _ = load(next(read_text(text)), [])
    return stages.bufferize(program, NAMED[pipeline])


@pytest.mark.parametrize(
    ("text", "pipeline", "depths"),
    [
        (matmul("tensor<64x64xf32>"), "plain", [1]),
        (matmul("tensor<64x64xf32>"), "affine", [1]),
        (matmul("tensor<8x8xf32>"), "plain", []),
        (matmul("tensor<?x?xf32>"), "plain", [2]),
        (generic("512x512", "512x", ["i, j", "i"], ["parallel", "reduction"]), "plain", [1]),
        (generic("512x512", "512x", ["i, j", "j"], ["reduction", "parallel"]), "plain", []),
        (generic("512x512", "512x", ["i, j", "j"], ["parallel", "parallel"]), "plain", []),
        (generic("1x65536", "1x65536x", ["i, j"] * 2, ["parallel"] * 2), "plain", [2]),
        (PRIVATE_BUFFERS, "plain", [1]),
        (IN_ORDER, "plain", []),
        (SHIFTED, "plain", []),
        (DIAGONALS, "plain", []),
    ],
    ids=[
        *("matmul", "affine", "small", "dynamic", "rows", "columns", "mislabelled"),
        *("batch-of-one", "nested", "sequential", "overlapping", "overlapping-itself"),
    ],
)
def test_only_outermost_loops_without_dependences_are_shared(context, text, pipeline, depths):
    program = with_threads(bufferized(text, pipeline))
    start_lowering(module := from_bytecode(program.bytecode), program.pipeline, CANONICALIZE)
    nests = OpIndex(module).matching(["omp.loop_nest"])
    assert [len(op.operands) // 3 for op in nests] == depths


@pytest.mark.slow
@pytest.mark.parametrize("by_kernel", [False, True], ids=["whole", "kernels"])
def test_threads_compute_what_numpy_does_and_have_their_own_place_in_the_cache(context, by_kernel):
    program = replace(
        bufferized(matmul("tensor<?x?xf32>")), compilation=Compilation(by_kernel, is_cached=True)
    )
    alone, threaded = (Native(threads=count, cleanup="none") for count in (1, 3))
    assert not alone.compile(program).is_parallel
    build = threaded.compile(program)
    assert build.is_parallel
    rng = np.random.default_rng(0)
    for m, n, k in [(0, 3, 2), (1, 300, 200), *rng.integers(1, 90, (8, 3))]:
        a, b, c = (rng.integers(-3, 4, s).astype("f") for s in [(m, k), (k, n), (m, n)])
        np.testing.assert_array_equal(
            threaded.call(build, Inputs([a, b, c]))["result 0"], a @ b + c
        )


@pytest.mark.slow
def test_buffers_in_a_parallel_loop_are_private(context):
    native, values = (
        Native(threads=4, cleanup="none"),
        np.arange(37 * 64, dtype="f").reshape(37, 64),
    )
    build = native.compile(bufferized(PRIVATE_BUFFERS))
    for _ in range(20):
        np.testing.assert_array_equal(
            native.call(build, Inputs([values]))["argument 0"], 2 * values
        )


@pytest.mark.slow
def test_a_callee_whose_arguments_overlap_stays_on_one_thread(context):
    native, values = Native(threads=4, cleanup="none"), np.arange(100000, dtype="f")
    build = native.compile(bufferized(SHIFTED_IN_A_CALLEE))
    for _ in range(20):
        found = native.call(build, Inputs([values]))["argument 0"]
        np.testing.assert_array_equal(found[:-1], -values[1:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "race"),
    [
        ("memref.store %x, %b[%c0] : BUFFER", "overwrites what another uses"),
        ("%y = memref.load %a[%c0] : BUFFER\nmemref.store %x, %b[%i] : BUFFER", None),
        (
            "%y = memref.load %b[%c0] : BUFFER\nmemref.store %x, %b[%i] : BUFFER\n"
            "memref.store %y, %a[%i] : BUFFER",
            "reads what another wrote",
        ),
        (VECTOR_COPY, None),
        (VECTOR_COPY.replace("%v = vector.load %a[%i]", "%v = vector.load %a[%c0]"), "overwrites"),
        (SCRATCH + BY_WAY_OF_SCRATCH, None),
        (SCRATCH.replace("alloc", "alloca") + BY_WAY_OF_SCRATCH, None),
        ("%y = memref.atomic_rmw addf %x, %b[%c0] : (f32, BUFFER) -> f32", None),
    ],
    ids=["last", "shared-read", "read", "same-values", "other-values", "heap", "stack", "atomic"],
)
def test_the_watch_finds_races_on_one_thread(context, body, race):
    watch = SharingWatch()
    build = NativeBuild(watched_build(bufferized(short_loop(body)), 0, watch))
    Native(cleanup="none").call(build, Inputs(list(np.arange(32, dtype="f").reshape(2, 16))))
    assert race in watch.race() if race else watch.race() is None


@pytest.mark.slow
def test_on_one_thread_a_race_that_was_there_before_is_not_blamed_on_the_rewrite(lab):
    racing = short_loop(BY_WAY_OF_SCRATCH, SCRATCH)
    row = lab.row(racing, racing.replace("alloc", "alloca"), solver_time=0)
    assert row.outputs == "equal"
    assert any('"before" has a race' in note for note in row.notes)


@pytest.mark.slow
@pytest.mark.parametrize("threads", [1, 2])
def test_hoisting_a_buffer_out_of_a_parallel_loop_is_wrong_however_short(lab, threads):
    before, after = short_loop(SCRATCH + BY_WAY_OF_SCRATCH), short_loop(BY_WAY_OF_SCRATCH, SCRATCH)
    row = lab.row(before, after, threads=threads, solver_time=0)
    assert (row.verdict, row.difference.kind) == ("wrong", "race")
    assert "test.mlir:7" in row.difference.after


def test_each_side_has_a_pause_and_the_same_warm_up_in_both_orders():
    sizes = {0: BatchSize(1, 1, 3e6, 0), 1: BatchSize(1, 1, 1e6, 0)}
    turns = turns_apart([0, 1], sizes, 1e6)
    first = turns[1].side
    runs = [[None, *[Turn(n, False)] * 2, Turn(n, True)] for n in (first, 1 - first)]
    assert turns == [*runs[0], *runs[1], *runs[1], *runs[0]]


def test_threads_are_timed_by_the_wall_clock():
    assert clock_for({0: BatchSize(1, 1, 1e9, 0)}, is_threaded=True) == time.CLOCK_MONOTONIC


@pytest.mark.slow
def test_threads_change_neither_counts_nor_outputs(lab):
    text = matmul("tensor<64x64xf32>")
    one, two = (
        lab.row(text, text, time=True, always_time=True, budget=0.01, threads=n) for n in (1, 2)
    )
    assert (two.outputs, two.coverage, two.notes) == ("equal", one.coverage, one.notes)
    assert (two.after.arith_ops, two.after.allocs) == (2 * 64**3, one.after.allocs)
    assert [(t.threads, t.after.parallel) for t in (one.time, two.time)] == [(1, False), (2, True)]
    assert list(map(len, two.time.before.samples_ns)) == list(map(len, two.time.after.samples_ns))


@pytest.mark.slow
def test_a_rewrite_that_races_is_wrong(lab):
    row = lab.row(IN_ORDER, RACING, threads=4, time=True, solver_time=0)
    assert (row.verdict, row.time) == ("wrong", None)
    assert row.difference.inputs == "ordinary, on 4 threads" or row.difference.kind == "race"


@pytest.mark.slow
def test_a_baseline_that_races_is_neither_equal_nor_timed(lab):
    row = lab.row(RACING, IN_ORDER, threads=4, time=True, solver_time=0)
    assert (row.outputs, row.time) == ("unchecked", None)
    assert any('"before" has a race' in note for note in row.notes)


@pytest.mark.slow
def test_it_says_when_nothing_was_parallelized(lab):
    row = lab.row(matmul("tensor<8x8xf32>"), threads=2, time=True, budget=0.01)
    assert not row.time.program.parallel
    assert any(note.startswith("nothing was parallelized") for note in row.notes)

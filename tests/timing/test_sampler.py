"""The machinery of timing. How well it measures is for tools/bench.py to say."""

import re
import shutil
import subprocess
import threading
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import pytest

from costlab.backends.native import Native
from costlab.frontend.text.reader import read_text
from costlab.jobs.kernels import KERNELS
from costlab.model.case import InputSpec
from costlab.model.options import Options
from costlab.model.stages import Resets
from costlab.native.abi import Frame
from costlab.native.call import Executable, Limits
from costlab.native.code import Linked
from costlab.native.compile import checked_build, timed_build
from costlab.native.resets import find_resets
from costlab.native.support import Batch, Packed, runtime
from costlab.pipeline.spec.named import NAMED
from costlab.runtime.inputs import Inputs, generate
from costlab.tasks import stages
from costlab.tasks.load import load
from costlab.timing.sampler import Sampler
from costlab.timing.session import time_variants
from costlab.workers.pool import LocalWorkers

T = "tensor<64xf32>"


def in_place(op):
    return f"""func.func @f(%x: {T}, %y: {T}) -> {T} {{
      %r = linalg.{op} outs(%x : {T}) -> {T}
      return %r : {T}
    }}"""


def prepared(text):
    [program], _ = load(next(read_text(text)), [])
    types = program.signature.arguments
    inputs = Inputs(generate([InputSpec(type.shape, type.element) for type in types], 0))
    return stages.bufferize(program, NAMED["plain"]), inputs


def test_identical_machine_code_is_not_timed_unless_asked(lab):
    before = KERNELS["elementwise"](8)
    after = before.replace("@elementwise", "@renamed").replace(
        "%e =", "%dead = tensor.empty() : tensor<3xi8> %e ="
    )
    row = lab.row(before, after, time=True)
    assert (row.time.identical_code, row.time.verdict, row.time.ratio, row.verdict) == (
        True,
        "same",
        None,
        "same",
    )

    timing = lab.row(before, after, time=True, always_time=True, budget=0.05).time
    assert timing.identical_code and timing.low <= timing.ratio <= timing.high
    assert len(timing.before.samples_ns) == len(timing.after.samples_ns) == timing.placements
    assert list(map(len, timing.before.samples_ns)) == list(map(len, timing.after.samples_ns))


def test_code_that_differs_only_in_a_constant_is_not_identical(context):
    def fingerprint(value):
        text = (
            f"func.func @f() -> {T} {{ %c = arith.constant dense<{value}> : {T} return %c : {T} }}"
        )
        return Linked(timed_build(prepared(text)[0], 0).code).fingerprint()

    assert fingerprint(1.0) == fingerprint(1.0) != fingerprint(2.0)


def test_loaded_copies_compute_the_same_at_any_offset(context):
    runnable, inputs = prepared(in_place(f"tanh ins(%y : {T})"))
    build = timed_build(runnable, 0)
    copies = [Linked(build.code).load(offset, 4000 - offset) for offset in (0, 16, 1234, 4000)]
    assert len({copy.address for copy in copies}) == 4
    for copy in copies:
        frame = Frame(build.layout, inputs, np.random.default_rng(0))
        once = Packed(frame.address, 1)
        runtime().time([Batch(copy.address, once.address, 1)])
        np.testing.assert_allclose(frame.results()[0], np.tanh(inputs.values[1]), rtol=1e-6)


@pytest.mark.slow
def test_where_objects_cannot_be_loaded_each_placement_is_compiled(context, monkeypatch):
    monkeypatch.setattr("costlab.native.loader._ABSOLUTE", -1)  # As on another architecture.
    runnable, inputs = prepared(KERNELS["elementwise"](8))
    builds = [Native().compile(runnable) for _ in range(2)]
    [timing] = time_variants(Native(), builds, inputs, Options(always_time=True, budget=0.05))
    assert timing.identical_code and timing.after.samples_ns
    assert any("compiled anew" in warning for warning in timing.warnings)


def _drift(op):
    runnable, inputs = prepared(in_place(op))
    build, limits = Executable(checked_build(runnable, 0)), Limits(1 << 30)
    return find_resets(build, build.call(inputs, limits), limits), inputs.values[0]


def test_only_arguments_that_keep_changing_are_reset(context):
    assert _drift(f"negf ins(%y : {T})")[0] == Resets()
    assert _drift(f"add ins(%x, %y : {T}, {T})")[0] == Resets(frozenset({0}), 64)


def test_arguments_are_reset_before_they_turn_denormal(context):
    resets, x = _drift(f"square ins(%x : {T})")
    healthy_calls = 0
    while not ((x := x * x) < np.finfo(np.float32).tiny)[x > 0].any():
        healthy_calls += 1
    assert resets == Resets(frozenset({0}), healthy_calls)


LEAKS = """func.func @f(%x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %kept = memref.alloc() : memref<65536xf32>
  %freed = memref.alloc() : memref<1xf32>
  linalg.fill ins(%x : f32) outs(%kept : memref<65536xf32>)
  %at = arith.fptoui %x : f32 to i1
  %i = arith.index_castui %at : i1 to index
  %r = memref.load %kept[%i] : memref<65536xf32>
  memref.dealloc %freed : memref<1xf32>
  return %r : f32
}"""
VIEWS = """func.func @f(%x: f32, %a: tensor<4xf32>) -> (tensor<8xf32>, tensor<8xf32>, tensor<4xf32>, tensor<2xf32>) {
  %t = tensor.splat %x : tensor<65536xf32>
  %u = tensor.extract_slice %t[0] [8] [1] : tensor<65536xf32> to tensor<8xf32>
  %v = tensor.extract_slice %t[9] [8] [1] : tensor<65536xf32> to tensor<8xf32>
  %c = arith.constant dense<1.0> : tensor<2xf32>
  return %u, %v, %a, %c : tensor<8xf32>, tensor<8xf32>, tensor<4xf32>, tensor<2xf32>
}"""


@pytest.mark.parametrize(
    ("text", "is_leak_free"), [(VIEWS, True), (LEAKS, False)], ids=["views", "leak"]
)
def test_the_timing_loop_frees_all_that_a_call_leaves_and_nothing_else(context, text, is_leak_free):
    runnable, inputs = prepared(text)
    finished = Executable(checked_build(runnable, 0)).call(inputs, Limits(1 << 30))
    assert finished.is_leak_free == is_leak_free
    build = timed_build(runnable, 0, "results" if is_leak_free else "all")
    sampler = Sampler({0: Linked(build.code)}, build.layout, inputs, Resets(), 0)
    start, calls = psutil.Process().memory_info().vms, 0
    while calls < 4000:  # A gibibyte, were it kept.
        calls += len(sampler.place_and_time([0])[0]) * sampler.sizes[0].calls
    assert psutil.Process().memory_info().vms - start < 256 << 20


def test_contiguous_elementwise_loops_use_vector_instructions(context, tmp_path):
    objdump = shutil.which("objdump") or pytest.skip("objdump is not installed")
    (tmp_path / "add.o").write_bytes(
        timed_build(prepared(KERNELS["elementwise"](100))[0], 0).code.object_file
    )
    listing = subprocess.run(
        [objdump, "-d", tmp_path / "add.o"], capture_output=True, text=True, check=True
    ).stdout
    widest = "[yz]mm" if re.search(r"\bavx\b", Path("/proc/cpuinfo").read_text()) else "xmm"
    assert re.search(rf"addps.*%{widest}|fadd\s+v\d+\.4s", listing)


@pytest.mark.slow
def test_nothing_runs_beside_a_task_that_must_be_alone():
    spans = {False: [], True: []}

    def work(alone):
        script = "(__import__('time').monotonic(), __import__('time').sleep(0.02), __import__('time').monotonic())"
        for _ in range(5):
            start, _, end = workers.run(partial(eval, script, {}), alone)
            spans[alone].append((start, end))
            time.sleep(0.01)

    with closing(LocalWorkers(Options().limits, slots=2)) as workers:
        threads = [
            threading.Thread(target=work, args=[alone]) for alone in (False, False, True, True)
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert len(spans[True]) == len(spans[False]) == 10
    for span in spans[True]:
        others = [other for other in spans[False] + spans[True] if other != span]
        assert all(end <= span[0] or start >= span[1] for start, end in others)

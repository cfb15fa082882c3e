"""Users' own pipelines: reading them, adapting them, and explaining what they leave."""

import random
import re

import numpy as np
import pytest
from pipeline.running import function, notes_of_bufferizing, run

from costlab.ir.features import OpIndex
from costlab.mlir import ir
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.spec.named import PORTABLE
from costlab.pipeline.spec.select import choose
from costlab.support.errors import Failure, UsageError
from costlab.support.positions import FILE

pytestmark = pytest.mark.usefixtures("context")

ONE_SHOT = "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops}"
OPTIONS = "bufferize-function-boundaries allow-return-allocs-from-loops"
X = np.arange(6, dtype=np.float32)
PADDED = np.pad(X + X, 1)
PAD = function(
    """%zero = arith.constant 0.0 : f32
    %sum = tosa.add %a, %a : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
    %r = tensor.pad %sum low[1] high[1] {
    ^bb0(%i: index):
      tensor.yield %zero : f32
    } : tensor<6xf32> to tensor<8xf32>""",
    [X],
    PADDED,
)


def pipeline(request):
    (chosen,) = choose([request])
    return chosen


def notes_of(request, text=PAD):
    return "\n".join(notes_of_bufferizing(ir.Module.parse(text), pipeline(request)))


@pytest.mark.parametrize(
    "request_",
    [
        f"cse,{ONE_SHOT}",
        f"builtin.module(\n  cse,\n  {ONE_SHOT},\n)",
        f"'builtin.module(cse, {ONE_SHOT})'",
        f'-cse -one-shot-bufferize="{OPTIONS}"',
        f"--cse\u00a0--one-shot-bufferize=\u201c{OPTIONS}\u201d",
        f"$ ./bin/mlir-opt-19 in.mlir --cse \\\r\n  '--one-shot-bufferize={OPTIONS}' -o out.mlir",
        f'mlir-opt in.mlir --pass-pipeline="builtin.module(cse,{ONE_SHOT})" --mlir-timing',
        f"mlir-opt -pass-pipeline 'builtin.module(cse,{ONE_SHOT})' > out.mlir 2>&1",
        f"--pass-pipeline=builtin.module(cse, {ONE_SHOT})",
        f"```sh\nmlir-opt - -cse | mlir-opt -one-shot-bufferize='{OPTIONS}'\n```",
        f"""// RUN: mlir-opt %s -split-input-file -cse \\
        // RUN:   -one-shot-bufferize="{OPTIONS}" | \\
        // RUN: mlir-cpu-runner -e main -O3 -shared-libs=%mlir_runner_utils | FileCheck %s""",
    ],
)
def test_every_way_of_writing_a_pipeline_is_the_same_pipeline(request_):
    assert pipeline(request_).describe() == ("cse", ONE_SHOT)
    assert pipeline(request_).notes == ()


def test_names():
    assert [each.name for each in choose(["vector", "all", "plain"])] == [
        "vector",
        *(each.name for each in PORTABLE if each.name != "vector"),
    ]
    assert [each.name for each in choose(["plain,fused", "cse"])] == ["plain", "fused", "cse"]
    assert [each.name for each in choose([ONE_SHOT, f"cse,{ONE_SHOT}"])] == ["custom", "custom-2"]


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("vectr", "did you mean vector"),
        ("Plain", "did you mean plain"),
        ("clean-up", "did you mean cleanup"),
        ("plain,fussed", "did you mean fused"),
        ("", "choose plain, cleanup"),
        ("mlir-opt in.mlir -o out.mlir", "has no passes"),
        ("builtin.module(cse", "never closed"),
        ("cse)", "a pass name is due"),
        ("one-shot-bufferize{a", "never closed"),
        ('-one-shot-bufferize="a', "no closing quotation"),
        ("-gpu-kernel-outlining", "host CPU"),
    ],
)
def test_bad_requests(request_, message):
    with pytest.raises(UsageError, match=message):
        choose([request_])


def test_any_text_gives_a_pipeline_or_a_usage_error():
    pieces = [*"(){},='\"\\|- \n", "cse", "func.func", "-p", "one-shot-bufferize", "func-bufferize"]
    generator, read = random.Random(0), 0
    for _ in range(3000):
        try:
            chosen = pipeline("".join(generator.choices(pieces, k=generator.randint(1, 9))))
        except UsageError:
            continue
        read += 1
        assert [step.name for step in chosen.bufferize].count("one-shot-bufferize") == 1
    assert read > 100


@pytest.mark.parametrize(
    "request_",
    [
        "canonicalize",
        "-tosa-to-linalg -buffer-loop-hoisting",
        "func.func(tosa-to-linalg,one-shot-bufferize,convert-linalg-to-loops)",
        "tosa-to-linalg-pipeline",
        "-convert-linalg-to-loops -convert-scf-to-cf -convert-func-to-llvm",
        "-linalg-bufferize -tensor-bufferize -func-bufferize -finalizing-bufferize "
        "-buffer-deallocation -convert-linalg-to-loops -convert-scf-to-std -convert-memref-to-llvm "
        "-convert-std-to-llvm=use-bare-ptr-memref-call-conv -reconcile-unrealized-casts",
        f"{ONE_SHOT},buffer-results-to-out-params,convert-linalg-to-parallel-loops,"
        "convert-scf-to-openmp,finalize-memref-to-llvm{index-bitwidth=32},test-lower-to-llvm",
        f"{ONE_SHOT},buffer-deallocation-pipeline,optimize-allocation-liveness",
        f"{ONE_SHOT},convert-linalg-to-affine-loops,affine-loop-fusion,affine-parallelize",
        f"convert-linalg-to-loops,{ONE_SHOT},convert-to-llvm,reconcile-unrealized-casts",
    ],
)
def test_pipelines_lead_to_the_right_result(request_):
    np.testing.assert_array_equal(run(PAD, [X], PADDED, request_), PADDED)


def test_the_pipelines_of_the_public_threads(shared):
    text = (shared / "threads/README.md").read_text()
    posted = re.findall(r"^(?:builtin\.module\(|-linalg).*", text, re.MULTILINE)
    posted += re.findall(r"`(builtin\.module\(.*?|convert-linalg-to-loops,.*?)`", text)
    assert len(posted) == 4
    for request in posted:
        np.testing.assert_array_equal(run(PAD, [X], PADDED, request), PADDED)


def test_costs_are_taken_before_lowering_but_after_all_that_moves_memory():
    lowered = pipeline(f"{ONE_SHOT},cse,convert-linalg-to-loops,canonicalize,convert-scf-to-cf")
    assert [step.name for step in lowered.lower][:2] == ["convert-linalg-to-loops", "canonicalize"]
    module = ir.Module.parse(PAD)
    run_bufferization(module, pipeline("-convert-linalg-to-loops -promote-buffers-to-stack"))
    assert OpIndex(module).has(["memref.alloca"])


def test_an_op_made_too_late_is_explained():
    assert (
        "f.mlir:4: the pipeline left linalg.map: one-shot-bufferize created it from tensor.pad, "
        "and convert-linalg-to-loops must come after it"
    ) in notes_of(f"convert-linalg-to-loops,{ONE_SHOT}")


def test_an_op_of_the_input_is_explained():
    assert "f.mlir:3: the pipeline left tosa.add; tosa-to-linalg lowers it" in notes_of(ONE_SHOT)


def test_tosa_to_linalg_named_may_come_too_late():
    x = X.reshape(2, 3)
    body = (
        "%r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>"
    )
    text, request = function(body, [x], x.T), "func.func(tosa-to-linalg,tosa-to-linalg-named)"
    np.testing.assert_array_equal(run(text, [x], x.T, request), x.T)
    assert "tosa-to-linalg-named lowers it, so costlab ran that before tosa-to-linalg" in notes_of(
        request, text
    )


def test_a_complete_pipeline_gets_no_notes():
    passes = (
        "convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,"
        "finalize-memref-to-llvm,convert-to-llvm,reconcile-unrealized-casts"
    )
    assert notes_of(f"tosa-to-linalg,{ONE_SHOT},{passes}") == ""


def test_changes_to_the_pipeline_are_noted():
    notes = notes_of("-tensor-bufferize -func-bufferize -convert-scf-to-std -test-lower-to-llvm")
    assert "one-shot-bufferize takes the place of tensor-bufferize and func-bufferize" in notes
    assert "convert-scf-to-std was removed from MLIR, so convert-scf-to-cf runs" in notes
    assert "left out test-lower-to-llvm: it is test-only" in notes


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("-canonicalise", "no pass canonicalise; did you mean canonicalize"),
        ("-my-own-pass", "no pass my-own-pass.*--mlir"),
        ("cse{fast}", "cse has no option fast"),
    ],
)
def test_passes_that_cannot_run(request_, message):
    with pytest.raises(Failure, match=message):
        notes_of(request_)


def test_a_failing_pass_is_named_with_its_op_and_remedy():
    text = """func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %n: index) -> tensor<4xf32> {
      %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b)
          -> (tensor<4xf32>, tensor<4xf32>) {
        scf.yield %y, %x : tensor<4xf32>, tensor<4xf32>
      }
      return %r#0 : tensor<4xf32>
    }"""
    with pytest.raises(
        Failure, match=rf"one-shot-bufferize failed on scf.yield: {FILE}:4:.*allow-return-allocs"
    ):
        notes_of("one-shot-bufferize{bufferize-function-boundaries}", text)

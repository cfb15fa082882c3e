"""LLVM 19 runs each old program as written; today's MLIR runs it upgraded. They must agree."""

import ctypes
import math
import re
import subprocess

import numpy as np
import pytest

from costlab import mlir

BUFFERIZE = """builtin.module(
  func.func(tosa-to-linalg-named, tosa-to-linalg, tosa-to-tensor,
    tosa-to-arith{include-apply-rescale}),
  one-shot-bufferize{bufferize-function-boundaries})
""".replace("\n", "")
LOWER = """builtin.module(convert-linalg-to-loops,
  convert-vector-to-scf, expand-strided-metadata, lower-affine, convert-scf-to-cf, arith-expand,
  convert-vector-to-llvm, finalize-memref-to-llvm, convert-math-to-llvm, convert-arith-to-llvm,
  convert-index-to-llvm, convert-func-to-llvm, convert-cf-to-llvm, reconcile-unrealized-casts)
""".replace("\n", "")
WINDOW = "pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>"
UNPADDED = "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>"
DENSE = "dilation = array<i64: 1, 1>"

# The inputs %a, %b, %c, then the result %r, then the ops. A, B, C and R stand for their types.
CASES = {
    "conv2d": (
        "1x6x6x2xf32 3x3x3x2xf32 3xf32 1x3x3x3xf32",
        f"%r = tosa.conv2d %a, %b, %c {{{DENSE}, {WINDOW}}} : ($A, $B, $C) -> $R",
    ),
    "conv2d that leaves input unread": (
        "1x6x6x2xf32 3x3x3x2xf32 3xf32 1x2x2x3xf32",
        f"%r = tosa.conv2d %a, %b, %c {{{DENSE}, {UNPADDED}}} : ($A, $B, $C) -> $R",
    ),
    "quantized conv2d": (
        "1x6x6x2xi8 3x3x3x2xi8 3xi32 1x3x3x3xi32",
        f"""%r = tosa.conv2d %a, %b, %c {{{DENSE}, {WINDOW},
          quantization_info = #tosa.conv_quant<input_zp = 3, weight_zp = -2>}}
          : ($A, $B, $C) -> $R""",
    ),
    "depthwise_conv2d": (
        "1x6x6x2xf32 3x3x2x2xf32 4xf32 1x3x3x4xf32",
        f"%r = tosa.depthwise_conv2d %a, %b, %c {{{DENSE}, {WINDOW}}} : ($A, $B, $C) -> $R",
    ),
    "max_pool2d": (
        "1x6x6x2xf32 1x3x3x2xf32",
        f"%r = tosa.max_pool2d %a {{kernel = array<i64: 3, 3>, {WINDOW}}} : ($A) -> $R",
    ),
    "avg_pool2d": (
        "1x5x5x2xf32 1x3x3x2xf32",
        f"""%r = tosa.avg_pool2d %a {{acc_type = f32, kernel = array<i64: 3, 3>, {WINDOW}}}
          : ($A) -> $R""",
    ),
    "fully_connected": (
        "2x3xf32 4x3xf32 4xf32 2x4xf32",
        "%r = tosa.fully_connected %a, %b, %c : ($A, $B, $C) -> $R",
    ),
    "quantized matmul": (
        "1x2x3xi8 1x3x4xi8 1x2x4xi32",
        """%r = tosa.matmul %a, %b {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = -3>}
          : ($A, $B) -> $R""",
    ),
    "mul with a shift": (
        "5xi32 5xi32 5xi32",
        "%r = tosa.mul %a, %b {shift = 2 : i8} : ($A, $B) -> $R",
    ),
    "rank broadcast": ("2x3x4xf32 3x1xf32 2x3x4xf32", "%r = tosa.sub %a, %b : ($A, $B) -> $R"),
    "negate": ("5xf32 5xf32", "%r = tosa.negate %a : ($A) -> $R"),
    "float clamp": (
        "9xf32 9xf32",
        """%r = tosa.clamp %a {min_fp = -1.5 : f32, max_fp = 0x7F800000 : f32,
          min_int = 0 : i64, max_int = 1 : i64} : ($A) -> $R""",
    ),
    "integer clamp": (
        "9xi8 9xi8",
        """%r = tosa.clamp %a {min_fp = 0.0 : f32, max_fp = 1.0 : f32,
          min_int = -2 : i64, max_int = 2147483647 : i64} : ($A) -> $R""",
    ),
    "rescale": (
        "9xi32 9xi8",
        """%r = tosa.rescale %a {input_zp = 0 : i32, output_zp = 5 : i32, scale32 = true,
          multiplier = array<i32: 1518500250>, shift = array<i8: 29>, double_round = true,
          per_channel = false} : ($A) -> $R""",
    ),
    "transpose, slice, tile and reshape": (
        "2x3x4xf32 16xf32",
        """%p = "tosa.const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
        %t = tosa.transpose %a, %p : ($A, tensor<3xi32>) -> tensor<4x2x3xf32>
        %s = tosa.slice %t {start = array<i64: 1, 0, 1>, size = array<i64: 2, 2, 2>}
          : (tensor<4x2x3xf32>) -> tensor<2x2x2xf32>
        %u = tosa.tile %s {multiples = array<i64: 1, 2, 1>}
          : (tensor<2x2x2xf32>) -> tensor<2x4x2xf32>
        %r = tosa.reshape %u {new_shape = array<i64: 16>} : (tensor<2x4x2xf32>) -> $R""",
    ),
    "pad": (
        "2x3xf32 3x8xf32",
        """%p = arith.constant dense<[[1, 0], [2, 3]]> : tensor<2x2xi32>
        %v = "tosa.const"() {value = dense<7.0> : tensor<f32>} : () -> tensor<f32>
        %r = tosa.pad %a, %p, %v : ($A, tensor<2x2xi32>, tensor<f32>) -> $R""",
    ),
    "resize": (
        "1x2x2x1xf32 1x3x3x1xf32",
        """%r = tosa.resize %a {mode = "BILINEAR", scale = array<i64: 2, 1, 2, 1>,
          offset = array<i64: 0, 0>, border = array<i64: 0, 0>} : ($A) -> $R""",
    ),
    "reduce_prod": ("2x3xf32 2x1xf32", "%r = tosa.reduce_prod %a {axis = 1 : i32} : ($A) -> $R"),
    "matmul_transpose_a": (
        "3x3xf32 3x3xf32 3x3xf32 3x3xf32",
        "%r = linalg.matmul_transpose_a ins(%a, %b : $A, $B) outs(%c : $C) -> $R",
    ),
    "batch_matmul_transpose_b": (
        "2x3x3xf32 2x3x3xf32 2x3x3xf32 2x3x3xf32",
        "%r = linalg.batch_matmul_transpose_b ins(%a, %b : $A, $B) outs(%c : $C) -> $R",
    ),
    "elemwise": (
        "2x3xf32 2x3xf32 2x3xf32",
        """%k = arith.constant 2.0 : f32
        %d = linalg.elemwise_binary {fun = #linalg.binary_fn<sub>} ins(%a, %k : $A, f32)
          outs(%b : $B) -> $R
        %r = linalg.elemwise_unary {fun = #linalg.unary_fn<abs>} ins(%d : $R)
          outs(%b : $B) -> $R""",
    ),
    "map": (
        "4xf32 4xf32 4xf32 4xf32",
        """%r = linalg.map ins(%a, %b : $A, $B) outs(%c : $C) (%x: f32, %y: f32) {
          %d = arith.subf %x, %y : f32
          linalg.yield %d : f32
        }""",
    ),
    "fill with a cast": (
        "4xf32 4xf32",
        """%k = arith.constant -3 : i32
        %r = linalg.fill ins(%k : i32) outs(%a : $A) -> $R""",
    ),
    "buffers and vectors": (
        "4xf32 4xf32",
        """%m = bufferization.to_memref %a : memref<4xf32>
        %t = bufferization.to_tensor %m restrict : memref<4xf32>
        %i = arith.constant 0 : index
        %two = arith.constant 2 : i32
        %k = arith.constant 9.0 : f32
        %v = vector.transfer_read %t[%i], %k : $A, vector<4xf32>
        %e = vector.extractelement %v[%two : i32] : vector<4xf32>
        %s = vector.splat %e : vector<4xf32>
        %w = vector.insertelement %k, %s[%i : index] : vector<4xf32>
        %r = vector.transfer_write %w, %a[%i] : vector<4xf32>, $A""",
    ),
}


def program(types, ops):
    """A `main` that weighs each element of %r differently, so that a misplaced one shows."""
    *inputs, result = types.split()
    random = np.random.default_rng(0)
    lines = []
    for name, spelling in zip("abc", inputs, strict=False):
        *sizes, element = spelling.split("x")
        values = random.integers(-6, 7, list(map(int, sizes)))
        literal = values.astype(float if element == "f32" else int).tolist()
        lines.append(f"%{name} = arith.constant dense<{literal}> : tensor<{spelling}>")
        ops = ops.replace(f"${name.upper()}", f"tensor<{spelling}>")
    *sizes, element = result.split("x")
    weights = random.integers(1, 50, list(map(int, sizes))).astype(float).tolist()
    loops = ", ".join(f"d{axis}" for axis in range(len(sizes)))
    each, weighing = f"affine_map<({loops}) -> ({loops})>", f"tensor<{'x'.join(sizes)}xf32>"
    as_float = "arith.negf %x : f32" if element == "f32" else f"arith.sitofp %x : {element} to f32"
    return f"""
    func.func @main() -> f32 attributes {{llvm.emit_c_interface}} {{
      {" ".join(lines)}
      {ops.replace("$R", f"tensor<{result}>")}
      %weights = arith.constant dense<{weights}> : {weighing}
      %zero = arith.constant dense<0.0> : tensor<f32>
      %sum = linalg.generic {{indexing_maps = [{each}, {each}, affine_map<({loops}) -> ()>],
          iterator_types = [{", ".join(['"reduction"'] * len(sizes))}]}}
          ins(%r, %weights : tensor<{result}>, {weighing}) outs(%zero : tensor<f32>) {{
        ^bb0(%x: {element}, %weight: f32, %so_far: f32):
          %value = {as_float}
          %term = arith.mulf %value, %weight : f32
          %total = arith.addf %so_far, %term : f32
          linalg.yield %total : f32
      }} -> tensor<f32>
      %scalar = tensor.extract %sum[] : tensor<f32>
      return %scalar : f32
    }}"""


def run(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def without_library_copies(text):
    """A strided memref.copy would call a runtime library; a linalg.copy becomes loops."""
    copy = r"memref\.copy (\S+), (\S+) : (.+) to (.+)"
    return re.sub(copy, r"linalg.copy ins(\1 : \3) outs(\2 : \4)", text)


def run_today(module):
    mlir.passmanager.PassManager.parse(BUFFERIZE).run(module.operation)
    module = mlir.ir.Module.parse(without_library_copies(str(module)))
    mlir.passmanager.PassManager.parse(LOWER).run(module.operation)
    result = (ctypes.c_float * 1)()
    mlir.execution_engine.ExecutionEngine(module, opt_level=0).invoke("main", result)
    return result[0]


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_upgraded_program_computes_what_llvm_19_did(name, parsed, tool):
    old, opt = program(*CASES[name]), tool("mlir-opt-19")
    pipeline = BUFFERIZE.replace("func.func(", "func.func(tosa-make-broadcastable, ")
    buffers = without_library_copies(run([opt, f"--pass-pipeline={pipeline}"], old))
    lowered = run([opt, f"--pass-pipeline={LOWER}"], buffers)
    expected = float(run([tool("mlir-cpu-runner-19"), "--entry-point-result=f32"], lowered))
    assert expected != 0 and math.isfinite(expected)
    for text in (old, run([opt, "--mlir-print-op-generic"], old)):
        upgraded = parsed(text)
        assert any(note.text.startswith("upgraded") for note in upgraded.notes)
        assert run_today(upgraded.module) == pytest.approx(expected, rel=1e-5)


def test_average_over_unread_padding_follows_the_specification(parsed):
    """LLVM 19 divides the last window as if it reached the padding, so NumPy is the reference."""
    text = program("1x6x6x2xf32 1x3x3x2xf32", CASES["avg_pool2d"][1])
    random = np.random.default_rng(0)
    image, weights = random.integers(-6, 7, (6, 6, 2)), random.integers(1, 50, (3, 3, 2))
    spans = [slice(0, 2), slice(1, 4), slice(3, 6)]
    means = [[image[rows, columns].mean(axis=(0, 1)) for columns in spans] for rows in spans]
    assert run_today(parsed(text).module) == pytest.approx(-(means * weights).sum(), rel=1e-5)

"""The breadth of `plain`: each op is run, and held against NumPy."""

import numpy as np
import pytest
import scipy.special
from pipeline.running import function, notes_of_bufferizing, run

from costlab.mlir import ir
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.spec.named import PLAIN
from costlab.support.errors import Failure
from costlab.support.positions import FILE

pytestmark = pytest.mark.usefixtures("context")

RANDOM = np.random.default_rng(0)
X = RANDOM.uniform(0.1, 0.9, (4, 6)).astype(np.float32)
Y = RANDOM.uniform(1.1, 2.9, (4, 6)).astype(np.float32)
N = RANDOM.integers(-9, 9, (4, 6), dtype=np.int32)
M = RANDOM.integers(1, 4, (4, 6), dtype=np.int32)
T = "tensor<4x6xf32>"
WHOLE = "tensor<4x6xi32>"


def check(body, arguments, expected, request="plain"):
    expected = np.asarray(expected)
    expected = expected.astype(np.float32) if expected.dtype == np.float64 else expected
    found = run(function(body, arguments, expected), arguments, expected, request)
    np.testing.assert_allclose(found, expected, rtol=1e-5)


UNARY = {
    **{name: getattr(np, name) for name in ("acos", "asin", "asinh", "atan", "atanh", "cbrt")},
    **{name: getattr(np, name) for name in ("ceil", "cos", "cosh", "exp", "exp2", "floor", "log")},
    **{name: getattr(np, name) for name in ("log10", "log2", "sin", "sinh", "tan", "tanh")},
    "erf": scipy.special.erf,
    "erfc": scipy.special.erfc,
    "rsqrt": lambda x: x**-0.5,
    "roundeven": np.rint,
}


@pytest.mark.parametrize("name", UNARY)
def test_math(name):
    check(f"%r = math.{name} %a : {T}", [X], UNARY[name](X))


@pytest.mark.parametrize("name", ["expm1", "log1p"])
def test_math_keeps_its_accuracy_near_zero(name):
    tiny = X * np.float32(1e-10)
    check(f"%r = math.{name} %a : {T}", [tiny], getattr(np, name)(tiny))


def on_vectors(body, result="vector<4x6xf32>", shape="4x6"):
    at = ", ".join(["%c0"] * (shape.count("x") + 1))
    return f"""
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0.0 : f32
    %u = vector.transfer_read %a[%c0, %c0], %zero : {T}, vector<4x6xf32>
    {body}
    %e = tensor.empty() : tensor<{shape}xf32>
    %r = vector.transfer_write %v, %e[{at}] : {result}, tensor<{shape}xf32>"""


def on_complex(op):
    return f"""
    %e = tensor.empty() : {T}
    %r = linalg.generic {{indexing_maps = [{", ".join(["affine_map<(i, j) -> (i, j)>"] * 3)}],
        iterator_types = ["parallel", "parallel"]}} ins(%a, %b : {T}, {T}) outs(%e : {T}) {{
    ^bb0(%x: f32, %y: f32, %out: f32):
      %z = complex.create %x, %y : complex<f32>
      %w = complex.{op} : complex<f32>
      %im = complex.im %w : complex<f32>
      linalg.yield %im : f32
    }} -> {T}"""


def scattered():
    result = Y.copy()
    result[[3, 0]] = X[:2]
    return result


Z = X + 1j * Y
PACKED = np.pad(X, ((0, 0), (0, 2))).reshape(2, 2, 2, 4).transpose(0, 2, 1, 3)
ROWS = np.array([[3], [0]], np.int32)
CASES = {
    "powf": (f"%r = math.powf %a, %b : {T}", [X, Y], X**Y),
    "atan2": (f"%r = math.atan2 %a, %b : {T}", [X, Y], np.arctan2(X, Y)),
    "fpowi": (f"%r = math.fpowi %a, %b : {T}, {WHOLE}", [X, N], X**N),
    "ipowi": (f"%r = math.ipowi %a, %b : {WHOLE}", [N, M], N**M),
    "clampf": (f"%r = math.clampf %a to [%b, %c] : {T}", [Y, X, X + 1], np.clip(Y, X, X + 1)),
    "floordiv": (f"%r = arith.floordivsi %a, %b : {WHOLE}", [N, M], N // M),
    "ceildiv": (f"%r = arith.ceildivsi %a, %b : {WHOLE}", [N, M], -(-N // M)),
    "remf": (f"%r = arith.remf %a, %b : {T}", [Y, X], np.fmod(Y, X)),
    "bitcast": (f"%r = tensor.bitcast %a : {T} to {WHOLE}", [X], X.view(np.int32)),
    "complex.exp": (on_complex("exp %z"), [X, Y], np.exp(Z).imag),
    "complex.sqrt": (on_complex("sqrt %z"), [X, Y], np.sqrt(Z).imag),
    "complex.tanh": (on_complex("tanh %z"), [X, Y], np.tanh(Z).imag),
    "complex.pow": (on_complex("pow %z, %z"), [X, Y], (Z**Z).imag),
    "concat": (
        f"%r = tensor.concat dim(1) %a, %b : ({T}, {T}) -> tensor<4x12xf32>",
        [X, Y],
        np.hstack([X, Y]),
    ),
    "reshape": (
        f"""%s = arith.constant dense<[3, 8]> : tensor<2xindex>
        %r = tensor.reshape %a(%s) : ({T}, tensor<2xindex>) -> tensor<3x8xf32>""",
        [X],
        X.reshape(3, 8),
    ),
    "gather": (
        f"%r = tensor.gather %a[%b] gather_dims([0]) : ({T}, tensor<2x1xi32>) -> tensor<2x6xf32>",
        [X, ROWS],
        X[[3, 0]],
    ),
    "gather columns": (
        f"%r = tensor.gather %a[%b] gather_dims([1]) : ({T}, tensor<2x1xi32>) -> tensor<2x4x1xf32>",
        [X, ROWS],
        X.T[[3, 0], :, None],
    ),
    "scatter": (
        f"""%r = tensor.scatter %a into %b[%c] scatter_dims([0]) unique
            : (tensor<2x6xf32>, {T}, tensor<2x1xi32>) -> {T}""",
        [X[:2], Y, ROWS],
        scattered(),
    ),
    "softmax": (
        f"%r = linalg.softmax dimension(1) ins(%a : {T}) outs(%b : {T}) -> {T}",
        [X, Y],
        scipy.special.softmax(X, axis=1),
    ),
    "pack": (
        f"""%zero = arith.constant 0.0 : f32
        %e = tensor.empty() : tensor<2x2x2x4xf32>
        %r = linalg.pack %a padding_value(%zero : f32) inner_dims_pos = [0, 1] inner_tiles = [2, 4]
            into %e : {T} -> tensor<2x2x2x4xf32>""",
        [X],
        PACKED,
    ),
    "unpack": (
        f"""%r = linalg.unpack %a inner_dims_pos = [0, 1] inner_tiles = [2, 4]
            into %b : tensor<2x2x2x4xf32> -> {T}""",
        [PACKED, Y],
        X,
    ),
    "pack without tiles": (
        """%e = tensor.empty() : tensor<3x4x2xf32>
        %r = linalg.pack %a outer_dims_perm = [1, 2, 0] inner_dims_pos = [] inner_tiles = []
            into %e : tensor<2x3x4xf32> -> tensor<3x4x2xf32>""",
        [X.reshape(2, 3, 4)],
        X.reshape(2, 3, 4).transpose(1, 2, 0),
    ),
    "unpack without tiles": (
        """%e = tensor.empty() : tensor<2x3x4xf32>
        %r = linalg.unpack %a outer_dims_perm = [1, 2, 0] inner_dims_pos = [] inner_tiles = []
            into %e : tensor<3x4x2xf32> -> tensor<2x3x4xf32>""",
        [X.reshape(2, 3, 4).transpose(1, 2, 0)],
        X.reshape(2, 3, 4),
    ),
    "forall": (
        f"""%r = scf.forall (%i) in (4) shared_outs(%out = %b) -> {T} {{
          %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
          %row = tensor.extract_slice %a[%j, 0] [1, 6] [1, 1] : {T} to tensor<6xf32>
          scf.forall.in_parallel {{
            tensor.parallel_insert_slice %row into %out[%i, 0] [1, 6] [1, 1]
                : tensor<6xf32> into {T}
          }}
        }}""",
        [X, Y],
        X[::-1],
    ),
    "delinearize": (
        f"""%r = tensor.generate {{
        ^bb0(%n: index):
          %i:2 = affine.delinearize_index %n into (4, 6) : index, index
          %x = tensor.extract %a[%i#0, %i#1] : {T}
          tensor.yield %x : f32
        }} : tensor<24xf32>""",
        [X],
        X.ravel(),
    ),
    "branches": (
        f"""%c0 = arith.constant 0 : index
        %x = tensor.extract %a[%c0, %c0] : {T}
        %y = tensor.extract %b[%c0, %c0] : {T}
        %less = arith.cmpf olt, %x, %y : f32
        cf.cond_br %less, ^done(%b : {T}), ^done(%a : {T})
        ^done(%r: {T}):""",
        [X, Y],
        Y,
    ),
    "a buffer in another memory space": (
        f"""%e = bufferization.alloc_tensor() {{memory_space = 1 : i64}} : {T}
        %t = linalg.copy ins(%a : {T}) outs(%e : {T}) -> {T}
        %r = linalg.add ins(%t, %b : {T}, {T}) outs(%b : {T}) -> {T}""",
        [X, Y],
        X + Y,
    ),
    "to_tensor": (
        f"""%one = arith.constant 1.0 : f32
        %m = memref.alloc() : memref<4x6xf32>
        linalg.fill ins(%one : f32) outs(%m : memref<4x6xf32>)
        %t = bufferization.to_tensor %m : memref<4x6xf32> to {T}
        %r = arith.addf %t, %a : {T}""",
        [X],
        X + 1,
    ),
    "vector.transpose": (
        on_vectors(
            "%v = vector.transpose %u, [1, 0] : vector<4x6xf32> to vector<6x4xf32>",
            "vector<6x4xf32>",
            "6x4",
        ),
        [X],
        X.T,
    ),
    "vector.multi_reduction": (
        on_vectors(
            """%z = arith.constant dense<0.0> : vector<4xf32>
            %v = vector.multi_reduction <add>, %u, %z [1] : vector<4x6xf32> to vector<4xf32>""",
            "vector<4xf32>",
            "4",
        ),
        [X],
        X.sum(axis=1),
    ),
    "vector.contract": (
        on_vectors(
            """%z = arith.constant dense<0.0> : vector<4x4xf32>
            %v = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>,
                affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
                iterator_types = ["parallel", "parallel", "reduction"]} %u, %u, %z
                : vector<4x6xf32>, vector<4x6xf32> into vector<4x4xf32>""",
            "vector<4x4xf32>",
            "4x4",
        ),
        [X],
        X @ X.T,
    ),
    "vector.scan": (
        on_vectors(
            """%z = arith.constant dense<0.0> : vector<4xf32>
            %v, %last = vector.scan <add>, %u, %z {inclusive = true, reduction_dim = 1 : i64}
                : vector<4x6xf32>, vector<4xf32>"""
        ),
        [X],
        X.cumsum(axis=1),
    ),
    "vector.mask": (
        on_vectors(
            f"""%m = vector.constant_mask [2, 6] : vector<4x6xi1>
            %v = vector.mask %m {{
              vector.transfer_read %a[%c0, %c0], %zero : {T}, vector<4x6xf32>
            }} : vector<4x6xi1> -> vector<4x6xf32>"""
        ),
        [X],
        X * np.array([[1], [1], [0], [0]]),
    ),
    "math on vectors": (on_vectors("%v = math.erf %u : vector<4x6xf32>"), [X], UNARY["erf"](X)),
    "tosa.argmax": (
        f"%r = tosa.argmax %a {{axis = 1 : i32}} : ({T}) -> tensor<4xi32>",
        [X],
        X.argmax(axis=1).astype(np.int32),
    ),
    "tosa.tile": (
        f"""%s = tosa.const_shape {{values = dense<[2, 1]> : tensor<2xindex>}}
            : () -> !tosa.shape<2>
        %r = tosa.tile %a, %s : ({T}, !tosa.shape<2>) -> tensor<8x6xf32>""",
        [X],
        np.tile(X, (2, 1)),
    ),
    "tosa.transpose_conv2d": (
        """%z = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
        %w = "tosa.const"() {values = dense<1.0> : tensor<1x2x2x1xf32>} : () -> tensor<1x2x2x1xf32>
        %r = tosa.transpose_conv2d %a, %w, %z, %z, %z
            {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
            : (tensor<1x4x6x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>,
               tensor<1xf32>) -> tensor<1x8x12x1xf32>""",
        [X.reshape(1, 4, 6, 1)],
        np.kron(X, np.ones((2, 2))).reshape(1, 8, 12, 1),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_op(name):
    check(*CASES[name])


@pytest.mark.slow
@pytest.mark.parametrize("request_", ["memory", "vector", "affine"])
@pytest.mark.parametrize("name", ["fpowi", "softmax", "pack", "forall", "complex.exp", "scatter"])
def test_other_pipelines_take_what_plain_does(name, request_):
    check(*CASES[name], request_)


def test_a_printed_tensor_can_be_used_again():
    module = ir.Module.parse(f"""
    func.func private @printMemrefF32(tensor<*xf32>)
    func.func @f(%a: {T}) -> {T} {{
      %r = arith.addf %a, %a : {T}
      %any = tensor.cast %r : {T} to tensor<*xf32>
      call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
      return %r : {T}
    }}""")
    assert "only reads" in notes_of_bufferizing(module, PLAIN)[0]
    assert "memref.copy" not in str(module)


def test_restrict_is_not_assumed_of_a_buffer_that_changes_later():
    module = ir.Module.parse(f"""func.func @f(%m: memref<4x6xf32>, %x: f32) -> {T} {{
      %t = bufferization.to_tensor %m : memref<4x6xf32> to {T}
      linalg.fill ins(%x : f32) outs(%m : memref<4x6xf32>)
      return %t : {T}
    }}""")
    with pytest.raises(Failure, match=rf"{FILE}:2:.*mark the bufferization.to_tensor `restrict`"):
        run_bufferization(module, PLAIN)

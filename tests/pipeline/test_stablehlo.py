"""StableHLO as JAX prints it computes what JAX does."""

import numpy as np
import pytest

from costlab.ir.bindings import parse_module
from costlab.ir.walk import descendants
from costlab.pipeline.spec.common import JUST_LOWERED
from costlab.pipeline.steps import run_steps

RNG = np.random.default_rng(0)


def floats(*shape):
    return RNG.standard_normal(shape).astype(np.float32)


def ints(*values, type=np.int32):
    return np.array(values, type)


def programs(jax):
    jnp, lax = jax.numpy, jax.lax

    def loss(w, x, y):
        logits = jax.nn.log_softmax(jax.nn.gelu(x @ w, approximate=False))
        return -jnp.take_along_axis(logits, y[:, None], 1).mean()

    def branches(x):
        chosen = [lax.switch(k, [jnp.sin, jnp.cos, lambda a: a], x) for k in x.argsort()]
        return jnp.stack(chosen), lax.cond(x.sum() > 0, jnp.exp, jnp.abs, x)

    def loops(h, xs):
        doubled = lax.while_loop(lambda a: jnp.abs(a).sum() < 100, lambda a: a * 2 + 1, h)
        return doubled, lax.scan(lambda h, x: (jnp.tanh(h + x), h), h, xs)

    def scatters(x, k, u):
        batched = jax.vmap(lambda row, at: row.at[at].max(1.0))(u, k % 3)
        return x.at[k].add(u), x.at[1:3, ::2].set(u[:2, :2]), batched

    def unsigned(a, b):
        product = lax.dot(
            a.astype(jnp.uint8) | 128, b.astype(jnp.uint8), preferred_element_type="i4"
        )
        return a // b, a >> 3, a > b, a.astype(jnp.float32), jnp.sort(a), product

    def pooled(x):
        return (lax.reduce_window(x, -np.inf, lax.max, (3, 2), (2, 1), "SAME") ** 2).sum()

    def symbolic(x, w):
        y = jax.nn.softmax(x @ w)
        return y.reshape(-1, 2).sum(0), jnp.sort(y, 0), jnp.cumsum(y, 1), y[1:, :2]

    square = lax.composite(lambda x: x * x, name="my.square")
    mesh = jax.make_mesh((1,), ("a",), axis_types=(jax.sharding.AxisType.Auto,))
    sharding = jax.NamedSharding(mesh, jax.sharding.PartitionSpec("a"))
    big = (ints(4e9, 3, 77, type=np.uint32), ints(5, 3e9, 1, type=np.uint32))
    return {
        "branches": (branches, floats(3)),
        "loops": (loops, floats(3), floats(5, 3)),
        "scatters": (scatters, floats(6, 3), ints(4, 9, 4, -2), floats(4, 3)),
        "top_k": (lambda x: (lax.top_k(x, 3), lax.approx_max_k(x, 2)), floats(2, 9)),
        "gradient": (jax.grad(loss), floats(4, 3), floats(5, 4), ints(0, 2, 1, 1, 0)),
        "max_pool": (jax.grad(pooled), floats(5, 4).round() - 3),
        "random": (lambda key: jax.random.normal(key, (5,)), ints(1, 2, type=np.uint32)),
        "unsigned": (unsigned, *big),
        "annotated": (lambda x: square(lax.with_sharding_constraint(x, sharding)), floats(4)),
        "symbolic": (symbolic, floats(5, 4), floats(4, 6)),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "branches",
        "loops",
        "scatters",
        "top_k",
        "gradient",
        "max_pool",
        "random",
        "unsigned",
        "annotated",
        "symbolic",
    ],
)
def test_results_are_those_of_jax(lab, tmp_path, name):
    jax = pytest.importorskip("jax")
    function, *arguments = programs(jax)[name]
    if name == "symbolic":
        rows = jax.ShapeDtypeStruct(jax.export.symbolic_shape("b, 4"), np.float32)
        text = jax.export.export(jax.jit(function))(rows, *arguments[1:]).mlir_module()
    else:
        text = jax.jit(function).lower(*arguments).as_text()
    expected = jax.tree.leaves(jax.jit(function)(*arguments))
    for got, wanted in zip(lab.results(text, tmp_path, *arguments), expected, strict=True):
        assert got.dtype == wanted.dtype
        np.testing.assert_allclose(got, wanted, rtol=1e-4 * (got.dtype.kind == "f"), atol=1e-4)


ARGSORT = """func.func @f(%keys: tensor<?x2xi32>, %tags: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %r:2 = "stablehlo.sort"(%keys, %tags) <{dimension = 0 : i64, is_stable = true}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
    %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) : (tensor<?x2xi32>, tensor<?x2xi32>) -> (tensor<?x2xi32>, tensor<?x2xi32>)
  return %r#1 : tensor<?x2xi32>
}"""


@pytest.mark.parametrize("length", [0, 1, 2, 7, 16, 33])
def test_a_sort_of_any_length_is_stable(lab, tmp_path, length):
    keys = np.random.default_rng(length).integers(-3, 3, (length, 2), np.int32)
    tags = np.arange(length, dtype=np.int32).repeat(2).reshape(length, 2)
    [order] = lab.results(ARGSORT, tmp_path, keys, tags)
    assert np.array_equal(order, np.argsort(keys, 0, kind="stable"))


IF = """func.func @f(%p: tensor<i1>, %x: tensor<2xf32>) -> (tensor<2xf32> {jax.result_info = "r"}) {
  %r = "stablehlo.if"(%p) ({
    %n = func.call @negated(%x) : (tensor<2xf32>) -> tensor<2xf32>
    stablehlo.return %n : tensor<2xf32>
  }, { stablehlo.return %x : tensor<2xf32> }) : (tensor<i1>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
func.func private @negated(%x: tensor<2xf32>) -> tensor<2xf32> {
  %n = stablehlo.negate %x : tensor<2xf32>
  return %n : tensor<2xf32>
}"""


@pytest.mark.parametrize("is_taken", [False, True])
def test_if_takes_the_right_branch(lab, tmp_path, is_taken):
    x = floats(2)
    [result] = lab.results(IF, tmp_path, np.array(is_taken), x)
    assert np.array_equal(result, -x if is_taken else x)


def test_an_inlined_op_keeps_its_name_and_line(lab):
    row = lab.row(IF, inputs=["i1=1", "2xf32"])
    assert ("stablehlo.negate", 9) in {(each.origin.op, each.origin.line) for each in row.work}


def test_lowered_text_is_read_without_the_front_end(context):
    module = parse_module(IF)
    run_steps(module, JUST_LOWERED)
    again = parse_module(str(module))
    dialects = {op.name.partition(".")[0] for op in descendants(again.operation)}
    assert dialects == {"func", "scf", "tensor", "linalg", "arith"}


def test_a_counted_loop_has_costs_without_a_run(lab):
    text = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %zero = stablehlo.constant dense<0> : tensor<i32>
      %r:2 = stablehlo.while(%i = %zero, %a = %x) : tensor<i32>, tensor<4xf32>
      cond {
        %n = stablehlo.constant dense<5> : tensor<i32>
        %go = stablehlo.compare LT, %i, %n, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %go : tensor<i1>
      } do {
        %one = stablehlo.constant dense<1> : tensor<i32>
        %next = stablehlo.add %i, %one : tensor<i32>
        %b = stablehlo.multiply %a, %a : tensor<4xf32>
        stablehlo.return %next, %b : tensor<i32>, tensor<4xf32>
      }
      return %r#1 : tensor<4xf32>
    }"""
    assert lab.row(text, run=False).costs.read_bytes == lab.row(text).costs.read_bytes >= 5 * 16


def test_result_attributes_change_no_figure(lab):
    text = """func.func @f(%x: tensor<64xf32>) -> (tensor<64xf32> {jax.result_info = "r"}) {
      %a = stablehlo.negate %x : tensor<64xf32>
      %b = stablehlo.abs %a : tensor<64xf32>
      %c = stablehlo.sine %b : tensor<64xf32>
      return %c : tensor<64xf32>
    }"""
    bare = text.replace(' {jax.result_info = "r"}', "")
    assert lab.row(text, pipeline=["memory"]).costs == lab.row(bare, pipeline=["memory"]).costs


def test_adding_zero_is_not_folded_out_of_sight(lab):
    before = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %zero = stablehlo.constant dense<0.0> : tensor<4xf32>
      %r = stablehlo.add %x, %zero : tensor<4xf32>
      return %r : tensor<4xf32>
    }"""
    after = "func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> { return %x : tensor<4xf32> }"
    assert lab.row(before, after).outputs == "special"


def test_what_cannot_be_lowered_is_named_with_its_line(lab):
    row = lab.row("""func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %r = stablehlo.custom_call @my_kernel(%x) : (tensor<4xf32>) -> tensor<4xf32>
      return %r : tensor<4xf32>
    }""")
    assert row.status == "unsupported"
    assert row.notes[0].startswith("test.mlir:2:") and "@my_kernel" in row.notes[0]


@pytest.mark.parametrize(
    "pipeline",
    ["vector", "linalg-fuse-elementwise-ops", "stablehlo-legalize-to-linalg,canonicalize"],
)
def test_any_pipeline_lowers_it(lab, tmp_path, pipeline):
    x = floats(2)
    [result] = lab.results(IF, tmp_path, np.array(True), x, pipeline=[pipeline])
    assert np.array_equal(result, -x)


@pytest.mark.slow
def test_a_promise_that_lowering_ignores_is_not_called_equal(lab):
    stable = """func.func @f(%k: tensor<4xi32>, %v: tensor<4xf32>) -> tensor<4xf32> {
      %s, %r = "stablehlo.sort"(%k, %v) <{dimension = 0 : i64, is_stable = true}> ({
      ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<f32>, %d: tensor<f32>):
        %p = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %p : tensor<i1>
      }) : (tensor<4xi32>, tensor<4xf32>) -> (tensor<4xi32>, tensor<4xf32>)
      return %r : tensor<4xf32>
    }"""
    unstable = stable.replace("true", "false")
    row = lab.row(stable, unstable)
    assert row.outputs == "unchecked"
    assert "is_stable = false at line 2" in row.notes[0]
    assert lab.row(unstable, stable).outputs == "equal"


@pytest.mark.slow
def test_quantizing_rounds_to_even_and_saturates(lab, tmp_path):
    text = """!q = tensor<4x!quant.uniform<i8:f32, 0.5:10>>
    func.func @f(%x: tensor<4xf32>) -> (!q, tensor<4xf32>) {
      %q = stablehlo.uniform_quantize %x : (tensor<4xf32>) -> !q
      %r = stablehlo.uniform_dequantize %q : (!q) -> tensor<4xf32>
      return %q, %r : !q, tensor<4xf32>
    }"""
    stored, restored = lab.results(text, tmp_path, np.float32([-99, 0.75, 50, 999]))
    assert (stored.tolist(), restored.tolist()) == ([-128, 12, 110, 127], [-69, 1, 50, 58.5])
    assert lab.row(text.replace("i8", "u8")).status == "unsupported"

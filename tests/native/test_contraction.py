"""The routine for matmuls and convolutions gives the bits that upstream's loops give."""

import random

import numpy as np
import pytest

from costlab.native.compile import checked_build

WINDOW = "{dilations = dense<[2, 1]> : vector<2xi64>, strides = dense<[1, 2]> : vector<2xi64>}"
BODY = """{
  ^bb0(%x: f32, %y: f32, %z: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %z, %p : f32
    linalg.yield %s : f32
  }"""


def contraction(op, shapes, element="f32", body=""):
    a, b, c = (f"tensor<{''.join(f'{size}x' for size in shape)}{element}>" for shape in shapes)
    return f"""func.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %copy = bufferization.alloc_tensor() copy(%c) : {c}
      %r = linalg.{op} ins(%a, %b : {a}, {b}) outs(%copy : {c}) {body} -> {c}
      return %r : {c}
    }}"""


@pytest.fixture
def uses_routine(prepared, outputs):
    """Asserts that both ways of compiling give the same bits."""

    def compare(text, shapes, dtype=np.float32):
        rng = np.random.default_rng(0)
        arrays = [rng.standard_normal(shape).astype(dtype) for shape in shapes]
        whole, outlined = (checked_build(prepared(text, way), 0) for way in (False, True))
        assert outputs(whole, *arrays)[0].tobytes() == outputs(outlined, *arrays)[0].tobytes()
        return any("malloc" in kernel.image.imports for kernel in outlined.code.kernels.values())

    return compare


@pytest.mark.parametrize(
    ("op", "shapes"),
    [
        ("matmul", [(5, 33), (33, 70), (5, 70)]),
        ("matvec", [(130, 9), (9,), (130,)]),
        ("batch_matmul", [(3, 17, 8), (3, 8, 2), (3, 17, 2)]),
        (f"conv_2d_nchw_fchw {WINDOW}", [(2, 3, 9, 11), (20, 3, 3, 3), (2, 20, 5, 5)]),
        (f"conv_2d_nhwc_hwcf {WINDOW}", [(1, 9, 41, 2), (3, 3, 2, 3), (1, 5, 20, 3)]),
    ],
)
def test_named_ops(uses_routine, op, shapes):
    assert uses_routine(contraction(op, shapes), shapes)


def test_dynamic_sizes_in_f64(uses_routine):
    text = contraction("matmul", [("?", "?")] * 3, "f64")
    assert uses_routine(text, [(3, 7), (7, 65), (3, 65)], np.float64)


@pytest.mark.slow
def test_any_order_of_loops_and_axes(uses_routine):
    rng = random.Random(0)
    for _ in range(6):
        batch, row, column, one, other = rng.sample(range(5), 5)
        sizes = {batch: 2, row: rng.choice([1, 3]), column: rng.randint(16, 140), one: 3, other: 5}
        groups = [batch, row, one, other], [batch, column, one, other], [batch, row, column]
        axes = [rng.sample(group, len(group)) for group in groups]
        maps = (", ".join(f"d{loop}" for loop in each) for each in axes)
        maps = ", ".join(f"affine_map<(d0, d1, d2, d3, d4) -> ({each})>" for each in maps)
        kinds = ", ".join('"reduction"' if n in (one, other) else '"parallel"' for n in range(5))
        op = f"generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
        shapes = [[sizes[loop] for loop in each] for each in axes]
        assert uses_routine(contraction(op, shapes, body=BODY), shapes)


def test_an_op_that_reads_what_it_writes_keeps_its_own_loops(uses_routine):
    type = "memref<20x20xf32>"
    text = f"""func.func @f(%a: {type}) -> {type} {{
      %c = memref.alloc() : {type}
      memref.copy %a, %c : {type} to {type}
      linalg.matmul ins(%c, %a : {type}, {type}) outs(%c : {type})
      return %c : {type}
    }}"""
    assert not uses_routine(text, [(20, 20)])


def test_another_body_keeps_its_own_loops(uses_routine):
    maps = "affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>"
    op = f'generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "reduction"]}}'
    shapes = [(20, 4), (4,), (20,)]
    assert not uses_routine(contraction(op, shapes, body=BODY.replace("%x, %y", "%x, %x")), shapes)

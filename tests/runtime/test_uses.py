"""Default inputs follow from what a program does with its arguments."""

import numpy as np
import pytest

from costlab.frontend.text.reader import read_text
from costlab.ir.bindings import without_op_classes
from costlab.mlir import ir
from costlab.model.case import InputSpec
from costlab.pipeline.spec.select import choose
from costlab.runtime.inputs import InputKind, generate
from costlab.runtime.uses.defaults import Defaults
from costlab.tasks.load import load
from costlab.tasks.stages import bufferize

ONE = "affine_map<(i) -> (i)>"


def each(element, body, result="f32", more=""):
    """%x is an element of the first argument, and the body makes %r of it."""
    return f"""func.func @f(%a: tensor<8x{element}>{more}) -> tensor<8x{result}> {{
      %e = tensor.empty() : tensor<8x{result}>
      %y = linalg.generic {{indexing_maps = [{ONE}, {ONE}], iterator_types = ["parallel"]}}
          ins(%a : tensor<8x{element}>) outs(%e : tensor<8x{result}>) {{
        ^bb0(%x: {element}, %o: {result}):
          {body}
          linalg.yield %r : {result}
      }} -> tensor<8x{result}>
      return %y : tensor<8x{result}>
    }}"""


def lookup(steps="", index="%x", size=300):
    body = f"{steps} %i = arith.index_cast {index} : i32 to index %r = tensor.extract %table[%i] : tensor<{size}xf32>"
    return each("i32", body, more=f", %table: tensor<{size}xf32>")


def defaults(text, entry="f"):
    with without_op_classes():
        found = Defaults(ir.Module.parse(text), entry).of_arguments()
    return [each and (each.mask or each.between) for each in found]


def network(layers, element="f32", width=32):
    """Linear layers, each with batch normalisation and a ReLU, and with weights as arguments."""
    x, v, w = (f"tensor<{shape}x{element}>" for shape in (f"4x{width}", width, f"{width}x{width}"))
    maps = ", ".join(f"affine_map<(i, j) -> ({each})>" for each in ("i, j", "j", "j", "i, j"))
    arguments = "".join(f", %w{n}: {w}, %gain{n}: {v}, %var{n}: {v}" for n in range(layers))
    body = "".join(
        f"""%m{n} = linalg.matmul ins(%x{n}, %w{n} : {x}, {w}) outs(%zeros : {x}) -> {x}
        %x{n + 1} = linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"]}}
            ins(%m{n}, %gain{n}, %var{n} : {x}, {v}, {v}) outs(%zeros : {x}) {{
          ^bb0(%m: {element}, %g: {element}, %v: {element}, %o: {element}):
            %s = math.rsqrt %v : {element}
            %n = arith.mulf %m, %s : {element}
            %y = arith.mulf %n, %g : {element}
            %r = arith.maximumf %y, %zero : {element}
            linalg.yield %r : {element}
        }} -> {x}
        """
        for n in range(layers)
    )
    return f"""func.func @f(%x0: {x}{arguments}) -> {x} {{
      %zero = arith.constant 0.0 : {element}
      %zeros = arith.constant dense<0.0> : {x}
      {body} return %x{layers} : {x}
    }}"""


K = "%k = arith.constant {} : i32 ".format
HIDE = "%low = arith.constant -1.0e9 : f32 %z = arith.constant 0.0 : f32 "
WRAP = "%n = arith.constant 0 : i32 %p = arith.cmpi slt, %x, %n : i32 %w = arith.addi %x, %k : i32 %j = arith.select %p, %w, %x : i32"
ASSERT = '%p = arith.cmpi sgt, %k, %x : i32 cf.assert %p, "no" %r = arith.sitofp %x : i32 to f32'
LABEL = "%i = linalg.index 0 : index %n = arith.index_cast %i : index to i32 %p = arith.cmpi {}, %n, %x : i32 %r = arith.uitofp %p : i1 to f32"
USES = {
    "an index": (lookup(), (0, 299)),
    "an offset": (lookup(K(10) + "%j = arith.addi %x, %k : i32", "%j"), (0, 289)),
    "a stride": (lookup(K(4) + "%j = arith.muli %x, %k : i32", "%j"), (0, 74)),
    "a wrapped index": (lookup(K(300) + WRAP, "%j"), (0, 299)),
    "an assertion": (each("i32", K(7) + ASSERT), (0, 6)),
    "a label": (each("i32", LABEL.format("eq")), (0, 7)),
    "a length": (each("i32", LABEL.format("slt")), (1, 6)),
    "a mask": (each("i1", HIDE + "%r = arith.select %x, %z, %low : f32"), "mask"),
    "padding": (each("i1", HIDE + "%r = arith.select %x, %low, %z : f32"), "inverse-mask"),
    "a float mask": (each("f32", HIDE + "%one = arith.constant 1.0 : f32 %n = arith.subf %one, %x : f32 %r = arith.mulf %n, %low : f32"), "mask"),
    "a variance": (each("f32", "%k = arith.constant 1.0e-5 : f32 %s = arith.addf %x, %k : f32 %r = math.rsqrt %s : f32"), (0.5, 1.5)),
    "a square": (each("f32", "%s = arith.mulf %x, %x : f32 %r = math.sqrt %s : f32"), None),
    "a number": (each("i32", "%r = arith.sitofp %x : i32 to f32"), None),
}  # fmt: skip


@pytest.mark.parametrize("use", USES)
def test_the_default_suits_the_use(context, use):
    text, expected = USES[use]
    assert defaults(text)[0] == expected


def test_a_position_leaves_room_for_its_slice_through_memory_and_calls(context):
    text = """func.func @f(%at: memref<i64>, %cache: memref<24x4xf32>, %new: memref<5x4xf32>) {
      %copy = memref.alloc() : memref<i64>
      memref.copy %at, %copy : memref<i64> to memref<i64>
      call @put(%copy, %cache, %new) : (memref<i64>, memref<24x4xf32>, memref<5x4xf32>) -> ()
      return
    }
    func.func private @put(%at: memref<i64>, %cache: memref<24x4xf32>, %new: memref<5x4xf32>) {
      %n = memref.load %at[] : memref<i64>
      %i = arith.index_cast %n : i64 to index
      %v = memref.subview %cache[%i, 0] [5, 4] [1, 1] : memref<24x4xf32> to memref<5x4xf32, strided<[4, 1], offset: ?>>
      memref.copy %new, %v : memref<5x4xf32> to memref<5x4xf32, strided<[4, 1], offset: ?>>
      return
    }"""
    assert defaults(text) == [(0, 19), None, None]


@pytest.mark.parametrize("pipeline", ["plain", "vector"])
def test_weights_are_found_in_a_program_that_is_already_lowered(context, pipeline):
    [program], _ = load(next(read_text(network(3))), [])
    text = bufferize(program, choose([pipeline])[0]).bytecode
    he = round((6 / 32) ** 0.5, 2)
    assert defaults(text) == [None, *[(-he, he), (0.8, 1.2), (0.5, 1.5)] * 3]


def test_ids_follow_a_dynamic_table(lab):
    row = lab.row(lookup(size="?"), inputs=["table=17xf32"])
    assert row.inputs == ("8xi32=0..16", "17xf32")


@pytest.mark.slow
def test_a_deep_network_neither_overflows_nor_dies_out(lab, tmp_path):
    row = lab.row(network(16, "f16"), save_outputs=tmp_path)
    result = np.load(tmp_path / "result0.npy").astype(float)
    assert 0.05 < np.sqrt(np.mean(result**2)) < 20
    # What the row records gives the same values again.
    assert lab.row(network(16, "f16"), inputs=row.inputs).returned == row.returned


@pytest.mark.slow
def test_the_check_goes_beyond_the_defaults(lab):
    root = each("f32", "%r = math.sqrt %x : f32")
    row = lab.row(root, each("f32", "%p = math.absf %x : f32 %r = math.sqrt %p : f32"))
    assert (row.inputs, row.verdict) == (("8xf32=0.5..1.5",), "wrong")

    def clamped(least):
        steps = f"%lo = arith.constant {least} : i32 %p = arith.cmpi slt, %x, %n : i32 %m = arith.select %p, %lo, %x : i32 %j = arith.minsi %m, %k : i32"
        return lookup(K(299) + "%n = arith.constant 0 : i32 " + steps, "%j")

    row = lab.row(clamped(0), clamped(1), solver_time=0)
    assert (row.inputs[0], row.verdict) == ("8xi32=0..299", "wrong")


@pytest.mark.slow
def test_a_range_that_the_user_gives_is_never_left(lab):
    same, absolute = (each("f32", f"%r = {op} : f32") for op in ("arith.maximumf %x, %x", "math.absf %x"))  # fmt: skip
    assert lab.row(same, absolute, inputs=["a=0..2"]).outputs == "equal"
    assert lab.row(same, absolute, inputs=["a=-0.5..2"]).outputs == "differ"


def test_a_failed_check_names_the_argument(lab):
    note = lab.row(lookup(), inputs=["a=400"]).notes[-1]
    assert "argument 0 (%a) = 8xi32=400" in note and "--input 0=" in note
    assert "%table" not in note


def test_a_failed_shape_check_names_the_shapes(lab):
    text = """func.func @f(%s: f32, %a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
      %r = linalg.add ins(%a, %b : tensor<?xf32>, tensor<?xf32>) outs(%a : tensor<?xf32>) -> tensor<?xf32>
      return %r : tensor<?xf32>
    }"""
    note = lab.row(text, inputs=["a=9xf32", "b=4xf32"]).notes[-1]
    assert "the shape of arguments 1 (%a) = 9xf32 and 2 (%b) = 4xf32" in note


def test_results_that_are_all_nan_are_pointed_out(lab):
    row = lab.row(each("f32", "%r = math.sqrt %x : f32"), inputs=["=-2..-1"])
    assert "every result is NaN" in row.notes[-1]


@pytest.mark.parametrize("kind", InputKind)
def test_masks_and_ranges_hold_for_every_kind(kind):
    for length in range(2, 9):
        specs = [
            InputSpec((5, length), "i64", mask="mask"),
            InputSpec((99,), "f32", between=(0, 2)),
        ]
        mask, floats = generate(specs, length, kind, 1, [3.0])
        assert mask[:, 0].all() and not mask[:, -1].any()
        assert not np.signbit(floats).any() and floats.max() <= 2


def test_public_models(context, shared):
    def of(name):
        return defaults((shared / f"models/{name}.linalg.mlir").read_text(), "main")

    assert of("minilm") == [(0, 30521), "mask"]
    assert of("gpt2-step")[0] == (0, 50256)
    image, *parameters = of("resnet50-arguments")
    assert image is None and all(parameters) and parameters.count((0.5, 1.5)) == 53

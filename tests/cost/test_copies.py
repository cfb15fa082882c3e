"""A copy is a copy however it is spelled, and nothing else is."""

import subprocess

import pytest

M = "memref<8x8xf32>"
OPERANDS = f"ins(%a : {M}) outs(%b : {M})"


def generic(source, target="i, j", yielded="%x"):
    maps = ", ".join(f"affine_map<(i, j) -> ({each})>" for each in (source, target))
    return f"""linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"]}}
      {OPERANDS} {{ ^bb0(%x: f32, %y: f32): linalg.yield {yielded} : f32 }}"""


def nest(source, times=1):
    return f"""affine.for %t = 0 to {times} {{ affine.for %i = 0 to 8 {{ affine.for %j = 0 to 8 {{
      %x = affine.load %a[{source}] : {M}
      affine.store %x, %b[%i, %j] : {M}
    }} }} }}"""


def vectors(order):
    return f"""%c0 = arith.constant 0 : index
      %pad = arith.constant 0.0 : f32
      %v = vector.transfer_read %a[%c0, %c0], %pad
        {{permutation_map = affine_map<(i, j) -> ({order})>}} : {M}, vector<8x8xf32>
      vector.transfer_write %v, %b[%c0, %c0] : vector<8x8xf32>, {M}"""


def function(body):
    return f"func.func @f(%a: {M}, %b: {M}) {{ {body}\n return }}"


COPIES = {
    "memref.copy": f"memref.copy %a, %b : {M} to {M}",
    "linalg.copy": f"linalg.copy {OPERANDS}",
    "generic": generic("i, j"),
    "generic by columns": generic("j, i", "j, i"),
    "map": f"linalg.map {OPERANDS} (%x: f32, %y: f32) {{ linalg.yield %x : f32 }}",
    "idle transpose": f"linalg.transpose {OPERANDS} permutation = [0, 1]",
    "idle broadcast": f"linalg.broadcast {OPERANDS} dimensions = []",
    "loops": nest("%i, %j"),
    "vectors": vectors("i, j"),
}
OTHERS = {
    "transpose": f"linalg.transpose {OPERANDS} permutation = [1, 0]",
    "transposing generic": generic("j, i"),
    "broadcasting generic": generic("0, j"),
    "generic that keeps its output": generic("i, j", yielded="%y"),
    "transposing loops": nest("%j, %i"),
    "broadcasting loops": nest("0, %j"),
    "reversing loops": nest("%i, 7 - %j"),
    "transposing vectors": vectors("j, i"),
}


@pytest.mark.parametrize("run", [True, False], ids=["counted", "derived"])
@pytest.mark.parametrize("name", COPIES | OTHERS)
def test_copies(lab, name, run):
    costs = lab.row(function((COPIES | OTHERS)[name]), run=run).costs
    expected = (1, 1, 256) if name in COPIES else (0, 0, 0)
    assert (costs.copy_sites, costs.copies, costs.copy_bytes) == expected


@pytest.mark.parametrize("name", sorted(COPIES.keys() - {"vectors"}))
def test_respelling_a_copy_changes_no_cost(lab, name):
    assert lab.row(function(COPIES["memref.copy"]), function(COPIES[name])).verdict == "same"


@pytest.mark.parametrize("lowering", ["loops", "parallel-loops", "affine-loops"])
@pytest.mark.parametrize("name", ["linalg.copy", "generic by columns", "broadcasting generic"])
def test_lowering_changes_no_cost(lab, tool, name, lowering):
    text, flag = function((COPIES | OTHERS)[name]), f"--convert-linalg-to-{lowering}"
    done = subprocess.run([tool("mlir-opt-22"), flag], input=text, text=True, capture_output=True)
    assert lab.row(text, done.stdout, run=False).verdict == "same"


@pytest.mark.parametrize("run", [True, False], ids=["counted", "derived"])
def test_an_outer_loop_repeats_a_copy(lab, run):
    costs = lab.row(function(nest("%i, %j", times=3)), run=run).costs
    assert (costs.copies, costs.copy_bytes) == (3, 768)


def test_a_copy_that_the_pipeline_vectorizes_is_still_one(lab):
    costs = lab.row(function(COPIES["generic"]), pipeline="vector").costs
    assert "vector.transfer_write" in costs.buffer_op_histogram
    assert (costs.copies, costs.copy_bytes) == (1, 256)


def test_a_generic_can_be_a_self_copy(lab):
    costs = lab.row(function(COPIES["generic"].replace("%b", "%a")), run=False).costs
    assert (costs.self_copy_sites, costs.copies, costs.read_bytes) == (1, 0, 0)


@pytest.mark.parametrize("lowering", ["loops", "affine-loops"])
def test_axes_of_size_one_are_in_no_order(lab, tool, lowering):
    a, b = "memref<1x8xf32>", "memref<8x1xf32>"
    text = f"""func.func @f(%a: {a}, %b: {b}) {{
      linalg.transpose ins(%a : {a}) outs(%b : {b}) permutation = [1, 0]
      return
    }}"""
    command = [tool("mlir-opt-22"), f"--convert-linalg-to-{lowering}"]
    loops = subprocess.run(command, input=text, text=True, capture_output=True).stdout
    row = lab.row(text, loops, run=False)
    assert (row.before.copy_bytes, row.after.copy_bytes, row.verdict) == (32, 32, "same")


@pytest.mark.parametrize(("index", "copies"), [("%j + %i * 8", 1), ("%i + %j * 8", 0)])
def test_a_flat_index_has_the_order_of_its_strides(lab, index, copies):
    text = f"""func.func @f(%a: memref<64xf32>, %b: {M}) {{
      affine.for %i = 0 to 8 {{ affine.for %j = 0 to 8 {{
        %x = affine.load %a[{index}] : memref<64xf32>
        affine.store %x, %b[%i, %j] : {M}
      }} }}
      return
    }}"""
    assert lab.row(text, run=False).costs.copies == copies

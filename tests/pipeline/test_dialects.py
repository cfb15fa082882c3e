"""Quantized types, ml_program globals, memory spaces, and passes that abort."""

import numpy as np
import pytest

pytestmark = pytest.mark.slow

PIPELINES = ["plain", "memory", "vector", "canonicalize"]
QUANTIZED = """
!u = !quant.uniform<u8:f32, 0.25:100>
!axis = !quant.uniform<i8<-8:7>:f32:1, {0.5:1, 0.25:-2}>
func.func @f(%q: tensor<3x!u>, %x: tensor<?x2xf32>, %s: f32)
    -> (tensor<3xf32>, tensor<?x2x!axis>, tensor<?x2xf32>, !u) {
  %real = quant.dcast %q : tensor<3x!u> to tensor<3xf32>
  %stored = quant.qcast %x : tensor<?x2xf32> to tensor<?x2x!axis>
  %again = quant.dcast %stored : tensor<?x2x!axis> to tensor<?x2xf32>
  %one = quant.qcast %s : f32 to !u
  return %real, %stored, %again, %one : tensor<3xf32>, tensor<?x2x!axis>, tensor<?x2xf32>, !u
}"""


@pytest.mark.parametrize("pipeline", ["plain", "affine"])
def test_quant_casts(pipeline, lab, tmp_path):
    q, x = np.uint8([0, 100, 255]), np.float32([[0.8, 0.8], [-9, 9], [-1.3, 0.1]])
    found = lab.results(QUANTIZED, tmp_path, q, x, np.float32(30), pipeline=[pipeline])
    scales, zeros = np.array([0.5, 0.25]), np.array([1, -2])
    stored = np.trunc(x / scales + zeros).clip(-8, 7)
    expected = [(q - 100.0) / 4, stored, (stored - zeros) * scales, 220]
    assert [each.tolist() for each in found] == [np.asarray(each).tolist() for each in expected]


def fake_quantized(type):
    return f"""func.func @f(%x: tensor<16xf32>) -> tensor<16xf32> {{
      %q = quant.qcast %x : tensor<16xf32> to tensor<16x!quant.uniform<{type}>>
      %r = quant.dcast %q : tensor<16x!quant.uniform<{type}>> to tensor<16xf32>
      return %r : tensor<16xf32>
    }}"""


@pytest.mark.parametrize("pipeline", ["plain", "cleanup", "lower-quant-ops"])
def test_dropping_a_quantization_is_wrong(pipeline, lab):
    same = "func.func @f(%x: tensor<16xf32>) -> tensor<16xf32> { return %x : tensor<16xf32> }"
    for type in ("i8:f32, 0.02", "i32:f32, 0.00001"):
        assert lab.row(fake_quantized(type), same, pipeline=[pipeline]).outputs == "differ"


@pytest.mark.parametrize("other", ["i8<-127:127>:f32, 0.02", "i8:f32, 0.0201", "i8:f32, 0.02:1"])
def test_other_parameters_are_wrong(other, lab):
    row = lab.row(fake_quantized("i8:f32, 0.02"), fake_quantized(other))
    assert row.verdict == "wrong", row.notes


def test_arguments_keep_to_the_range_of_their_type(lab):
    text = """!q = tensor<64x!quant.uniform<i8<-8:7>:f32, 0.5>>
    func.func @f(%q: !q) -> tensor<64xi8> {
      %i = quant.scast %q : !q to tensor<64xi8>
      %top = arith.constant dense<TOP> : tensor<64xi8>
      %r = arith.minsi %i, %top : tensor<64xi8>
      return %r : tensor<64xi8>
    }"""
    within, cut = lab.rows(*(text.replace("TOP", top) for top in ("100", "7", "6")))
    assert (within.outputs, cut.outputs) == ("equal", "differ")


TOSA = """
!in = tensor<1x2x3x!quant.uniform<u8:f32, 0.5:128>>
!a = tensor<1x2x3x!quant.uniform<i8:f32, 0.5:-3>>
!w = tensor<1x3x2x!quant.uniform<i8<-127:127>:f32, 0.25>>
!sum = tensor<1x2x2x!quant.uniform<i32:f32, 0.125>>
!out = tensor<1x2x2x!quant.uniform<i8:f32, 1.0:5>>
!zp = tensor<1xi8>
func.func @f(%in: !in) -> !out {
  %w = "tosa.const"() {values = dense<[[[1, -2], [3, 4], [-5, 6]]]> : tensor<1x3x2xi8>} : () -> !w
  %middle = "tosa.const"() {values = dense<-128> : !zp} : () -> !zp
  %azp = "tosa.const"() {values = dense<-3> : !zp} : () -> !zp
  %zero = "tosa.const"() {values = dense<0> : !zp} : () -> !zp
  %none = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %ozp = "tosa.const"() {values = dense<5> : !zp} : () -> !zp
  %m = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %by1 = "tosa.const"() {values = dense<30> : !zp} : () -> !zp
  %by8 = "tosa.const"() {values = dense<33> : !zp} : () -> !zp
  %a = tosa.rescale %in, %m, %by1, %middle, %azp {scale32 = true, rounding_mode = SINGLE_ROUND,
    per_channel = false, input_unsigned = true, output_unsigned = false}
    : (!in, tensor<1xi32>, !zp, !zp, !zp) -> !a
  %sum = tosa.matmul %a, %w, %azp, %zero : (!a, !w, !zp, !zp) -> !sum
  %r = tosa.rescale %sum, %m, %by8, %none, %ozp {scale32 = true, rounding_mode = SINGLE_ROUND,
    per_channel = false, input_unsigned = false, output_unsigned = false}
    : (!sum, tensor<1xi32>, !zp, tensor<1xi32>, !zp) -> !out
  %c = tosa.clamp %r {min_val = -20 : i8, max_val = 127 : i8} : (!out) -> !out
  return %c : !out
}"""


@pytest.mark.parametrize("pipeline", [*PIPELINES, "--tosa-to-linalg-named --tosa-to-linalg"])
def test_quantized_tosa(pipeline, lab, tmp_path):
    image = np.uint8([[[10, 200, 255], [128, 140, 100]]])
    [found] = lab.results(TOSA, tmp_path, image, pipeline=[pipeline])
    total = (image - 128.0) @ np.array([[1, -2], [3, 4], [-5, 6]])
    np.testing.assert_array_equal(found, (np.floor(total / 8 + 0.5) + 5).clip(-20, 127))


def test_tosa_with_unsigned_storage_types(lab, tmp_path):
    text = """func.func @f(%x: tensor<3xui8>) -> (tensor<3xf32>, tensor<2xui8>) {
      %k = "tosa.const"() {values = dense<[1, 255]> : tensor<2xui8>} : () -> tensor<2xui8>
      %r = tosa.cast %x : (tensor<3xui8>) -> tensor<3xf32>
      return %r, %k : tensor<3xf32>, tensor<2xui8>
    }"""
    found = lab.results(text, tmp_path, np.uint8([0, 150, 255]))
    assert [each.tolist() for each in found] == [[0, 150, 255], [1, 255]]


@pytest.mark.parametrize("element", ["ui8", "!quant.uniform<u8:f32, 0.5>"])
def test_tosa_on_unsigned_types_is_named(element, lab):
    row = lab.row(
        f"!q = tensor<4x{element}>"
        + """
    func.func @f(%a: !q, %b: !q) -> !q {
      %r = tosa.maximum %a, %b : (!q, !q) -> !q
      return %r : !q
    }"""
    )
    assert row.status == "unsupported" and row.notes[0].startswith("test.mlir:3: tosa.maximum")


STATE = """
ml_program.global private mutable @state(dense<[1.0, 2.0]> : tensor<2xf32>) : tensor<2xf32>
ml_program.global private @gain(dense<10.0> : tensor<2xf32>) : tensor<2xf32>
ml_program.global private mutable @calls(4 : i32) : i32
func.func @f(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, i32) {
  %old = ml_program.global_load @state : tensor<2xf32>
  %gain = ml_program.global_load_const @gain : tensor<2xf32>
  %new = arith.mulf %x, %gain : tensor<2xf32>
  ml_program.global_store @state = %new : tensor<2xf32>
  %now = ml_program.global_load @state : tensor<2xf32>
  %change = arith.subf %now, %old : tensor<2xf32>
  %n = ml_program.global_load @calls : i32
  %twice = arith.addi %n, %n : i32
  ml_program.global_store @calls = %twice : i32
  return %old, %change, %twice : tensor<2xf32>, tensor<2xf32>, i32
}"""


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_a_loaded_global_keeps_its_value(pipeline, lab, tmp_path):
    found = lab.results(STATE, tmp_path, np.float32([3, 5]), pipeline=[pipeline])
    assert [each.tolist() for each in found] == [[1, 2], [29, 48], 8]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ml_program.global_store @calls = %twice : i32", ""),
        ("dense<10.0>", "dense<11.0>"),
        ("return %old", "return %now"),
    ],
)
def test_changes_to_globals_are_wrong(old, new, lab):
    assert lab.row(STATE, STATE.replace(old, new)).verdict == "wrong"


def test_a_store_to_a_public_global_is_an_effect(lab):
    store = "ml_program.global_store @out = %x : tensor<2xf32>"
    text = f"""ml_program.global public mutable @out(dense<0.0> : tensor<2xf32>) : tensor<2xf32>
    func.func @f(%x: tensor<2xf32>) {{ {store}\nreturn }}"""
    assert lab.row(text, text.replace(store, "")).verdict == "wrong"


def test_external_globals_are_seeded_by_name(lab):
    text = """ml_program.global private @a(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
    ml_program.global private @b(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
    func.func @f() -> tensor<4xf32> {
      %w = ml_program.global_load_const @a : tensor<4xf32>
      return %w : tensor<4xf32>
    }"""
    same, other = lab.rows(text, text.replace("_const", ""), text.replace("const @a", "const @b"))
    assert (same.outputs, other.outputs) == ("equal", "differ")


def test_a_result_from_another_memory_space_is_copied(lab):
    row = lab.row(
        """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %t = bufferization.alloc_tensor() {memory_space = #hal.descriptor_type<a>} : tensor<4xf32>
      %r = linalg.negf ins(%x : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
      return %r : tensor<4xf32>
    }""",
        inputs=["4xf32=2"],
    )
    assert (row.costs.copies, row.returned[0].head) == (1, ("-2.0",) * 4)


SPACES = [
    *("1", "256", '"shared"', "#gpu.address_space<workgroup>", "#hal.descriptor_type<uniform>"),
    *("#space", '#mine<"on chip">'),
]


@pytest.mark.parametrize("space", SPACES)
def test_memory_spaces(space, lab, tmp_path):
    text = f"""#space = #iree_gpu.memory_space<shared_memory>
    !far = memref<4xf32, {space}>
    func.func @f(%a: !far) -> f32 {{
      %t = memref.alloc() : !far
      linalg.add ins(%a, %a : !far, !far) outs(%t : !far)
      %part = memref.subview %t[1] [2] [1] : !far to memref<2xf32, strided<[1], offset: 1>, {space}>
      %near = memref.memory_space_cast %t : !far to memref<4xf32>
      %i = arith.constant 1 : index
      %x = memref.load %near[%i] : memref<4xf32>
      %y = memref.load %part[%i] : memref<2xf32, strided<[1], offset: 1>, {space}>
      %r = arith.addf %x, %y : f32
      return %r : f32
    }}"""
    pipeline = ["plain", "vector", "convert-linalg-to-loops,finalize-memref-to-llvm"][
        len(space) % 3
    ]
    assert lab.results(text, tmp_path, np.float32([1, 2, 3, 4]), pipeline=[pipeline])[-1] == 10


# tosa-to-tensor takes these for ranked. Once MLIR mends that, find another abort.
ABORTS = """func.func @f(%x: tensor<*xf32>, %y: tensor<2xf32>, %c: i1) -> (tensor<*xf32>, tensor<4xf32>) {
  %fine = tosa.concat %y, %y {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %r = scf.if %c -> tensor<*xf32> {
    %j = tosa.concat %x, %x {axis = 0 : i32} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    scf.yield %j : tensor<*xf32>
  } else {
    scf.yield %x : tensor<*xf32>
  }
  %also = tosa.abs %fine : (tensor<4xf32>) -> tensor<4xf32>
  return %r, %also : tensor<*xf32>, tensor<4xf32>
}"""


def test_a_pass_that_aborts_is_named_with_its_op_and_line(lab):
    row = lab.row(ABORTS)
    assert row.status == "unsupported"
    assert row.notes[0].startswith("test.mlir:4: tosa-to-tensor aborts on tosa.concat")


def test_a_foreign_op_is_named_with_its_line(lab):
    row = lab.row('func.func @f() {\n"mine.op"() : () -> ()\nreturn }')
    assert row.notes[0].startswith("test.mlir:2: mine.op uses a dialect")

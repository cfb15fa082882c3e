"""Inputs reach every branch and every corner of the types, and the row says what they reached."""

import pytest
from programs import elementwise, scalar

from costlab.report.content.outputs import output_check
from costlab.report.content.sentences import about_row

pytestmark = pytest.mark.slow

SAME = "%t = arith.constant true %r = arith.select %t, %a, %a : TYPE"


def needle(condition, result):
    """Returns `result` where %p holds, by a branch that writes memory, so that no proof applies."""
    return f"""func.func @f(%a: i32, %b: i32, %m: memref<?xi32>) -> i32 {{
      %c0 = arith.constant 0 : index
      {condition}
      %r = scf.if %p -> i32 {{
        {result}
        scf.yield %v : i32
      }} else {{ scf.yield %a : i32 }}
      return %r : i32
    }}"""


STORED = "memref.store %b, %m[%c0] : memref<?xi32> %v = memref.load %m[%c0] : memref<?xi32>"
NOT_STORED = "%v = arith.ori %b, %b : i32"
HIDDEN = {
    "a product": "%k = arith.constant 7919 : i32 %w = arith.constant 123456789 : i32 %x = arith.muli %a, %k : i32 %y = arith.xori %x, %b : i32 %p = arith.cmpi eq, %y, %w : i32",
    "a size": "%n = memref.dim %m, %c0 : memref<?xi32> %k = arith.constant 97 : index %w = arith.constant 83 : index %x = arith.remui %n, %k : index %p = arith.cmpi eq, %x, %w : index",
}


@pytest.mark.parametrize("name", HIDDEN)
def test_the_solver_finds_a_branch_that_sampling_would_not(lab, name):
    row = lab.row(needle(HIDDEN[name], STORED), needle(HIDDEN[name], NOT_STORED))
    assert row.verdict == "wrong"


def test_a_branch_that_nothing_reached_is_in_the_headline_with_its_line(lab):
    condition = HIDDEN["a product"]
    row = lab.row(needle(condition, STORED), needle(condition, NOT_STORED), solver_time=0)
    assert row.outputs == "equal"
    missed = {(each.origin.op, each.origin.line, each.outcome) for each in row.coverage.unreached}
    assert missed == {("arith.cmpi", 3, "true"), ("scf.if", 4, "true")}
    assert "no input took a branch" in about_row(row)
    assert "before test.mlir:4 scf.if (true)" in output_check(row)


def test_a_branch_that_cannot_be_taken_is_not_held_against_a_pair(lab):
    never = (
        "%x = arith.xori %a, %a : i32 %k = arith.constant 1 : i32 %p = arith.cmpi eq, %x, %k : i32"
    )
    row = lab.row(needle(never, STORED), needle(never, NOT_STORED))
    assert (row.outputs, row.coverage.unreached) == ("equal", ())


def test_the_row_counts_its_inputs_and_those_that_were_skipped(lab):
    divide = scalar("i8", "%r = arith.divsi %a, %b : TYPE", 2)
    row = lab.row(divide, divide, solver_time=0)
    assert row.coverage.inputs > 100 and "extreme integers" in row.coverage.kinds
    assert list(row.coverage.skipped) == ['"before" is undefined on them']
    assert f"on {row.coverage.inputs} inputs" in output_check(row)


FLOATS = {
    "overflow": "%k = arith.constant 4.0 : TYPE %x = arith.mulf %a, %k : TYPE %r = arith.divf %x, %k : TYPE",
    "underflow": "%k = arith.constant 1024.0 : TYPE %x = arith.divf %a, %k : TYPE %r = arith.mulf %x, %k : TYPE",
}


@pytest.mark.parametrize("wrap", [elementwise, scalar])
@pytest.mark.parametrize("element", ["f16", "f32", "f64"])
@pytest.mark.parametrize("name", FLOATS)
def test_the_ends_of_a_float_type(lab, name, element, wrap):
    row = lab.row(wrap(element, SAME), wrap(element, FLOATS[name]), solver_time=0)
    assert row.verdict == "wrong", row.difference


def tiled_copy(tile, source):
    return f"""func.func @f(%a: memref<?x?xf32>, %b: memref<?x?xf32>) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %rows = memref.dim %a, %c0 : memref<?x?xf32>
      %n = memref.dim %a, %c1 : memref<?x?xf32>
      affine.for %r = 0 to %rows {{
        affine.for %i = 0 to %n step {tile} {{
          affine.for %j = 0 to min affine_map<(i)[n] -> ({tile}, n - i)>(%i)[%n] {{
            %x = affine.load %a[%r, {source}] : memref<?x?xf32>
            affine.store %x, %b[%r, %i + %j] : memref<?x?xf32>
      }} }} }}
      return
    }}"""


@pytest.mark.parametrize("tile", [512, 4000])
def test_sizes_go_past_the_largest_tile(lab, tile):
    right = tiled_copy(tile, "%i + %j")
    assert lab.row(right, tiled_copy(tile, "%j"), solver_time=0).verdict == "wrong"
    row = lab.row(right, tiled_copy(tile // 2, "%i + %j"), solver_time=0)
    assert row.outputs == "equal"
    assert not {each.outcome for each in row.coverage.unreached} & {"several trips", "a remainder"}


def test_dimensions_that_must_agree_are_empty_together(lab):
    def product(rows):
        t = "tensor<?x?xf32>"
        return f"""func.func @f(%a: {t}, %b: {t}, %c: {t}) -> ({t}, index) {{
          %c0 = arith.constant 0 : index
          %r = linalg.matmul ins(%a, %b : {t}, {t}) outs(%c : {t}) -> {t}
          %n = tensor.dim {rows}, %c0 : {t}
          {"%m = arith.addi %n, %c0 : index" if rows != "%r" else "%c1 = arith.constant 1 : index %m = arith.maxsi %n, %c1 : index"}
          return %r, %m : {t}, index
        }}"""

    assert lab.row(product("%a"), product("%c")).outputs == "equal"
    assert "(0x" in lab.row(product("%a"), product("%r"), solver_time=0).difference.inputs


def strided_store(layout, through):
    t = f"memref<4xf32, {layout}>"
    flat = f"""%base, %offset, %size, %stride = memref.extract_strided_metadata %m : {t} -> memref<f32>, index, index, index
      %v = memref.reinterpret_cast %base to offset: [%offset], sizes: [4], strides: [1] : memref<f32> to memref<4xf32, strided<[1], offset: ?>>
      memref.store %x, %v[%i] : memref<4xf32, strided<[1], offset: ?>>"""
    store = flat if through else f"memref.store %x, %m[%i] : {t}"
    return f"func.func @f(%m: {t}, %x: f32) {{ %i = arith.constant 1 : index {store} return }}"


@pytest.mark.parametrize(
    ("layout", "outputs"),
    [("strided<[1], offset: ?>", "equal"), ("strided<[?], offset: ?>", "differ")],
)
def test_a_stride_is_assumed_only_where_the_type_fixes_it(lab, layout, outputs):
    assert lab.row(strided_store(layout, False), strided_store(layout, True)).outputs == outputs


def pointer_fill(count):
    return f"""func.func @f(%p: memref<f32>, %block: index, %x: f32) {{
      %width = arith.constant 1000 : index
      %start = arith.muli %block, %width : index
      %v = memref.reinterpret_cast %p to offset: [%start], sizes: [{count}], strides: [1] : memref<f32> to memref<{count}xf32, strided<[1], offset: ?>>
      linalg.fill ins(%x : f32) outs(%v : memref<{count}xf32, strided<[1], offset: ?>>)
      return
    }}"""


@pytest.mark.parametrize(("count", "outputs"), [(999, "differ"), (1000, "equal"), (1001, "differ")])
def test_what_is_written_through_a_bare_pointer_is_compared(lab, count, outputs):
    assert lab.row(pointer_fill(1000), pointer_fill(count)).outputs == outputs


def test_a_bare_pointer_is_long_enough_to_be_timed(lab):
    row = lab.row(pointer_fill(100_000), time=True, budget=0.05)
    assert row.time.program.median_ns > 0


def test_a_wild_size_does_not_overflow_the_stack(lab):
    text = """func.func @f(%n: index, %x: f32) -> f32 {
      %c0 = arith.constant 0 : index
      %m = memref.alloca(%n) : memref<?xf32>
      memref.store %x, %m[%c0] : memref<?xf32>
      %y = memref.load %m[%c0] : memref<?xf32>
      return %y : f32
    }"""
    row = lab.row(text, text)
    assert row.outputs == "equal" and '"before" needed too much memory' in row.coverage.skipped

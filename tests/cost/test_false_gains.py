"""Spelling the same work another way gains nothing."""

import pytest

M = "memref<64xi64>"


def function(body, declarations=""):
    return f"{declarations} func.func @f(%a: {M}, %b: {M}) {{ {body} return }}"


def each(steps):
    return function(
        f"linalg.map ins(%a : {M}) outs(%b : {M}) (%x: i64, %o: i64) {{ {steps} linalg.yield %y : i64 }}"
    )


COPY = function(f"memref.copy %a, %b : {M} to {M}")
WHILE = function(f"""%c0 = arith.constant 0 : index %c1 = arith.constant 1 : index %n = arith.constant 64 : index
  %end = scf.while (%i = %c0) : (index) -> index {{
    %more = arith.cmpi slt, %i, %n : index
    scf.condition(%more) %i : index
  }} do {{ ^bb0(%i: index):
    %x = memref.load %a[%i] : {M}
    memref.store %x, %b[%i] : {M}
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }}""")


def test_a_copy_that_is_not_recognised(lab):
    assert [lab.row(COPY, WHILE).verdict, lab.row(WHILE, COPY).verdict] == ["same", "same"]


@pytest.mark.parametrize("run", [False, True])
def test_a_call_to_a_library(lab, run):
    call = function(
        f"call @kernel(%a, %b) : ({M}, {M}) -> ()", f"func.func private @kernel({M}, {M})"
    )
    row = lab.row(each("%y = arith.muli %x, %x : i64"), call, run=run)
    assert (row.after.arith_ops, row.after.read_bytes, row.verdict) == (None, None, None)


@pytest.mark.parametrize("run", [False, True])
def test_data_that_is_computed_as_indices(lab, run):
    as_index = "%i = index.casts %x : i64 to index %m = index.mul %i, %i %y = index.casts %m : index to i64"
    row = lab.row(each("%y = arith.muli %x, %x : i64"), each(as_index), run=run)
    assert (row.after.arith_ops, row.verdict) == (64, "same")


@pytest.mark.parametrize("run", [False, True])
def test_a_buffer_that_grows_is_live_beside_the_one_that_it_outgrew(lab, run):
    text = """func.func @f(%x: f32) -> f32 {
      %c0 = arith.constant 0 : index
      %a = memref.alloc() : memref<10xf32>
      linalg.fill ins(%x : f32) outs(%a : memref<10xf32>)
      %b = memref.realloc %a : memref<10xf32> to memref<50xf32>
      %y = memref.load %b[%c0] : memref<50xf32>
      memref.dealloc %b : memref<50xf32>
      return %y : f32
    }"""
    assert lab.row(text, run=run).costs.min_peak_bytes == 240

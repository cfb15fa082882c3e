"""Work and the peak, traced to ops, lines and source locations."""

import pytest

import costlab
from costlab.ir.bindings import to_bytecode
from costlab.mlir import ir
from costlab.results.attribution import SourceLocation

V, M = "tensor<8xf32>", "tensor<8x5xf32>"
BROADCAST_EXP = f"""func.func @f(%x: {V}, %y: {M}) -> {M} {{
  %e = tensor.empty() : {V}
  %exp = linalg.generic {{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}} ins(%x : {V}) outs(%e : {V}) {{
  ^bb0(%a: f32, %out: f32):
    %b = math.exp %a : f32
    linalg.yield %b : f32
  }} -> {V} loc("softmax"("model.py":40:8))
  %o = tensor.empty() : {M}
  %r = linalg.generic {{indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}} ins(%exp, %y : {V}, {M}) outs(%o : {M}) {{
  ^bb0(%a: f32, %b: f32, %out: f32):
    %c = arith.mulf %a, %b : f32
    linalg.yield %c : f32
  }} -> {M} loc(#call)
  return %r : {M}
}}
#inner = loc("layers/norm.py":7:3)
#call = loc(callsite(#inner at "model.py":41:8))
"""
BOTH = pytest.mark.parametrize("run", [True, False], ids=["counted", "derived"])


def amounts(read, written, arith, executed):
    keys = ("read_bytes", "written_bytes", "arith_ops", "executed_ops")
    return dict(zip(keys, (read, written, arith, executed), strict=True))


@BOTH
def test_each_op_has_its_share_the_largest_first(lab, run):
    work = lab.row(BROADCAST_EXP, run=run).work
    assert [(each.origin.op, each.origin.line, each.costs) for each in work] == [
        ("linalg.generic", 9, amounts(320, 160, 40, 160)),
        ("linalg.generic", 3, amounts(32, 32, 8, 24)),
    ]


def test_vector_code_is_traced_to_the_op_that_it_came_from(lab):
    t = "tensor<16xf32>"
    text = f"func.func @f(%x: {t}) -> {t} {{\n%r = linalg.exp ins(%x : {t}) outs(%x : {t}) -> {t}\nreturn %r : {t} }}"
    [work] = lab.row(text, pipeline="vector").work
    assert (work.origin.op, work.origin.line) == ("linalg.exp", 2)
    assert work.costs == amounts(64, 64, 16, 3)


def test_recomputation_is_explained_in_the_first_lines(cli, write):
    arguments = "eval", "fuse-elementwise", write(BROADCAST_EXP), "--no-run"
    fused, producer = cli.json(*arguments)["results"][0]["work"]
    assert (fused["before"]["arith_ops"], fused["after"]["arith_ops"]) == (40, 80)
    assert (producer["origin"]["line"], producer["after"]) == (3, None)
    second = " ".join(cli(*arguments).stdout.split("\n\n")[1].split())
    assert second == (
        "Most of the extra arithmetic is recomputation "
        "- 40 more ops at a.mlir:9 (layers/norm.py:7) linalg.generic: "
        "it recomputes math.exp of line 3, 5 times as often as before"
    )


def test_work_that_only_moves_in_the_file_is_no_change(lab):
    assert lab.row(BROADCAST_EXP, "\n" * 6 + BROADCAST_EXP, run=False).work == ()


def test_an_unknown_share_is_null(lab):
    text = """func.func @f(%m: memref<f32>, %x: f32, %go: i1) {
      scf.if %go { memref.store %x, %m[] : memref<f32> }
      return
    }"""
    [work] = lab.row(text, run=False).work
    assert (work.origin.op, work.costs) == ("memref.store", amounts(0, None, 0, None))


@BOTH
def test_the_buffers_at_the_peak_are_those_live_then(lab, run):
    text = """func.func @f() {
      %early = memref.alloc() : memref<50xi8>
      %kept = memref.alloc() : memref<10xi8>
      memref.dealloc %early : memref<50xi8>
      %large = memref.alloc() : memref<70xi8>
      memref.dealloc %large : memref<70xi8>
      %late = memref.alloc() : memref<60xi8>
      memref.dealloc %late : memref<60xi8>
      memref.dealloc %kept : memref<10xi8>
      return
    }"""
    live = lab.row(text, run=run).live_at_peak
    assert [(each.origin.line, each.bytes) for each in live] == [(5, 70), (3, 10)]


@pytest.mark.parametrize("as_bytecode", [False, True])
def test_a_source_location_keeps_its_own_file(write, context, as_bytecode):
    path = write(BROADCAST_EXP)
    if as_bytecode:
        path = path.with_suffix(".mlirbc")
        path.write_bytes(to_bytecode(ir.Module.parse(BROADCAST_EXP)))
    [row] = costlab.measure(path, run=False).results
    assert [each.origin.source for each in row.work] == [
        SourceLocation(file="layers/norm.py", line=7, column=3),
        SourceLocation(file="model.py", line=40, column=8, name="softmax"),
    ]
    assert {each.origin.file for each in row.work} == {str(path)}

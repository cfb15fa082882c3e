"""`eval --each-firing`. The reference for a firing alone is the same change, written out."""

import csv
import io
import json
import random
import re

import pytest

import costlab
from costlab.frontend.sources import sources_of
from costlab.jobs import firings
from costlab.jobs.evaluate import rewrite_source
from costlab.jobs.job import Job
from costlab.model.options import Options, RewriteOptions
from costlab.report.formats.render import render
from costlab.results.changes import changes_between
from costlab.results.records import Result
from costlab.rewrite.spec.resolve import resolve_all

pytestmark = pytest.mark.slow

T, S = "tensor<16x8xf32>", "tensor<4x8xf32>"


def layer(n, is_shared, has_fired=False):
    """A slice of a fill. Filling the slice alone pays, unless the whole fill is needed later."""
    take = f"[2, 0] [4, 8] [1, 1] : {T} to {S}"
    fill = f"%f{n} = linalg.fill ins(%v : f32) outs(%e{n} : {T}) -> {T}"
    lines = [f"%e{n} = tensor.empty() : {T}", *[fill] * (is_shared or not has_fired)]
    if has_fired:
        lines.append(f"%w{n} = tensor.extract_slice %e{n}{take}")
        lines.append(f"%s{n} = linalg.fill ins(%v : f32) outs(%w{n} : {S}) -> {S}")
    else:
        lines.append(f"%s{n} = tensor.extract_slice %f{n}{take}")
    lines += [
        f"%o{n} = tensor.empty() : {S}",
        f"%x{n + 1} = linalg.add ins(%x{n}, %s{n} : {S}, {S}) outs(%o{n} : {S}) -> {S}",
    ]
    return "\n".join(lines)


def model(shared, fired=()):
    kept = [n for n, is_shared in enumerate(shared) if is_shared]
    types = ", ".join([S, *[T] * len(kept)])
    results = ", ".join([f"%x{len(shared)}", *(f"%f{n}" for n in kept)])
    layers = "\n".join(layer(n, each, n in fired) for n, each in enumerate(shared))
    return f"func.func @net(%x0: {S}, %v: f32) -> ({types}) {{\n{layers}\nreturn {results} : {types}\n}}"


LARGE = [n % 8 == 5 for n in range(21)]


@pytest.fixture
def each(lab, write):
    """The rows for a program, through the shared worker."""

    def rows(pattern, text, opt=None, base_passes=None, **options):
        job = Job("eval", Options.of(**{"time": False, "solver_time": 0, **options}))
        job.executor = lab._workers
        rewrites = resolve_all(pattern, RewriteOptions(opt=opt, base_passes=base_passes))
        [source] = sources_of([write(text)], None)
        [variants], _ = rewrite_source(job, rewrites, source, None)
        return firings.rows_of_firings(job, rewrites, source, variants)

    return rows


@pytest.fixture
def cutting(monkeypatch):
    """Any program then counts as large."""
    monkeypatch.setattr(firings, "MOST_OPS_UNCUT", 0)


def said(rows):
    return " ".join(render(Result(results=tuple(rows)), "table").split())


def changes(row):
    return changes_between(row.before, row.after)


@pytest.mark.parametrize("seed", range(2))
def test_each_row_has_the_costs_of_that_firing_written_out(each, lab, seed):
    shared = random.Random(seed).sample([True, False, False], 3)
    rows = each("extract-slice-of-fill", model(shared), run=False)
    written = lab.rows(model(shared), *(model(shared, [n]) for n in range(3)), run=False)
    assert [row.firing for row in rows] == [0, 1, 2]
    assert list(map(changes, rows)) == list(map(changes, written))
    assert [row.verdict for row in rows] == ["worse" if one else "better" for one in shared]
    assert re.match(rf"3 firings; firing {shared.index(True)}, at \S+ does the harm", said(rows))
    assert "The counts of the parts add up" in said(rows)


def test_a_model_gives_a_checked_cut_out_for_each_kind(each, lab, tmp_path):
    rows = each("extract-slice-of-fill", model(LARGE), dump_ir=tmp_path / "ir")
    assert sorted(n for row in rows for n in row.part.firings) == list(range(21))
    assert all(row.part.is_cut_out and row.before.ops < 12 for row in rows)
    assert {row.outputs for row in rows} == {"equal"} and len(rows) <= 4
    [harmful] = [row for row in rows if row.verdict != "better"]
    assert harmful.part.firings == (5, 13)
    assert changes(harmful) == changes(lab.row(model(LARGE), model(LARGE, [13]), run=False))
    assert f"21 firings of {len(rows)} kinds; the kind of firing 5, at" in said(rows)
    dumped = (tmp_path / f"ir/net-firing5.{side}.0-input.mlir" for side in ("before", "after"))
    assert changes(lab.row(*(file.read_text() for file in dumped), run=False)) == changes(harmful)


TWO_SLICES = f"""
func.func @f(%v: f32) -> ({S}, {S}) {{
  %e = tensor.empty() : {T}
  %f = linalg.fill ins(%v : f32) outs(%e : {T}) -> {T}
  %a = tensor.extract_slice %f[0, 0] [4, 8] [1, 1] : {T} to {S}
  %b = tensor.extract_slice %f[8, 0] [4, 8] [1, 1] : {T} to {S}
  return %a, %b : {S}, {S}
}}"""


def test_parts_that_do_not_add_up_are_reported(each):
    rows = each("extract-slice-of-fill", TWO_SLICES, run=False)
    assert "do not add up to the whole: " in said(rows)
    assert "bytes written +256 B in sum against -256 B" in said(rows)


TIMES_THREE = """
func.func @f(%x: i32) -> i32 {
  %c = arith.constant 3 : i32
  %b = arith.muli %x, %c : i32
  return %b : i32
}"""
RIGHT_THEN_WRONG = """
@pattern("arith.muli", "arith.addi")
def step(op, rewriter):
    x = op.operands[0]
    if op.name == "arith.addi" and op.operands[1] == x:
        rewriter.replace_op(op, x)
    elif op.name == "arith.muli":
        rewriter.replace_op(op, dialects.arith.addi(dialects.arith.addi(x, x), x))
"""


def test_a_firing_that_another_opens_up_starts_from_that_one(each, pattern_file):
    first, second, *_ = each(pattern_file(RIGHT_THEN_WRONG), TIMES_THREE)
    assert (first.outputs, first.part.follows_others) == ("equal", False)
    assert (second.verdict, second.part.follows_others) == ("wrong", True)
    assert second.ir.before.digest == first.ir.after.digest


DROP_STORE = """
@pattern("memref.store")
def drop(op, rewriter):
    if "spare" in op.attributes:
        rewriter.erase_op(op)
"""
STORED_TWICE = """
func.func @f(%m: memref<f32>, %v: f32) {
  memref.store %v, %m[] {spare} : memref<f32>
  memref.store %v, %m[] {spare} : memref<f32>
  return
}"""


def test_harm_that_takes_two_firings_gets_the_whole_a_row(each, pattern_file):
    rows = each(pattern_file(DROP_STORE), STORED_TWICE)
    assert [(row.firing, row.verdict) for row in rows] == [
        *((0, "better"), (1, "better")),
        (None, "wrong"),
    ]
    assert "harm comes only of the whole rewrite" in said(rows)


CANCEL = """
@pattern("arith.subi")
def cancel(op, rewriter):
    total = op.operands[0].owner
    first = total.operands[0].owner
    rewriter.replace_op(first, first.operands[0])
    rewriter.replace_op(op, total)
"""
THERE_AND_BACK = """
func.func @f(%x: i32, %y: i32, %z: i32) -> i32 {
  %a = arith.addi %x, %z : i32
  %b = arith.addi %a, %y : i32
  %c = arith.subi %b, %z : i32
  return %c : i32
}"""


def test_places_that_need_each_other_are_not_called_wrong(each, pattern_file):
    *places, whole = each(pattern_file(CANCEL), THERE_AND_BACK, base_passes="cse")
    assert [(row.status, row.verdict) for row in places] == [("unsupported", None)] * 2
    assert (whole.firing, whole.outputs) == (None, "equal")


def fills_and_transposes(sizes):
    lines = [
        f"""%e{n} = tensor.empty() : tensor<{n}x8xf32>
        %f{n} = linalg.fill ins(%v : f32) outs(%e{n} : tensor<{n}x8xf32>) -> tensor<{n}x8xf32>
        %d{n} = tensor.empty() : tensor<8x{n}xf32>
        %t{n} = linalg.transpose ins(%f{n} : tensor<{n}x8xf32>) outs(%d{n} : tensor<8x{n}xf32>)
            permutation = [1, 0]"""
        for n in sizes
    ]
    types = ", ".join(f"tensor<8x{n}xf32>" for n in sizes)
    body, results = "\n".join(lines), ", ".join(f"%t{n}" for n in sizes)
    return f"func.func @f(%v: f32) -> ({types}) {{\n{body}\nreturn {results} : {types}\n}}"


@pytest.mark.parametrize("opt", [None, "mlir-opt-22"])
@pytest.mark.parametrize("pattern", ["upstream:FoldFillWithTranspose", "passes:canonicalize"])
def test_upstreams_patterns_and_passes_come_apart(each, tool, pattern, opt):
    rows = each(pattern, fills_and_transposes([3, 5, 7]), opt and tool(opt), run=False)
    assert [changes(row)["alloc_bytes"] for row in rows] == [-32 * 3, -32 * 5, -32 * 7]
    assert [row.rewrite.fired_at[0].line for row in rows] == [5, 10, 15]
    assert {row.part.is_changed_place for row in rows} == {pattern.startswith("passes")}
    assert "All together: better, with outputs unchecked." in said(rows)
    assert "rule others out" not in said(rows)


PDL = """
pdl.pattern : benefit(1) {
  %x = pdl.operand
  %t = pdl.type
  %op = pdl.operation "math.absf"(%x : !pdl.value) -> (%t : !pdl.type)
  pdl.rewrite %op { pdl.replace %op with (%x : !pdl.value) }
}"""
ABSOLUTES = """
func.func @f(%x: f32, %y: f32) -> (f32, f32) {
  %e = math.exp %x : f32
  %a = math.absf %e : f32
  %b = math.absf %y : f32
  return %a, %b : f32, f32
}"""


def test_the_one_wrong_firing_of_a_pdl_pattern_is_named(each, pattern_file):
    rows = each(pattern_file(PDL, "abs.mlir"), ABSOLUTES)
    assert [row.verdict == "wrong" for row in rows] == [False, True]


IN_A_LOOP = f"""
func.func @f(%x: {S}, %v: f32, %n: index, %y: {S}) -> ({S}, {S}) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %far = linalg.add ins(%y, %y : {S}, {S}) outs(%y : {S}) -> {S}
  %e = tensor.empty() : {T}
  %f = linalg.fill ins(%v : f32) outs(%e : {T}) -> {T}
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %x) -> {S} {{
    %s = tensor.extract_slice %f[%i, 0] [4, 8] [1, 1] : {T} to {S}
    %next = linalg.add ins(%sum, %s : {S}, {S}) outs(%sum : {S}) -> {S}
    scf.yield %next : {S}
  }}
  return %r, %far : {S}, {S}
}}"""


def test_a_cut_out_keeps_its_loop_and_the_inputs_that_were_given(each, cutting):
    [row] = each("extract-slice-of-fill", IN_A_LOOP, inputs=["n=9"])
    assert row.part.is_cut_out and row.before.op_histogram["linalg.add"] == 1
    assert "index=9" in row.inputs and row.outputs == "equal"
    assert changes(row)["written_bytes"] == 9 * 4 * 8 * 4 - 16 * 8 * 4


SKIP_COPY = """
@pattern("linalg.copy")
def skip(op, rewriter):
    rewriter.replace_op(op, op.operands[0])
"""


def overwritten(distance):
    """Without the copy, the last op overwrites what the copy's distant heir must still hold."""
    heirs = "\n".join(
        f"%h{n + 1} = tensor.insert %v into %h{n}[%i, %i] : {S}" for n in range(distance)
    )
    return f"""
    func.func @f(%x: {S}, %v: f32) -> ({S}, {S}) {{
      %i = arith.constant 1 : index
      %e = tensor.empty() : {S}
      %h0 = linalg.copy ins(%x : {S}) outs(%e : {S}) -> {S}
      {heirs}
      %u = linalg.add ins(%x, %x : {S}, {S}) outs(%x : {S}) -> {S}
      return %h{distance}, %u : {S}, {S}
    }}"""


def test_a_cut_out_keeps_a_later_write_to_its_source(each, cutting, pattern_file):
    [row] = each(pattern_file(SKIP_COPY), overwritten(3), run=False)
    assert row.part.is_cut_out and changes(row) == row.part.in_program
    assert changes(row)["copy_bytes"] == 0


def test_a_cut_out_that_would_hide_harm_is_not_used(each, cutting, pattern_file):
    """The new size is felt only by ops that are too far away to be kept."""
    grow = """
    @pattern("arith.addi")
    def grow(op, rewriter):
        rewriter.replace_op(op, dialects.arith.muli(*op.operands))
    """
    program = """
    func.func @f(%n: index) -> tensor<?xf32> {
      %a = arith.addi %n, %n : index
      %b = arith.maxui %a, %n : index
      %e = tensor.empty(%b) : tensor<?xf32>
      %z = arith.constant 0.0 : f32
      %f = linalg.fill ins(%z : f32) outs(%e : tensor<?xf32>) -> tensor<?xf32>
      return %f : tensor<?xf32>
    }"""
    [row] = each(pattern_file(grow), program, run=False, inputs=["index=10"])
    assert not row.part.is_cut_out and changes(row)["alloc_bytes"] == 4 * (100 - 20)
    assert "a cut-out does not show what it does there" in said([row])


def test_the_command_saves_resumes_exports_and_runs_again(cli, write, tmp_path):
    program, saved = write(model([False, True])), tmp_path / "saved.json"
    command = ["eval", "extract-slice-of-fill", program, "--each-firing", "--no-run", "-j1"]
    assert cli(*command, "--save", saved, "--fail-on=worse").returncode == 1
    document = json.loads(saved.read_text())
    assert "--each-firing" in document["provenance"]["command"]
    document["results"][1]["notes"] = ["kept"]
    saved.write_text(json.dumps(document))
    resumed = cli.json(*command, "--save", saved, "--resume")["results"]
    assert [(row["firing"], row["notes"]) for row in resumed] == [(0, []), (1, ["kept"])]

    program.unlink()
    [row] = costlab.rerun(saved, row=1, jobs=1).results
    assert (row.firing, row.verdict, row.notes) == (1, "worse", ())
    again = costlab.rerun(saved, jobs=1)
    assert "no outcome changed" in again.provenance.notes[0]
    lines = csv.DictReader(io.StringIO(render(again, "csv")))
    assert [line["firing"] for line in lines] == ["0", "1"]
    assert len(json.loads(render(again, "bmf"))) == 4
    assert "firing 1" in again.to_markdown()


def test_a_result_with_a_row_for_the_whole_runs_again(write, pattern_file, tmp_path):
    options = {"each_firing": True, "time": False, "solver_time": 0, "jobs": 1}
    result = costlab.evaluate(pattern_file(DROP_STORE), write(STORED_TWICE), **options)
    result.save(saved := tmp_path / "saved.json")
    assert [row.firing for row in costlab.rerun(saved, run=False, jobs=1).results] == [0, 1, None]
    document = json.loads(saved.read_text())
    saved.write_text(json.dumps(document | {"held": {}}))
    again = costlab.rerun(saved, run=False, jobs=1).results
    assert [(row.firing, changes(row)) for row in again] == [
        (row.firing, changes(row)) for row in result.results
    ]


def test_the_keyword_takes_several_patterns(write):
    result = costlab.evaluate(
        "extract-slice-of-fill",
        write(model([False, True])),
        also="extract-slice-of-fill-one-use",
        each_firing=True,
        run=False,
        jobs=1,
    )
    found = [(row.variant.endswith("use"), row.firing) for row in result.results]
    assert found == [(False, 0), (False, 1), (True, 0)]

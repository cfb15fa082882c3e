"""What a pipeline is said to enable or block, and how it makes two sides one."""

import pytest

import costlab

T = "tensor<4x16xf32>"


def chain(*returned):
    types = ", ".join([T] * len(returned))
    return f"""func.func @f(%x: {T}, %y: {T}) -> ({types}) {{
      %a = linalg.exp ins(%x : {T}) outs(%x : {T}) -> {T}
      %b = linalg.negf ins(%a : {T}) outs(%y : {T}) -> {T}
      return {", ".join(returned)} : {types}
    }}"""


def summary(row):
    return {
        each.kind: (
            *(each.before, each.after),
            *([(op.op, op.line) for op in ops] for ops in (each.only_before, each.only_after)),
        )
        for each in row.optimizations
    }


def test_a_second_user_blocks_fusion(lab):
    row = lab.row(chain("%b", "%b"), chain("%b", "%a"), pipeline="fused", run=False)
    assert summary(row)["fused"] == (1, 0, [("linalg.exp", 2)], [])
    assert "vectorized" not in summary(row)


def test_an_op_that_stays_scalar_is_named(lab):
    scalar = f"""func.func @f(%x: {T}, %y: {T}) -> {T} {{
      %r = tensor.generate {{
      ^bb0(%i: index, %j: index):
        %v = tensor.extract %x[%i, %j] : {T}
        tensor.yield %v : f32
      }} : {T}
      return %r : {T}
    }}"""
    row = lab.row(chain("%a"), scalar, pipeline="vector", run=False)
    assert summary(row)["vectorized"] == (1, 0, [("linalg.exp", 2)], [])
    assert (row.before.executed_ops, row.after.executed_ops) == (4 * 3, 64 * 2)


@pytest.mark.parametrize("pipeline", ["memory", "cse,one-shot-bufferize"])
def test_a_later_read_puts_a_write_out_of_place(lab, pipeline):
    row = lab.row(chain("%b", "%b"), chain("%b", "%x"), pipeline=pipeline, run=False)
    assert summary(row) == {"in-place": (2, 1, [("linalg.exp", 2)], [])}


def test_plain_optimizes_nothing(lab):
    assert lab.row(chain("%b", "%b"), chain("%b", "%x"), run=False).optimizations == ()


def sums(*lines):
    body = "\n".join(lines)
    return f"func.func @f(%x: i32) -> i32 {{ {body}\n %r = arith.muli %a, %b : i32\n return %r : i32 }}"


TWICE = sums("%a = arith.muli %x, %x : i32", "%b = arith.muli %x, %x : i32")
ONCE = sums("%a = arith.muli %x, %x : i32").replace("%b", "%a")


@pytest.mark.parametrize(("sides", "how"), [((TWICE, ONCE), "applies"), ((ONCE, TWICE), "undoes")])
def test_the_side_that_the_pipeline_changes_is_told(lab, sides, how):
    meeting = lab.row(*sides, pipeline="cleanup", run=False).meeting
    assert (meeting.step, meeting.how) == ("cse", how)


def test_a_third_form_is_neither(lab):
    first = "%a = arith.muli %x, %x : i32"
    sides = (
        sums(first, f"%b = arith.{op} %a, %a : i32", "%c = arith.subi %b, %x : i32")
        for op in ("ori", "andi")
    )
    row = lab.row(*sides, pipeline="cleanup", run=False)
    assert (row.meeting.step, row.meeting.how) == ("canonicalize", "merges")


def test_a_report_says_that_the_pipeline_applies_the_rewrite(cli, write):
    pipelines = "--pipeline=plain", "--pipeline=cleanup"
    said = " ".join(cli("eval", "passes:cse", write(TWICE), "--no-run", *pipelines).stdout.split())
    assert 'better under plain; cleanup applies the rewrite to "before"' in said
    assert "erases" not in said


@pytest.mark.slow
def test_both_sides_have_their_compile_times(write):
    result = costlab.evaluate("passes:cse", write(TWICE), base_passes="symbol-dce", budget=0.1)
    [row] = result.results
    assert row.rewrite.seconds > 0 and row.rewrite.base_seconds > 0
    for side in (row.time.before, row.time.after):
        assert side.pipeline_seconds > 0 and side.compile_seconds > 0

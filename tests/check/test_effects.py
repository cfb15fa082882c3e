"""Aliasing, globals, frees and ending: all that a caller can tell besides the results."""

import pytest

from costlab.report.content.sentences import about_row

M = "memref<4xf32>"


def forwarding(result, attributes="", more=""):
    return f"""func.func @f(%a: {M} {attributes}, %b: {M}, %v: f32, %w: f32) -> f32 {{
      %c0 = arith.constant 0 : index
      {more}
      memref.store %v, %a[%c0] : {M}
      memref.store %w, %b[%c0] : {M}
      %x = memref.load %a[%c0] : {M}
      return {result} : f32
    }}"""


def test_a_difference_that_needs_aliasing_is_wrong_only_on_request(lab):
    row = lab.row(forwarding("%x"), forwarding("%v"))
    assert (row.outputs, row.difference.aliased) == ("special", (0, 1))
    assert row.verdict != "wrong" and "if arguments alias" in about_row(row)
    assert lab.row(forwarding("%x"), forwarding("%v"), may_alias=True).verdict == "wrong"


@pytest.mark.parametrize(
    "ruled_out",
    [{"attributes": "{llvm.noalias}"}, {"more": f"linalg.exp ins(%a : {M}) outs(%b : {M})"}],
)
def test_arguments_that_may_not_alias_do_not(lab, ruled_out):
    row = lab.row(forwarding("%x", **ruled_out), forwarding("%v", **ruled_out), may_alias=True)
    assert row.outputs == "equal"


def logging(visibility, store):
    stores = "%g = memref.get_global @log : memref<i32> memref.store %x, %g[] : memref<i32>"
    return f"""memref.global "{visibility}" @log : memref<i32> = dense<0>
    func.func @f(%x: i32) -> i32 {{ {stores if store else ""} return %x : i32 }}"""


@pytest.mark.parametrize(
    ("visibility", "before", "outputs"),
    [
        ("public", True, "differ"),
        ("private", True, "differ"),
        ("public", False, "differ"),
        ("private", False, "equal"),  # "After" may keep a scratch buffer.
    ],
)
def test_a_store_to_a_global_that_only_one_side_makes(lab, visibility, before, outputs):
    row = lab.row(logging(visibility, before), logging(visibility, not before))
    assert row.outputs == outputs


def test_a_private_global_may_be_renamed(lab):
    text = logging("private", True)
    assert lab.row(text, text.replace("@log", "@other")).outputs == "equal"


def using(steps):
    ops = {
        "load": f"%x = memref.load %view[%c0] : {M}",
        "free": "memref.dealloc %m : memref<8xf32>",
        "reuse": "%n = memref.alloc() : memref<8xf32> linalg.fill ins(%v : f32) outs(%n : memref<8xf32>) memref.dealloc %n : memref<8xf32>",
        "free the argument": f"memref.dealloc %a : {M}",
    }
    return f"""func.func @f(%v: f32, %a: {M}) -> f32 {{
      %c0 = arith.constant 0 : index
      %m = memref.alloc() {{alignment = 64}} : memref<8xf32>
      %view = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<8xf32> to {M}
      linalg.fill ins(%v : f32) outs(%m : memref<8xf32>)
      {" ".join(ops[step] for step in steps)}
      return %x : f32
    }}"""


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        (["free", "load"], "use after free"),
        (["free", "reuse", "load"], "use after free"),
        (["load", "free", "reuse", "free"], "double free"),
        (["load", "free", "free the argument"], "frees argument 1"),
    ],
)
def test_a_bad_free(lab, steps, fault):
    row = lab.row(using(["load", "free"]), using(steps))
    assert row.verdict == "wrong" and fault in row.difference.after


def test_returning_a_freed_buffer(lab):
    function = f"""func.func @f(%v: f32) -> {M} {{{{
      %m = memref.alloc() : {M} linalg.fill ins(%v : f32) outs(%m : {M}) {{}} return %m : {M}
    }}}}""".format
    assert lab.row(function(""), function(f"memref.dealloc %m : {M}")).verdict == "wrong"


CLOSED_FORM = "func.func @f(%n: i64) -> i64 { %z = arith.constant 0 : i64 %r = arith.maxsi %n, %z : i64 return %r : i64 }"
COUNTING = {
    "while": """func.func @f(%n: i64) -> i64 {
      %z = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %r = scf.while (%i = %z) : (i64) -> i64 {
        %go = arith.cmpi PREDICATE, %i, %n : i64
        scf.condition(%go) %i : i64
      } do { ^bb0(%i: i64): %next = arith.addi %i, %one : i64 scf.yield %next : i64 }
      return %r : i64
    }""",
    "branches": """func.func @f(%n: i64) -> i64 {
      %z = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      cf.br ^test(%z : i64)
    ^test(%i: i64):
      %go = arith.cmpi PREDICATE, %i, %n : i64
      %next = arith.addi %i, %one : i64
      cf.cond_br %go, ^test(%next : i64), ^exit
    ^exit:
      return %i : i64
    }""",
}


@pytest.mark.slow
@pytest.mark.parametrize("loop", COUNTING)
def test_a_loop_that_never_ends_is_wrong_and_a_long_one_is_not(lab, loop):
    endless = lab.row(CLOSED_FORM, COUNTING[loop].replace("PREDICATE", "ne"))
    assert endless.verdict == "wrong" and "still looping" in endless.difference.after
    long = lab.row(CLOSED_FORM, COUNTING[loop].replace("PREDICATE", "slt"))
    assert long.outputs == "equal" and '"after" took too long' in long.coverage.skipped


@pytest.mark.slow
def test_a_suite_says_which_row_needs_its_arguments_apart(cli, write):
    files = [write(forwarding(name), f"{name[1:]}.mlir") for name in ("%x", "%v", "%x")]
    report = " ".join(cli("compare", *files, "--no-time").stdout.split())
    assert "Only partly checked" in report and "only if arguments 0 and 1 alias" in report

"""Sides whose signatures alone do not say which value is which. Each has a wrong twin."""

import subprocess

import pytest

import costlab

pytestmark = pytest.mark.slow

SUB = "%r = arith.subi %a, %b : i32"
BOTH = "%s = arith.addi %a, %b : i32\n%p = arith.muli %a, %b : i32"
SCALED = "%k = arith.constant 3 : i32\n%m = arith.muli %a, %k : i32\n%r = arith.addi %m, %m : i32"


def said(row, words):
    return any(words in note for note in row.notes)


@pytest.mark.parametrize(
    ("before", "after", "outputs", "words"),
    [
        (SUB, "%r = arith.subi %b, %a : i32", "differ", "by name"),
        ("%r = arith.addi %a, %b : i32", "%q = arith.addi %b, %a : i32", "equal", "by name"),
        (SUB, "%r = arith.subi %x, %y : i32", "equal", "a guess: %a with %x and %b with %y"),
        (f"{SUB}\n%s = arith.addi %r, %b : i32", "%s = arith.ori %a, %a : i32", "equal", "uses %b"),
        (
            "%s = arith.ori %b, %b : i32",
            f"{SUB}\n%s = arith.addi %r, %b : i32",
            "differ",
            "uses %a",
        ),
        (
            "func.func @f(%a: i32, %b: i32) -> i32 {\n" + SUB + "\nreturn %r : i32 }",
            "%r = arith.subi %b, %a : i32",
            "differ",
            "by name",
        ),
        (BOTH, "\n".join(BOTH.splitlines()[::-1]), "equal", "results by name"),
        (BOTH, "%p = arith.addi %a, %b : i32\n%s = arith.muli %a, %b : i32", "differ", "by name"),
        (BOTH, BOTH.replace("%s", "%t"), "equal", "results by order, which is a guess"),
        (f"%k = arith.constant 1 : i8\n{SUB}", SUB, "equal", "%k is constant and unused"),
        (SCALED, "%r = arith.shli %m, %c1_i32 : i32", "equal", "only one side defines %m"),
        (SCALED, "%r = arith.muli %m, %k : i32", "differ", "only one side defines"),
    ],
)
def test_fragments(lab, before, after, outputs, words):
    row = lab.row(before, after)
    assert row.outputs == outputs and said(row, words), row.notes


@pytest.mark.parametrize(
    ("after", "words"),
    [("%r = arith.subi %a, %z : i64", "%a has two types"), (BOTH, "the signatures differ")],
)
def test_fragments_that_cannot_be_paired(lab, after, words):
    row = lab.row(SUB, after)
    assert (row.status, row.verdict) == ("invalid", None) and said(row, words)


@pytest.mark.parametrize(
    ("name", "type", "value"),
    [
        ("%c24", "index", "24"),
        ("%c-3_i8", "i8", "-3"),
        ("%c8_i32_0", "i32", "8"),
        ("%idx5", "index", "5"),
        ("%c24", "i32", None),
        ("%c300_i8", "i8", None),
        ("%c1", "i1", None),
    ],
)
def test_named_constants(lab, name, type, value):
    row = lab.row(f"%r = arith.ori {name}, {name} : {type}")
    assert (row.inputs == ()) == said(row, f"took {name} for the constant") == bool(value)
    assert not value or row.returned[0].head == (value,)


def test_with_inputs_a_named_constant_is_an_argument(write, tmp_path):
    file = write("%r = arith.addi %c2, %n : index")
    result = costlab.compare(file, file, inputs=["index=5", "n=6"], time=False, jobs=1)
    result.save(tmp_path / "r.json")
    for each in (result, costlab.rerun(tmp_path / "r.json", jobs=1)):
        assert each.results[0].inputs == ("index=5", "index=6")


TENSORS = """func.func @f(%a: tensor<6xf32>, %b: tensor<6xf32>) -> (tensor<6xf32>, f32, tensor<6xf32>) {
  %e = tensor.empty() : tensor<6xf32>
  %d = linalg.sub ins(%a, %b : tensor<6xf32>, tensor<6xf32>) outs(%e : tensor<6xf32>) -> tensor<6xf32>
  %i = arith.constant 2 : index
  %x = tensor.extract %a[%i] : tensor<6xf32>
  %u = tensor.insert %x into %b[%i] : tensor<6xf32>
  return %d, %x, %u : tensor<6xf32>, f32, tensor<6xf32>
}"""
ONE_SHOT = "--one-shot-bufferize=bufferize-function-boundaries"
IDENTITY = f"{ONE_SHOT} function-boundary-type-conversion=identity-layout-map"
OUTS = "--buffer-results-to-out-params=hoist-static-allocs modify-public-functions"


@pytest.fixture
def opt(tool):
    return lambda text, *flags: subprocess.check_output(
        [tool("mlir-opt-22"), *flags], input=text, text=True
    )


@pytest.mark.parametrize(
    ("flags", "allocs", "copies"),
    [([ONE_SHOT], 1, 0), ([IDENTITY, OUTS], 0, 1)],
    ids=["buffers", "outs"],
)
def test_a_program_and_its_bufferized_form(lab, opt, flags, allocs, copies):
    buffers = opt(TENSORS, *flags)
    right, wrong = lab.rows(TENSORS, buffers, buffers.replace("linalg.sub", "linalg.add"))
    assert (right.outputs, wrong.outputs) == ("equal", "differ"), right.notes
    assert (right.before.allocs, right.before.copies) == (1, 0)
    assert (right.after.allocs, right.after.copies) == (allocs, copies)
    assert said(right, "which is a guess") == (OUTS in flags)
    assert lab.row(buffers, TENSORS).outputs == "equal"


def test_layouts_may_differ(lab, opt):
    row = lab.row(opt(TENSORS, ONE_SHOT), opt(TENSORS, IDENTITY))
    assert row.outputs == "equal" and said(row, "only contiguous ones")


def absolute(type, body, arguments="", result=""):
    end = f"return %r : {result}" if result else "return"
    return f"func.func @f(%a: {type}{arguments}) -> ({result}) {{\n{body}\n{end} }}"


T, M = "tensor<4xf32>", "memref<4xf32>"
ON_TENSORS = f"%r = math.absf %a : {T}"
IN_PLACE = f"linalg.abs ins(%a : {M}) outs(%a : {M})"
INTO = f"linalg.abs ins(%a : {M}) outs(%r : {M})"


@pytest.mark.parametrize(
    ("after", "outputs"),
    [
        (absolute(M, IN_PLACE), "equal"),
        (absolute(M, ""), "differ"),
        (absolute(M, INTO, f", %r: {M}"), "equal"),
        (absolute(M, IN_PLACE, f", %r: {M}"), "differ"),
        (absolute(M, f"{INTO}\nmemref.dealloc %a : {M}", f", %r: {M}"), "differ"),
        (absolute(M, f"linalg.max ins(%a, %r : {M}, {M}) outs(%r : {M})", f", %r: {M}"), "differ"),
    ],
    ids=["in place", "idle", "out", "out unwritten", "frees", "reads its out"],
)
def test_results_left_in_arguments(lab, after, outputs):
    row = lab.row(absolute(T, ON_TENSORS, result=T), after)
    assert row.outputs == outputs, row.notes


def test_what_must_not_be_overwritten_is_compared(lab):
    before = absolute(T, ON_TENSORS, " {bufferization.writable = false}", T)
    out = f", %r: {M}"
    rows = lab.rows(before, absolute(M, INTO, out), absolute(M, f"{INTO}\n{IN_PLACE}", out))
    assert [row.outputs for row in rows] == ["equal", "differ"]
    allocating = absolute(M, f"%r = memref.alloc() : {M}\n{INTO}", result=M)
    assert lab.row(allocating, absolute(M, f"{INTO}\n{IN_PLACE}", out)).outputs == "differ"


def test_an_out_parameter_of_dynamic_size_has_the_result_s(lab):
    before, after = absolute(T, ON_TENSORS, result=T), absolute(M, INTO, f", %r: {M}")
    before, after = (text.replace("<4x", "<?x") for text in (before, after))
    right, wrong = lab.rows(before, after, after.replace("abs", "exp"))
    assert (right.outputs, wrong.outputs) == ("equal", "differ"), right.notes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (absolute(M, IN_PLACE), absolute(T, "")),
        (absolute(T, ON_TENSORS, result=T), absolute("memref<4xf32, strided<[2]>>", "")),
        (absolute(T, ON_TENSORS, result=T), absolute(M, "", ", %r: memref<5xf32>")),
    ],
    ids=["nothing to compare", "strides", "shape"],
)
def test_other_signatures_are_refused(lab, before, after):
    row = lab.row(before, after)
    assert row.verdict is None and said(row, "the signatures differ")


def test_one_file_may_hold_several_functions_twice(write):
    both = absolute(M, IN_PLACE) + "\n" + absolute(M, "").replace("@f", "@g") + "\n"
    rows = costlab.compare(write(both + both), run=False, jobs=1).results
    assert [(row.name, row.status) for row in rows] == [("f", "measured"), ("g", "measured")]

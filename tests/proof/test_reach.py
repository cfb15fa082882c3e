"""Each suggestion is checked by working out in Python what the program does with it."""

import pytest

from costlab.ir.bindings import position
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.evidence import Goal
from costlab.proof.reach import Reacher, reach

pytestmark = pytest.mark.usefixtures("context")

SECONDS = 60


def solve(text, op, outcome, case=None):
    """For the last op of that name."""
    module = ir.Module.parse(text)
    *_, found = (each for each in descendants(module.operation) if each.name == op)
    return reach(module, "f", Goal(op, position(found.location), outcome, case), SECONDS)


def scalars(assignment):
    return [assignment.values[position][None] for position in sorted(assignment.values)]


def element(assignment, argument, *index):
    values = assignment.values[argument]
    return values.get(index, values[None])


WRAPS = """func.func @f(%x: i32) -> i1 {
  %one = arith.constant 1 : i32
  %next = arith.addi %x, %one : i32
  %r = arith.cmpi slt, %next, %x : i32
  return %r : i1 }"""


def test_a_comparison_that_one_value_meets():
    assert scalars(solve(WRAPS, "arith.cmpi", "true")) == [2**31 - 1]
    assert scalars(solve(WRAPS, "arith.cmpi", "false")) != [2**31 - 1]
    assert solve(WRAPS, "arith.cmpi", "tie") == "unreachable"


def test_a_flag_makes_nothing_unreachable():
    promised = WRAPS.replace("%x, %one", "%x, %one overflow<nsw>")
    assert scalars(solve(promised, "arith.cmpi", "true")) == [2**31 - 1]


def test_a_select_on_a_constant():
    text = """func.func @f(%x: f32, %y: f32) -> f32 {
      %true = arith.constant true
      %r = arith.select %true, %x, %y : f32
      return %r : f32 }"""
    assert solve(text, "arith.select", "false") == "unreachable"
    assert solve(text, "arith.select", "true") != "unreachable"


@pytest.mark.parametrize("op", ["maximumf", "minnumf"])
def test_a_minimum_or_maximum(op):
    text = (
        f"func.func @f(%x: f32, %y: f32) -> f32 {{ %r = arith.{op} %x, %y : f32\nreturn %r : f32 }}"
    )
    pick = max if "max" in op else min
    for outcome, taken in (("true", 0), ("false", 1)):
        pair = scalars(solve(text, f"arith.{op}", outcome))
        assert pick(pair) == pair[taken] != pair[1 - taken]


def test_the_path_into_a_callee_and_no_division_by_zero():
    text = """func.func private @g(%v: i32, %m: memref<i32>) {
        %k = arith.constant -1 : i32
        %e = arith.cmpi eq, %v, %k : i32
        scf.if %e { memref.store %v, %m[] : memref<i32> }
        return }
      func.func @f(%x: i32, %y: i32, %m: memref<i32>) {
        %k = arith.constant 1000000 : i32
        %q = arith.divsi %x, %y : i32
        %large = arith.cmpi sgt, %x, %k : i32
        cf.cond_br %large, ^call, ^end
      ^call:
        call @g(%q, %m) : (i32, memref<i32>) -> ()
        cf.br ^end
      ^end:
        return }"""
    x, y = scalars(solve(text, "scf.if", "true"))
    assert x > 1000000
    assert int(x / y) == -1


def test_one_call_of_several_is_enough():
    text = """func.func private @g(%c: i1) { scf.if %c { }\nreturn }
      func.func @f(%c: i1) {
        %false = arith.constant false
        call @g(%false) : (i1) -> ()
        call @g(%c) : (i1) -> ()
        return }"""
    assert scalars(solve(text, "scf.if", "true")) == [1]


def test_a_recursive_call_may_pass_anything():
    text = """func.func private @g(%c: i1) {
        %true = arith.constant true
        scf.if %c { } else { func.call @g(%true) : (i1) -> () }
        return }
      func.func @f() {
        %false = arith.constant false
        call @g(%false) : (i1) -> ()
        return }"""
    assert solve(text, "scf.if", "true") is None


def test_a_carried_value_is_not_taken_for_its_first():
    text = """func.func @f() -> i1 {
      %false = arith.constant false
      %true = arith.constant true
      %r = affine.for %i = 0 to 8 iter_args(%seen = %false) -> i1 {
        scf.if %seen { }
        affine.yield %true : i1
      }
      return %r : i1 }"""
    assert solve(text, "scf.if", "true") is None


def test_neighbouring_elements_of_a_buffer():
    text = """func.func @f(%m: memref<?xi32>) -> i1 {
      %k = arith.constant 77777 : i32
      %a = affine.load %m[40] : memref<?xi32>
      %b = affine.load %m[41] : memref<?xi32>
      %gap = arith.subi %a, %b : i32
      %r = arith.cmpi eq, %gap, %k : i32
      return %r : i1 }"""
    found = solve(text, "arith.cmpi", "true")
    assert (element(found, 0, 40) - element(found, 0, 41)) % 2**32 == 77777
    assert 41 < found.sizes[0, 0] <= 4096


def test_through_a_slice_and_a_producer_into_a_reduction():
    text = """func.func @f(%a: tensor<8xi32>, %init: tensor<i32>) -> tensor<i32> {
      %k = arith.constant 5000000 : i32
      %s = tensor.extract_slice %a[2] [4] [1] : tensor<8xi32> to tensor<4xi32>
      %twice = linalg.add ins(%s, %s : tensor<4xi32>, tensor<4xi32>) outs(%s : tensor<4xi32>) -> tensor<4xi32>
      %r = linalg.reduce ins(%twice : tensor<4xi32>) outs(%init : tensor<i32>) dimensions = [0]
        (%x: i32, %sum: i32) {
          %e = arith.cmpi eq, %x, %k : i32
          %v = arith.select %e, %x, %sum : i32
          linalg.yield %v : i32
        }
      return %r : tensor<i32> }"""
    assert 2 * element(solve(text, "arith.select", "true"), 0, 2) % 2**32 == 5000000


def test_one_tensor_through_two_maps_has_two_elements():
    text = """!t = tensor<4x4xf32>
      func.func @f(%a: !t) -> !t {
      %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
          ins(%a : !t) outs(%a : !t) {
      ^bb0(%x: f32, %y: f32):
        %v = arith.maximumf %x, %y : f32
        linalg.yield %v : f32
      } -> !t
      return %r : !t }"""
    found = solve(text, "arith.maximumf", "true")
    indices = [(i, j) for i in range(4) for j in range(4)]
    assert any(element(found, 0, j, i) > element(found, 0, i, j) for i, j in indices)


def test_the_payload_of_a_named_op():
    text = """!t = tensor<4xi32>
      func.func @f(%a: !t, %b: !t) -> !t {
      %r = linalg.max ins(%a, %b : !t, !t) outs(%a : !t) -> !t
      return %r : !t }"""
    a, b = scalars(solve(text, "arith.maxsi", "false"))
    assert a < b


@pytest.mark.parametrize(
    ("outcome", "holds"),
    [
        ("no trip", lambda size: len(range(3, size, 100)) == 0),
        ("one trip", lambda size: len(range(3, size, 100)) == 1),
        ("several trips", lambda size: len(range(3, size, 100)) > 1),
        ("a remainder", lambda size: size > 3 and (size - 3) % 100 != 0),
    ],
)
@pytest.mark.parametrize(
    "loop", ["scf.for %i = %c3 to %size step %c100", "affine.for %i = 3 to %size step 100"]
)
def test_the_trips_of_a_loop_over_a_dynamic_size(loop, outcome, holds):
    text = f"""func.func @f(%m: memref<?xf32>) {{
      %c0 = arith.constant 0 : index
      %c3 = arith.constant 3 : index
      %c100 = arith.constant 100 : index
      %size = memref.dim %m, %c0 : memref<?xf32>
      {loop} {{ }}
      return }}"""
    size = solve(text, loop.split()[0], outcome).sizes[0, 0]
    assert holds(size)
    assert size <= 4096


def test_what_the_bounds_of_a_loop_rule_out():
    text = """func.func @f() {
      affine.for %i = 0 to 8 step 2 {
        affine.if affine_set<(d0) : (d0 - 7 >= 0)>(%i) { }
      }
      return }"""
    assert solve(text, "affine.if", "true") == "unreachable"
    assert solve(text.replace("step 2", ""), "affine.if", "true") is None
    assert solve(text, "affine.for", "a remainder") == "unreachable"


@pytest.mark.parametrize(
    ("op", "code"),
    [
        ("scf.index_switch", "%i = arith.index_cast %x : i32 to index\nscf.index_switch %i case -5 { scf.yield } case 9000 { scf.yield } default { }"),
        ("cf.switch", "cf.switch %x : i32, [default: ^end, -5: ^end, 9000: ^end]\n^end:"),
    ],
)  # fmt: skip
def test_the_cases_of_a_switch(op, code):
    text = f"func.func @f(%x: i32) {{\n{code}\nreturn }}"
    assert [scalars(solve(text, op, "case", case)) for case in (-5, 9000)] == [[-5], [9000]]
    assert scalars(solve(text, op, "case")) not in ([-5], [9000])


def test_an_op_that_is_not_there_or_not_modelled_has_no_answer():
    text = "func.func @f(%x: f80) -> i1 {\n%r = arith.cmpf olt, %x, %x : f80\nreturn %r : i1 }"
    assert solve(text, "arith.cmpf", "true") is None
    module = ir.Module.parse(WRAPS)
    assert Reacher(module, "f").reach(Goal("scf.if", (1, 1), "true"), SECONDS) is None

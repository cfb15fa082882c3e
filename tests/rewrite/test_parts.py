"""Taking the difference between two versions of a program apart."""

import random

import pytest

from costlab.ir.bindings import clone
from costlab.ir.digest import digest
from costlab.ir.passes import run_passes
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.rewrite.parts.cutting import Region, likeness
from costlab.rewrite.parts.splicing import each_place

pytestmark = pytest.mark.usefixtures("context")


def chain(steps):
    """Each step is an op with the last value and an earlier one."""
    lines = [f"%v{n + 1} = arith.{op} %v{n}, %v{m} : i32" for n, (op, m) in enumerate(steps)]
    body = "\n".join(lines)
    return ir.Module.parse(
        f"func.func @f(%v0: i32) -> i32 {{\n{body}\nreturn %v{len(steps)} : i32}}"
    )


@pytest.mark.parametrize("seed", range(10))
def test_each_place_is_that_edit_alone(seed):
    chance = random.Random(seed)
    steps = [("addi", chance.randint(0, n)) for n in range(12)]
    edits = sorted(chance.sample(range(0, 12, 2), 3))

    def edited(*places):
        return chain([("muli" if n in places else op, m) for n, (op, m) in enumerate(steps)])

    found = each_place(edited(), edited(*edits))
    assert [firing.line for firing, _ in found] == [n + 2 for n in edits]
    assert [digest(module) for _, module in found] == [digest(edited(n)) for n in edits]


def places_of(text, passes):
    run_passes(after := clone(before := ir.Module.parse(text)), passes)
    return [module for _, module in each_place(before, after)]


def test_ops_that_leave_one_loop_are_places_of_their_own():
    text = """
    func.func @f(%a: f32, %b: f32, %n: index) -> f32 {
      %r = scf.for %i = %n to %n step %n iter_args(%s = %a) -> f32 {
        %x = math.exp %a : f32
        %y = math.sin %b : f32
        %p = arith.addf %s, %x : f32
        %q = arith.addf %p, %y : f32
        scf.yield %q : f32
      }
      return %r : f32
    }"""
    outside = [
        [op.name for op in descendants(module.operation) if op.parent.name == "func.func"][:-2]
        for module in places_of(text, "loop-invariant-code-motion")
    ]
    assert outside == [["math.exp"], ["math.sin"]]


def test_changes_to_one_buffer_are_one_place():
    def stores(op):
        return ir.Module.parse(f"""
        func.func @f(%a: memref<f32>, %b: memref<f32>, %v: f32) {{
          {op}.store %v, %a[] : memref<f32>
          {op}.store %v, %b[] : memref<f32>
          {op}.store %v, %a[] : memref<f32>
          return
        }}""")

    found = each_place(stores("memref"), stores("affine"))
    assert [str(module).count("affine.store") for _, module in found] == [1, 2]


T = "tensor<4xf32>"


def lookup(op, weight="w"):
    return ir.Module.parse(f"""
    func.func @f(%t: {T} {{bufferization.writable = false}}, %ids: tensor<4xindex>, %n: index,
                 %other: {T}) -> (f32, {T}) {{
      %c4 = arith.constant 4 : index
      %w = arith.constant dense_resource<{weight}> : {T}
      %ok = arith.cmpi ult, %n, %c4 : index
      cf.assert %ok, "in range"
      %bound = arith.constant dense<4> : tensor<4xindex>
      %wrapped = arith.remui %ids, %bound : tensor<4xindex>
      %i = tensor.extract %wrapped[%n] : tensor<4xindex>
      %far = math.sin %other : {T}
      %fresh = math.exp %t : {T}
      %new = arith.{op} %fresh, %w : {T}
      %x = tensor.extract %new[%i] : {T}
      return %x, %far : f32, {T}
    }}""")


def test_a_cut_out_keeps_what_makes_indices_valid_and_what_is_fresh():
    [cut] = Region(lookup("addf"), lookup("mulf"), "f").cut_outs()
    for side in (cut.before, cut.after):
        names = {op.name for op in descendants(side.operation)}
        assert {"cf.assert", "arith.remui", "linalg.copy"} <= names
        assert not {"math.sin", "math.exp"} & names
    assert set(cut.origins) == {1, 2, None}


def test_the_names_of_weights_make_no_new_kind():
    def kind(op, weight):
        return likeness(Region(lookup("addf", weight), lookup(op, weight), "f").core())

    assert kind("mulf", "a") == kind("mulf", "b") != kind("subf", "c")

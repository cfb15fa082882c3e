"""Compiling a kernel at a time finds all that compiling the whole does."""

import numpy as np
import pytest
from programs import comparable

from costlab.native.code import Linked
from costlab.native.compile import checked_build, timed_build
from costlab.support.errors import UsageError
from costlab.support.shipped import BENCHMARKS

T = "tensor<64xi32>"


def chain(*steps):
    """Each step is an op of arith and a constant, on a line of its own."""
    lines = (
        f"%c{n} = arith.constant {value} : i32 %t{n + 1} = linalg.map ins(%t{n} : {T}) outs(%t{n} : {T}) "
        f"(%a: i32, %o: i32) {{ %r = arith.{op} : i32 linalg.yield %r : i32 }}".replace(
            "%c ", f"%c{n} "
        ).replace("%c,", f"%c{n},")
        for n, (op, value) in enumerate(steps)
    )
    body = "\n".join(lines)
    return f"func.func @f(%t0: {T}) -> {T} {{\n{body}\nreturn %t{len(steps)} : {T} }}"


ADD, TRIPLE, DIVIDE_BY = ("addi %a, %c", 1), ("muli %a, %c", 3), ("divui %c, %a", 1)


def test_equal_kernels_are_compiled_once_and_others_kept_apart(prepared, outputs):
    build = checked_build(prepared(chain(ADD, TRIPLE, ADD, ("addi %a, %c", 2), TRIPLE)), 0)
    values = np.arange(64, dtype=np.int32)
    assert len(build.code.kernels) == 3
    assert outputs(build, values)[0].tolist() == (((values + 1) * 3 + 3) * 3).tolist()


def test_a_loop_may_call_a_function_that_has_kernels(prepared, outputs):
    text = f"""func.func private @square(%x: {T}) -> {T} {{
      %e = tensor.empty() : {T}
      %r = linalg.mul ins(%x, %x : {T}, {T}) outs(%e : {T}) -> {T}
      return %r : {T}
    }}
    func.func @f(%x: {T}) -> {T} {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %x) -> {T} {{
        %next = func.call @square(%t) : ({T}) -> {T}
        scf.yield %next : {T}
      }}
      return %r : {T}
    }}"""
    values = np.arange(64, dtype=np.int32)
    assert outputs(checked_build(prepared(text), 0), values)[0].tolist() == (values**4).tolist()
    assert timed_build(prepared(text), 0).code.kernels


def test_a_shared_kernel_blames_the_line_of_the_use_that_failed(lab):
    row = lab.row(chain(DIVIDE_BY, DIVIDE_BY, DIVIDE_BY), compile="kernels", inputs="64xi32=5")
    assert any("test.mlir:3: division by zero" in note for note in row.notes), row.notes


def test_identical_code_covers_the_kernels_and_their_order(prepared):
    def fingerprint(*steps):
        return Linked(timed_build(prepared(chain(*steps)), 0).code).fingerprint()

    others = [(ADD, TRIPLE, TRIPLE), (ADD, ("muli %a, %c", 5), ADD), (TRIPLE, ADD, ADD)]
    assert fingerprint(ADD, TRIPLE, ADD) == fingerprint(ADD, TRIPLE, ADD)
    assert len({fingerprint(*steps) for steps in [(ADD, TRIPLE, ADD), *others]}) == 4


def test_llvm_sees_a_small_constant_inside_a_kernel(prepared):
    def code(value):
        text = f"""func.func @f(%x: {T}) -> {T} {{
          %w = arith.constant dense<{value}> : {T}
          %r = linalg.div ins(%x, %w : {T}, {T}) outs(%x : {T}) -> {T}
          return %r : {T}
        }}"""
        [kernel] = timed_build(prepared(text), 0).code.kernels.values()
        return kernel.object_file

    assert code(2) != code(7)


@pytest.mark.slow
def test_a_fault_in_one_of_many_equal_kernels_is_found(lab):
    steps = [ADD] * 100
    row = lab.row(chain(*steps), chain(*steps[:57], ("addi %a, %c", 2), *steps[58:]), solver_time=0)
    assert (row.compiled, row.outputs) == ("kernels", "differ")
    assert any("a kernel at a time" in note for note in row.notes)


def test_the_baseline_decides_for_both_sides(lab):
    row = lab.row(chain(ADD), chain(ADD, ("addi %a, %c", 0)), solver_time=0)
    assert (row.compiled, row.outputs) == ("whole", "equal")
    with pytest.raises(UsageError, match="auto, whole or kernels"):
        lab.row(chain(ADD), compile="both")


@pytest.mark.slow
@pytest.mark.parametrize("pipeline", ["plain", "vector", "affine"])
def test_both_ways_give_the_same_row(lab, pipeline):
    for file in sorted(BENCHMARKS.glob("[!z]*/*.mlir"))[len(pipeline) :: 18]:
        whole, outlined = (
            comparable(lab.row(file.read_text(), pipeline=pipeline, compile=way))
            for way in ("whole", "kernels")
        )
        assert (whole.pop("compiled"), outlined.pop("compiled")) == ("whole", "kernels")
        assert {**whole, "notes": ()} == {**outlined, "notes": ()}, file

import random

import numpy as np
import pytest

from costlab.ir.listing import diff, snapshot, text_of
from costlab.mlir import ir

pytestmark = pytest.mark.usefixtures("context")


def text(source):
    return text_of(ir.Module.parse(source))


def chain(steps, name="f"):
    """Each step is an op's name, and how far back its two operands are."""
    values, lines = ["%x", "%y"], []
    for at, (op, left, right) in enumerate(steps):
        lines.append(f"%v{at} = arith.{op} {values[-left]}, {values[-right]} : f32")
        values.append(f"%v{at}")
    body = "\n".join([*lines, f"return {values[-1]} : f32"])
    return text(f"func.func @{name}(%x: f32, %y: f32) -> f32 {{ {body} }}")


def changes(before, after):
    return [line for line in diff(before, after).splitlines()[2:] if line[0] in "+-"]


def test_the_name_of_the_entry_is_no_difference():
    assert diff(chain([("addf", 1, 2)], "foo"), chain([("addf", 1, 2)], '"b a r"')) == ""


@pytest.mark.parametrize("length", [10, 20_000])
def test_renumbering_is_ignored(length):
    steps = [("addf", 1, 1)] * length
    changed = changes(chain(steps), chain([("mulf", 1, 2), ("addf", 2, 2), *steps[1:]]))
    assert changed == ["+    %new_0 = arith.mulf %arg1, %arg0 : f32"]


def test_rewiring_is_a_difference():
    before, after = (chain([("addf", 1, 2), ("subf", *uses)]) for uses in ((1, 2), (2, 1)))
    assert changes(before, after) == [
        "-    %1 = arith.subf %0, %arg1 : f32",
        "+    %1 = arith.subf %arg1, %0 : f32",
    ]


def test_only_the_same_program_has_an_empty_diff():
    generator = random.Random(0)
    choices = [(op, left, right) for op in ("addf", "subf") for left in (1, 2) for right in (1, 2)]
    for _ in range(200):
        before = generator.choices(choices, k=4)
        after = [generator.choice(choices) if generator.random() < 0.2 else x for x in before]
        assert bool(changes(chain(before), chain(after))) == (before != after)


def test_a_long_diff_is_cut():
    lines = diff(chain([("addf", 1, 2)] * 5000), chain([("mulf", 1, 2)] * 5000)).splitlines()
    assert len(lines) < 2100
    assert lines[-1].endswith("more lines")


def inline_weights(data):
    return text(f"""func.func @f() -> tensor<4096xi8> {{
      %w = arith.constant dense<"0x{data.hex()}"> : tensor<4096xi8>
      return %w : tensor<4096xi8>
    }}""")


def resource_weights(data):
    return text(f"""func.func @f() -> tensor<4096xi8> {{
      %w = arith.constant dense_resource<weights> : tensor<4096xi8>
      return %w : tensor<4096xi8>
    }}
    {{-# dialect_resources: {{ builtin: {{ weights: "0x01000000{data.hex()}" }} }} #-}}""")


@pytest.mark.parametrize("program", [inline_weights, resource_weights])
def test_weights_are_left_out_but_still_tell_programs_apart(program):
    data = np.random.default_rng(0).bytes(4096)
    first, again, other = program(data), program(data), program(data[:-1] + b"x")
    assert len(first) < 400
    assert diff(first, again) == ""
    assert len(changes(first, other)) == 2
    assert snapshot(first, None).sha256 == snapshot(again, None).sha256
    assert snapshot(first, None).sha256 != snapshot(other, None).sha256

import itertools
import random
import subprocess

import numpy as np
import pytest

import costlab
from costlab.ir.listing import diff, snapshot, text_of
from costlab.mlir import ir
from costlab.rewrite.spec.catalog import shipped_patterns
from costlab.support.shipped import BENCHMARKS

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


@pytest.fixture
def check_diff(tool, tmp_path):
    """Applies a diff with `patch`, which may not shift or loosen a hunk, and parses the outcome."""

    def check(before, after, difference):
        file = tmp_path / "patched.mlir"
        file.write_text(before)
        if difference:
            command = [tool("patch"), "--fuzz=0", "--no-backup-if-mismatch", file]
            assert "offset" not in subprocess.check_output(command, input=difference, text=True)
        assert text(file.read_text()) == after, difference

    return check


MAPS = ["(i, j) -> (i, j)", "(i, j) -> (j, i)", "(i, j) -> (i, 0)", "(i, j) -> (0, j)"]


def nested(generator, choices):
    """A function with regions in regions. Programs that share most `choices` are much alike."""
    numbers = itertools.count()

    def pick(options):
        return options[next(choices) % len(options)]

    def block(values, depth):
        lines, values = [], list(values)
        for _ in range(pick([1, 2, 3])):
            v, a, b = f"%v{next(numbers)}", pick(values), pick(values)
            match pick(
                ["exp", "add", "constant", *["for", "if", "while", "generic", "map"] * depth]
            ):
                case "exp":
                    lines.append(f'{v} = math.exp {a} {{note = "%0 #map {{"}} : f32')
                case "add":
                    lines.append(f"{v} = arith.addf {a}, {b} : f32")
                case "constant":
                    lines.append(f"{v} = arith.constant {pick([1, 2])}.0 : f32")
                case "for":
                    body, last = block([*values, f"{v}a", f"{v}b"], depth - 1)
                    lines.append(f"""{v}, {v}_ = scf.for {v}i = %n to %n step %n iter_args({v}a = {a}, {v}b = {b}) -> (f32, f32) {{
                      {body} scf.yield {last}, {v}a : f32, f32 }}""")
                case "if":
                    arms = ["{} scf.yield {} : f32".format(*block(values, depth - 1)) for _ in "ab"]
                    lines.append(f"{v} = scf.if %c -> f32 {{ {arms[0]} }} else {{ {arms[1]} }}")
                case "while":
                    body, last = block([*values, f"{v}b"], depth - 1)
                    lines.append(f"""{v} = scf.while ({v}a = {a}) : (f32) -> f32 {{ scf.condition(%c) {v}a : f32 }}
                      do {{ ^bb0({v}b: f32): {body} scf.yield {last} : f32 }}""")
                case kind:
                    body, last = block([*values, f"{v}a", f"{v}b"], depth - 1)
                    operands, arguments = "ins(%t : !t) outs(%t : !t)", f"({v}a: f32, {v}b: f32)"
                    body += f" linalg.yield {last} : f32"
                    maps = f"affine_map<{pick(MAPS)}>, affine_map<{pick(MAPS[:2])}>"
                    lines.append(
                        f"{v}t = linalg.map {operands} {arguments} {{ {body} }}"
                        if kind == "map"
                        else f"""{v}t = linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"]}}
                          {operands} {{ ^bb0{arguments}: {body} }} -> !t"""
                    )
                    lines.append(f"{v} = tensor.extract {v}t[%n, %n] : !t")
            values.append(v)
        return "\n".join(lines), values[-1]

    first, x = block(["%x"], 2)
    second, y = block(["%x", x], 1)
    # A block that is printed before the one that defines its operand.
    blocks = [f"^one: {second} cf.br ^two", f"^two: return {y} : f32"]
    generator.shuffle(blocks)
    return text(f"""!t = tensor<4x4xf32>
      func.func @f(%x: f32, %n: index, %c: i1, %t: !t) -> f32 {{ {first} cf.br ^one {" ".join(blocks)} }}""")


def test_a_diff_applied_to_before_gives_after(check_diff):
    generator = random.Random(0)
    for _ in range(150):
        old = [generator.randrange(1000) for _ in range(2000)]
        new = [generator.randrange(1000) if generator.random() < 0.08 else n for n in old]
        before, after = (nested(generator, iter(choices)) for choices in (old, new))
        check_diff(before, after, diff(before, after))


def test_a_value_that_leaves_a_region_takes_no_name_from_within_another(check_diff):
    def program(outside, first, second):
        return text(f"""func.func @f(%x: f32, %c: i1) {{ {outside}
          scf.if %c {{ %a = math.exp %x : f32 {first} }} scf.if %c {{ {second} }} return }}""")

    use = "vector.print %b : f32"
    before = program("", "vector.print %a : f32", f"%b = math.sin %x : f32 {use}")
    after = program("%b = math.cos %x : f32", "vector.print %a : f32", use)
    check_diff(before, after, diff(before, after))


def test_an_entry_keeps_its_name_if_a_helper_has_the_other(check_diff):
    before = text("func.func @f() { return }")
    after = text("func.func private @f() { return } func.func @g() { call @f() : () -> () return }")
    check_diff(before, after, diff(before, after))


@pytest.mark.slow
@pytest.mark.parametrize("pattern", shipped_patterns())
def test_every_shipped_diff_applies(check_diff, pattern):
    folders = BENCHMARKS / "contexts", BENCHMARKS / "kernels"
    listings = [row.ir for row in costlab.evaluate(pattern, *folders, run=False).results if row.ir]
    assert listings
    for each in listings:
        check_diff(each.before.tensor, each.after.tensor, each.tensor_diff)
        check_diff(each.before.buffer, each.after.buffer, each.buffer_diff)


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

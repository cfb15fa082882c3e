import os
import random
import subprocess
import sys

import pytest

import costlab
from costlab.ir.bindings import new_context
from costlab.ir.digest import digest
from costlab.mlir import ir

pytestmark = pytest.mark.usefixtures("context")

PROGRAM = """
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
func.func private @callee(%a: i32) -> i32 {
  %b = arith.muli %a, %a : i32
  return %b : i32
}
func.func @unrelated(%a: i32) -> i32 {
  %b = arith.xori %a, %a : i32
  return %b : i32
}
func.func @entry(%c: i1, %x: i32, %m: memref<2x2xf32>) -> (i32, tensor<1xi32>, memref<2xi32>) {
  %three = arith.constant 3 : i32
  %five = arith.constant 5 : i32
  cf.assert %c, "50%a"
  %sum = llvm.add %x, %three overflow<nsw> : i32
  %less = arith.subi %sum, %five : i32 loc("here.mlir":1:2)
  %called = func.call @callee(%less) : (i32) -> i32
  linalg.matmul ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  %weights = arith.constant dense_resource<blob> : tensor<1xi32>
  %table = memref.get_global @table : memref<2xi32>
  return %called, %weights, %table : i32, tensor<1xi32>, memref<2xi32>
}
{-# dialect_resources: { builtin: { blob: "0x0400000001000000" } } #-}
"""
THREE, FIVE = "  %three = arith.constant 3 : i32\n", "  %five = arith.constant 5 : i32\n"


def digest_of(text, entry="entry"):
    """In a context of its own: one that has met a resource before would rename it."""
    with new_context(), ir.Location.unknown():
        return digest(ir.Module.parse(text), entry)


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


@pytest.mark.parametrize(("old", "new"), [
    ("%sum", "%total"),
    ('"here.mlir":1:2', '"there.mlir":30:4'),
    ("  cf.assert", "\n\n  // Later.\n  cf.assert"),
    (THREE + FIVE, FIVE + THREE),
    (FIVE, FIVE + "  %unused = arith.constant 9 : i32\n"),
    ("arith.xori", "arith.andi"),
], ids=["value name", "location", "layout", "constant order", "unused constant", "unreached function"])  # fmt: skip
def test_what_it_ignores(old, new):
    assert digest_of(edited(PROGRAM, old, new)) == digest_of(PROGRAM)


@pytest.mark.parametrize(("old", "new"), [
    ("50%a", "50%b"),
    ("overflow<nsw>", "overflow<nuw>"),
    (" overflow<nsw>", ""),
    ("0x0400000001000000", "0x0400000002000000"),
    ("arith.muli", "arith.addi"),
    ("dense<[1, 2]>", "dense<[1, 3]>"),
    ("constant 5", "constant 6"),
    ("%sum, %five", "%five, %sum"),
    ("2x2xf32", "2x2xf64"),
], ids=["string", "other property", "no property", "resource", "callee", "global", "constant", "operands", "type"])  # fmt: skip
def test_what_it_sees(old, new):
    assert digest_of(edited(PROGRAM, old, new)) != digest_of(PROGRAM)


def test_it_sees_the_body_of_a_named_op():
    text = """func.func @entry(%m: memref<2xf32>) {
      linalg.add ins(%m, %m : memref<2xf32>, memref<2xf32>) outs(%m : memref<2xf32>)
      return
    }"""
    generic = ir.Module.parse(text).operation.get_asm(print_generic_op_form=True)
    other = edited(generic, '"arith.addf"', '"arith.subf"')
    assert str(ir.Module.parse(other)) == str(ir.Module.parse(text))
    assert digest_of(other) != digest_of(generic) == digest_of(text)


def test_the_entry_s_name_does_not_count_even_where_it_calls_itself():
    recursive = edited(
        PROGRAM, "  %b = arith.muli %a, %a : i32", "  %b = call @callee(%a) : (i32) -> i32"
    )
    assert digest_of(edited(PROGRAM, "@entry", "@other"), "other") == digest_of(PROGRAM)
    assert digest_of(edited(recursive, "@callee", "@other"), "other") == digest_of(
        recursive, "callee"
    )


def test_without_an_entry_it_covers_every_function():
    assert digest_of(edited(PROGRAM, "arith.xori", "arith.andi"), None) != digest_of(PROGRAM, None)


def test_it_leaves_the_module_as_it_is():
    module = ir.Module.parse(edited(PROGRAM, THREE + FIVE, FIVE + THREE))
    before = module.operation.get_asm(enable_debug_info=True)
    digest(module), digest(module, "entry")
    assert module.operation.get_asm(enable_debug_info=True) == before


def test_it_is_the_same_in_another_process():
    script = """if True:
        import sys
        from costlab.ir.bindings import new_context
        from costlab.ir.digest import digest
        from costlab.mlir import ir
        with new_context(), ir.Location.unknown():
            print(digest(ir.Module.parse(sys.stdin.read()), "entry"))"""
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    command = [sys.executable, "-c", script]
    there = subprocess.check_output(command, input=PROGRAM, env=environment, text=True)
    assert there.strip() == digest_of(PROGRAM)


def test_a_rewrite_that_changes_only_a_string_matches(pattern_file, write):
    reword = pattern_file("""
    @pattern("cf.assert")
    def reword(op, rewriter):
        if op.attributes["msg"].value != "50%a":
            return True
        dialects.cf.assert_(op.operands[0], "50%b")
        rewriter.erase_op(op)
    """)
    program = write('func.func @f(%c: i1) {\n  cf.assert %c, "50%a"\n  return\n}')
    [row] = costlab.evaluate(reword, program, run=False).results
    assert (row.status, row.matches) == ("measured", 1), row.notes
    assert '"50%b"' in row.ir.tensor_diff


def spelt(steps, rng):
    """A chain of (op, constant) steps, with random names, locations and places for its constants."""
    names = [f"%v{number}" for number in rng.sample(range(1000), len(steps) + 1)]
    constants = {value: f"%k{rng.randrange(1000)}_{value}" for _, value in steps}
    lines = [
        f'{names[n + 1]} = arith.{op} {names[n]}, {constants[value]} : i32 loc("f":{rng.randrange(99)}:1)'
        for n, (op, value) in enumerate(steps)
    ]
    for value, name in constants.items():
        first_use = next(n for n, line in enumerate(lines) if f" {name} " in line)
        lines.insert(rng.randint(0, first_use), f"{name} = arith.constant {value} : i32")
    entry, body = f"f{rng.randrange(1000)}", "\n".join(lines)
    return (
        f"func.func @{entry}({names[0]}: i32) -> i32 {{\n{body}\nreturn {names[-1]} : i32 }}",
        entry,
    )


@pytest.mark.parametrize("seed", range(2))
def test_digests_are_equal_exactly_where_programs_are(seed):
    rng, pairs = random.Random(seed), set()
    for _ in range(100):
        count = rng.randint(1, 3)
        steps = tuple((rng.choice(["addi", "subi"]), rng.randint(1, 3)) for _ in range(count))
        for _ in range(2):
            text, entry = spelt(steps, rng)
            pairs.add((steps, digest(ir.Module.parse(text), entry)))
    programs, digests = map(set, zip(*pairs, strict=True))
    assert len(pairs) == len(programs) == len(digests) > 30

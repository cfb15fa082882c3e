"""Fragments, nested modules, scripts, foreign dialects, bytecode, and the words of each refusal."""

import subprocess

import pytest

from costlab.frontend.parse import parse
from costlab.frontend.text.draft import EditedText
from costlab.frontend.text.reader import read
from costlab.frontend.upgrade import upgrade
from costlab.ir import walk
from costlab.ir.bindings import from_bytecode, new_context, position, to_bytecode
from costlab.mlir import ir
from costlab.model.source import Source
from costlab.support.errors import Failure

SQUARE = "func.func @f(%x: f32) -> f32 {\n  %r = arith.mulf %x, %x : f32\n  return %r : f32\n}\n"


def signatures(module):
    return {
        name: str(op.attributes["function_type"]) for name, op in walk.functions(module).items()
    }


@pytest.mark.parametrize(
    ("fragment", "signature"),
    [
        ("%c = arith.constant 1 : i8", "() -> i8"),
        ("%r = arith.maxf %b, %a : f32 // old\n%s = math.exp %r : f32", "(f32, f32) -> f32"),
        ("%r = tensor.extract %t[%i] : tensor<?xi8>", "(tensor<?xi8>, index) -> i8"),
        ("%r:2 = arith.mulsi_extended %a, %a : i8", "(i8) -> (i8, i8)"),
        ("%r = arith.addi %0#0, %0#1 : i8", "(i8, i8) -> i8"),
        ("memref.store %x, %m[] : memref<f32>", "(f32, memref<f32>) -> ()"),
        ("%x : tensor<2xi8>", "(tensor<2xi8>) -> tensor<2xi8>"),
        ("%r = math.exp %x : f32\nreturn %x : f32", "(f32) -> f32"),
        ("%r = math.exp %x : f16\nlinalg.yield %r : f16", "(f16) -> f16"),
        (
            "%a = arith.addi %i, %i : index\n#m = affine_map<(d) -> (d + 1)>\n"
            "%b = affine.apply #m(%a)",
            "(index) -> index",
        ),
        (
            "%r = scf.for %j = %i to %i step %i iter_args(%a = %x) -> f32 {\n"
            "  scf.yield %a : f32\n}",
            "(index, f32) -> f32",
        ),
        ("func.func private @g(i8) -> i8\n%r = call @g(%a) : (i8) -> i8", "(i8) -> i8"),
    ],
)
def test_fragment(fragment, signature, parsed):
    result = parsed(fragment)
    assert signatures(result.module)["fragment"] == signature
    assert result.notes[-1].text.startswith("wrapped the ops in @fragment")


def test_fragment_arguments_come_in_order_of_use_and_ops_keep_their_place(parsed):
    result = parsed("\n%r = arith.subf %z, %a : f32")
    assert "takes %z, %a and returns %r" in result.notes[-1].text
    assert position(walk.descendants(result.module.operation)[1].location) == (2, 6)


def test_nested_modules_keep_their_own_callees(parsed):
    one = """module {{
      func.func private @g() -> {0}
      func.func @f() {{ call @g() : () -> {0} return }} }}"""
    module = parsed(one.format("i8") + one.format("f32")).module
    assert list(signatures(module)) == ["g", "f", "g_1", "f_1"]
    assert "call @g_1() : () -> f32" in str(module) and module.operation.verify()


@pytest.mark.parametrize(
    "script",
    [
        """module attributes {transform.with_named_sequence} {
          transform.named_sequence @__transform_main(%r: !transform.any_op {transform.readonly}) {
            transform.yield } }""",
        """transform.sequence failures(propagate) { ^bb0(%r: !transform.any_op):
          transform.long_gone %r [4] }""",
    ],
)
def test_transform_script_is_set_aside(script, parsed):
    result = parsed(SQUARE + script)
    assert str(result.module) == str(parsed(SQUARE).module)
    assert "transform script" in result.notes[0].text


def test_foreign_generic_ops_can_be_counted(parsed):
    result = parsed(SQUARE.replace("arith.mulf %x, %x : f32", '"toy.op"(%x) : (f32) -> f32'))
    assert "'toy'" in result.uncostable and "toy.op" in str(result.module)
    assert parsed(SQUARE).uncostable is None


def test_foreign_annotations_do_not_stop_costing(parsed):
    result = parsed(f'module attributes {{hal.target = #hal.device<"cpu">}} {{ {SQUARE} }}')
    assert result.uncostable is None and "hal" in result.notes[0].text
    bytecode = to_bytecode(result.module)
    with new_context():
        assert list(signatures(from_bytecode(bytecode))) == ["f"]


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        (SQUARE.replace("%x, %x", "%x %x"), "invalid", r"in.mlir:2:\d+: expected ','"),
        (SQUARE.replace("arith.mulf", "toy.mul"), "unsupported", r"2:8: .*'toy'.*print-op-generic"),
        (SQUARE.replace("  return", "  ...\n  return"), "invalid", r"3:3: '\.\.\.' stands for"),
        (SQUARE.replace("%x: f32", "\u2026"), "invalid", r"1:14: '\.\.\.' stands for"),
        ("%c = arith.constant dense<[1, ...]> : tensor<9xi8>", "invalid", r"1:21: '\.\.\.'"),
        ("%r = affine.apply #map(%i)", "invalid", r"1:\d+: undefined symbol alias id 'map'; its"),
        (SQUARE.replace("\n", " ") * 2, "invalid", r"1:\d+: redefinition of symbol.*// -----"),
        (SQUARE[:-3], "invalid", "cut short"),
        (SQUARE.replace("arith.mulf %x, %x : f32", '"arith.no"() : () -> f32'), "invalid", "2:8"),
    ],
)
def test_refusal(text, status, message, parsed):
    with pytest.raises(Failure, match=message) as caught:
        parsed(text)
    assert caught.value.status == status


def test_bytecode(parsed, tmp_path):
    module = parsed(SQUARE).module
    (tmp_path / "a.mlirbc").write_bytes(to_bytecode(module))
    (source,) = read([tmp_path / "a.mlirbc"])
    assert str(parse(source).module) == str(module)


def test_old_bytecode_says_so(context, tool):
    old = b'%c = "tosa.const"() {value = dense<1> : tensor<2xi8>} : () -> tensor<2xi8>\n'
    old += b"%r = tosa.reduce_prod %c {axis = 0 : i32} : (tensor<2xi8>) -> tensor<1xi8>"
    command = [tool("mlir-opt-19"), "--emit-bytecode"]
    bytecode = subprocess.run(command, input=old, capture_output=True, check=True).stdout
    with pytest.raises(Failure, match=r"written by MLIR 19.*print it as text"):
        parse(Source("a.mlirbc", bytecode))


def test_public_files(shared):
    sources = list(read([shared / "corpus"]))
    costable = 0
    for source in [*sources, *read([shared / "threads"])]:
        with new_context(), ir.Location.unknown():
            try:
                costable += parse(source).uncostable is None
            except Failure as failure:
                assert "threads" not in source.file and source.file in failure.message
    assert len(sources) == 1740 and costable >= 1660


def test_no_rule_touches_valid_public_files(shared):
    for source in read([shared / "corpus" / "upstream-2026-07"]):
        assert upgrade(EditedText(source.content)).draft.notes == (), source.file


@pytest.mark.parametrize(
    "text",
    [
        "func.func @f(%a: memref<2x2xf32, affine_map<(i, a) -> (a, i)>>) { return }",
        "func.func @f() attributes {m = affine_map<(i, j) -> (j, i)>} { return }",
        "func.func\n@f() { return }",
        "module\n{ func.func @f() { return } }",
    ],
)
def test_valid_ir_is_never_taken_for_prose(text, parsed):
    result = parsed(text)
    assert str(result.module) == str(ir.Module.parse(text)) and not result.notes

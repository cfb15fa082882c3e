"""Each phrase is found in what the real MLIR says, so a new MLIR's rewording fails here."""

import re
import subprocess
import sys
from unittest.mock import ANY

import pytest

from costlab.ir.passes import sequence
from costlab.ir.walk import descendants
from costlab.mlir import ir, passmanager
from costlab.support.mlir_wording import Phrase

pytestmark = pytest.mark.usefixtures("context")

T = "tensor<4xf32>"
BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries}"
CONFLICT = f"""func.func @f(%t: {T}, %x: f32, %i: index) -> ({T}, f32) {{
  %new = tensor.insert %x into %t[%i] : {T}
  %old = tensor.extract %t[%i] : {T}
  return %new, %old : {T}, f32
}}"""
LOOP = """func.func @f(%n: index) {
  %m = memref.alloc() : memref<f32>
  scf.for %i = %n to %n step %n { memref.copy %m, %m : memref<f32> to memref<f32> }
  return
}"""
CUSTOM = f"""func.func @f(%t: {T}) -> {T} {{
  %r = tosa.abs %t : ({T}) -> {T}
  return %r : {T}
}}"""


def after(passes, text=""):
    """The IR that the passes give, or else MLIR's complaint."""
    try:
        module = ir.Module.parse(text)
        passmanager.PassManager.parse(f"builtin.module({passes})").run(module.operation)
    except ir.MLIRError as error:
        return "\n".join(each.message for each in error.error_diagnostics)
    except ValueError as error:
        return str(error)
    return module


def script_error(body, text):
    from costlab.mlir.dialects.transform import interpreter

    module, library = ir.Module.parse(text), ir.Module.parse(sequence(body))
    with pytest.raises(ValueError) as caught:
        interpreter.apply_named_sequence(
            module.operation, library.body.operations[0], library.operation
        )
    return str(caught.value)


def conflict_mark():
    options = "bufferize-function-boundaries test-analysis-only print-conflicts"
    return re.search(
        r'"([^"]*READ[^"]*)"', str(after(f"one-shot-bufferize{{{options}}}", CONFLICT))
    )[1]


def assertion_message():
    text = "func.func @f(%m: memref<?xf32>, %i: index) -> f32 { %x = memref.load %m[%i] : memref<?xf32> return %x : f32 }"
    ops = descendants(after("generate-runtime-verification", text).operation)
    return next(op.attributes["msg"].value for op in ops if op.name == "cf.assert")


NO_MATMUL = """%none = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    """
ONE_ROUND = """%f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f { transform.apply_patterns.canonicalization } {max_iterations = 1} : !transform.any_op"""
SPLIT = (
    NO_MATMUL
    + "%a, %b = transform.split_handle %none {pass_through_empty_handle = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)"
)
FUSE = (
    NO_MATMUL
    + '%loop = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op\n'
    + "%a, %b = transform.structured.fuse_into_containing_op %loop into %none : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)"
)

# With each phrase: what provokes it, and the groups that it must capture.
IN_PROCESS = [
    (Phrase.UNKNOWN_DIALECT, lambda: after("", '"mine.op"() : () -> ()'), ()),
    (Phrase.UNKNOWN_DIALECT, lambda: after("", "func.func private @f(!mine.type)"), ()),
    (Phrase.FOREIGN_OP, lambda: after("", "mine.op"), ("mine", "mine.op")),
    (Phrase.UNKNOWN_OP, lambda: after("", "arith.nothing"), ()),
    (Phrase.UNDEFINED_ALIAS, lambda: after("", "func.func private @f(!alias)"), ()),
    (Phrase.UNDEFINED_FUNCTION, lambda: after("", "func.func @f() { call @g() : () -> () return }"), ()),
    (Phrase.UNDEFINED_VALUE, lambda: after("", "func.func @f() -> f32 { return %x : f32 }"), ()),
    (Phrase.REDEFINED_SYMBOL, lambda: after("", "func.func private @f() " * 2), ()),
    (Phrase.OTHER_TYPE, lambda: after("", "func.func @f(%x: i8) -> f32 { return %x : f32 }"), ("%x", "f32")),
    (Phrase.UNKNOWN_PASS, lambda: after("no-pass"), ("no-pass",)),
    (Phrase.ERROR_TEXT, lambda: after("no-pass"), None),
    (Phrase.UNKNOWN_OPTION, lambda: after("cse{mine=1}"), ("mine", "cse")),
    (Phrase.OTHER_ANCHOR, lambda: after("affine-scalrep"), ("func.func",)),
    (Phrase.UNSCHEDULABLE, lambda: after("tosa-to-linalg"), ()),
    (Phrase.QUOTED_OP, lambda: after("", "func.func @f() { call @g() : () -> () return }"), ("func.call",)),
    (Phrase.NOT_BUFFERIZED, lambda: after(BUFFERIZE, CUSTOM), ()),
    (Phrase.LOOP_YIELDS_OTHER_BUFFER, lambda: after(BUFFERIZE, f"""func.func @f(%t: {T}, %n: index) -> {T} {{
        %r = scf.for %i = %n to %n step %n iter_args(%a = %t) -> {T} {{
          %new = bufferization.alloc_tensor() : {T}
          scf.yield %new : {T}
        }}
        return %r : {T} }}"""), ()),
    (Phrase.NOT_RESTRICT, lambda: after(BUFFERIZE, f"""func.func @f(%m: memref<4xf32>) -> {T} {{
        %t = bufferization.to_tensor %m : memref<4xf32> to {T}
        return %t : {T} }}"""), ()),
    (Phrase.UNAVOIDABLE_CONFLICT, lambda: after(BUFFERIZE, f"""func.func @f(%t: {T}, %u: {T}) -> ({T}, {T}) {{
        %r = bufferization.materialize_in_destination %u in %t : ({T}, {T}) -> {T}
        return %r, %t : {T}, {T} }}"""), ()),
    (Phrase.CONFLICT_MARK, conflict_mark, (ANY, "READ", None, "0")),
    (Phrase.TOSA_PROFILE, lambda: after("tosa-attach-target{profiles=pro_int},tosa-validate{strict-op-spec-alignment}", CUSTOM), ()),
    (Phrase.SLICE_OUT_OF_BOUNDS, lambda: after("", f"func.func @f(%t: {T}) {{ %s = tensor.extract_slice %t[2] [4] [1] : {T} to {T} return }}"), ()),
    (Phrase.UNSTRUCTURED_LOOP, lambda: after("convert-scf-to-cf,ownership-based-buffer-deallocation", LOOP), ()),
    (Phrase.SEVERAL_BLOCKS, lambda: after("convert-scf-to-cf", LOOP.replace("scf.for", "affine.for %j = 0 to 2 { scf.for").replace("return", "} return")), ()),
    (Phrase.RUNTIME_CHECK, assertion_message, ("out-of-bounds access",)),
    (Phrase.SCRIPT_DIAGNOSTIC, lambda: script_error(SPLIT, LOOP), None),
    (Phrase.NO_PAYLOAD, lambda: script_error(SPLIT, LOOP), None),
    (Phrase.NO_PAYLOAD, lambda: script_error(FUSE, LOOP), None),
    (Phrase.NO_CONVERGENCE, lambda: script_error(ONE_ROUND, LOOP), ()),
]  # fmt: skip
# With each phrase: mlir-opt's flags, its input, and how the match begins.
FROM_A_BUILD = [
    (Phrase.PLUGIN_IGNORED, ["--load-pass-plugin=none.so"], "", "Failed to load passes"),
    (Phrase.UNKNOWN_FLAG, ["--no-pass"], "", "Unknown command line"),
    (Phrase.UNKNOWN_FLAG, ["--pass-pipeline=builtin.module(no-pass)"], "", "does not refer"),
    (Phrase.UNKNOWN_FLAG, ["--cse=mine=1"], "", "no such opt"),
    (Phrase.ERROR_LINE, [], "\narith.nothing", "<stdin>:2:1: error: custom op"),
    (Phrase.TIMING_REPORT, ["--mlir-timing", "--mlir-disable-threading", "--cse"], LOOP, "===---"),
]
OF_A_DYING_PROCESS = [Phrase.NO_MEMORY, Phrase.LAST_WORDS]
# tests/rewrite/test_upstream.py provokes these.
OF_ACTIONS = [
    each for each in Phrase if each.name.startswith(("LOGGED_", "PROFILED_", "TYPE_NAME"))
]


def test_every_phrase_is_provoked():
    provoked = {phrase for phrase, *_ in IN_PROCESS + FROM_A_BUILD}
    assert provoked | {Phrase.PASS_SECONDS, *OF_A_DYING_PROCESS, *OF_ACTIONS} == set(Phrase)


@pytest.mark.parametrize(
    ("phrase", "provoke", "groups"), IN_PROCESS, ids=[each[0].name for each in IN_PROCESS]
)
def test_what_the_bindings_say(phrase, provoke, groups):
    said = provoke()
    assert isinstance(said, str), f"MLIR accepts this:\n{said}"
    found = phrase.search(said)
    assert found, said
    assert groups is None or found.groups() == groups


@pytest.mark.parametrize("build", ["mlir-opt-19", "mlir-opt-22"])
class TestABuild:
    @pytest.fixture
    def said(self, tool, build):
        return lambda flags, text: (
            subprocess.run([tool(build), *flags], input=text, capture_output=True, text=True).stderr
        )

    @pytest.mark.parametrize(
        ("phrase", "flags", "text", "start"),
        FROM_A_BUILD,
        ids=[each[0].name for each in FROM_A_BUILD],
    )
    def test_what_it_says(self, said, phrase, flags, text, start):
        assert phrase.search(said(flags, text))[0].startswith(start)

    def test_only_its_passes_are_timed(self, said):
        report = said(
            ["--mlir-timing", "--mlir-disable-threading", "--cse", "--canonicalize"], LOOP
        )
        assert len(re.findall(Phrase.PASS_SECONDS.value, report)) == 2, report


@pytest.mark.slow
def test_what_llvm_says_as_it_runs_out_of_memory():
    script = """if True:
        import resource
        from costlab.ir.bindings import new_context
        from costlab.mlir import ir, passmanager
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
        with new_context():
            module = ir.Module.parse("func.func @f() -> vector<4000000000xi1> { %m = vector.constant_mask [1] : vector<4000000000xi1> return %m : vector<4000000000xi1> }")
            passmanager.PassManager.parse("builtin.module(convert-vector-to-llvm)").run(module.operation)"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert all(phrase.search(said) for phrase in OF_A_DYING_PROCESS), said

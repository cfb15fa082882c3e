"""Every pasted or saved form gives the program that the clean file gives, or says why not."""

import io
import subprocess
import sys
import textwrap

import pytest

from costlab.frontend.parse import parse
from costlab.frontend.text import limits
from costlab.frontend.text.reader import read, read_text
from costlab.mlir import ir
from costlab.support.errors import UsageError

CLEAN = """\
#id = affine_map<(d0) -> (d0)>
func.func @f(%t: tensor<4xf32>) -> tensor<4xf32> {
  // Squares each element.
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
      ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    %s = arith.mulf %x, %x : f32
    linalg.yield %s : f32
  }
-> tensor<4xf32>
  return %r : tensor<4xf32>
}
"""
OTHER = CLEAN.replace("mulf", "addf")


def prefixed(prefix, text=CLEAN):
    return textwrap.indent(text, prefix, lambda line: True)


def fenced(text, language="mlir"):
    return f"```{language}\n{text}```\n"


FORMS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0"),
    "zero-width spaces": CLEAN.replace(".", ".\u200b"),
    "typography": CLEAN.replace('"parallel"', "\u201cparallel\u201d").replace("->", "\u2192"),
    "long dashes": CLEAN.replace("->", "\u2014>"),
    "entities": CLEAN.replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;"),
    "colour": CLEAN.replace("func.func", "\x1b[1mfunc.func\x1b[0m"),
    "fence": f"Is this {{slow}}? 5% here:\n\n{fenced(CLEAN)}\nthanks",
    "mislabelled fence": fenced(CLEAN, "c++"),
    "unclosed fence": f"~~~\n{CLEAN}",
    "closing fence only": f"{CLEAN}```",
    "fence in a list": f"1. Take\n{prefixed('   ', fenced(CLEAN))}",
    "other fences": fenced("mlir-opt a.mlir\n", "sh")
    + fenced(CLEAN, "")
    + fenced("a.mlir:2:3: error: no\n  %s = arith.mulf %x, %x : f32\n", ""),
    "aliases in their own fence": fenced(CLEAN.replace("\nfunc", "\n```\nand\n```mlir\nfunc")),
    "quoted": prefixed("> "),
    "quoted twice": f"> Someone wrote:\n{prefixed('> > ', fenced(CLEAN))}\nI agree.",
    "added": prefixed("+"),
    "new file": f"--- /dev/null\n+++ b/a.mlir\n@@ -0,0 +1,12 @@\n{prefixed('+ ')}",
    "shell": f"$ mlir-opt a.mlir \\\n   --cse\n{CLEAN}me@box:~/mlir$ ",
    "error first": f"a.mlir:2:8: error: failed to legalize operation 'x.y'\n{CLEAN}",
    "error last": f"{CLEAN}$ mlir-opt a.mlir\n/a/b.mlir:2:3: error: no\n  %0 = x.y {{\n  ^\n"
    '/a/b.mlir:2:3: note: see current operation: \n%0 = "x.y"() ({\n  "x.z"()\n}) : () -> f32\n',
    "error in a comment": CLEAN.replace("// Squares each element.", "//a.mlir:1:1: error: no"),
    "heredoc": f"$ mlir-opt <<EOF\n{CLEAN}EOF\n",
    "banner": f"// -----// IR Dump After CSE (cse) //----- //\n{CLEAN}",
    "old banner": f"*** IR Dump After CSE ***\n{CLEAN}",
    "prose": f"Hello, this is\nmy program:\n\n{CLEAN}\nAny ideas?\n",
    "numbered": "".join(f"{n:4}\t{line}\n" for n, line in enumerate(CLEAN.splitlines(), 1)),
    "lit": f"// RUN: mlir-opt %s | FileCheck %s\n// -----\n// CHECK: {{{{.*}}}} ```\n{CLEAN}",
    "decoration": CLEAN.replace("// Squares each element.", "// " + "-" * 20),
    "nested modules": CLEAN.replace("func.func", "module { module @m { func.func") + "}}",
    "locations": CLEAN.replace("%x : f32", '%x : f32 loc("a.py":90:1)') + " loc(#loc7)",
}


@pytest.mark.parametrize("name", FORMS)
def test_pasted_form(name, parsed):
    module = parsed(FORMS[name]).module
    assert str(module) == str(ir.Module.parse(CLEAN))
    line = next(n for n, text in enumerate(FORMS[name].splitlines(), 1) if "mulf" in text)
    assert f'"-":{line}:' in module.operation.get_asm(enable_debug_info=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "latin-1"])
def test_encoding(encoding, tmp_path):
    text = CLEAN.replace("Squares", "Carr\u00e9")
    (tmp_path / "a.mlir").write_bytes(text.encode(encoding))
    assert [source.content for source in read([tmp_path])] == [text]


def test_clean_text_is_untouched():
    text = 'func.func private @f() attributes {a.b = "\u201cx\u201d \u2192", m = affine_map<()\n'
    text += "-> (1\n+ 2\n- 3)\n>,\nKey,\nother}"
    (source,) = read_text(text)
    assert (source.content, source.notes, source.chunk) == (text, (), None)


@pytest.mark.parametrize(
    "text",
    [
        f"{CLEAN}// -----\n{OTHER}",
        f"Before:\n{fenced(CLEAN)}After:\n{fenced(OTHER)}",
        f"Before:\n{CLEAN}\nAfter:\n{OTHER}",
        f"$ cat a.mlir\n{CLEAN}$ mlir-opt a.mlir\n{OTHER}",
        f"// -----// IR Dump Before X //----- //\n{CLEAN}\n// *** IR Dump After X ***\n{OTHER}",
        prefixed(" ").replace(
            "     %s = arith.mulf", "-%s = arith.mulf %x, %x : f32\n+%s = arith.addf"
        ),
    ],
    ids=["split", "fences", "prose", "shell", "dumps", "diff"],
)
def test_two_programs(text, context):
    found = [(source.chunk, str(parse(source).module)) for source in read_text(text)]
    assert found == [(0, str(ir.Module.parse(CLEAN))), (1, str(ir.Module.parse(OTHER)))]


def test_chunks_count_empty_ones_and_set_aside_those_meant_to_fail():
    text = f"{CLEAN}// -----\n\n// -----\n// expected-error @+1 {{{{no}}}}\nbad\n// -----\n{CLEAN}"
    sources = list(read_text(text, "t.mlir"))
    assert [(each.chunk, each.skipped) for each in sources] == [(0, False), (2, True), (3, False)]
    assert sources[1].problem.startswith("t.mlir:16: skipped")


def test_directives():
    text = f"// costlab: input 4xf32, index=3\n{CLEAN}  // costlab: input '@my x.npy' // why"
    (source,) = read_text(text)
    assert source.inputs == ("4xf32", "index=3", "@my x.npy")
    assert source.input_lines == (1, 1, 14)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"// RUN: true\n", "holds no ops"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0", "binary file"),
        (b"Dear all,\n\nI forgot the file.", "holds no MLIR"),
        (b"```sh\nls\n```", "none of its Markdown code blocks"),
        (b"@@ -1 +1 @@\n+%a = x.y\n@@ -9 +9 @@\n-%b = x.y", "2 hunks"),
        (b"module {\n" * 200_000 + b"}\n" * 200_000, "limit of 500"),
        (b"#a = " + b"[" * 200_000, "limit of 500"),
    ],
    ids=range(8),
)
def test_a_bad_file_gets_a_row_with_its_cause(data, cause, tmp_path):
    (tmp_path / "a.mlir").write_bytes(data)
    (source,) = read([tmp_path / "a.mlir"])
    assert cause in source.problem and "a.mlir" in source.problem and not source.skipped


def test_nesting_up_to_the_limit_parses(parsed):
    depth = limits.MAX_DEPTH - 2
    text = f"func.func @f(%c: i1) {{ // {'{' * 900}\n{'scf.if %c {' * depth}{'}' * depth} return }}"
    assert str(parsed(text).module).count("scf.if") == depth


def test_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 10)
    (tmp_path / "a.mlir").write_text(CLEAN)
    (source,) = read([tmp_path])
    assert source.status == "unsupported" and "size limit" in source.problem


def test_missing_paths_come_before_any_source(tmp_path):
    with pytest.raises(UsageError, match=r"no \.mlir file"):
        next(read([tmp_path]))
    (tmp_path / "a.mlir").write_text(CLEAN)
    with pytest.raises(UsageError, match=r"b\.mlir: no such file"):
        next(read([tmp_path, tmp_path / "b.mlir"]))


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode())))
    assert [(source.file, source.content) for source in read(["-"])] == [("<stdin>", CLEAN)]


def test_the_reader_loads_nothing_heavy():
    check = "import sys, costlab.frontend.text.reader; assert not {'numpy', 'torch_mlir'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


SQUARE, DOUBLE = (text.partition("\n")[2] for text in (CLEAN, OTHER))
ALIAS = CLEAN.partition("\n")[0]


@pytest.mark.parametrize(
    "text",
    [
        f"{ALIAS}\nmodule @m attributes {{a.b}} {{\n{SQUARE}{DOUBLE}}}",
        f"{ALIAS}\nmodule {{\n// After:\n{DOUBLE}// Before:\n{SQUARE}}}",
        f"// After\n{OTHER}// -----\n// Before\n{CLEAN}",
        f"With this PR we generate\n{fenced(OTHER)}instead of\n{fenced(CLEAN)}",
        f"<summary>After</summary>\n\n{fenced(OTHER)}**Before:**\n{fenced(SQUARE)}",
        f"After tiling:\n{fenced(CLEAN)}Before fusion:\n{fenced(OTHER)}",
        "// after\n%s = arith.addf %x, %x : f32\n// before\n%r = arith.mulf %x, %x : f32",
        "%r = arith.mulf %x, %x : f32\n// after (with this PR)\n%s = arith.addf %x, %x : f32",
    ],
    ids=range(8),
)
def test_before_comes_first(text, context):
    before, after = (str(parse(source).module) for source in read_text(text))
    assert "mulf" in before and "addf" not in before
    assert "addf" in after and "mulf" not in after


@pytest.mark.parametrize(
    ("first", "second", "order"),
    [
        ("With this patch I get:", "whereas on main it was", "swapped"),
        ("This PR produces", "from", "swapped"),
        ("<details open><summary>New IR</summary>", "<summary>Old IR</summary>", "swapped"),
        ("### After (this PR)", "### Before (main)", "swapped"),
        ("We now generate", "It used to be:", "swapped"),
        ("Proposed lowering:", "Current lowering:", "swapped"),
        ("We emit", "instead of", "doubted"),
        ("After:", "Compare:", "doubted"),
        ("With this patch,", "becomes (previously it crashed):", "kept"),
        ("With this PR we fold", "into", "kept"),
        ("Input:", "On main we get:", "kept"),
        ("On main:", "With this PR:", "kept"),
    ],
)
def test_captions_decide_the_order_or_cast_doubt_on_it(first, second, order, context):
    before, _ = read_text(f"{first}\n{fenced(OTHER)}{second}\n{fenced(CLEAN)}")
    assert ("mulf" in str(parse(before).module)) == (order == "swapped")
    assert any("caption" in str(note) for note in before.notes) == (order != "kept")

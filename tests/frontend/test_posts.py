"""Whole posts, IR inside other languages, and blocks that hold both sides."""

import random
import textwrap

import pytest

from costlab.frontend.parse import parse
from costlab.frontend.text.reader import read_text
from costlab.ir import walk
from costlab.mlir import ir
from costlab.support.errors import Failure

pytestmark = pytest.mark.usefixtures("context")

SQUARE = """\
func.func @f(%x: tensor<4xf32>)
    -> tensor<4xf32>
{
  %r = "arith.mulf"(%x, %x) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
"""
DOUBLE = SQUARE.replace("mulf", "addf")
ONE_LINE = " ".join(SQUARE.split())
TEXT = [
    *("thanks!", "git version: 0a1b2c", "cc @someone", "a.mlir:", "repro.mlir", "Input IR (a.mlir):"),
    *("MLIR pipeline that I ran:", "linalg.fill is slow here", "tensor.pad (the op) is not folded"),
    *("%0 is never used, and that is odd", "(this happens with tensor<4xf32> too)", "- first point"),
    *("1. build it", "https://example.org/a?b=c", "</details>", "-----", "==>", "## Steps {1}"),
    *("it allocates {twice", "I set x = 3 in the config", "#0 0x00005 llvm::sys::Print(int) a.cc:1"),
    *("\u8fd9\u662f\u8f93\u5165", "module is the outermost op", "return values are wrong", "e.g."),
    'reproduce with: `mlir-opt --cse a.mlir`',
    'bin/mlir-opt -pass-pipeline="builtin.module(\n  func.func(cse),\n  inline)" a.mlir',
]  # fmt: skip


def programs(text):
    return [str(parse(source).module) for source in read_text(text, "post")]


def clean(*texts):
    return [str(ir.Module.parse(text)) for text in texts]


def prefixed(prefix, text=SQUARE):
    return textwrap.indent(text, prefix, lambda line: True)


@pytest.mark.parametrize("text", TEXT)
def test_text_around_a_program(text):
    assert programs(f"{text}\n{SQUARE}{text}\n\n{text}\n") == clean(SQUARE)
    fragment = "%r = arith.addi %a, %a : i8\n"
    assert programs(f"{text}\n\n{fragment}\n{text}") == programs(fragment)


def test_any_mixture_of_text():
    rng = random.Random(0)
    for _ in range(60):
        gaps = ("".join(rng.choice(TEXT) + rng.choice(["\n", "\n\n"]) for _ in "ab") for _ in "abc")
        post = next(gaps) + SQUARE + next(gaps) + DOUBLE + next(gaps)
        assert programs(post) == clean(SQUARE, DOUBLE), post


@pytest.mark.parametrize("spacing", ["\n", "\n\n"])
def test_no_line_of_an_op_is_taken_for_text(spacing):
    ops = """%e = tensor.expand_shape %t [[0, 1]]
        output_shape [2, 2]
        : tensor<4xf32>
        into tensor<2x2xf32>
        %s = linalg.add
        ins(%e, %e : tensor<2x2xf32>, tensor<2x2xf32>)
        outs(%e : tensor<2x2xf32>)
        ->
        tensor<2x2xf32>
        cf.assert %c, "this is not the case"
        vector.print punctuation <newline>
        %i = arith.index_cast %n :
        i32 to
        index"""
    (source,) = read_text(text := ops.replace("\n", spacing))
    assert (source.content, source.notes) == (text, ())


EMBEDDED = [
    f'import x\n\nm = Module.parse("""\n{SQUARE}""")\nprint(m)',
    f"def test():\n    '''Squares.'''\n    run(r'''{SQUARE}''')",
    'IR = f"""\\\n' + SQUARE.replace("{", "{{").replace("}", "}}") + '"""',
    f'See:\n```python\nimport x\nsrc = """{SQUARE}"""\n```',
    f"m = Module.parse('{ONE_LINE}')",
    'm = parse("' + ONE_LINE.replace('"', '\\"') + '")',
    f'const char *ir = R"mlir(\n{SQUARE})mlir";\nparse(ir);',
    prefixed("/// "),
    f"/// Squares, as in:\n/// ```mlir\n{prefixed('/// ')}/// ```\nstruct A : B {{\n}};",
    f"```diff\n@@ -1,2 +1,9 @@\n }}\n+/// ```\n{prefixed('+///  ')}+/// ```\n+struct A;\n```",
    f"// Matches\n{prefixed('//   ')}void populate(Set &set);",
    f"With `--cse`, `tensor.empty` in `{ONE_LINE}` stays.",
    f"`{SQUARE.strip()}`",
    f"```{ONE_LINE}```",
    f"```{SQUARE}```",
    f"Run\n```sh\nmlir-opt a.mlir\n```\non\n\n{SQUARE}",
]


@pytest.mark.parametrize("text", EMBEDDED, ids=range(len(EMBEDDED)))
def test_ir_inside_something_else(text):
    (source,) = read_text(text)
    module = parse(source).module
    assert [str(module)] == clean(SQUARE)
    line = next(n for n, each in enumerate(text.splitlines(), 1) if "mulf" in each)
    assert str(walk.descendants(module.operation)[1].location).startswith(f'loc("-":{line}:')


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (SQUARE.replace("  return", "and then it returns\n  return"), "start it with //"),
        (SQUARE.removesuffix("}\n") + "\nany ideas?", "never closed"),
    ],
)
def test_text_inside_a_program_is_not_called_an_op(text, remedy):
    with pytest.raises(Failure, match=f"reads as text.*{remedy}"):
        programs(text)


def test_output_after_a_function():
    assert programs(f"{SQUARE}[1, 2]\n...\n(Edit: typo)\n% less\n:)") == clean(SQUARE)


def test_an_op_with_a_remark_is_not_dropped():
    with pytest.raises(Failure):
        programs("%r = math.exp %a : f32\nmemref.store %r, %m[] : memref<f32> this is the bug")


def test_a_misspelt_op_is_not_dropped():
    with pytest.raises(Failure, match="is unknown"):
        programs("%r = arith.addi %a, %a : i8\nmemref.stor %r, %m[] : memref<i8>")


@pytest.mark.parametrize("gap", ["", "\n", "// becomes\n", "// Something else.\n", "=>\n", "to\n"])
def test_two_functions_of_one_name(gap):
    assert programs(SQUARE + gap + DOUBLE) == clean(SQUARE, DOUBLE)


OLD, NEW = "%a = math.exp %x : f32\n%r = math.log %a : f32\n", "%s = arith.negf %x : f32\n"


@pytest.mark.parametrize(
    "gap",
    ["// After:", "// AFTER", "// --- after ---", "// is rewritten to:", "// ==>", "->", "becomes"],
)
def test_two_fragments(gap):
    assert programs(f"// Before\n{OLD}{gap}\n{NEW}") == programs(OLD) + programs(NEW)


def test_fragments_are_parted_where_a_name_comes_again():
    again = NEW + "%r = math.sin %s : f32"
    assert programs(f"{OLD}\n{again}") == programs(OLD) + programs(again)
    assert programs(f"`{NEW.strip()}` or `{NEW.strip()}`") == programs(NEW) * 2


def test_what_is_one_program_stays_one():
    for text in (
        f"{OLD}// After the logarithm comes a negation.\n{NEW}",
        f"{SQUARE}// After:\n{DOUBLE.replace('@f', '@g')}",
        f"module {{\n{SQUARE}}}\nmodule {{\n{DOUBLE}}}",
    ):
        assert len(programs(text)) == 1
    with pytest.raises(Failure, match="redefinition"):
        programs(OLD + OLD)


@pytest.mark.parametrize(
    "form", ["{}{}{}", "```\n{}```\n```\n{}```\nAfter\n```\n{}```", "{1}{0}{2}"]
)
def test_sides_share_what_is_defined_once(form):
    helper = "func.func private @g(%x: f32) -> f32 {\n  return %x : f32\n}\n"
    shared = helper if form.startswith("{1}") else f"!t = f32\n{helper}"
    type = "f32" if shared == helper else "!t"
    side = f"func.func @f(%x: {type}) -> f32 {{\n  %r = call @g(%x) : (f32) -> f32\n  return %r : f32\n}}\n"
    sources = read_text(form.format(shared, side, side))
    assert [sorted(walk.functions(parse(each).module)) for each in sources] == [["f", "g"]] * 2

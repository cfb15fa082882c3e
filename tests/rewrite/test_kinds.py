import pickle
import subprocess
import sys

import pytest

from costlab.ir.walk import descendants
from costlab.mlir import dialects, ir
from costlab.rewrite.apply import check, run
from costlab.rewrite.convergence import convergence
from costlab.rewrite.spec.declare import pattern
from costlab.rewrite.spec.resolve import resolve
from costlab.support.errors import Failure, UsageError

SUM = """\
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = arith.addf %x, %y : f32
  %1 = arith.addf %0, %y : f32
  return %1 : f32
}"""
ONLY_FOLDS = """\
func.func @f(%x: i32, %n: index) -> i32 {
  %unused = tensor.empty() : tensor<4xf32>
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %two = arith.constant 2 : i32
  %product = arith.muli %same, %two : i32
  %three = arith.constant 3 : i32
  %power = arith.shli %three, %product : i32
  return %power : i32
}"""
PYTHON = """
@pattern("arith.addf")
def subtract(op, rewriter):
    rewriter.replace_op(op, dialects.arith.subf(*op.operands))
"""
PDL = """
pdl.pattern : benefit(1) {
  %type = pdl.type
  %operands = pdl.operands
  %root = pdl.operation "arith.OLD"(%operands : !pdl.range<value>) -> (%type : !pdl.type)
  pdl.rewrite %root {
    %new = pdl.operation "arith.NEW"(%operands : !pdl.range<value>) -> (%type : !pdl.type)
    pdl.replace %root with %new
  }
}
"""
PDLL = "Pattern => replace op<arith.addf>(x: Value, y: Value) with op<arith.subf>(x, y);"


def pdl(old, new):
    return PDL.replace("OLD", old).replace("NEW", new)


def names(module):
    return [op.name for op in descendants(module.operation)]


def places(rewritten):
    return [(firing.op, firing.line) for firing in rewritten.firings]


@pytest.mark.parametrize(
    ("name", "text"), [("p.py", PYTHON), ("p.mlir", pdl("addf", "subf")), ("p.pdll", PDLL)]
)
def test_each_firing_is_counted_and_located(rewrite, pattern_file, tool, name, text):
    if name == "p.pdll":
        tool("mlir-pdll-22")
    rewritten = rewrite(pattern_file(text, name), SUM)
    assert places(rewritten) == [("arith.addf", 2), ("arith.addf", 3)]
    assert names(rewritten.baseline.module).count("arith.addf") == 2
    new = [op for op in descendants(rewritten.module.operation) if op.name == "arith.subf"]
    assert [op.location.start_line for op in new] == [2, 3]


@pytest.mark.parametrize("name", ["cse-empty", "forward-copy", "slice-of-slice", "passes:cse"])
def test_a_program_that_only_folds_does_not_match(rewrite, name):
    rewritten = rewrite(name, ONLY_FOLDS)
    assert not rewritten.differs
    assert "arith.addi" not in names(rewritten.baseline.module)


def test_a_caller_changes_with_its_callee_and_a_bystander_does_not(rewrite, pattern_file):
    text = f"""{SUM}
    func.func @caller(%x: f32) -> f32 {{
      %0 = call @f(%x, %x) : (f32, f32) -> f32
      return %0 : f32
    }}
    func.func @bystander(%x: f32) -> f32 {{ return %x : f32 }}"""
    rewritten = rewrite(pattern_file(PYTHON), text)
    assert [bool(rewritten.program(name)) for name in ("f", "caller", "bystander")] == [1, 1, 0]
    assert len(rewritten.firings_in("caller")) == 2


def test_a_declared_function_travels_with_its_closure(context):
    replacement = "arith.mulf"

    @pattern(dialects.arith.AddFOp)
    def multiply(op, rewriter):
        new = ir.Operation.create(replacement, [op.result.type], list(op.operands))
        rewriter.replace_op(op, new)

    spec = pickle.loads(pickle.dumps(resolve(multiply)))
    assert "def multiply" in spec.record().source
    run(spec, module := ir.Module.parse(SUM))
    assert names(module).count("arith.mulf") == 2


def test_a_change_in_place_counts_as_a_match(rewrite, pattern_file):
    file = pattern_file("""
    @pattern("arith.addf")
    def square(op, rewriter):
        op.operands[1] = op.operands[0]
    """)
    assert places(rewrite(file, SUM)) == [("arith.addf", 2), ("arith.addf", 3)]


def test_ops_that_a_pattern_builds_and_abandons_are_no_match(rewrite, pattern_file):
    file = pattern_file("""
    @pattern("arith.addf")
    def hesitate(op, rewriter):
        dialects.math.exp(op.operands[0])
    """)
    assert not rewrite(file, SUM).differs


@pytest.mark.parametrize(
    ("statement", "status", "words"),
    [
        ("1 / 0", "crashed", "mine.py:4: the pattern raised ZeroDivisionError"),
        ("raise SystemExit(0)", "crashed", "mine.py:4: the pattern raised SystemExit"),
        ("rewriter.replace_op(op, [])", "crashed", "mine.py:4: .*0 values replace"),
        ("rewriter.erase_op(op)", "crashed", "mine.py:4: .*results are used"),
        (
            "op.result.replace_all_uses_with(op.operands[0]); op.erase()",
            "crashed",
            "mine.py:2: .*call rewriter.erase_op",
        ),
        ("return op.operands[0]", "crashed", "mine.py:2: .*call rewriter.replace_op"),
        (
            "rewriter.replace_op(op, dialects.arith.addi(*op.operands))",
            "invalid",
            "mine.py:4: the new IR does not verify",
        ),
        (
            "rewriter.replace_op(op, dialects.arith.extf(ir.F64Type.get(), op.operands[0]))",
            "invalid",
            "not verify",
        ),
    ],
)
def test_a_faulty_pattern_is_never_no_match(rewrite, pattern_file, statement, status, words):
    file = pattern_file(f'@pattern("arith.addf")\ndef faulty(op, rewriter):\n    {statement}\n')
    with pytest.raises(Failure, match=words) as caught:
        rewrite(file, SUM)
    assert caught.value.status == status


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("p.py", "def broken(:\n", "p.py:2: SyntaxError"),
        ("p.py", "import no_such_module\n", "p.py:2: ModuleNotFoundError"),
        ("p.py", "x = 1\n", "declares no pattern"),
        ("p.py", "@pattern\ndef f(op, rewriter): pass\n", "needs the ops to match"),
        ("p.py", PYTHON.replace("addf", "adf"), "no op called 'arith.adf'"),
        ("p.mlir", pdl("addf", "sub"), "no op called 'arith.sub'"),
        ("p.mlir", SUM, "neither a pdl.pattern nor"),
        ("p.mlir", "pdl.pattern {", "p.mlir:1"),
        ("p.txt", "", "ends in one of"),
        ("p.passes", "no-such-pass", "cannot run no-such-pass"),
    ],
)
def test_an_unusable_pattern_is_a_usage_error(context, pattern_file, name, text, words):
    with pytest.raises(UsageError, match=words):
        check(resolve(pattern_file(text, name)))


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(UsageError, match="did you mean pad-of-pad"):
        resolve("pad-of-pads")


def test_resolving_does_not_load_mlir():
    code = (
        "import sys, costlab.rewrite.spec.resolve as s; s.resolve('cse-empty'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch_mlir", "numpy"} & set(loaded)


@pytest.mark.parametrize(
    "pipeline", ["tosa-to-linalg", "--tosa-to-linalg", "builtin.module(func.func(tosa-to-linalg))"]
)
def test_a_function_pass_is_nested_however_it_is_written(rewrite, pipeline):
    text = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %0 = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
      return %0 : tensor<4xf32>
    }"""
    assert places(rewrite(f"passes:{pipeline}", text)) == [("tosa.abs", 2)]


@pytest.mark.parametrize("name", ["p.py", "p.mlir"])
def test_patterns_that_undo_each_other_diverge_with_their_cycle(rewrite, pattern_file, name):
    back = PYTHON.replace("addf", "X").replace("subf", "addf").replace("X", "subf")
    python = PYTHON + back.replace("subtract", "add")
    file = pattern_file(
        python if name == "p.py" else pdl("addf", "subf") + pdl("subf", "addf"), name
    )
    with pytest.raises(Failure, match="not converge") as caught:
        rewrite(file, SUM)
    assert sorted(step.partition(") ")[2] for step in caught.value.cycle) == [
        "[-arith.addf +arith.subf]",
        "[-arith.subf +arith.addf]",
    ]


def test_a_pattern_that_grows_the_ir_diverges_without_a_cycle(rewrite, pattern_file):
    file = pattern_file("""
    @pattern("arith.addf")
    def grow(op, rewriter):
        x, y = op.operands
        rewriter.replace_op(op, dialects.arith.addf(dialects.math.exp(x), y))
    """)
    with pytest.raises(Failure, match="keeps growing") as caught:
        rewrite(file, SUM)
    assert caught.value.cycle == ()


def test_a_change_to_the_implicit_body_of_a_named_op_is_a_match(rewrite, pattern_file):
    text = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %0 = linalg.add ins(%x, %x : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>)
        -> tensor<4xf32>
      return %0 : tensor<4xf32> }"""
    file = pattern_file(PYTHON)
    rewritten = rewrite(file, text)
    assert rewritten.differs
    assert places(rewritten) == [("arith.addf", 2)]
    assert convergence(rewritten, "f").canonicalize == "keeps"


def test_a_long_run_of_rewrites_is_not_divergence(rewrite, pattern_file):
    steps = "\n".join(f"%{n + 1} = arith.addf %{n}, %0 : f32" for n in range(2500))
    text = f"func.func @f(%0: f32) -> f32 {{\n{steps}\nreturn %2500 : f32 }}"
    assert len(rewrite(pattern_file(PYTHON), text).firings) == 2500


def test_a_pattern_that_canonicalize_undoes_does_not_converge_with_it(rewrite, pattern_file):
    file = pattern_file("""
    @pattern("arith.extui")
    def split(op, rewriter):
        if str(op.result.type) == "i64":
            middle = dialects.arith.extui(ir.IntegerType.get_signless(16), op.operands[0])
            rewriter.replace_op(op, dialects.arith.extsi(op.result.type, middle))
    """)
    text = "func.func @f(%x: i8) -> i64 { %0 = arith.extui %x : i8 to i64 \n return %0 : i64 }"
    found = convergence(rewrite(file, text), "f")
    assert (found.canonicalize, found.diverged) == ("undoes", True)
    assert found.cycle == (
        "mine (split) [+arith.extsi]",
        "canonicalize (ExtSIOfExtUI) [-arith.extsi]",
    )


def test_a_pattern_that_canonicalize_leaves_alone_is_kept(rewrite, pattern_file):
    file = pattern_file(PYTHON)
    found = convergence(rewrite(file, SUM), "f")
    assert (found.canonicalize, found.diverged, found.note) == ("keeps", False, None)


def script(*steps):
    return "\n".join(
        [
            "!op = !transform.any_op",
            "module attributes {transform.with_named_sequence} {",
            "transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {",
            *steps,
            "transform.yield } }",
        ]
    )


@pytest.mark.slow
def test_pattern_sets_that_fight_diverge(rewrite, pattern_file):
    fight = script(
        """%f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
        transform.apply_patterns to %f {
          transform.apply_patterns.vector.unroll_from_elements
          transform.apply_patterns.canonicalization
        } : !op"""
    )
    text = """func.func @f(%a: f32, %b: f32) -> vector<2x2xf32> {
      %0 = vector.from_elements %a, %b, %b, %a : vector<2x2xf32>
      return %0 : vector<2x2xf32> }"""
    with pytest.raises(Failure, match="not converge"):
        rewrite(pattern_file(fight, "fight.mlir"), text)


def test_a_script_that_is_meant_to_run_once_has_not_diverged(rewrite, pattern_file):
    tile = script(
        """%op = transform.structured.match ops{["linalg.abs"]} in %root : (!op) -> !op
        %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [8]
          : (!op) -> (!op, !op)"""
    )
    text = """func.func @f(%x: tensor<64xf32>) -> tensor<64xf32> {
      %0 = linalg.abs ins(%x : tensor<64xf32>) outs(%x : tensor<64xf32>) -> tensor<64xf32>
      return %0 : tensor<64xf32> }"""
    file = pattern_file(tile, "tile.mlir")
    rewritten = rewrite(file, text)
    found = convergence(rewritten, "f")
    assert places(rewritten) == [("linalg.abs", 2)]
    assert (found.canonicalize, found.diverged) == ("keeps", False)
    assert not rewrite(file, SUM).differs


def test_a_script_that_finds_nothing_is_no_match_but_one_that_stops_halfway_fails(
    rewrite, pattern_file
):
    find = """%all = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
      %two:2 = transform.split_handle %all {pass_through_empty_handle = false}
        : (!op) -> (!op, !op)"""
    text = SUM.replace("%0, %y", "%0, %2").replace("%1 =", "%2 = arith.addf %x, %y : f32\n%1 =")
    assert not rewrite(pattern_file(script(find), "a.mlir"), text).differs
    with pytest.raises(Failure, match=r"b\.mlir failed"):
        rewrite(pattern_file(script("transform.apply_cse to %root : !op", find), "b.mlir"), text)

import hashlib
import subprocess
from pathlib import Path

import pytest

import costlab
from costlab.ir.digest import digest
from costlab.ir.passes import sequence
from costlab.model.options import RewriteOptions
from costlab.rewrite.spec.resolve import resolve_all
from costlab.support.errors import Failure, UsageError
from costlab.support.positions import FILE
from costlab.support.shipped import BENCHMARKS

SWAP = "passes:--test-linalg-transform-patterns=test-swap-extract-slice-with-fill-pattern"


def benchmark(name):
    return next(BENCHMARKS.rglob(f"{name}.mlir")).read_text()


@pytest.fixture
def builds(tool):
    return {"base_opt": tool("mlir-opt-19"), "opt": tool("mlir-opt-22")}


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(BENCHMARKS.rglob("fill_*.mlir")), ids=lambda f: f.stem)
def test_the_one_use_form_is_upstreams(rewrite, tool, file):
    theirs = rewrite(SWAP, file.read_text(), opt=tool("mlir-opt-22"))
    ours = rewrite("extract-slice-of-fill-one-use", file.read_text())
    assert digest(theirs.module) == digest(ours.module)
    assert theirs.firings == ours.firings


def test_two_builds_differ_where_one_has_a_new_canonicalization(rewrite, builds):
    # Pad of pad came with LLVM 20.
    rewritten = rewrite("passes:canonicalize", benchmark("pad_twice"), **builds)
    assert str(rewritten.baseline.module).count("tensor.pad") == 2
    assert str(rewritten.module).count("tensor.pad") == 1
    assert [(firing.op, firing.line) for firing in rewritten.firings] == [("tensor.pad", 8)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["softmax", "elementwise_chain_map", "perceptron"])
def test_what_both_builds_leave_alike_is_no_match(rewrite, builds, name):
    assert not rewrite("passes:cse", benchmark(name), **builds).differs


def test_seeded_weights_keep_their_names(rewrite, tool):
    rewritten = rewrite("passes:cse", benchmark("perceptron"), opt=tool("mlir-opt-22"))
    assert rewritten.differs
    for side in (rewritten.baseline.module, rewritten.module):
        assert "dense_resource<bias1>" in str(side)


def test_each_build_is_recorded(builds):
    opt, base = resolve_all("passes:cse", RewriteOptions(**builds)).tools()
    assert (opt.role, base.role) == ("opt", "base-opt")
    assert "version 22" in opt.version and "version 19" in base.version
    assert base.sha256 == hashlib.sha256(Path(builds["base_opt"]).read_bytes()).hexdigest()


def test_a_program_that_a_build_cannot_parse_says_so(rewrite, tool):
    with pytest.raises(Failure, match=rf"cannot parse this program: {FILE}:\d+"):
        rewrite("passes:cse", benchmark("tosa_conv_net"), opt=tool("mlir-opt-19"))


def test_bad_requests(tool):
    opt = tool("mlir-opt-22")
    with pytest.raises(UsageError, match="cannot run no-such-pass"):
        costlab.evaluate("passes:no-such-pass", opt=opt)
    with pytest.raises(UsageError, match="needs --opt"):
        costlab.evaluate("passes:cse", base_opt=opt)
    with pytest.raises(UsageError, match="--opt runs passes"):
        costlab.evaluate("cse-empty", opt=opt)
    with pytest.raises(UsageError, match="not an executable"):
        costlab.evaluate("passes:cse", opt="no/such/mlir-opt")


def test_two_builds_with_several_variants_need_the_baseline_s_passes(builds):
    with pytest.raises(UsageError, match="--also with --base-opt needs --base-passes"):
        resolve_all("passes:cse", RewriteOptions(also=("passes:symbol-dce",), **builds))
    options = RewriteOptions(also=("passes:symbol-dce",), base_passes="inline", **builds)
    base = resolve_all("passes:cse", options).base
    assert (base.text, base.tool.role) == ("inline", "base-opt")


TWICE = """func.func @f(%a: i32) -> i32 {
  %0 = arith.muli %a, %a : i32
  %1 = arith.muli %a, %a : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32
}"""


@pytest.mark.parametrize("name", ["./mlir-opt-22", Path("./mlir-opt-22")], ids=["text", "path"])
def test_a_file_here_is_not_looked_up_on_path(name, tool, tmp_path, monkeypatch):
    (tmp_path / "mlir-opt-22").symlink_to(tool("mlir-opt-19"))
    monkeypatch.chdir(tmp_path)
    (opt,) = resolve_all("passes:cse", RewriteOptions(opt=name)).tools()
    assert opt.path == str(tmp_path / "mlir-opt-22") and "version 19" in opt.version


def test_builds_that_share_no_spelling_are_not_compared(rewrite, builds):
    old = """func.func @f(%t: tensor<8xi8>, %o: tensor<2x4xi8>) -> tensor<2x4xi8> {
      %p = tensor.pack %t inner_dims_pos = [0] inner_tiles = [4] into %o
          : tensor<8xi8> -> tensor<2x4xi8>
      return %p : tensor<2x4xi8> }"""
    with pytest.raises(Failure, match=r"cannot be given the same program.*22 cannot parse"):
        rewrite("passes:cse", old, **builds)


def test_complex_constants_come_back(rewrite, builds):
    text = """func.func @f() -> tensor<2xcomplex<f32>> {
      %c = arith.constant dense<[(1.0, 0.0), (0.0, 1.0)]> : tensor<2xcomplex<f32>>
      return %c : tensor<2xcomplex<f32>> }"""
    assert not rewrite("passes:cse", text, **builds).differs


def test_the_baseline_gets_the_flags_that_it_needs_to_parse(rewrite, tool):
    text = TWICE.replace("return", '"my.use"(%2) : (i32) -> ()\n return')
    rewritten = rewrite("passes:-allow-unregistered-dialect -cse", text, opt=tool("mlir-opt-22"))
    sides = (rewritten.baseline.module, rewritten.module)
    assert [str(side).count("arith.muli") for side in sides] == [2, 1]


def test_each_command_of_a_pipe_runs_by_itself(rewrite, tool):
    # One mlir-opt refuses a pipeline together with passes as flags.
    line = "mlir-opt %s -p 'builtin.module(func.func(cse))' | mlir-opt -convert-arith-to-llvm"
    assert (
        str(rewrite(f"passes:{line}", TWICE, opt=tool("mlir-opt-22")).module).count("llvm.mul") == 1
    )


@pytest.mark.slow
def test_a_plugin_that_does_not_load_is_an_error(tool):
    with pytest.raises(UsageError, match=r"Failed to load passes from 'none\.so'"):
        costlab.evaluate("passes:--load-pass-plugin=none.so -cse", opt=tool("mlir-opt-22"))


@pytest.mark.slow
def test_a_build_with_address_sanitizer_runs(tool, write, tmp_path):
    source = (
        f'#include <unistd.h>\nint main(int n, char **v) {{ execv("{tool("mlir-opt-22")}", v); }}'
    )
    command = [tool("gcc"), "-fsanitize=address", write(source, "opt.c"), "-o", tmp_path / "opt"]
    subprocess.run(command, check=True)
    result = costlab.evaluate("passes:cse", write(TWICE), opt=tmp_path / "opt", run=False, jobs=1)
    assert [(row.before.arith_ops, row.after.arith_ops) for row in result.results] == [(3, 2)]


@pytest.mark.slow
def test_a_preloaded_script_serves_every_side_and_no_other_pipeline(lab, rewrite, write):
    def passes(name, body):
        library = write(sequence(body), name)
        return (
            f"transform-preload-library{{transform-library-paths={library}}},transform-interpreter"
        )

    cse, idle = (
        passes("cse.mlir", "transform.apply_cse to %root : !transform.any_op"),
        passes("b.mlir", ""),
    )
    rows = lab.rows(TWICE, TWICE.replace("addi", "xori"), pipeline=[cse, idle], run=False)
    assert [(row.before.arith_ops, row.after.arith_ops) for row in rows] == [(2, 2), (3, 3)]
    assert rewrite(f"passes:{cse}", TWICE).differs and rewrite(f"passes:{cse}", TWICE).differs

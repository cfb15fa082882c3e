import hashlib
from pathlib import Path

import pytest

import costlab
from costlab.ir.digest import digest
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

"""Upstream's patterns by name. The reference is the pass itself, with `disable-patterns`."""

import os
from importlib import metadata
from pathlib import Path

import pytest

from costlab.frontend.parse import parse
from costlab.ir.bindings import clone
from costlab.ir.passes import run_passes
from costlab.model.options import RewriteOptions
from costlab.model.source import Source
from costlab.rewrite.spec.resolve import resolve_all
from costlab.rewrite.spec.tools import describe
from costlab.rewrite.two_builds import fired_in_one_build
from costlab.rewrite.upstream import builds, library, native, probing
from costlab.rewrite.upstream.names import name_of
from costlab.support.errors import Failure, UsageError
from costlab.support.shipped import BENCHMARKS

THREE = (Path(__file__).parent / "programs/three_patterns.mlir").read_text()
SUMS = """func.func @f(%x: i32, %y: i32) -> (i32, i32) {
  %c = arith.constant 3 : i32
  %0 = arith.addi %x, %c : i32
  %1 = arith.addi %0, %c : i32
  %2 = arith.addi %y, %c : i32
  %3 = arith.addi %2, %c : i32
  return %1, %3 : i32, i32
}"""
# The pattern that merges these is the last that is tried on a `tensor.pad`.
PADS = """func.func @f(%x: tensor<4xf32>, %v: f32) -> tensor<10xf32> {
  %0 = tensor.pad %x low[1] high[1] { ^bb0(%i: index): tensor.yield %v : f32 } : tensor<4xf32> to tensor<6xf32>
  %1 = tensor.pad %0 low[1] high[1] { ^bb0(%i: index): tensor.yield %v : f32 } : tensor<6xf32> to tensor<8xf32>
  %2 = tensor.pad %1 low[1] high[1] { ^bb0(%i: index): tensor.yield %v : f32 } : tensor<8xf32> to tensor<10xf32>
  return %2 : tensor<10xf32>
}"""
SLICE = """func.func @f(%x: tensor<8xf32>) -> tensor<?xf32> {
  %n = arith.constant 4 : index
  %0 = tensor.extract_slice %x[0] [%n] [1] : tensor<8xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}"""
PACK = """func.func @f(%x: tensor<4x4xf32>, %t: tensor<2x2x2x2xf32>) -> tensor<4x4xf32> {
  %0 = linalg.pack %x inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %t : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %x : tensor<2x2x2x2xf32> -> tensor<4x4xf32>
  return %1 : tensor<4x4xf32>
}"""


@pytest.fixture(params=[None, pytest.param("mlir-opt-22", marks=pytest.mark.slow)])
def opt(request, tool):
    return request.param and tool(request.param)


def places(variant):
    return [(each.symbol, each.op, each.line) for each in variant.reported]


def test_a_name_is_the_same_whichever_compiler_spelt_it():
    assert name_of("{anonymous}::Fold") == name_of("(anonymous namespace)::Fold") == "Fold"
    gcc = "{anonymous}::FoldPad<mlir::tosa::Conv2DOp, {anonymous}::Adaptor<mlir::tosa::Conv2DOp> >"
    assert (
        name_of(gcc) == name_of("mlir::tosa::FoldPad<tosa::Conv2DOp>") == "FoldPad<tosa::Conv2DOp>"
    )


@pytest.mark.parametrize("text", [THREE, SUMS, PADS, SLICE], ids=["three", "sums", "pads", "slice"])
def test_each_side_is_what_the_pass_makes(context, text):
    module = parse(Source("a.mlir", text)).module
    ablation = builds.ablation_of(None, module, None)
    patterns = native.PatternSet()
    labels = {each.name: each.fields.label.text() for each in patterns.patterns}
    assert ablation.fired()
    for name in ablation.fired():
        run_passes(whole := clone(module), "canonicalize")
        run_passes(
            less := clone(module), f"canonicalize{{disable-patterns=\"'{labels[name]}',-\"}}"
        )
        assert str(ablation.without(frozenset())) == str(whole)
        assert str(ablation.without(frozenset([name]))) == str(less) != str(whole)


def test_only_the_named_pattern_sets_the_sides_apart(rewrite, opt):
    variant = rewrite("upstream:FoldFillWithTranspose", THREE, opt=opt)
    before, after = str(variant.baseline.module), str(variant.module)
    assert (before.count("linalg.transpose"), after.count("linalg.transpose")) == (2, 1)
    assert before.count("tensor.pad") == after.count("tensor.pad") == 1
    assert places(variant) == [("mixed", "linalg.transpose", 17)]


@pytest.mark.parametrize(
    ("name", "text", "op", "lines"),
    [
        ("AddIAddConstant", SUMS, "arith.addi", [4, 6]),
        ("FoldConsecutiveConstantPadding", PADS, "tensor.pad", [3, 4]),
        ("OpWithOffsetSizesAndStridesConstantArgumentFolder<ExtractSliceOp>", SLICE, "tensor.extract_slice", [3]),
    ],
    ids=["sums", "pads", "slice"],
)  # fmt: skip
def test_firings_are_real(rewrite, opt, name, text, op, lines):
    variant = rewrite(f"upstream:{name}", text, opt=opt)
    assert variant.differs
    assert places(variant) == [("f", op, line) for line in lines]


def test_a_pattern_that_does_not_fire_changes_nothing(rewrite, opt):
    variant = rewrite("upstream:FoldFillWithPad", THREE, opt=opt)
    assert not variant.differs and not variant.is_known_to_fire


def test_a_pattern_without_a_label_can_be_named(rewrite, opt):
    variant = rewrite(
        "upstream:unnamed" if opt else "upstream:unnamed<linalg.unpack>", PACK, opt=opt
    )
    assert "linalg.unpack" in str(variant.baseline.module)
    assert places(variant) == [("f", "linalg.unpack", 3)]


def test_unknown_and_ambiguous_names(rewrite, opt):
    with pytest.raises(UsageError, match=r"no pattern called.*nearest: FoldFillWithTranspose\b"):
        rewrite("upstream:foldfillwithtranspos", THREE, opt=opt)
    with pytest.raises(UsageError, match=r"SimplifyDeadAlloc<memref::AllocOp>.*<memref::AllocaOp>"):
        rewrite("upstream:SimplifyDeadAlloc", THREE, opt=opt)


def test_an_opt_in_pattern_is_never_no_match(rewrite, opt):
    with pytest.raises(Failure if opt else UsageError, match="canonicalize"):
        rewrite("upstream:FoldEmptyTensorWithExtractSliceOp", THREE, opt=opt)


def test_root_ops(context, opt):
    roots = builds.catalogue(opt and describe("opt", opt))
    assert roots["SwapTransposeWithBroadcast"] == ["linalg.transpose"]
    assert roots["SimplifyDeadAlloc<memref::AllocaOp>"] == ["memref.alloca"]
    assert {"linalg.generic", "linalg.matmul"} <= set(roots["EraseDeadLinalgOp"])
    assert "FoldEmptyTensorWithExtractSliceOp" not in roots
    assert opt or "unnamed<torch.aten.size>" in roots


@pytest.mark.slow
def test_a_rebuilt_tool_is_learnt_again(context, tool, write, monkeypatch):
    script = write(f'#!/bin/sh\nexec {tool("mlir-opt-22")} "$@"\n', "my-opt")
    script.chmod(0o755)
    learnt = []
    monkeypatch.setattr(probing, "catalogue", lambda _: learnt.append(1) or {"A": []})
    for stamp in (1, 1, 2):
        os.utime(script, (stamp, stamp))
        builds.catalogue.__wrapped__(describe("opt", script))
    assert len(learnt) == 2


@pytest.mark.slow
def test_two_builds_name_the_pattern_that_one_lacks(rewrite, tool):
    text = (BENCHMARKS / "contexts/pad_twice.mlir").read_text()
    old, new = tool("mlir-opt-19"), tool("mlir-opt-22")
    variant = rewrite("passes:cse,canonicalize", text, base_opt=old, opt=new)
    assert fired_in_one_build(variant, "pad_twice") == ((), ("FoldConsecutiveConstantPadding",))


def test_it_has_its_own_baseline():
    with pytest.raises(UsageError, match="drop --base-passes"):
        resolve_all("upstream:FoldFillWithPad", RewriteOptions(base_passes="cse"))
    with pytest.raises(UsageError, match="needs a name"):
        resolve_all("upstream:", RewriteOptions())


def test_the_layouts_are_those_of_the_installed_wheel():
    assert metadata.version("torch-mlir") == library.RELEASE


@pytest.mark.slow
def test_no_object_is_read_in_another_build_of_torch_mlir(cli, write, tmp_path, monkeypatch):
    """It has the same library, but no wheel's record says which release that is."""
    (tmp_path / "build").mkdir()
    (tmp_path / "build/torch_mlir").symlink_to(library.library_file().parents[1])
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "build"), prepend=os.pathsep)
    quick = write(THREE), "--no-run", "-j1"
    for command in (("audit", *quick), ("eval", "upstream:FoldFillWithTranspose", *quick)):
        done = cli(*command)
        assert done.returncode == 2 and "give that build's mlir-opt as --opt" in done.stderr

import itertools
import random
from pathlib import Path

import pytest

import costlab
from costlab.jobs import audit as auditing
from costlab.jobs.auditing import combinations, weighing
from costlab.model.options import Options
from costlab.results import store

THREE = Path(__file__).parents[1] / "rewrite/programs/three_patterns.mlir"
# As `mlir-opt-22 -canonicalize=disable-patterns=...` and one-shot bufferization have it.
TABLE = {
    "FoldConsecutiveConstantPadding": ("better", 4, 3, 20_992, 13_936),
    "FoldFillWithTranspose": ("better", 4, 3, 16_336, 13_936),
    "SwapTransposeWithBroadcast": ("tradeoff", 2, 3, 10_864, 13_936),
}
# Either of two patterns resolves the branch, and then the splat folds into a large constant.
EITHER = """func.func @f(%x: f32) -> tensor<256xf32> {
  %true = arith.constant true
  %one = arith.constant 1.0 : f32
  %v = scf.if %true -> f32 { scf.yield %one : f32 } else { scf.yield %x : f32 }
  %t = tensor.splat %v : tensor<256xf32>
  return %t : tensor<256xf32>
}"""
# The copy extends its elements, and the fill that takes its place cannot.
WIDENED = """func.func @f(%v: i8, %out: tensor<4xi32>) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<4xi8>
  %f = linalg.fill ins(%v : i8) outs(%e : tensor<4xi8>) -> tensor<4xi8>
  %c = linalg.copy ins(%f : tensor<4xi8>) outs(%out : tensor<4xi32>) -> tensor<4xi32>
  return %c : tensor<4xi32>
}"""
FRONT_ENDS = """!t = !torch.vtensor<[8],f32>
func.func @torch(%x: !t, %y: !t) -> !t {
  %0 = torch.aten.max.other %x, %y : !t, !t -> !t
  return %0 : !t
}
// -----
func.func @hlo(%x: tensor<8xf32>) -> tensor<8xf32> {
  %i = stablehlo.constant dense<1> : tensor<i32>
  %0 = "stablehlo.case"(%i) ({
    %1 = stablehlo.add %x, %x : tensor<8xf32>
    stablehlo.return %1 : tensor<8xf32>
  }, {
    stablehlo.return %x : tensor<8xf32>
  }) : (tensor<i32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}"""
QUICK = {"run": False, "jobs": 1}


def table(result):
    return {
        r.variant: (r.verdict, r.before.allocs, r.after.allocs, r.before.alloc_bytes, r.after.alloc_bytes)
        for r in result.results
    }  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("opt", [None, "mlir-opt-22"])
def test_which_pattern_did_this(tool, opt, tmp_path):
    result = costlab.audit(THREE, opt=opt and tool(opt), **QUICK)
    assert table(result) == TABLE
    assert [(r.matches, r.rewrite.fired_at[0].line) for r in result.results] == [
        (1, 9),
        (1, 17),
        (1, 4),
    ]
    assert str(result).startswith("SwapTransposeWithBroadcast does harm: it allocates 3 KiB more")
    result.save(tmp_path / "a.json")
    assert table(costlab.rerun(tmp_path / "a.json", jobs=1)) == TABLE


@pytest.mark.slow
def test_eval_gives_the_same_rows_and_can_be_rerun(tmp_path):
    first, *others = (f"upstream:{name}" for name in TABLE)
    result = costlab.evaluate(first, THREE, also=others, **QUICK)
    assert list(table(result).values()) == list(TABLE.values())
    assert 'do not all have the same "before"' in result.provenance.notes[0]
    assert f"costlab eval {first}" in result.to_markdown()
    result.save(tmp_path / "a.json")
    assert table(costlab.rerun(tmp_path / "a.json", jobs=1)) == table(result)


@pytest.mark.slow
def test_a_large_program_has_the_same_costs_in_brief_rows(monkeypatch):
    monkeypatch.setattr(weighing, "LARGE", 0)
    result = costlab.audit(THREE, **QUICK)
    assert table(result) == TABLE
    assert not any(row.ir.tensor_diff or row.ir.before.tensor for row in result.results)
    [site] = result.results[-1].attribution
    assert (site.side, site.bytes, site.origin.line) == ("after", 3072, 4)


@pytest.mark.slow
@pytest.mark.parametrize(("opt", "other"), [(None, "InlineRegionBranchOp"), ("mlir-opt-22", "RemoveStaticCondition")])  # fmt: skip
def test_two_patterns_that_each_do_the_other_s_job(write, tool, opt, other):
    result = costlab.audit(write(EITHER), opt=opt and tool(opt), **QUICK)
    [row] = result.results
    assert (row.variant, row.verdict) == (f"ConvertTrivialIfToSelect + {other}", "tradeoff")
    assert (row.before.const_bytes, row.after.const_bytes) == (0, 1024)


@pytest.mark.slow
def test_many_programs_are_ranked_and_resumed(write, tmp_path, monkeypatch):
    paths, file = [THREE, write(EITHER), write("func.func @(", "bad.mlir")], tmp_path / "a.json"
    result = auditing.audit(paths, None, Options(**QUICK), save=file)
    store.save(result, file)
    report = costlab.Result(
        **{k: getattr(result, k) for k in result.__struct_fields__}
    ).to_markdown()
    assert "Harm is done by 1 pattern and 1 combination" in report
    assert report.index("| SwapTranspose") < report.index("| FoldFillWithTranspose")
    assert result.results[-1].status == "invalid"

    weighed, rows = [], weighing.Scales.rows
    monkeypatch.setattr(weighing.Scales, "rows", lambda *a: weighed.extend(a[2]) or rows(*a))
    resumed = auditing.audit(paths, None, Options(**QUICK), save=file, resume=True)
    assert resumed.results == result.results
    assert "mixed" not in {study.name for study in weighed}


@pytest.mark.slow
def test_patterns_of_front_ends_are_audited_and_can_be_named(write):
    file, names = write(FRONT_ENDS), ["unnamed<torch.aten.max.other>", "FoldConstantCaseOp"]
    rows = costlab.audit(file, **QUICK).results
    assert [(row.variant, row.matches) for row in rows if row.matches] == [(n, 1) for n in names]
    first, second = (f"upstream:{name}" for name in names)
    rows = costlab.evaluate(first, file, also=[second], **QUICK).results
    assert [row.status for row in rows] == ["measured", "no-match", "no-match", "measured"]


@pytest.mark.slow
def test_the_pattern_that_breaks_the_ir_is_named(write):
    idle, bad = write("func.func @f() { return }", "idle.mlir"), write("func.func @(", "bad.mlir")
    result = costlab.audit(write(WIDENED), idle, bad, **QUICK)
    row = result.results[0]
    assert (row.variant, row.status) == ("FoldFillWithCopy", "invalid")
    assert row.notes[0].endswith("it does verify without FoldFillWithCopy")
    assert "1 pattern fired in 1 of 2 programs" in result.provenance.notes


@pytest.mark.slow
def test_exit_status(cli, write):
    idle = cli("audit", write("func.func @f() { return }"), "-j1")
    assert idle.returncode == 0 and idle.stdout.startswith("Neither folding nor")
    gated = cli("audit", THREE, "--no-run", "-j1", "--fail-on", "tradeoff")
    assert gated.returncode == 1 and "SwapTransposeWithBroadcast" in gated.stderr


@pytest.mark.parametrize("seed", range(40))
def test_every_hidden_combination_is_found_at_its_smallest(seed):
    draw = random.Random(seed)
    names = [f"P{n}" for n in range(draw.randint(6, 20))]
    draw.shuffle(names)
    hidden = {frozenset(names[:2]), frozenset(names[2 : draw.randint(4, 6)])}
    found = combinations.harmful(
        [frozenset(names)], lambda off: any(each <= off for each in hidden)
    )
    assert sorted(found, key=sorted) == sorted(hidden, key=sorted)


def test_of_overlapping_combinations_the_smallest_is_chosen():
    for names in itertools.permutations("abcd"):
        harms = (set(names[:2]), set(names[1:]))
        found = combinations.smallest(
            frozenset(names), lambda off, harms=harms: any(h <= off for h in harms)
        )
        assert found == harms[0]

"""The zoo as a PATH, --prepare, and the advice when nothing matches."""

import pytest

import costlab
from costlab.frontend.sources import sources_of
from costlab.pipeline.spec.stages import STAGES
from costlab.support.shipped import BENCHMARKS, small_benchmarks, zoo_models

FILL = "extract-slice-of-fill"
MATMUL = BENCHMARKS / "kernels/matmul_bias_relu.mlir"


def files(*paths, prepare=None):
    return [(each.file, each.prepare) for each in sources_of(paths, prepare)]


def test_the_zoo_is_every_model_at_every_stage():
    assert len(zoo_models()) >= 16
    assert files("zoo") == [(f"zoo:{m}:{stage}", None) for m in zoo_models() for stage in STAGES]
    assert files("zoo:lstm:packed") == [("zoo:lstm:packed", None)]


@pytest.mark.parametrize(
    ("path", "prepare", "expected"),
    [
        ("zoo:lstm", "tiled", ("zoo:lstm:tiled", None)),
        ("zoo:lstm:tiled", "tiled", ("zoo:lstm:tiled", None)),
        ("zoo:lstm", "cse", ("zoo:lstm:imported", "cse")),
        ("zoo:lstm:tiled", "cse", ("zoo:lstm:tiled", "cse")),
    ],
)
def test_a_model_is_prepared_once(path, prepare, expected):
    assert files(path, prepare=prepare) == [expected]


def test_the_zoo_must_be_asked_for():
    assert {file for file, _ in files(BENCHMARKS)} == set(map(str, small_benchmarks()))
    assert not any("zoo" in file for file, _ in files())


def test_a_real_file_called_zoo_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "zoo").write_text(MATMUL.read_text())
    assert files("zoo") == [("zoo", None)]


@pytest.mark.parametrize(("path", "nearest"), [("zoo:lsmt", "lstm"), ("zoo:lstm:tilde", "tiled")])
def test_a_mistyped_name_offers_the_nearest(path, nearest):
    with pytest.raises(costlab.UsageError, match=nearest):
        files(path)


@pytest.mark.slow
def test_the_suggested_stage_matches_and_can_be_rerun(tmp_path):
    [advice] = costlab.evaluate(FILL, MATMUL, run=False).provenance.notes
    assert advice.endswith("try --prepare tiled")

    first = costlab.evaluate(FILL, MATMUL, run=False, prepare="tiled")
    first.save(tmp_path / "first.json")
    [row], [again] = first.results, costlab.rerun(tmp_path / "first.json").results
    assert row.matches and row.before != row.after
    assert (again.matches, again.before, again.after) == (row.matches, row.before, row.after)


@pytest.mark.slow
def test_a_model_is_reported_by_stage_and_can_be_rerun(tmp_path):
    first = costlab.evaluate(FILL, "zoo:mlp-mixer:lowered", "zoo:mlp-mixer:tiled", run=False)
    lowered, tiled = first.results
    assert lowered.status == "no-match" and tiled.matches
    assert f"| mlp-mixer | - | {tiled.matches} {tiled.verdict} |" in first.to_markdown()

    first.save(tmp_path / "first.json")
    [again] = costlab.rerun(tmp_path / "first.json", row=1).results
    assert (again.rewrite.fired_at, again.after) == (tiled.rewrite.fired_at, tiled.after)


@pytest.mark.slow
def test_apply_prepares_first(cli):
    assert "no match" in cli("apply", FILL, MATMUL).stderr
    done = cli("apply", FILL, MATMUL, "--prepare", "tiled")
    assert "scf.for" in done.stdout and "no match" not in done.stderr

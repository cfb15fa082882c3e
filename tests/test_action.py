import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from costlab.results import store
from costlab.support.shipped import BENCHMARKS

pytestmark = pytest.mark.slow

ACTION = Path(__file__).parents[1] / "action"
DEFINITION = yaml.safe_load((ACTION / "action.yml").read_text())
WORKFLOW = (ACTION / "example-workflow.yml").read_text()
PROGRAM = """
func.func @scale(%x: tensor<8xf32>) -> tensor<8xf32> {
  %y = arith.mulf %x, %x : tensor<8xf32>
  return %y : tensor<8xf32>
}
"""


def test_the_workflow_and_its_use_of_the_action_lint(tool, tmp_path):
    workflows = tmp_path / ".github" / "workflows"
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copytree(ACTION, tmp_path / "costlab" / "action")
    shutil.copy(ACTION / "example-workflow.yml", workflows)
    # actionlint reads steps only in workflows, so the action's go into one.
    inputs = {name: {"type": "string"} for name in DEFINITION["inputs"]}
    job = {"runs-on": "ubuntu-24.04", "steps": DEFINITION["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(steps))
    subprocess.run([tool("actionlint")], cwd=tmp_path, check=True)
    subprocess.run([tool("shellcheck"), ACTION / "compare.sh"], check=True)


@pytest.fixture
def run_action(tool, tmp_path):
    """Runs the action's last step as a runner would, and gives its status and the summary."""
    step = DEFINITION["runs"]["steps"][-1]
    (tmp_path / "my program.mlir").write_text(PROGRAM)

    def run(**given):
        inputs = {name: spec.get("default") for name, spec in DEFINITION["inputs"].items()}
        inputs |= {"base-opt": tool("mlir-opt-19"), "opt": tool("mlir-opt-22"), "revision": "r1"}
        inputs |= {"benchmarks": "my program.mlir\n", "options": "--no-time --jobs 1"}
        inputs |= {name.replace("_", "-"): value for name, value in given.items()}
        values = {"${{ inputs." + name + " }}": value for name, value in inputs.items()}
        environment = {
            **os.environ,
            **{name: values.get(expression, "") for name, expression in step["env"].items()},
            "COSTLAB": str(Path(sys.executable).with_name("costlab")),
            "GITHUB_ACTION_PATH": str(ACTION),
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
        }
        done = subprocess.run(["bash", "-c", step["run"]], cwd=tmp_path, env=environment)
        return done.returncode, (tmp_path / "summary.md").read_text()

    return run


def test_builds_that_agree_pass(run_action, tmp_path):
    status, summary = run_action()
    assert status == 0
    assert summary.startswith("**No match")
    saved = store.read(tmp_path / "costlab-result.json")
    assert (saved.provenance.revision, len(saved.environment.tools)) == ("r1", 2)


@pytest.mark.parametrize(
    ("base", "head", "verdict", "status"), [(19, 22, "better", 0), (22, 19, "worse", 1)]
)
def test_builds_that_differ_are_gated(run_action, tool, tmp_path, base, head, verdict, status):
    # Since LLVM 20, canonicalize merges a pad of a pad.
    code, summary = run_action(
        base_opt=tool(f"mlir-opt-{base}"),
        opt=tool(f"mlir-opt-{head}"),
        benchmarks=f"my program.mlir\n{next(BENCHMARKS.rglob('pad_twice.mlir'))}\n",
    )
    assert code == status
    assert f"1 {verdict}, 1 unmatched" in summary and "```diff" in summary
    unmatched, pads = store.read(tmp_path / "costlab-result.json").results
    assert (unmatched.status, pads.verdict, pads.outputs) == ("no-match", verdict, "equal")


def test_the_default_gate_refuses_a_severe_tradeoff_and_a_limit_is_passed_on(run_action, tool):
    assert DEFINITION["inputs"]["fail-on"]["default"] == "worse,severe"
    builds = {"base_opt": tool("mlir-opt-22"), "opt": tool("mlir-opt-19"), "fail_on": ""}
    builds["benchmarks"] = str(next(BENCHMARKS.rglob("pad_twice.mlir")))
    assert [run_action(**builds, limit=f"allocs={n}%")[0] for n in (99, 100)] == [1, 0]


def test_a_tripped_gate_still_writes_the_summary(run_action):
    status, summary = run_action(fail_on="no-match")
    assert status == 1
    assert "costlab eval" in summary


def test_a_usage_error_is_in_the_summary(run_action):
    status, summary = run_action(opt="./not built")
    assert status == 2
    assert "no evidence" in summary


def test_the_workflow_reads_nothing_that_a_fork_is_denied():
    assert re.findall(r"\b(?:vars|secrets)\.\w+", WORKFLOW) == []


def test_the_workflows_own_commands(run_action, tool, tmp_path):
    """LLVM's history is two commits, and "building" one gives a script that runs a release."""
    *_, build, compare, upload = yaml.safe_load(WORKFLOW)["jobs"]["costlab"]["steps"]
    git = [tool("git"), "-c", "user.name=test", "-c", "user.email=test", "-C", "llvm-project"]
    (tmp_path / "llvm-project" / "llvm").mkdir(parents=True)
    subprocess.run([*git, "init", "--quiet"], cwd=tmp_path, check=True)
    for release in (22, 19):
        script = f'#!/bin/sh\nexec {tool(f"mlir-opt-{release}")} "$@"\n'
        (tmp_path / "llvm-project" / "llvm" / "release").write_text(script)
        for command in (["add", "."], ["commit", "--quiet", "--message", str(release)]):
            subprocess.run([*git, *command], cwd=tmp_path, check=True)
    builders = """
        cmake() { mkdir -p "$4/bin"; sources=$2; }
        ninja() { install "$sources/release" "$2/bin/$3"; }
    """
    subprocess.run(["bash", "-ec", builders + build["run"]], cwd=tmp_path, check=True)

    pads = str(next(BENCHMARKS.rglob("pad_twice.mlir")))
    status, summary = run_action(**compare["with"], benchmarks=pads)
    assert (status, summary[:7]) == (1, "**Worse")
    assert store.read(tmp_path / upload["with"]["path"]).results[0].verdict == "worse"

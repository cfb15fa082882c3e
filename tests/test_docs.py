"""The manual's commands run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Their Python is part of a file, and tests/rewrite runs the tutorial.
NOT_SCRIPTS = {"patterns.md", "input.md"}


@pytest.mark.parametrize(
    "page", [p for p in PAGES if p.name not in NOT_SCRIPTS], ids=lambda p: p.name
)
def test_commands_run_in_order(page, tmp_path):
    for folder in ("examples", "benchmarks", "results"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    folders = [Path(sys.executable).parent, Path(os.environ.get("COSTLAB_LNT", "")).parent]
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    for language, code in re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text(), re.M | re.S):
        # `make` is how these tests were started, and LNT is optional.
        if code.startswith("make ") or (
            code.startswith("lnt ") and not shutil.which("lnt", path=path)
        ):
            continue
        command = ["sh", "-ec", code] if language == "sh" else [sys.executable, "-c", code]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{code}\n{done.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]

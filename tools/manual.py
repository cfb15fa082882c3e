"""Runs the manual's examples, and brings all that is generated in its pages up to date.

    python tools/manual.py [--check] [PAGE...]

With --check it changes nothing, prints what is out of date, and fails if anything is.
docs/contributing.md describes the comments that mark a page's blocks.
"""

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import options_page

ROOT = Path(__file__).resolve().parents[1]
_OPTIONS_PAGE = ROOT / "docs/reference/options.md"
_FOLDERS_FOR_EXAMPLES = ("benchmarks", "examples", "results")
_BLOCK = re.compile(
    r"^(?:<!-- (?P<mark>[^\n]*) -->\n+)?```(?P<language>\w*)\n(?P<text>.*?)^```$", re.M | re.S
)
_INTERPRETERS = {"sh": ("sh", "-ec"), "python": (sys.executable, "-c")}
# The one figure that varies in a report of a run that is not timed.
_COMPILE_TIME = re.compile(r"[\d.,]+\s+[num]?s\s+of\s+compile\s+time")


def refreshed(page: Path) -> str:
    """The page, with the outputs that its examples give today."""
    if page == _OPTIONS_PAGE:
        return options_page.page()
    with tempfile.TemporaryDirectory() as folder:
        for name in _FOLDERS_FOR_EXAMPLES:
            shutil.copytree(ROOT / name, Path(folder, name))
        return _BLOCK.sub(_Reader(page, Path(folder)).follow, page.read_text())


class _Reader:
    """Does what a page's blocks say, in order, in one folder."""

    def __init__(self, page: Path, folder: Path) -> None:
        self._page, self._folder = page, folder
        self._output = ""
        scripts = [sys.executable, os.environ.get("COSTLAB_LNT") or sys.executable]
        self._path = os.pathsep.join([*(str(Path(s).parent) for s in scripts), os.environ["PATH"]])

    def follow(self, block: re.Match[str]) -> str:
        """Returns the block as it should be."""
        language, text = block["language"], block["text"]
        match (block["mark"] or "").split(" ", 2):
            case [""]:
                if language in _INTERPRETERS:
                    self._run(language, text)
            case ["needs", program]:
                if shutil.which(program, path=self._path):
                    self._run(language, text)
            case ["not", "run"]:
                pass
            case ["save", "as", name]:
                (self._folder / name).write_text(text)
            case ["output"]:
                return self._with_output(block)
            case ["output", "of", command]:
                self._run("sh", command)
                return self._with_output(block)
            case _:
                sys.exit(f"{self._page}: unknown mark <!-- {block['mark']} -->")
        return block[0]

    def _run(self, language: str, code: str) -> None:
        done = subprocess.run(
            [*_INTERPRETERS[language], code],
            cwd=self._folder,
            env=os.environ | {"PATH": self._path, "NO_COLOR": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if done.returncode:
            sys.exit(f"{self._page}: status {done.returncode} from\n{code}\n{done.stdout}")
        self._output = done.stdout.strip("\n")

    def _with_output(self, block: re.Match[str]) -> str:
        if not self._output:
            sys.exit(f"{self._page}: <!-- {block['mark']} --> has no output to show")
        if _masked(block["text"]) == _masked(self._output):
            return block[0]
        return f"{block.string[block.start() : block.start('text')]}{self._output}\n```"


def _masked(output: str) -> list[str]:
    """Its paragraphs, less their compile times and the line breaks that those can move."""
    return [
        " ".join(_COMPILE_TIME.sub("TIME", each).split()) if _COMPILE_TIME.search(each) else each
        for each in output.strip("\n").split("\n\n")
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--check", action="store_true", help="print differences; change nothing")
    parser.add_argument("pages", nargs="*", type=Path, metavar="PAGE", help="all, by default")
    arguments = parser.parse_args()
    is_stale = False
    for page in arguments.pages or [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        shown, real = page.read_text(), refreshed(page.resolve())
        if shown == real:
            continue
        if arguments.check:
            is_stale = True
            lines = shown.splitlines(keepends=True), real.splitlines(keepends=True)
            sys.stdout.writelines(difflib.unified_diff(*lines, str(page), "today's output"))
        else:
            page.write_text(real)
            print(f"refreshed {page}")
    if is_stale:
        sys.exit("If today's output is right, run: python tools/manual.py")


if __name__ == "__main__":
    main()

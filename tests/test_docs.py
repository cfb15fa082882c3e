"""The manual's commands run and print what it shows, and its links lead somewhere."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [*MANUAL, ROOT / "results/README.md"]
WITH_EXAMPLES = [
    page for page in MANUAL if re.search(r"^(```(sh|python)$|<!-- output)", page.read_text(), re.M)
]
SAMPLES = sorted(ROOT.glob("results/*.json"))


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def manual(*arguments):
    command = [sys.executable, ROOT / "tools/manual.py", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def prose_of(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.M | re.S)


def links_of(page):
    """Each as a file and an anchor."""
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_there_are_examples_to_check():
    showing = {name_of(page) for page in WITH_EXAMPLES if "<!-- output" in page.read_text()}
    assert {"README.md", "docs/tutorial.md", "docs/reference/results.md"} <= showing
    assert SAMPLES


@pytest.mark.slow
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=name_of)
def test_examples_print_what_the_page_shows(page):
    done = manual("--check", page)
    assert done.returncode == 0, done.stdout


def test_the_options_page_is_current():
    done = manual("--check", ROOT / "docs/reference/options.md")
    assert done.returncode == 0, done.stdout


def test_a_stale_output_is_found_and_refreshed(tmp_path):
    page = tmp_path / "page.md"
    text = (
        "```sh\necho 2 copies in 3 ms of compile time\n```\n\n<!-- output -->\n```text\n{}\n```\n"
    )
    page.write_text(text.format("2 copies in 950 us of\ncompile time"))
    assert manual("--check", page).returncode == 0

    page.write_text(text.format("1 copy in 3 ms of compile time"))
    stale = manual("--check", page)
    assert stale.returncode == 1 and "+2 copies" in stale.stdout
    assert manual(page).returncode == 0
    assert page.read_text() == text.format("2 copies in 3 ms of compile time")


@pytest.mark.parametrize(
    "text", ["```sh\nfalse\n```\n", "<!-- output -->\n```\n```\n", "<!-- ouptut -->\n```\n```\n"]
)
def test_a_broken_example_fails(text, tmp_path):
    (tmp_path / "page.md").write_text(text)
    done = manual("--check", tmp_path / "page.md")
    assert done.returncode == 1 and "Traceback" not in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("file", SAMPLES, ids=name_of)
def test_the_sample_is_what_its_command_finds_today(file, cli):
    """The manual shows times from these files, as no two runs agree on them."""

    def untimed(result):
        keys = ("name", "status", "inputs", "before", "after", "outputs", "attribution")
        for row in result["results"]:
            for side in filter(None, (row["before"], row["after"])):
                del side["code_bytes"]
        return [{key: row[key] for key in keys} for row in result["results"]]

    saved = json.loads(file.read_text())
    _, *arguments = saved["provenance"]["command"]
    fresh = json.loads(cli(*arguments, "--no-time", "--format=json", cwd=ROOT).stdout)
    assert untimed(saved) == untimed(fresh), "run tools/results.sh"


def test_the_sample_is_small_and_names_no_machine():
    texts = [file.read_text() for file in SAMPLES]
    assert sum(map(len, texts)) < 300_000
    assert not any(re.search(r'"/\w|"host": "(?!sample")', text) for text in texts)


def test_the_readme_shows_the_result_of_make_demo():
    command = json.loads((ROOT / "results/demo.json").read_text())["provenance"]["command"]
    assert f"{' '.join(command[: command.index('--budget')])}\n" in (ROOT / "Makefile").read_text()


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_resolve(page):
    for file, anchor in links_of(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors_of(file), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    assert set(MANUAL[1:]) <= {file for file, _ in links_of(ROOT / "README.md")}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_source_files_that_a_page_names_exist(page):
    for path in re.findall(r"`((?:costlab|tests|tools)/[\w./-]*)`", prose_of(page)):
        assert (ROOT / path).exists(), path

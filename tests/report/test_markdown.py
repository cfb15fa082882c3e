import re
import shlex
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace
from programs import fills
from report.samples import AWKWARD, awkward, failure, pair, result, timing, two_slices

import costlab
from costlab.report.content import provenance
from costlab.report.formats.render import render_all
from costlab.results.records import Listing
from costlab.support.shipped import BENCHMARKS

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
OUR_HTML = re.compile(r"<details><summary><code>[^<>]*</code></summary>\n|</details>\n")


def test_evidence_is_in_reading_order():
    text = result(two_slices(time=timing(1.9, "slower", warnings=("busy",)))).to_markdown()
    parts = [
        "**Worse:",
        "**[^1]",
        "| bytes allocated | 63.8 MiB | 125.7 MiB | +97% | 66,908,160 -> 131,788,800 |",
        "64,880,640 bytes",
        "[^1]: Timing warning: busy",
        "<details>",
        "+new line",
        "mlir 24; A CPU",
    ]
    assert [text.index(part) for part in parts] == sorted(map(text.index, parts))
    assert text.endswith("```sh\ncostlab compare 'my pair.mlir'\n```\n")


def test_a_suite_folds_away_the_figures_of_each_row():
    table, folded = result(two_slices(), pair("g")).to_markdown().split("<details>", 1)
    assert "| slices | worse | 🟧 major | +90% | 1.86x to 1.94x |" in table
    assert "66,908,160 -> 131,788,800" in folded


def test_identical_diffs_appear_once():
    rows = [two_slices(name=name, pipeline=pipeline) for name in "fg" for pipeline in "pqr"]
    rows[2] = replace(rows[2], verdict="tradeoff", ir=replace(rows[2].ir, buffer_diff="+under r"))
    text = result(*rows).to_markdown()
    assert (text.count("+new line"), text.count("+under r")) == (1, 1)
    assert "The IR diff before bufferization is that of f before bufferization." in text


def repeated(markdown, cli, folder):
    """The rows that a reader gets by saving each file and running each command."""
    folder.mkdir()
    rows, tokens = [], PARSER.parse(markdown)
    for before, token in zip(tokens, tokens[2:-1], strict=False):
        if token.type == "fence" and (name := re.fullmatch(r"Save as `(.*)`:", before.content)):
            (folder / name[1]).write_text(token.content)
        elif token.info == "sh":
            rows += cli.json(*shlex.split(token.content)[1:], cwd=folder)["results"]
    return rows


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "names", "options", "expected"),
    [
        (
            "extract-slice-of-fill",
            ["fill_one_slice", "fill_also_returned", "fill_sliced_in_loop", "pad_twice"],
            {},
            ["fill_also_returned", "fill_one_slice"],
        ),
        ("pad-of-pad", ["pad_twice_dynamic"], {"pipeline": "memory"}, ["pad_twice_dynamic"]),
        ("passes:canonicalize", ["pad_twice_dynamic"], {"sweep": [9]}, ["pad_twice_dynamic"]),
        ("passes:cse", ["pad_twice"], {"base_passes": "canonicalize"}, ["pad_twice"]),
    ],
)
def test_a_reader_can_repeat_it(cli, tmp_path, pattern, names, options, expected):
    files = [BENCHMARKS / "contexts" / f"{name}.mlir" for name in names]
    found = costlab.evaluate(pattern, *files, run=False, **options)
    rows = repeated(found.to_markdown(), cli, tmp_path / "reader")
    assert [row["name"] for row in rows] == expected
    original = {row.name: row for row in found.results}
    for row in rows:
        assert row["verdict"] == original[row["name"]].verdict is not None
        assert row["after"]["alloc_bytes"] == original[row["name"]].after.alloc_bytes


@pytest.mark.parametrize("in_one_file", [False, True])
def test_a_reader_can_repeat_a_comparison(cli, tmp_path, write, in_one_file):
    texts = [fills(8, "old"), fills(2, "new")]
    texts = ["".join(texts)] if in_one_file else texts
    found = costlab.compare(*(write(text, f"{n}.mlir") for n, text in enumerate(texts)), run=False)
    [row] = repeated(found.to_markdown(), cli, tmp_path / "reader")
    assert (row["before"]["alloc_bytes"], row["after"]["alloc_bytes"]) == (32, 8)


def assert_stays_text(markdown):
    tokens = PARSER.parse(markdown.replace("[^1]", ""))
    assert not {"heading_open", "blockquote_open", "ordered_list_open"} & {t.type for t in tokens}
    assert all(OUR_HTML.fullmatch(t.content) for t in tokens if t.type == "html_block")
    for child in (child for token in tokens for child in token.children or ()):
        assert child.type in ("text", "code_inline", "strong_open", "strong_close", "softbreak")
        assert child.type != "text" or not set("@#$<`*") & set(child.content)
    assert all(line.isprintable() for line in markdown.split("\n"))
    assert tokens[-1].info == "sh"


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_stays_text(text):
    assert_stays_text(awkward(text).to_markdown())


@pytest.mark.slow
@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("a1 `*_[]()<>|\\&~@#$!-+=.:\n", min_size=1, max_size=12))
def test_any_text_stays_text(text):
    assert_stays_text(awkward(text).to_markdown())


@pytest.mark.parametrize("name", ["a|b", "x<y>", "`a", "__init__", "a\\|b", "@f"])
def test_a_name_survives_in_a_table(name):
    tokens = PARSER.parse(result(pair(name), pair("other")).to_markdown())
    cells = ["".join(c.content for c in t.children) for t in tokens if t.type == "inline"]
    assert cells[cells.index(name) + 1] == "same"


@pytest.mark.parametrize("word", AWKWARD)
def test_the_command_gives_the_shell_its_words(word):
    command = provenance.command(result(command=("costlab", word)))
    script = 'costlab() { printf %s "$1"; }; ' + command
    assert subprocess.check_output(["bash", "-c", script]).decode() == word


def bulky(number, width):
    text = f"{number}" + "行*" * width
    time = timing(2, "slower", warnings=(text,))
    diff = Listing(tensor_diff=f"+{text}\n" * 200)
    return two_slices(name=text, notes=(text,), time=time, ir=diff)


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [
        lambda: [result(*(two_slices(name=f"f{n}") for n in range(3000)))],
        lambda: [result(*(bulky(n, 300) for n in range(60)))],
        lambda: [result(bulky(0, 40_000))],
        lambda: [result(*(failure(f"f{n}", note=f"{n}" * 900) for n in range(500)))],
        lambda: [result(*(pair(pipeline=f"p{n}", name=f"f{n}") for n in range(200)))],
        lambda: [result(pair(), command=("costlab", *["some/file.mlir"] * 9000))],
        lambda: [result(bulky(0, 300), bulky(1, 300))] * 40,
    ],
)
def test_any_suite_fits_a_comment_and_says_what_it_left_out(make):
    text = render_all(make(), "markdown")
    assert len(text.encode()) < 65_536
    assert "left out" in text.lower()
    assert text.count("<details>") == text.count("</details>")
    assert "A CPU" in text


def test_the_regression_survives_the_cut():
    rows = [pair(f"f{n}") for n in range(3000)]
    text = result(*rows, two_slices()).to_markdown()
    assert "| slices | worse |" in text
    assert (
        f"Left out: {3000 - len(re.findall(r'^. f[0-9]+ . same', text, re.M)):,} more rows" in text
    )

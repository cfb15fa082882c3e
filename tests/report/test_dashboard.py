"""The site as files. test_browser.py looks at it as a reader does."""

import html
import re
import shlex
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace
from report.samples import AWKWARD, awkward, failure, growth, program, result, timing, two_slices

from costlab.report.dashboard.site import build
from costlab.results import store
from costlab.support.errors import UsageError
from costlab.support.shipped import BENCHMARKS


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.targets, self.scripts = [], 0
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.scripts += tag == "script"
        self.targets += [v for key, v in attrs if key in ("href", "src") and v != "data:,"]


def text_of(path):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", path.read_text())).split())


def contents(site):
    return {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}


def subject_page(site, name):
    (link,) = set(
        re.findall(rf'href="(pages/{name}-\w{{12}}.html)"', (site / "index.html").read_text())
    )
    return site / link


@pytest.mark.slow
def test_every_link_leads_to_a_file_and_every_file_is_linked(tmp_path):
    site = tmp_path
    results = {text: awkward(text) for text in AWKWARD}
    results |= {"m": result(program()), "c": result(two_slices(), failure("unparsed"))}
    results["a"] = result(growth("f", 1, 2, variant="Fold"), failure("g"), job="audit")
    build(results.items(), site)
    reached = set()
    for path in site.rglob("*.html"):
        page = Page(path)
        assert page.scripts == 1
        reached |= {(path.parent / target).resolve() for target in page.targets}
    assert reached == {path.resolve() for path in site.rglob("[!.]*") if path.is_file()}


def test_a_rebuild_drops_its_own_stale_pages_and_nothing_else(tmp_path):
    build([("old.json", result(two_slices()))], tmp_path)
    (tmp_path / "pages" / "mine.html").write_text("mine")
    build([("new.json", result(two_slices()))], tmp_path)
    assert not list(tmp_path.glob("pages/old*"))
    assert (tmp_path / "pages" / "mine.html").exists()


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(UsageError, match="--out"):
        build([("r.json", result(two_slices()))], tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_overview_ranks_and_colours_by_severity(tmp_path):
    slight = growth("slight", 1000, 1025, outputs="unchecked")
    grave = growth("grave", 2, 1, time=timing(58, "slower"))
    build(
        [("a", result(slight, pattern="a")), ("z", result(grave, pattern="z", complete=False))],
        tmp_path,
    )
    index = (tmp_path / "index.html").read_text()
    assert re.findall(r'class="badge ([\w ]+)"', index) == ["tradeoff severe", "worse minor"] * 3
    assert "1 not run, 1 unchecked, 1 not timed" in index
    assert index.count("did not finish") == 1


def test_a_link_keeps_its_benchmark(tmp_path):
    def headings(*names):
        build([("r.json", result(*(growth(name, 1, 2) for name in names)))], tmp_path)
        pages = tmp_path.glob("pages/r-*-*.html")
        return {page: re.findall("<h1>(\\w+)", page.read_text()) for page in pages}

    old, new = headings("b", "c"), headings("a", "c", "b")
    assert len(old) == 2 and old.items() <= new.items()


@pytest.mark.slow
def test_the_site_names_what_it_skipped_and_outlives_a_refused_build(cli, tmp_path):
    saved, site = tmp_path / "saved", tmp_path / "site"
    store.save(result(two_slices()), saved / "a.json")
    (saved / "torn.json").write_text((saved / "a.json").read_text()[:300])
    (saved / "empty.json").touch()
    cli("dashboard", saved, "--out", site, check=True)
    assert re.search(r"lacks 2 files.*empty.json .*torn.json is torn", text_of(site / "index.html"))

    before = contents(site)
    store.save(result(program()), saved / "b.json")
    (saved / "newer.json").write_text('{"schema": 2, "results": []}')
    for out in (site, tmp_path / "fresh"):
        done = cli("dashboard", saved, "--out", out)
        assert done.returncode == 2 and "newer.json has schema 2" in done.stderr
    assert contents(site) == before and not (tmp_path / "fresh").exists()


@pytest.mark.slow
def test_a_rows_page_has_both_programs_and_a_command_that_repeats_it_alone(cli, tmp_path):
    files = [next(BENCHMARKS.rglob(f"fill_{x}.mlir")) for x in ("one_slice", "overlapping_slices")]
    patterns = ["extract-slice-of-fill-one-use", "--also", "extract-slice-of-fill"]
    options = ["--no-run", "--jobs=1", "--save", "my results/r.json"]
    cli("eval", *patterns, *files, *options, cwd=tmp_path, check=True)
    cli("dashboard", "my results", cwd=tmp_path, check=True)
    site = tmp_path / "site"
    worst = re.search(r'class="badge worse[^>]*href="(.*?)"', (site / "index.html").read_text())
    page = site / worst[1]
    saved = store.read(tmp_path / "my results" / "r.json").results[-1]
    for side in (saved.ir.before, saved.ir.after):
        assert " ".join(side.tensor.split()) in text_of(page)
        assert " ".join(side.buffer.split()) in text_of(page)

    (command,) = re.findall('class="command">(.*?)<', page.read_text())
    (row,) = cli.json(*shlex.split(html.unescape(command))[1:], cwd=tmp_path)["results"]
    assert (row["name"], row["verdict"]) == ("fill_overlapping_slices", "worse")


def test_an_audit_has_its_own_page_with_the_most_harmful_pattern_first(tmp_path):
    rows = [
        growth("f", 2, 1, variant="Helps", matches=1),
        growth("f", 1, 9, variant="Harms", matches=3),
        growth("g", 2, 1, variant="Harms", matches=4),
    ]
    build([("r.json", result(*rows, job="audit"))], tmp_path)
    overview, page = text_of(tmp_path / "index.html"), subject_page(tmp_path, "audit")
    assert "audit: Harms on f" in overview and "Harm is done by 1 pattern" in overview
    assert "geometric" not in overview
    assert "Harms 7 1 1 severe Helps 1" in text_of(page)
    assert re.findall(r"<summary><b>(\w+)", page.read_text()) == ["Harms", "Helps"]


def test_the_overview_says_why_or_that_the_counts_do_not(tmp_path):
    unexplained = growth("g", 2, 1, time=timing(9, "slower"))
    build([("r.json", result(two_slices(), unexplained))], tmp_path)
    order = "on g .* none explains the time.* on slices .* pair.mlir:14 tensor.extract_slice alloc"
    assert re.search(order, text_of(tmp_path / "index.html"))


def test_the_overview_says_what_compiled_the_rows_and_what_was_not_repeated(tmp_path):
    on_iree = growth("f", 4, 4, pipeline="iree", backend="iree")
    results = {
        "1": result(growth("f", 1, 9), pattern="p", revision="old", created="2026-01-01"),
        "2": result(on_iree, pattern="p", revision="new"),
        "3": result(on_iree, growth("f", 4, 1, pipeline="tuned"), pattern="q"),
        "4": result(program(), replace(program(), pipeline="cleanup")),
    }
    build(results.items(), tmp_path)
    overview = text_of(tmp_path / "index.html")
    assert (
        re.search("p ?on IREE.*q ?means under tuned.* 0.250x", overview)
        and overview.count("means under") == 1
    )
    assert 'data-names="p on IREE f"' in (tmp_path / "index.html").read_text()
    for text in (overview, text_of(subject_page(tmp_path, "p"))):
        assert "p had 1 regression at old that new did not measure again" in text


def test_a_row_on_iree_has_no_bufferized_ir(tmp_path):
    build([("r.json", result(two_slices(pipeline="iree", backend="iree")))], tmp_path)
    (page,) = tmp_path.glob("pages/r-*-*.html")
    assert "+new line" in text_of(page) and "after bufferization" not in text_of(page)


def test_variants_share_no_mean(tmp_path):
    rows = growth("f", 4, 16, variant="a.mlir"), growth("f", 4, 1, variant="b.mlir")
    build([("r.json", result(*rows))], tmp_path)
    overview = text_of(tmp_path / "index.html")
    assert "on f, a.mlir" in overview and "1.00x" not in overview


@pytest.mark.slow
def test_every_pattern_has_its_charts_after_its_conclusion(tmp_path):
    build(((f"{n}.json", result(two_slices(), pattern=f"p{n}")) for n in range(110)), tmp_path)
    for n in range(110):
        page = subject_page(tmp_path, f"p{n}").read_text()
        assert page.index("Worse:") < page.index("<svg")

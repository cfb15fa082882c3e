import json
import re
from html.parser import HTMLParser

import pytest
from report.samples import AWKWARD, awkward, failure, growth, program, result, timing, two_slices
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from costlab.report.dashboard.site import build
from costlab.results.records import Row
from costlab.support.errors import UsageError

pytestmark = pytest.mark.slow


def suite(revision, day, grown):
    rows = [
        two_slices(),
        growth("grows", 1024, grown, time=timing(12, "slower")),
        growth("grows", 1024, 1024, pipeline="cleanup"),
        *(growth("swept", n, n // 2, size=n, time=timing(0.5, "faster")) for n in (16, 256)),
        failure("broken"),
        Row(name="idle", pipeline="plain", status="no-match"),
    ]
    return result(*rows, pattern="fill", revision=revision, created=f"2026-01-0{day}T00:00:00Z")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("my site")
    results = {
        "a.json": suite("newer", 3, 4096),
        "b.json": suite("older", 1, 2048),
        "c.json": result(growth("grows", 9, 1), pattern="fuse"),
        "d.json": result(program()),
        "e.json": result(two_slices(), failure("unparsed")),
        **{text: awkward(text) for text in AWKWARD},
    }
    assert build(results.items(), out, max_charts=6) == len(results)
    return out


@pytest.fixture(scope="module")
def browser(tool):
    options = webdriver.ChromeOptions()
    options.binary_location = tool("chromium")
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    options.add_argument("--window-size=1400,1000")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(tool("chromedriver"))) as driver:
        yield driver


def find(browser, selector):
    return browser.find_element(By.CSS_SELECTOR, selector)


def first_column(browser, table):
    cells = browser.find_elements(By.CSS_SELECTOR, f"{table} tbody tr:not([hidden]) td:first-child")
    return [cell.text for cell in cells]


def click(browser, tag, text):
    browser.find_element(By.XPATH, f"//{tag}[starts-with(normalize-space(), '{text}')]").click()


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.targets, self.scripts = [], 0
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.scripts += tag == "script"
        self.targets += [v for key, v in attrs if key in ("href", "src") and v != "data:,"]


def test_every_link_leads_to_a_file_and_every_file_is_linked(site):
    reached = set()
    for path in site.rglob("*.html"):
        page = Page(path)
        assert page.scripts == 1
        reached |= {(path.parent / target).resolve() for target in page.targets}
    assert reached == {path.resolve() for path in site.rglob("[!.]*") if path.is_file()}


def test_no_page_logs_an_error_or_asks_for_anything_outside(site, browser):
    browser.get("about:blank")
    browser.get_log("performance")
    pages = [
        site / "index.html",
        *site.glob("pages/[fa]*.html"),
        *site.glob("pages/script*-0.html"),
    ]
    for page in pages:
        browser.get(page.as_uri())
        assert browser.execute_script("return [...document.images].every(i => i.naturalWidth)")
    assert browser.get_log("browser") == []
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    urls = [e["params"]["request"]["url"] for e in events if e["method"].endswith("WillBeSent")]
    assert len(urls) > len(pages)
    assert [url for url in urls if not url.startswith((site.as_uri(), "data:"))] == []


def test_from_the_overview_to_a_comparison(site, browser):
    browser.get((site / "index.html").as_uri())
    assert AWKWARD[0] in first_column(browser, "#subjects")
    browser.find_element(
        By.XPATH, "//table[contains(@class, 'grid')]//td[.='slices']/..//a"
    ).click()
    text = find(browser, "main").text
    for part in ("Worse:", "131,788,800", "pair.mlir:14", "costlab compare 'my pair.mlir'"):
        assert part in text
    assert find(browser, ".diff .added").text == "+new line"

    click(browser, "a", "fill")
    headings = [heading.text for heading in browser.find_elements(By.TAG_NAME, "h2")]
    assert headings[:3] == ["Memory against time", "Row by row", "Sweep: swept, plain"]
    assert "cleanup erases the difference" in find(browser, "main").text

    click(browser, "a", "history")
    assert first_column(browser, ".history") == ["newer", "older"]
    assert find(browser, ".mark.exact").text == "bytes allocated (after) 2 KiB → 4 KiB"


def test_filtering(site, browser):
    browser.get((site / "index.html").as_uri())
    find(browser, "input").send_keys("SLI")
    assert first_column(browser, ".grid") == ["slices"]
    browser.get((site / "index.html").as_uri())
    Select(find(browser, "select")).select_by_visible_text("better")
    assert sorted(first_column(browser, ".grid")) == ["grows", "swept"]
    find(browser, "input").send_keys("fuse")
    assert first_column(browser, ".grid") == ["grows"]


def test_sorting_reads_units(site, browser):
    browser.get((site / "index.html").as_uri())
    click(browser, "a", "fill")
    table = "section:has(th.prose)"
    click(browser, "button", "time")
    order = [name.split(",")[0] for name in first_column(browser, table)]
    assert order == ["swept", "swept", "slices", "grows", "grows"]
    click(browser, "button", "time")
    assert first_column(browser, table)[:2] == ["grows, plain", "slices, plain"]


def test_a_rebuild_drops_its_own_stale_pages_and_nothing_else(tmp_path):
    build([("old.json", result(two_slices()))], tmp_path, max_charts=0)
    (tmp_path / "pages" / "mine.html").write_text("mine")
    build([("new.json", result(two_slices()))], tmp_path, max_charts=0)
    assert not list(tmp_path.glob("pages/old*"))
    assert (tmp_path / "pages" / "mine.html").exists()


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(UsageError, match="--out"):
        build([("r.json", result(two_slices()))], tmp_path, max_charts=0)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_overview_ranks_and_colours_by_severity(tmp_path):
    slight = growth("slight", 1000, 1025, outputs="unchecked")
    grave = growth("grave", 2, 1, time=timing(58, "slower"))
    build(
        [("a", result(slight, pattern="a")), ("z", result(grave, pattern="z", complete=False))],
        tmp_path,
        max_charts=0,
    )
    html = (tmp_path / "index.html").read_text()
    assert re.findall(r'class="badge ([\w ]+)"', html) == ["tradeoff severe", "worse minor"] * 2
    assert "1 not run, 1 unchecked, 1 not timed" in html
    assert html.count("did not finish") == 1


def test_the_tally_counts_divergence_apart_from_failure(browser, tmp_path):
    endless = Row(name="endless", pipeline="plain", status="diverged")
    saved = result(endless, pattern="extract-slice-of-fill-fresh-empty")
    build([("a.json", saved)], tmp_path, max_charts=0)
    browser.get((tmp_path / "index.html").as_uri())
    cells = (browser.find_elements(By.CSS_SELECTOR, f"#subjects {tag}") for tag in ("th", "td"))
    tally = {title.text: cell.text for title, cell in zip(*cells, strict=True)}
    assert (tally["diverged"], tally["failed"]) == ("1", "0")
    frame = find(browser, ".scroll")
    assert frame.get_property("scrollWidth") == frame.get_property("clientWidth")

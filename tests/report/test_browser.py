"""The site in Chromium and Firefox, from disk and under a sub-path as GitHub Pages serves it."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from msgspec.structs import replace
from report.samples import (
    AWKWARD,
    awkward,
    costs,
    failure,
    growth,
    program,
    result,
    timing,
    two_slices,
)
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.color import Color
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from costlab.report.dashboard.site import build
from costlab.results.records import Row

pytestmark = pytest.mark.slow


def suite(revision, day, grown, host):
    rows = [
        two_slices(),
        growth("grows", 1024, grown, time=timing(12, "slower")),
        growth("grows", 1024, 1024, pipeline="cleanup"),
        *(growth("swept", n, n // 2, size=n, time=timing(0.5, "faster")) for n in (16, 256)),
        failure("broken"),
        Row(name="endless", pipeline="plain", status="diverged"),
        Row(name="idle", pipeline="plain", status="no-match"),
    ]
    return result(
        *rows, pattern="fill", host=host, revision=revision, created=f"2026-01-0{day}T00:00:00Z"
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("served") / "my site"
    sizes = {"bytes": 900, "mebibytes": 3 << 20, "kibibytes": 20 << 10, "gibibytes": 1 << 30}
    results = {
        "a.json": suite("newer", 3, 4096, "one"),
        "b.json": suite("older", 1, 2048, "two"),
        "c.json": result(growth("grows", 9, 1), pattern="fuse"),
        "d.json": result(
            *(replace(program(x), costs=costs(alloc_bytes=n)) for x, n in sizes.items())
        ),
        "e.json": result(two_slices(), failure("unparsed")),
        "f.json": result(*(growth(name, 8, 9, variant="FoldPads") for name in "xy"), job="audit"),
        **{text: awkward(text) for text in AWKWARD},
    }
    assert build(results.items(), out) == len(results)
    return out


@pytest.fixture(scope="module")
def served(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/my%20site/"
        server.shutdown()


@pytest.fixture(scope="module")
def chromium(tool):
    options = webdriver.ChromeOptions()
    options.binary_location = tool("chromium")
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_argument("--window-size=1400,1000")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(tool("chromedriver"))) as driver:
        yield driver


@pytest.fixture(scope="module")
def firefox(tool):
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
        yield driver


@pytest.fixture(params=["chromium disk", "chromium http", "firefox disk", "firefox http"])
def browser(request, site, served):
    """At the overview."""
    name, source = request.param.split()
    driver = request.getfixturevalue(name)
    driver.get("about:blank")
    driver.get(served if source == "http" else (site / "index.html").as_uri())
    return driver


in_chromium = pytest.mark.parametrize("browser", ["chromium disk"], indirect=True)


def find(browser, selector):
    return browser.find_element(By.CSS_SELECTOR, selector)


def shown(browser, selector):
    script = """return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.checkVisibility()).map((each) => each.innerText.split("\\n")[0])"""
    return browser.execute_script(script, selector)


def first_column(browser, table):
    return shown(browser, f"{table} tbody td:first-child")


def click(browser, tag, text):
    browser.find_element(By.XPATH, f"//{tag}[starts-with(normalize-space(), '{text}')]").click()


@in_chromium
def test_no_page_logs_an_error_or_asks_for_anything_outside(site, browser):
    browser.get("about:blank")
    browser.get_log("performance")
    pages = [site / "index.html", *site.glob("pages/fill*"), *site.glob("pages/script*")]
    for page in pages:
        browser.get(page.as_uri())
    assert browser.get_log("browser") == []
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    urls = [e["params"]["request"]["url"] for e in events if e["method"].endswith("WillBeSent")]
    assert len(urls) > len(pages)
    assert [url for url in urls if not url.startswith((site.as_uri(), "data:"))] == []


def test_from_the_overview_to_a_comparison_and_its_history(browser):
    assert AWKWARD[0] in first_column(browser, "#subjects")
    assert shown(browser, "#worst li")[0] == "worse (severe) fill on grows, plain"
    browser.find_element(
        By.XPATH, "//table[contains(@class, 'grid')]//td[.='slices']/..//a"
    ).click()
    text = find(browser, "main").text
    for part in ("Worse:", "131,788,800", "pair.mlir:14", "costlab rerun a.json --row 0"):
        assert part in text
    assert find(browser, ".diff .added").text == "+new line"

    click(browser, "a", "fill")
    assert "cleanup erases the difference" in find(browser, "main").text
    click(browser, "a", "history")
    assert first_column(browser, ".history") == ["newer", "older"]
    assert find(browser, ".mark.exact").text == "bytes allocated (after) 2 KiB → 4 KiB"
    titles = shown(browser, ".plot p")
    assert [title.split(" · ")[1] for title in titles if " · " in title] == [
        "two / A CPU",
        "one / A CPU",
    ]


def test_a_view_survives_a_reload_a_link_and_back(browser):
    def view():
        controls = [find(browser, tag).get_property("value") for tag in ("input", "select")]
        return controls, first_column(browser, "#subjects"), first_column(browser, ".grid")

    find(browser, "input").send_keys("grows")
    Select(find(browser, "select")).select_by_visible_text("better")
    for _ in range(2):
        click(browser, "button", "pattern")
    wanted, address = (["grows", "better"], ["fuse", "fill"], ["grows"]), browser.current_url
    assert view() == wanted
    browser.refresh()
    assert view() == wanted
    find(browser, "#subjects tr:not([hidden]) a").click()
    WebDriverWait(browser, 30).until(lambda _: browser.title.startswith("fuse"))
    browser.back()
    assert view() == wanted
    browser.get("about:blank")
    browser.get(address)
    assert view() == wanted


@in_chromium
def test_the_filter_takes_patterns_benchmarks_and_failures(browser):
    def filtered(text, verdict="any verdict"):
        find(browser, "input").clear()
        find(browser, "input").send_keys(text)
        Select(find(browser, "select")).select_by_visible_text(verdict)
        return first_column(browser, "#subjects"), sorted(first_column(browser, ".grid"))

    assert filtered("SWE") == (["fill"], ["swept"])
    assert filtered("fuse") == (["fuse"], ["grows"])
    assert filtered("fill", "failed") == (["fill"], ["broken"])
    assert filtered("fuse", "failed") == ([], [])
    assert find(browser, "output").text == "Nothing matches."


@in_chromium
def test_sorting_reads_units(browser):
    click(browser, "a", "measure")
    click(browser, "button", "allocated")
    assert first_column(browser, ".sortable") == ["bytes", "kibibytes", "mebibytes", "gibibytes"]

    click(browser, "a", "costlab")
    click(browser, "a", "fill")
    table = "section:has(th.prose)"
    click(browser, "button", "time")
    order = [name.split(",")[0] for name in first_column(browser, table)]
    assert order[:4] == ["swept", "swept", "slices", "grows"]
    find(browser, f"{table} th button").click()
    swept = [name for name in first_column(browser, table) if "swept" in name]
    assert swept == ["swept, plain, size 16", "swept, plain, size 256"]


@in_chromium
def test_the_tally_counts_divergence_apart_from_failure(browser):
    find(browser, "input").send_keys("endless")
    tally = dict(zip(shown(browser, "#subjects th"), shown(browser, "#subjects td"), strict=True))
    assert (tally["diverged"], tally["failed"]) == ("1", "1")


def test_a_phone_in_the_dark(site, chromium):
    phone = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    dark = {"features": [{"name": "prefers-color-scheme", "value": "dark"}]}
    cut_off = """return [...document.querySelectorAll("h1, .findings a, .bar i, .plot text, .dot")]
        .filter((each) => each.checkVisibility())
        .map((each) => [each.textContent, each.getBoundingClientRect()])
        .filter(([, box]) => box.left < 0 || box.right > 390 || box.width < 3)"""
    original = chromium.current_window_handle
    chromium.switch_to.new_window()
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    chromium.execute_cdp_cmd("Emulation.setEmulatedMedia", dark)
    try:
        kinds = ("fill*", "audit*", "a-*")
        for page in (
            site / "index.html",
            *(p for kind in kinds for p in site.glob(f"pages/{kind}")),
        ):
            chromium.get(page.as_uri())
            assert chromium.execute_script(cut_off) == [], page
            assert find(chromium, "html").get_property("scrollWidth") <= 390, page
            paper = find(chromium, "body").value_of_css_property("background-color")
            assert Color.from_string(paper).green < 50
    finally:
        chromium.close()
        chromium.switch_to.window(original)

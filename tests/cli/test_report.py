import csv
import io
import json
from functools import partial

import pytest
from report.samples import growth, result, timing, two_slices


@pytest.fixture
def costlab(cli, tmp_path):
    busy = timing(1.9, "slower", warnings=("the machine is busy",))
    result(two_slices(time=busy), revision="r1").save(tmp_path / "saved" / "a.json")
    result(growth("gain", 2, 1), revision="r2").save(tmp_path / "saved" / "b.json")
    (tmp_path / "saved" / "torn.json").write_text('{"schema": 1, "res')
    return partial(cli, cwd=tmp_path)


def test_report_on_a_folder(costlab):
    done = costlab("report", "saved", "--format", "csv")
    assert [row["revision"] for row in csv.DictReader(io.StringIO(done.stdout))] == ["r1", "r2"]
    assert "torn.json" in done.stderr
    assert done.returncode == 0


def test_joined_json_claims_only_what_the_results_share(costlab):
    joined = json.loads(costlab("report", "saved", "--format", "json").stdout)
    assert [row["name"] for row in joined["results"]] == ["slices", "gain"]
    assert (joined["environment"]["cpu"], joined["provenance"]["revision"]) == ("A CPU", None)


def test_report_gates_and_says_why(costlab):
    done = costlab("report", "saved", "--fail-on", "worse")
    assert done.returncode == 1
    assert "tripped by slices (worse)" in done.stderr
    assert "\x1b" not in done.stdout


def test_a_gate_does_not_pass_a_named_file_that_it_could_not_read(costlab):
    assert costlab("report", "saved/b.json", "--limit=alloc_bytes=0%").returncode == 0
    assert costlab("report", "saved/b.json", "saved/torn.json", "--fail-on=worse").returncode == 1


def test_an_export_warns_of_spoilt_timing(costlab):
    assert "the machine is busy" in costlab("report", "saved/a.json", "--format", "bmf").stderr


@pytest.mark.slow
def test_dashboard(costlab, tmp_path):
    done = costlab("dashboard", "saved", "--out", "site", "--max-charts", "0")
    assert done.stdout == "site/index.html: 2 results\n"
    assert "torn.json" in done.stderr
    assert (tmp_path / "site" / "index.html").is_file()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["report", "gone.json"], "gone.json does not exist"),
        (["report", "saved/torn.json"], "torn.json is torn"),
        (["report", "saved", "--fail-on", "bad"], "'bad'"),
        (["report", "saved", "--only", "time"], "--format"),
        (["dashboard", "saved/torn.json"], "no results"),
    ],
)
def test_bad_requests(costlab, arguments, cause):
    done = costlab(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr

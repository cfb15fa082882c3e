import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pandas as pd
import pytest
from msgspec.structs import asdict
from report.samples import awkward, costs, failure, growth, pair, program, result, two_slices

import costlab
from costlab.report.formats import schemas
from costlab.report.formats.render import EXPORTS, FORMATS, render
from costlab.results import store
from costlab.support.errors import UsageError

PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"
FIXTURE = Path(__file__).with_name("schema-1.json")


def rows_of(saved):
    return json.loads(render(saved, "json"))["results"]


def test_a_row_has_the_keys_that_apply_to_it():
    optional = {"costs", "before", "after", "matches", "size"}
    assert optional & {*rows_of(result(pair()))[0]} == {"before", "after"}
    assert [optional & {*row} for row in rows_of(result(program(), failure(costs=costs())))] == [
        {"costs"}
    ] * 2
    assert optional - {*rows_of(result(pair(matches=2, size=8), pattern="p"))[0]} == {"costs"}
    (row,) = rows_of(result(growth("f", None, 4)))
    assert (row["before"]["alloc_bytes"], row["time"]) == (None, None)


@pytest.mark.slow
@pytest.mark.parametrize(
    "original", [result(two_slices()), result(program()), awkward("[\n 1, 2\n]"), result()]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_round_trip(original, encoding, tmp_path):
    path = tmp_path / "new" / "r.json"
    original.save(path)
    text = path.read_text("utf-8")
    jsonschema.validate(json.loads(text), json.loads(schemas.result_schema()))
    path.write_text(text, encoding, newline="\r\n")
    assert asdict(store.read(path)) == asdict(original)


def test_a_file_name_that_is_not_unicode_loses_no_result():
    assert rows_of(result(pair(file="caf\udce9.mlir")))[0]["file"] == "caf?.mlir"


@pytest.mark.parametrize(
    ("name", "kind", "make"),
    [("result.json", "json", schemas.result_schema), ("costlab.yaml", "lnt", schemas.lnt_schema)],
)
def test_published_schemas_are_current(name, kind, make):
    remedy = f"costlab report --schema {kind} > docs/schemas/{name}"
    assert (PUBLISHED / name).read_text() == make(), remedy


def test_the_schema_refuses_a_bad_result():
    document = json.loads(render(result(pair()), "json"))
    document["results"][0]["verdict"] = "splendid"
    for bad in (document, {}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(bad, json.loads(schemas.result_schema()))


def test_load_skips_and_names_what_is_not_a_result(tmp_path):
    result(two_slices(), revision="r1").save(tmp_path / "deep" / "pair.json")
    result(program()).save(tmp_path / "program.json")
    whole = (tmp_path / "program.json").read_bytes()
    bad = {
        "torn": whole[:200],
        "empty": b"",
        "binary": b"\xff\x00\xfe\x01\x80",
        "foreign": b'{"schema": 7, "name": "another tool"}',
        "list": b"[1]",
        "nested": b"[" * 100_000,
        "mistyped": whole.replace(b'"ops": 3', b'"ops": "three"'),
    }
    for name, data in bad.items():
        (tmp_path / f"{name}.json").write_bytes(data)
    with pytest.warns(UserWarning) as warnings:
        frame = costlab.load(tmp_path, tmp_path / "program.json")
    assert len(warnings) == len(bad)
    assert all(any(f"{name}.json" in str(w.message) for w in warnings) for name in bad)
    assert frame["after_alloc_bytes"].tolist() == [131_788_800, pd.NA]
    assert frame["alloc_bytes"].tolist() == [pd.NA, 4100]
    assert frame["revision"][0] == "r1"
    assert frame["source"][1].endswith("program.json")


def test_load_refuses_a_newer_schema_and_a_missing_file(tmp_path):
    (tmp_path / "r.json").write_text('{"schema": 2, "results": {"other": "shape"}}')
    with pytest.raises(UsageError, match=r"r\.json has schema 2.*Upgrade"):
        costlab.load(tmp_path)
    with pytest.raises(UsageError, match=r"gone\.json does not exist"):
        costlab.load([tmp_path / "gone.json"])


def test_counts_stay_exact_in_a_frame():
    rows = [growth("a", 2**53 + 1, None), pair("b", costs(arith_ops=2**70))]
    frame = result(*rows).to_frame()
    assert frame["before_alloc_bytes"][0] == 2**53 + 1
    assert frame["before_arith_ops"][1] == 2**70
    assert frame["after_alloc_bytes"].isna().tolist() == [True, False]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1"])
def test_csv_has_no_formulas(name):
    (row,) = csv.DictReader(io.StringIO(render(result(growth(name, None, 4)), "csv")))
    assert row["name"] == f"'{name}"
    assert (row["before_alloc_bytes"], row["after_alloc_bytes"]) == ("", "4")


def test_a_save_that_cannot_happen_names_the_path(tmp_path):
    with pytest.raises(UsageError, match=f"cannot write {tmp_path}"):
        result(pair()).save(tmp_path)


WRITER = """
import sys
from costlab.results.records import Row
from costlab import Result
row = Row(name=sys.argv[2], pipeline="plain", status="invalid", notes=("x" * 500_000,))
while True:
    Result(results=(row,) * 2).save(sys.argv[1])
    print(flush=True)
"""


@pytest.mark.slow
def test_concurrent_writers_that_are_killed_never_tear_a_result(tmp_path):
    path = tmp_path / "r.json"
    commands = [[sys.executable, "-c", WRITER, path, name] for name in "abc"]
    writers = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    try:
        for writer in writers:
            assert writer.stdout.readline()
        for writer in writers:
            for _ in range(30):
                first, second = store.read(path).results
                assert first == second
            writer.kill()
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    assert [file for file, _ in store.read_all([tmp_path], pytest.fail)] == [path]


def test_schema_1_loads_for_good():
    """The file is from a real run. Never regenerate it: later releases must read it as it is."""
    saved = store.read(FIXTURE)
    compared, unmatched = saved.results
    assert (compared.verdict, unmatched.status) == ("worse", "no-match")
    assert (compared.before.allocs, compared.after.allocs) == (1, 2)
    assert compared.attribution[0].origin.op == "tensor.extract_slice"
    assert compared.time.after.samples_ns
    assert costlab.load(FIXTURE)["pattern"].tolist() == ["extract-slice-of-fill"] * 2
    assert all("fill_overlapping_slices" in render(saved, format) for format in FORMATS + EXPORTS)
    jsonschema.validate(json.loads(FIXTURE.read_text()), json.loads(schemas.result_schema()))

"""Inputs by position, by name and from archives; and reference outputs."""

import io
import json
import zipfile
from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

import costlab
from costlab.cli.gate import Gate
from costlab.model.program import Signature, ValueType
from costlab.model.sparse import Encoding
from costlab.runtime import archives
from costlab.runtime.inputs import generate
from costlab.runtime.specs import parse_specs
from costlab.support.errors import Failure

VECTOR = ValueType("tensor<4xf32>", "tensor", "f32", (4,))
SIGNATURE = Signature((ValueType("index", "scalar", "index"), VECTOR, VECTOR), ())
NAMES = (("%n",), ("p['q']['weight']", "%x"), ("%index",))
X, Y = np.float32([1, 2, 3, 4]), np.float32([5, 6, 7, 8])
PROGRAM = """#name = loc("scale")
func.func @f(%x: tensor<4xf32> loc("data"), // Not (a name).
             %y: tensor<4xf32> {ml_program.identifier = "w"} loc(#name))
    -> (tensor<4xf32> {jax.result_info = "difference"}, tensor<4xi32>) {
  %d = arith.subf %x, %y : tensor<4xf32>
  %n = arith.fptosi %x : tensor<4xf32> to tensor<4xi32>
  return %d, %n : tensor<4xf32>, tensor<4xi32>
}"""


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parsed(*texts):
    return [spec and str(spec) for spec in parse_specs(texts, SIGNATURE, names=NAMES)]


@pytest.mark.parametrize(("texts", "expected"), [
    (["index=3", "4xf32=7"], ["index=3", "4xf32=7.0", None]),
    (["%index=3"], [None, None, "4xf32=3.0"]),
    (["2=0.5..1.5", "=5"], ["index=5", None, "4xf32=0.5..1.5"]),
    (["x=tensor<4xf32>=-1e-3..1"], [None, "4xf32=-0.001..1.0", None]),
    (["q.weight=mask"], [None, "4xf32=mask", None]),
    (["index=01..09"], ["index=1..9", None, None]),
])  # fmt: skip
def test_specs(texts, expected):
    assert parsed(*texts) == expected
    assert parsed(*(f"{n}={spec}" for n, spec in enumerate(expected) if spec)) == expected


@pytest.mark.parametrize(("texts", "words"), [
    (["mask=1"], "no argument mask, only arguments 0"),
    (["3=1"], "no argument 3"),
    (["index=1", "n=2"], "already set"),
    (["x=0..inf"], "must be finite"),
    (["n=0.5..2"], "not a value of type index"),
    (["x=x.npy"], "write @x.npy"),
])  # fmt: skip
def test_bad_specs(texts, words):
    with pytest.raises(Failure, match=words):
        parsed(*texts)


@pytest.mark.parametrize(("text", "expected"), [
    ("4xf32:50%", "4xf32:50%"), ("a=4xf32:2.5%=1..2", "4xf32:2.5%=1.0..2.0"), ("a=50%", "4xf32:50%"), ("=:5%", "4xf32:5%"),
])  # fmt: skip
def test_densities(text, expected):
    sparse = Signature((replace(VECTOR, sparse=Encoding(())),), ())
    assert [str(spec) for spec in parse_specs([text], sparse, names=(("%a",),))] == [expected]
    with pytest.raises(Failure, match="for a sparse argument"):
        parse_specs([text], Signature((VECTOR,), ()), names=(("%a",),))


def test_archives_go_by_name_or_else_in_order():
    np.savez("named.npz", index=Y, x=X, spare=X)
    assert parsed("@named.npz") == [None, "@named.npz:x", "@named.npz:index"]
    assert parsed("@named.npz", "x=@named.npz:spare")[1] == "@named.npz:spare"
    save_file({"in10": Y, "in2": X}, "plain.safetensors")
    assert parsed("index=1", "@plain.safetensors")[1:] == [f"@plain.safetensors:in{n}" for n in (2, 10)]  # fmt: skip


@pytest.mark.parametrize(("type", "dtype"), [("BF16", "bfloat16"), ("F8_E4M3", "float8_e4m3fn"), ("F8_E5M2", "float8_e5m2")])  # fmt: skip
def test_narrow_floats(tmp_path, type, dtype):
    data = (X / 4).astype(getattr(ml_dtypes, dtype)).tobytes()
    header = json.dumps({"x": {"dtype": type, "shape": [4], "data_offsets": [0, len(data)]}})
    content = len(header).to_bytes(8, "little") + header.encode() + data
    (tmp_path / "x.safetensors").write_bytes(content)
    spec = parse_specs(["@x.safetensors"], SIGNATURE, names=NAMES)[1]
    assert generate([spec], 0)[0].tolist() == [0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize("name", ["x.npz", "x.safetensors"])
def test_a_damaged_archive_is_refused_or_read(tmp_path, name):
    np.savez_compressed("x.npz", x=X)
    save_file({"x": X}, "x.safetensors")
    whole, rng = (tmp_path / name).read_bytes(), np.random.default_rng(0)
    for length in range(len(whole)):
        (tmp_path / name).write_bytes(whole[:length])
        with pytest.raises(Failure, match="cut short or damaged"):
            parsed(f"@{name}")
    for at in range(len(whole)):
        (tmp_path / name).write_bytes(whole[:at] + rng.bytes(1) + whole[at + 1 :])
        try:
            assert f"@{name}:" in "".join(filter(None, parsed(f"@{name}")))
        except Failure as failure:
            assert name in failure.message


def test_nothing_is_unpickled_or_unpacked_past_the_limit(monkeypatch):
    np.savez("objects.npz", x=np.array([{}, 1, 2, 3], object))
    with pytest.raises(Failure, match="file of numbers"):
        parsed("@objects.npz")
    with zipfile.ZipFile(content := io.BytesIO(), "w") as checkpoint:
        checkpoint.writestr("model/data.pkl", "")
    with pytest.raises(ValueError, match="not an array"):
        archives.from_npz(content.getvalue())
    np.savez_compressed("large.npz", x=np.zeros(10_000))
    monkeypatch.setattr(archives, "MOST_BYTES", 10_000)
    with pytest.raises(Failure, match="unpacks to"):
        parsed("@large.npz")


@pytest.mark.parametrize(("x", "y"), [("x", "%y"), ("data", "scale"), ("0", "w")])
def test_names_are_those_of_the_file(lab, x, y):
    row = lab.row(f"// costlab: input {y}=1 {x}=4\n{PROGRAM}")
    assert row.returned[0].head == ("3.0",) * 4
    assert [each.spec for each in row.given] == ["=4", "=1"]  # A snapshot of the IR has no names.


def measured(write, *expect, inputs=("x=1,2,3,4", "y=5,6,7,8"), **options):
    return costlab.measure(write(PROGRAM), inputs=inputs, expect=expect, time=False, **options)


@pytest.mark.slow
@pytest.mark.parametrize(("error", "tolerance", "outputs"), [
    (0, None, "equal"), (4e-4, None, "close"), (6e-4, None, "differ"), (6e-4, 1e-3, "close"), (np.nan, 1, "differ"),
])  # fmt: skip
def test_results_are_held_to_the_reference(write, error, tolerance, outputs):
    np.savez("out.npz", result1=np.int64(X), difference=X - Y + [0, 0, error, 0])
    result = measured(write, "out.npz", tolerance=tolerance)
    [row] = result.results
    assert (row.outputs, row.verdict) == (outputs, "wrong" if outputs == "differ" else None)
    assert Gate(frozenset({"wrong"})).exit_status(result) == (outputs == "differ")
    assert outputs == "equal" or "result 0 at [2]" in " ".join(str(result).split())


@pytest.mark.slow
@pytest.mark.parametrize(("arrays", "words"), [
    ([X], "gives 1 array, and @f has 2"), ([X, X], "holds float32 values"), ([X[:3], np.int32(X)], "its shape is [3]"),
])  # fmt: skip
def test_a_reference_that_cannot_match_is_an_error(write, arrays, words):
    for number, array in enumerate(arrays):
        np.save(f"{number}.npy", array)
    [row] = measured(write, *(f"{n}.npy" for n in range(len(arrays)))).results
    assert row.status == "invalid" and words in row.notes[0]


@pytest.mark.slow
def test_a_program_that_cannot_be_run_does_not_pass(write):
    np.save("out.npy", X)
    stop = '%no = arith.constant false\n cf.assert %no, "never"\n  return'
    result = costlab.measure(write(PROGRAM.replace("return", stop)), expect=["0=out.npy"])
    assert (result.results[0].outputs, Gate().exit_status(result)) == ("unchecked", 1)
    assert "--expect is not met" in next(Gate().objections(result))


@pytest.mark.slow
def test_seeded_inputs_are_blamed_and_a_rerun_needs_no_file(write, tmp_path):
    np.savez("in.npz", data=X)
    np.save("out.npy", X - Y)
    result = measured(write, "difference=out.npy", inputs=["@in.npz"])
    assert "costlab seeded argument 1" in " ".join(str(result).split())
    result.save("saved.json")
    for name in ("in.npz", "out.npy", "a.mlir"):
        (tmp_path / name).unlink()
    [row], [again] = result.results, costlab.rerun("saved.json").results
    assert (again.verdict, again.difference, again.given) == ("wrong", row.difference, row.given)

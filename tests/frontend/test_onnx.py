"""`.onnx` files compute what ONNX's reference evaluator does, and damaged ones are refused."""

import numpy as np
import pytest

import costlab
from costlab.frontend.parse import parse, upgraded_text
from costlab.frontend.text.reader import read
from costlab.ir.bindings import line_of
from costlab.ir.walk import descendants
from costlab.support.errors import Failure

onnx = pytest.importorskip("onnx")

X = np.random.default_rng(0).standard_normal((3, 5)).astype(np.float32)
WEIGHTS = np.random.default_rng(1).standard_normal((5, 40)).astype(np.float32)

GRAPHS = {
    "cumsum": "(float[3,5] y) <int64 axis = {1}> { y = CumSum<reverse=1>(x, axis) }",
    "top_k": "(int64[3,2] y) <int64[1] k = {2}> { v, y = TopK(x, k) }",
    "scatter": """(float[3,5] y) <int64[3,1] at = {2, 0, 1}> { y = ScatterND(x, at, x) }""",
    "if": """(float[3,5] y) <float zero = {0}> {
        total = ReduceSum<keepdims=0>(x)
        is_positive = Greater(total, zero)
        y = If(is_positive) <then_branch = a () => (float[3,5] t) { t = Sin(x) },
                             else_branch = b () => (float[3,5] e) { e = Cos(x) }>
    }""",
    "loop": """(float[3,5] y) <int64 n = {3}, bool go = {1}> {
        y = Loop(n, go, x) <body = b (int64 i, bool c, float[3,5] a) => (bool d, float[3,5] r) {
            d = Identity(c)
            r = Add(a, x)
        }>
    }""",
}


def model_of(graph, opset=17):
    header = f'<ir_version: 8, opset_import: ["" : {opset}]> g (float[3,5] x) => '
    return onnx.parser.parse_model(header + graph)


@pytest.fixture
def dense(tmp_path):
    """A model with its weights in a file of their own."""
    model = model_of("(float[3,40] y) { p = MatMul(x, w) \n y = Relu(p) }", opset=11)
    model.graph.initializer.append(onnx.numpy_helper.from_array(WEIGHTS, "w"))
    model.graph.node[0].name = "projection"
    (tmp_path / "model").mkdir()
    file = tmp_path / "model" / "dense.onnx"
    onnx.save(model, file, save_as_external_data=True, location="w.bin", size_threshold=0)
    return file


def text_of(file):
    return upgraded_text(next(read([file])))[0]


@pytest.mark.parametrize("name", GRAPHS)
def test_results_are_those_of_the_reference(lab, context, tmp_path, name):
    from onnx.reference import ReferenceEvaluator

    onnx.save(model := model_of(GRAPHS[name]), tmp_path / "m.onnx")
    [result] = lab.results(text_of(tmp_path / "m.onnx"), tmp_path, X)
    np.testing.assert_allclose(result, ReferenceEvaluator(model).run(None, {"x": X})[0], atol=1e-4)


@pytest.mark.slow
def test_a_folder_is_measured_with_its_external_data(dense, tmp_path):
    np.save(tmp_path / "x.npy", X)
    options = {"inputs": [f"@{tmp_path}/x.npy"], "save_outputs": tmp_path / "out", "time": False}
    [row] = costlab.measure(dense.parent, **options).results
    [saved] = (tmp_path / "out").rglob("result0.npy")
    np.testing.assert_allclose(np.load(saved), np.maximum(X @ WEIGHTS, 0), atol=1e-4)
    assert row.costs.op_histogram == {"onnx.MatMul": 1, "onnx.Relu": 1}
    assert row.work[0].origin.source.name == "projection"


@pytest.mark.slow
def test_inputs_and_outputs_go_by_their_onnx_names(tmp_path):
    model = model_of("(float[3,5] y, float[3,5] z) { y = Sub(x, b) \n z = Mul(y, w) }")
    model.graph.node[0].input[1] = "input.1"
    for name in ("w", "input.1"):  # An old exporter lists its weights among the inputs.
        model.graph.input.append(onnx.helper.make_tensor_value_info(name, 1, [3, 5]))
    model.graph.initializer.append(onnx.numpy_helper.from_array(X, "w"))
    onnx.save(model, file := tmp_path / "m.onnx")
    np.savez(tmp_path / "out.npz", z=5 * X, y=np.full_like(X, 5))
    options = {"inputs": ["input.1=2", "x=7"], "expect": [f"{tmp_path}/out.npz"], "time": False}
    [row] = costlab.measure(file, **options).results
    assert row.outputs == "equal", row.notes


def test_lines_are_those_that_upgrade_prints(context, tmp_path):
    onnx.save(model_of(GRAPHS["loop"]), file := tmp_path / "m.onnx")
    lines = text_of(file).splitlines()
    module = parse(next(read([file]))).module
    for op in descendants(module.operation):
        assert op.name.removeprefix("func.") in lines[line_of(op) - 1]


def test_a_model_that_is_cut_anywhere_is_refused(context, dense):
    whole = dense.read_bytes()
    for length in range(1, len(whole)):
        dense.write_bytes(whole[:length])
        with pytest.raises(Failure, match=r"dense\.onnx: .*cut short"):
            text_of(dense)


@pytest.mark.parametrize("how", ["relative", "absolute", "link"])
def test_external_data_is_not_read_from_another_folder(context, dense, tmp_path, how):
    outside = (dense.parent / "w.bin").rename(tmp_path / "w.bin")
    (dense.parent / "link.bin").symlink_to(outside)
    model = onnx.load(dense, load_external_data=False)
    location = {"relative": "../w.bin", "absolute": str(outside), "link": "link.bin"}[how]
    model.graph.initializer[0].external_data[0].value = location
    dense.write_bytes(model.SerializeToString())
    with pytest.raises(Failure, match="outside the model's folder"):
        text_of(dense)


@pytest.mark.parametrize(("length", "cause"), [(None, "is missing"), (100, "may be torn")])
def test_damaged_external_data_is_named(context, dense, length, cause):
    data = dense.parent / "w.bin"
    data.write_bytes(data.read_bytes()[:length]) if length else data.unlink()
    with pytest.raises(Failure, match=f"'w.bin', .*{cause}"):
        text_of(dense)

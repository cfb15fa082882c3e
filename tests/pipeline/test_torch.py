"""The torch dialect computes what PyTorch does, and its lowering hides no rewrite unsaid."""

import numpy as np
import pytest

from costlab.ir.bindings import parse_module
from costlab.ir.walk import descendants
from costlab.pipeline.spec.common import JUST_LOWERED, TO_LINALG
from costlab.pipeline.steps import run_steps

T = "!torch.vtensor<[4],f32>"


def function(*lines, result="%r"):
    body = "\n".join(lines)
    return f"func.func @f(%x: {T}) -> {T} {{\n{body}\nreturn {result} : {T}\n}}"


IDENTITY = function(result="%x")
NEGATED = f"%n = torch.aten.neg %x : {T} -> {T}"


def programs(torch):
    attention = torch.nn.functional.scaled_dot_product_attention
    floats, at = torch.randn, torch.tensor([[4, 0, 4], [1, 2, 3]])

    def indexed(x, k):
        put = x.index_put((k[0] % 2 - 1,), x[:1].expand(3, 5), accumulate=True)
        return x.cumsum(1), *x.sort(1), *x.topk(2), x.scatter_add(1, k, x[:, :3]), put

    def grouped(q, k):
        return attention(q, k, k, is_causal=True, enable_gqa=True)

    def unsigned(x):
        halved = (x / 2 + 100).byte()
        return x > 200, x.float(), x / 255, x // 2, x.sum(), x.max(), x.sort()[0], halved

    def nans(x):
        return x.clamp(-1, 1), x.maximum(x.flip(0)), x.argmax(), x.sort()[0], x.topk(3)[0]

    return {
        "nans": (nans, torch.tensor([1, torch.nan, -3, torch.nan, 2, 0])),
        "tm_tensor": (indexed, floats(2, 5), at),
        "attention": (grouped, floats(1, 4, 3, 8), floats(1, 2, 3, 8)),
        "unsigned": (unsigned, torch.tensor([3, 250, 128]).byte()),
        "symbolic": (torch.nn.Sequential(torch.nn.Linear(4, 6), torch.nn.Flatten(0)), floats(3, 4)),
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tm_tensor", "attention", "unsigned", "nans", "symbolic"])
def test_results_are_those_of_pytorch(lab, tmp_path, name):
    torch = pytest.importorskip("torch")
    from torch_mlir import fx

    torch.manual_seed(0)
    compute, *arguments = programs(torch)[name]
    if name == "symbolic":
        shapes = ({0: torch.export.Dim("batch")},)
        model, options = (
            compute,
            {"dynamic_shapes": shapes, "import_symbolic_shape_expressions": True},
        )
    else:
        model, options = type("M", (torch.nn.Module,), {"forward": lambda _, *a: compute(*a)})(), {}
    text = str(fx.export_and_import(model, *arguments, output_type="raw", **options))
    results = lab.results(text, tmp_path, *(each.numpy() for each in arguments))
    expected = compute(*arguments)
    for got, wanted in zip(
        results, expected if isinstance(expected, tuple) else [expected], strict=True
    ):
        np.testing.assert_allclose(got, wanted.detach().numpy(), rtol=1e-4, atol=1e-4)


def test_a_torch_program_can_be_compared_with_its_like_in_other_dialects(lab):
    other = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
      %r = stablehlo.abs %x : tensor<4xf32>
      return %r : tensor<4xf32>
    }"""
    assert lab.row(function(NEGATED, result="%n"), other).outputs == "differ"


def test_a_fold_across_two_ops_is_checked_and_not_taken_on_trust(lab):
    """Lowering alone would fold both sides to one constant."""

    def literal(name, value):
        return f"%{name} = torch.vtensor.literal(dense<{value}> : tensor<4xf32>) : {T}"

    before = function(
        *(literal("a", "2.0"), literal("b", "1.0"), "%one = torch.constant.int 1"),
        f"%r = torch.aten.add.Tensor %a, %b, %one : {T}, {T}, !torch.int -> {T}",
    )
    row = lab.row(before, function(literal("r", "3.0")))
    assert (row.ir.same_buffers, row.outputs, row.notes) == (True, "equal", ())


def test_adding_zero_changes_its_sign(lab):
    before = function(
        "%zero = torch.constant.int 0\n%one = torch.constant.int 1",
        f"%r = torch.aten.add.Scalar %x, %zero, %one : {T}, !torch.int, !torch.int -> {T}",
    )
    assert lab.row(before, IDENTITY).outputs == "special"


def test_sides_that_lowering_itself_makes_one_are_not_called_equal(lab):
    before = function(f"%r = torch.aten.square %x : {T} -> {T}")
    after = function(f"%r = torch.aten.mul.Tensor %x, %x : {T}, {T} -> {T}")
    row = lab.row(before, after)
    assert (row.outputs, row.proof) == ("unchecked", None)
    assert 'torch.aten.square at line 2 of "before"' in row.notes[0]
    assert "lowers the torch dialect" in row.meeting.step


def test_what_cannot_be_lowered_is_named_with_its_line(lab):
    row = lab.row(function(NEGATED, f'%r = torch.operator "my.op"(%n) : ({T}) -> {T}'))
    assert row.status == "unsupported"
    assert row.notes[0].startswith("test.mlir:3: cannot lower my.op")


def test_only_the_full_lowering_cleans_up(context):
    twice = function(
        *(NEGATED, NEGATED.replace("%n", "%m", 1)),
        f"%r = torch.aten.mul.Tensor %n, %m : {T}, {T} -> {T}",
    )
    for steps, count in ((TO_LINALG, 2), (JUST_LOWERED, 3)):
        run_steps(module := parse_module(twice), steps)
        assert [op.name for op in descendants(module.operation)].count("linalg.generic") == count

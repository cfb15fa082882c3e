import costlab
from costlab.support import shipped


def test_the_public_names_all_resolve():
    assert all(getattr(costlab, name) for name in costlab.__all__)


def test_the_bindings_can_be_imported_in_any_of_the_usual_ways():
    import torch_mlir.dialects.transform.structured
    import torch_mlir.ir
    from costlab.mlir.dialects import linalg
    from costlab.mlir.dialects.tensor import EmptyOp
    from costlab.mlir.dialects.transform import structured
    from costlab.mlir.ir import Module

    from costlab.mlir import dialects, ir

    assert ir is torch_mlir.ir and Module is ir.Module
    assert linalg is dialects.linalg and EmptyOp is dialects.tensor.EmptyOp
    assert structured is torch_mlir.dialects.transform.structured


def test_hunt_as_a_function(tmp_path):
    start = shipped.BENCHMARKS / "contexts" / "fill_one_slice.mlir"
    result = costlab.hunt(
        "extract-slice-of-fill", start, out=tmp_path, run=False, mutants=100, budget=200
    )
    assert "worse" in set(result.to_frame()["verdict"])
    assert len(list(tmp_path.glob("*.mlir"))) == len(result.results)

import pkgutil

import pytest
from programs import fills

import costlab
from costlab.support import shipped

START = shipped.BENCHMARKS / "contexts" / "fill_one_slice.mlir"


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


def test_only_the_public_surface_is_at_the_top_level():
    modules = {each.name for each in pkgutil.iter_modules(costlab.__path__) if not each.ispkg}
    assert modules == {"__main__", "api", "mlir"}


def test_no_subpackage_would_replace_a_public_function_once_imported():
    packages = {each.name for each in pkgutil.iter_modules(costlab.__path__) if each.ispkg}
    assert "jobs" in packages and not packages & set(costlab.__all__)


def test_compare_takes_its_sides_by_name(write):
    before, after = write(fills(8), "before.mlir"), write(fills(2), "after.mlir")
    [row] = costlab.compare(after=after, before=before, run=False).results
    assert (row.before.alloc_bytes, row.after.alloc_bytes, row.variant) == (32, 8, None)


def test_evaluate_takes_a_build_by_name(tool):
    program = START.with_name("pad_twice.mlir")
    result = costlab.evaluate("passes:canonicalize", program, opt=tool("mlir-opt-22"), run=False)
    assert [each.role for each in result.environment.tools] == ["opt"]
    assert [row.after.op_histogram["tensor.pad"] for row in result.results] == [1]


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="'pipelines'"):
        costlab.measure(START, pipelines="all")


@pytest.mark.slow
def test_hunt_as_a_function(tmp_path):
    result = costlab.hunt(
        "extract-slice-of-fill", START, out=tmp_path, run=False, mutants=100, budget=200
    )
    assert "worse" in set(result.to_frame()["verdict"])
    assert len(list(tmp_path.glob("*.mlir"))) == len(result.results)

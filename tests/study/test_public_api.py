import costlab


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

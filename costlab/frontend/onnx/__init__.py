"""`.onnx` files, which become the `torch.operator` ops that torch-mlir's importer makes."""

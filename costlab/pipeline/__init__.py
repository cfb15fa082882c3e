"""Running pipelines: from tensors to buffers, and from there to the LLVM dialect."""

"""From files to MLIR modules: the bindings, the reader, signatures."""

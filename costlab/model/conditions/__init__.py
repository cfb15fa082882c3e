"""The language of `--when`, in which `guard` gives its answer. None of it needs MLIR."""

"""Measure what an MLIR rewrite gains and what it pays."""

"""The output check: whether a variant computes what its baseline does."""

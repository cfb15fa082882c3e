"""The definitions of benchmarks/zoo/, each from its published hyperparameters."""

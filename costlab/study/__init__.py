"""Whole jobs, from files to results, and the worker processes that do them."""

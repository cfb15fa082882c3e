"""Compiling a large program a kernel at a time, each distinct kernel once."""

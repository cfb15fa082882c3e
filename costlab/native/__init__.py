"""Compiling bufferized programs with LLVM, and calling them in this process."""

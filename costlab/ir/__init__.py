"""MLIR's bindings, and the questions and edits that every stage has for a module."""

"""The pipeline steps that are written in Python."""

"""Expressions as formulas for the solver, and its models as inputs."""
